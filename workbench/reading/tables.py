"""Cells, from a sheet or from delimited text: columns of puzzles, and grids drawn in them."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from workbench.errors import InputError
from workbench.grid import SHAPES, Unreadable
from workbench.reading import limits
from workbench.reading.blocks import Misfit, find_blocks
from workbench.reading.columns import Cells, Columns
from workbench.reading.lists import in_lines
from workbench.reading.marks import counts_up, is_mark, plain, puzzle_of
from workbench.reading.pairing import Drawn, Found
from workbench.reading.ranges import Block, Spot, address
from workbench.reading.roles import Role, role_of

_CAPTION_ROWS = 3  # How far above its grid a caption may stand.
_LONGEST_CAPTION = 80


@dataclass
class Table:
    """A table's name and looks. Its reader may fill in the looks while it hands over the rows."""

    file: str
    sheet: str | None = None  # None for text, where a row is a line.
    width: int = 0  # How many columns every row has, in text.
    borders: list[tuple[Spot, Spot]] = field(default_factory=list)  # Each joins two corners.
    fonts: dict[Spot, Hashable] = field(default_factory=dict)

    def source(self, spot: Spot) -> str:
        if self.sheet is None:
            return f"{self.file}:{spot[0]}"
        return f"{self.file}:{self.sheet}!{address(spot)}"

    def subject(self, spot: Spot) -> str:
        return f"line {spot[0]}" if self.sheet is None else address(spot)


def in_table(
    rows: Iterable[tuple[int, Cells]], table: Table, chosen: Block | None = None
) -> Iterator[Found]:
    """The grids of numbered rows. Whole puzzles in cells stream; drawn grids follow them."""
    columns = Columns(table.source, table.subject, role_of(table.sheet or ""))
    texts: dict[Spot, str] = {}
    for number, cells in rows:
        if items := columns.take(number, cells):
            yield from items
        elif not (columns.listing and len(texts) > limits.CELLS // 10):  # A long table's notes.
            texts.update(((number, column), text) for column, text in cells.items())
        if len(texts) > limits.CELLS:
            raise InputError(
                f"row {number} passes the limit of {limits.CELLS:,} cells in which to look for "
                "grids; choose some with --range"
            )
    if chosen and len(chosen.rows) == len(chosen.columns) in SHAPES and not columns.listing:
        yield grid_at(chosen, texts, table)
        return
    blocks = find_blocks(texts, table.borders, table.width)
    for block in blocks:
        if isinstance(block, Misfit):
            yield Unreadable(table.source(block.block.corner), block.cause)
        else:
            yield grid_at(block, texts, table)
    if not blocks and not columns.listing and table.sheet is not None:
        yield from _pasted(texts, table)


def grid_at(block: Block, texts: dict[Spot, str], table: Table) -> Drawn | Unreadable:
    """The grid in a square block, with the caption above it."""
    spots, source, label = list(block.spots()), table.source(block.corner), _caption(block, texts)
    cells = [plain(texts.get(spot, "")).strip() for spot in spots]
    try:
        grid = puzzle_of(cells, lambda at: address(spots[at]))
    except InputError as error:
        return Unreadable(source, str(error), label)
    digits = [spot for spot, mark in zip(spots, grid.givens, strict=True) if mark != "."]
    notes = grid.notes
    if len({table.fonts.get(spot) for spot in digits}) > 1 and "." in grid.givens:
        notes += ("the digits' fonts differ, so some may be entries: all are read as givens",)
    role: Role = "key" if role_of(table.sheet or "") == "key" else ""
    return Drawn(replace(grid, label=label, source=source, notes=notes), role)


def _caption(block: Block, texts: dict[Spot, str]) -> str:
    top = block.rows[0]
    for row in range(top - 1, top - 1 - _CAPTION_ROWS, -1):
        words = [texts[row, column].strip() for column in block.columns if (row, column) in texts]
        if len(words) > 1 and counts_up(words):
            continue
        if words:
            caption = " ".join(words).rstrip(":")
            fits = len(caption) <= _LONGEST_CAPTION and not all(map(is_mark, words))
            return caption if fits and caption.isprintable() else ""
    return ""


def _pasted(texts: dict[Spot, str], table: Table) -> Iterator[Found]:
    """Text that was pasted into a sheet has a line in each cell of a column."""
    columns: dict[int, dict[int, str]] = {}
    for (row, column), text in texts.items():
        if len(text) >= min(SHAPES):
            columns.setdefault(column, {})[row] = text
    for column, lines in sorted(columns.items()):
        top = min(lines)
        if len(lines) >= min(SHAPES) or any("\n" in line for line in lines.values()):
            rows = range(top, min(max(lines), top + limits.PASTED_ROWS) + 1)
            pieces = (lines.get(row, "") + "\n" for row in rows)
            for found in in_lines(pieces, table.source((top, column))):
                # Any column of numbers or dates would make a ragged grid.
                if not isinstance(found, Unreadable) or "row " in found.cause:
                    yield found
