"""The regions that the lines of a drawing enclose: its boxes, boxes on end, or a jigsaw's."""

from collections.abc import Mapping, Sequence

from workbench.errors import InputError
from workbench.grid import shape_of
from workbench.reading.cells.maps import tall_boxes
from workbench.reading.sources.text.drawn_rows import Row, undecorated
from workbench.wording.causes import reading as causes

Walls = set[tuple[int, int]]  # The row and column of each cell that has one before it.

_DOTTED = "┆┊╎¦┄┈╌"
_FAINT = _DOTTED + "│─|-", _DOTTED, ""  # The strokes to leave out, so that heavier ones remain.


def regions_within(rows: Sequence[Row], rules: Mapping[int, Row]) -> str:
    """The map that the heaviest lines draw, or nothing for the usual boxes.

    `rules` has the line above each row that has one. Raise `InputError` if they draw neither.
    """
    size, shape = len(rows), shape_of(len(rows))
    drawn = (_walls(rows, rules, dict.fromkeys(map(ord, faint), " ")) for faint in _FAINT)
    upright, level = next((walls for walls in drawn if walls[0]), None) or _walls(rows, rules, {})
    # Lines around every cell say nothing, nor does one under the first row, as in Markdown.
    bars = {at for _, at in upright} if len(upright) < size * (size - 1) else set()
    ruled = {row for row, _ in level} - {1}
    ruled = ruled if len(ruled) < size - 2 else set()
    wide, high = shape.box_columns, shape.box_rows
    for across, down, regions in (wide, high, ""), (high, wide, tall_boxes(size)):
        if not any(at % across for at in bars) and not any(row % down for row in ruled):
            return regions
    parts = list(range(size * size))  # Each cell has a cell of its part, the same for them all.
    for cell in range(size * size):
        row, at = divmod(cell, size)
        for other, has_one, walls in (cell - 1, at, upright), (cell - size, row, level):
            if has_one and (row, at) not in walls:
                parts = [parts[other] if part == parts[cell] else part for part in parts]
    if any(parts.count(part) != size for part in parts):
        raise InputError(causes.ODD_WALLS(wide=wide, high=high))
    symbols = dict(zip(dict.fromkeys(parts), shape.symbols, strict=True))
    return "".join(symbols[part] for part in parts)


def _walls(
    rows: Sequence[Row], rules: Mapping[int, Row], faint: dict[int, str]
) -> tuple[Walls, Walls]:
    """The walls to the left of cells, and those above them."""
    upright, level = set(), set()
    for down, row in enumerate(rows):
        text = undecorated(row.written.translate(faint)).replace("!", "|")
        above = undecorated(rules[down].written.translate(faint)) if down and down in rules else ""
        for at, start in enumerate(row.starts):
            if at and "|" in text[row.starts[at - 1] : start]:
                upright.add((down, at))
            if above[start : start + 1].strip(" |+"):
                level.add((down, at))
    return upright, level
