"""Cut a run of rows into grids. A short grid never takes a row or a cell from its neighbour."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from workbench.grid import SHAPES, SIZES, Puzzle, shape_of
from workbench.reading.cells.maps import tall_boxes
from workbench.reading.cells.marks import (
    BLANKS,
    LARGE,
    Grid,
    counts_up,
    flawed,
    grid_of,
    unsupported,
)
from workbench.reading.sources.text.drawn_rows import (
    Row,
    Split,
    commonest,
    layout_of,
    shows_blanks,
    split,
    tokens_of,
)
from workbench.reading.sources.text.walls import regions_within
from workbench.regexes import regex
from workbench.text import counted, listing

Run = Sequence[Row]  # Rows with no empty line among them.

_LABEL = regex(r"[\s|]*([0-9A-Ja-j])\.?(?![^\s|])")


class _Drawing(NamedTuple):
    """The rows that hold cells. `ruled` has the line above each that has one, by its index."""

    rows: Sequence[Row]
    splits: Sequence[Split]
    ruled: dict[int, str]
    width: int
    notes: tuple[str, ...]


def is_whole(run: Run) -> bool:
    """Whether a run is grids by itself, and not a band or a piece of one."""
    drawing = _drawing(run) if len(run) >= min(SHAPES) else None
    return bool(drawing and (size := _size(drawing)) and len(drawing.rows) % size == 0)


def grids_in(runs: Sequence[Run]) -> Iterator[tuple[Row, list[Grid]]]:
    """The grids that some runs make together: those side by side, with their first row.

    A grid may span runs, but must end where one does. A row that is of no grid comes with none.
    """
    lines = [row for run in runs for row in run]
    drawing = _drawing(lines)
    if not drawing or _is_ordinary_text(drawing):
        yield from ((row, []) for row in lines)
        return
    size, rows = _size(drawing), drawing.rows
    kept = set(rows)
    heights = [count for run in runs if (count := sum(row in kept for row in run))]
    tops = range(0, len(rows), size or 1)
    if (
        size
        and len(rows) % size == 0
        and (len(heights) == 1 or {0, *accumulate(heights)} >= {*tops})
    ):
        yield from ((row, []) for row in lines if row.line < rows[0].line)
        yield from ((rows[top], list(_side_by_side(drawing, top, size))) for top in tops)
        yield from ((row, []) for row in lines if row.line > rows[-1].line)
    elif len(runs) > 1 and min(heights) * 2 > (size or 9):
        for run in runs:
            yield from grids_in([run])
    else:
        cells = [cell for row in drawing.splits for cell in row.cells]
        yield rows[0], [flawed(_why_no_grid(drawing, size), cells)]


def _is_ordinary_text(drawing: _Drawing) -> bool:
    """A line or two of numbers or dots is no attempt at a grid."""
    if not any(re.search("[1-9]", row.text) or _is_lettered(row) for row in drawing.rows):
        return len(drawing.rows) != drawing.width or bool(
            drawing.rows[0].fields and not drawing.rows[0].text.strip()
        )
    row, *others = drawing.rows
    blanks = sum(map(row.text.count, BLANKS))
    return not others and (row.commented or blanks < 2 or drawing.width < 4) and drawing.width < 30


def _is_lettered(row: Row) -> bool:
    return any(len(cell) == 1 and cell.isalpha() and cell not in BLANKS for cell in row.fields)


def _drawing(run: Run) -> _Drawing | None:
    numbered = [row for row in run if re.search("[0-9]", row.text)]
    blanks = {mark for row in numbered for mark in row.text if mark in BLANKS}
    layouts = {layout_of(row.text).strip() for row in numbered}
    rules = {row for row in run if _is_rule(row, blanks, layouts)}
    rows = [row for row in run if row not in rules]
    headings = _headings(rows, set(_ruled(run, rules, rows)))
    rows = [row for at, row in enumerate(rows) if at not in headings]
    if not rows:
        return None
    rows = _without_neighbours(rows)
    splits = split(_unlabelled(rows))
    width = commonest(len(row.cells) for row in splits)
    if len(rows) == width + 1 and width in SIZES and counts_up(splits[0].cells):
        note = f"line {rows[0].line} is read as the numbers of the columns"
        return _Drawing(rows[1:], splits[1:], _ruled(run, rules, rows[1:]), width, (note,))
    return _Drawing(rows, splits, _ruled(run, rules, rows), width, ())


def _ruled(run: Run, rules: set[Row], rows: Sequence[Row]) -> dict[int, str]:
    kept = set(rows)
    above = accumulate(row in kept for row in run)
    return {int(count): row.text for row, count in zip(run, above, strict=True) if row in rules}


def _without_neighbours(rows: list[Row]) -> list[Row]:
    """Without the lines of other numbers above and below, if what is left is whole grids."""
    counts = [(len(tokens), len("".join(tokens))) for tokens in map(tokens_of, rows)]
    words, marks = map(commonest, zip(*counts, strict=True))
    alike = [at for at, count in enumerate(counts) if count[0] == words > 3 or count[1] == marks]
    inner = rows[alike[0] : alike[-1] + 1]
    if not len(rows) > len(inner) >= max(4, len(rows) - 3) or not shows_blanks(inner):
        return rows
    width, *others = {len(row.cells) for row in split(_unlabelled(inner))}
    return inner if width in SIZES and not others and len(inner) % width == 0 else rows


def _is_rule(row: Row, blanks: set[str], layouts: set[str]) -> bool:
    """Dashes are an empty row only if dashes are the blanks, and are spaced as in other rows."""
    if row.fields or re.search(r"[^\W_]", row.text):
        return False
    marks = set(row.text) - set("| \t")
    if not marks:
        return bool(blanks) and row.text.count("|") not in (3, 5, 7, 8, 10)
    return marks != {"."} and not (marks <= blanks and layout_of(row.text).strip() in layouts)


def _headings(rows: Sequence[Row], ruled: set[int]) -> set[int]:
    """The rows that number the columns, where they look unlike the rest or are ruled off."""
    if len(rows) < 2:
        return set()
    bars = commonest(row.text.count("|") for row in rows)
    tokens = commonest(len(tokens_of(row)) for row in rows)
    ruled_off = ruled - {0, len(rows)} == {1} or (1 in ruled and 2 not in ruled)
    headings = set()
    for at, row in enumerate(rows):
        marks = "".join(tokens_of(row))
        unlike = row.text.count("|") != bars or len(tokens_of(row)) == tokens - 1
        numbered = "123" in marks and re.fullmatch(
            "(123456789)+|(123456)+|(1234)+|0123(45(678)?)?", marks
        )
        if (numbered and unlike) or (
            at == 0 and ruled_off and len(marks) not in (1, 2, 3) and counts_up(marks)
        ):
            headings.add(at)
    return headings


def _unlabelled(rows: Sequence[Row]) -> Sequence[Row]:
    """Without the letters, or the numbers, that name the rows."""
    if len(rows[-1].fields) > 11:
        size = len(rows[-1].fields) - 1
        if size in LARGE and counts_up([row.fields[0] for row in rows[-size:] if row.fields]):
            return [row._replace(fields=row.fields[-size:]) for row in rows]
        return rows
    labels = [_LABEL.match(row.text) for row in rows]
    found = [label[1] for label in labels if label]
    numbers = len(rows) in SHAPES and counts_up(found)
    is_lettered = all(_is_lettered(row._replace(fields=row.fields[1:])) for row in rows[:2])
    if len(found) < len(rows) or is_lettered or not (numbers or "".join(found).isalpha()):
        return rows
    if numbers and found[0].isdigit() and {len(row.cells) for row in split(rows)} == {len(rows)}:
        return rows  # It is the grid's own first column.
    return [
        row._replace(text=_without(label, row.text), fields=row.fields[1:])
        for row, label in zip(rows, labels, strict=True)
        if label
    ]


def _without(label: re.Match[str], text: str) -> str:
    """A row without its label, which may stand at both ends."""
    text = " " * label.end() + text[label.end() :]
    return re.sub(rf"(?<=\|)\s+{label[1]}$", "", text) if label[1].isalpha() else text


def _size(drawing: _Drawing) -> int:
    """The size of the grids, or 0. Grids side by side must have a gap between them."""
    width, height = drawing.width, len(drawing.rows)
    high = r"[7-9A-Pa-p]|\d\d" if width == 12 else r"[5-9A-Pa-p]|\d\d"  # For grids side by side.
    cells = " ".join(cell for row in drawing.splits for cell in row.cells)
    is_cut_short = width == 8 and ("9" in cells or height % 8)
    if width in SIZES and re.search(high, cells) and not is_cut_short:
        return width
    if width in SHAPES or width == height:
        return width if width in SHAPES else 0
    for size in sorted(SHAPES, reverse=True):
        joins = set(range(size, width, size))
        parted = sum(row.gaps >= joins for row in drawing.splits) * 2 > height
        if width and width % size == 0 == height % size and parted:
            return size
    return 0


def _why_no_grid(drawing: _Drawing, size: int) -> str:
    height, first, last = len(drawing.rows), drawing.rows[0].line, drawing.rows[-1].line
    widths = [len(row.cells) for row in drawing.splits]
    agreeing = widths.count(drawing.width)
    overlap = height > 9 and not any(width % 3 for width in widths)  # Rows of whole boxes.
    if 4 < height == max(widths) not in SIZES and (agreeing == height or overlap):
        return unsupported(height)
    uneven = agreeing * 3 < height * 2 or (height in SHAPES and drawing.width < height - 2)
    if height >= 4 and uneven and not shows_blanks(drawing.rows):
        return (
            "if spaces were the blanks, they have been collapsed and the positions are lost; "
            "write each blank as a dot"
        )
    if height == drawing.width in SIZES:
        return (
            f"the grid on lines {first} to {last} is {height}x{height}, but its digits do not fit"
        )
    if height == 1 and not size:
        return f"line {first} has {drawing.width} cells, which make neither a row nor a whole grid"
    span = f"line {first}" if first == last else f"lines {first} to {last}"
    if size:
        return f"the grid on {span} has {counted(height, 'row')}, {size} needed"
    needed = height if height in SHAPES else "4, 6 or 9"
    return f"the rows on {span} have {counted(drawing.width, 'cell')}, {needed} needed"


def _side_by_side(drawing: _Drawing, top: int, size: int) -> Iterator[Grid]:
    rows, splits = drawing.rows[top : top + size], drawing.splits[top : top + size]
    ruled = {at: drawing.ruled[top + at] for at in range(1, size) if top + at in drawing.ruled}
    wide, high = _box(size, set(ruled), splits[0].bars)
    cuts_boxes = any(at % high for at in ruled)
    walled = regions_within([row.text for row in _unlabelled(rows)], ruled) if cuts_boxes else ""
    fault = _ragged(drawing, rows, splits, size)
    if fault := fault or ("" if walled else _misdrawn(rows, splits, set(ruled), wide, high)):
        yield flawed(fault, [cell for row in splits for cell in row.cells])
        return
    for left in range(0, drawing.width, size):
        cells = [cell for row in splits for cell in row.cells[left : left + size]]
        grid = grid_of(cells, lambda at: f"line {rows[at // size].line}")
        if "." in grid.givens and counts_up(cells[::size]) and Puzzle(grid.givens).clashes():
            cause = "the first column seems to number the rows, and then each row lacks a cell"
            grid = Grid(flaw=cause)
        regions = grid.regions or walled or (tall_boxes(size) if high > wide else "")
        yield grid._replace(notes=grid.notes + drawing.notes, regions=regions)


def _box(size: int, ruled: set[int], bars: frozenset[int]) -> tuple[int, int]:
    """The width and the height of the boxes, which stand on end if all the lines say so."""
    wide, high = shape_of(size).box_columns, shape_of(size).box_rows
    inner = {bar for bar in bars if 0 < bar < size}
    is_tall = inner in (set(), {*range(high, size, high)}) and ruled in (
        set(),
        {*range(wide, size, wide)},
    )
    return (high, wide) if is_tall and (inner or ruled) else (wide, high)


def _ragged(drawing: _Drawing, rows: Sequence[Row], splits: Sequence[Split], size: int) -> str:
    """What is wrong with the lengths of the rows."""
    wrong = [at for at, row in enumerate(splits) if len(row.cells) != drawing.width]
    if len(wrong) * 3 > size and not shows_blanks(rows):
        return _why_no_grid(drawing, size)
    if wrong:
        counts = [f"row {at + 1} has {counted(len(splits[at].cells), 'cell')}" for at in wrong]
        lines = listing(dict.fromkeys(rows[at].line for at in wrong))
        noun = "lines" if " " in lines else "line"
        return f"{listing(counts)}, {drawing.width} needed ({noun} {lines})"
    return ""


def _misdrawn(rows: Run, splits: Sequence[Split], ruled: set[int], wide: int, high: int) -> str:
    """Lines go around every cell or every box. One may go under the first row, as in Markdown."""
    size, width = len(rows), len(splits[0].cells)
    for at, row in enumerate(splits):
        misplaced = any(bar % wide for bar in row.bars) and len(row.bars) < width - 1
        if misplaced or not row.gaps >= {*range(size, width, size)}:
            return (
                f"row {at + 1} (line {rows[at].line}) is not divided into boxes {wide} wide, "
                "and the lines do not enclose the regions of a jigsaw"
            )
    if len(ruled) == size - 1 or all(at % high == 0 or at == 1 for at in ruled):
        return ""
    return f"the ruled lines do not divide the grid into boxes {high} rows high"
