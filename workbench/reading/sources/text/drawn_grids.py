"""Cut a block of rows into grids. A short grid never takes a row or a cell from its neighbour."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from workbench.errors import InputError
from workbench.grid import SHAPES, SIZES, Puzzle, shape_of
from workbench.reading.cells.alphabets import is_symbol, symbol_of
from workbench.reading.cells.marks import BLANKS, Grid, counts_up, flawed, grid_of, unsupported
from workbench.reading.limits import LINE_CHARS
from workbench.reading.sources.text.drawn_rows import Row, commonest
from workbench.reading.sources.text.walls import regions_within
from workbench.wording.causes import reading as causes

Rows = Sequence[Row]


def stands_alone(run: Rows) -> bool:
    """Whether the rows between two empty lines are too many to be one band of a grid."""
    widths = [len(row.cells) for row in _apart(run)[0]]
    return len(widths) > 5 or (len(widths) > 3 and len(widths) * 2 > max(widths))


def grids_in(runs: Sequence[Rows]) -> Iterator[tuple[Row, list[Grid]]]:
    """The grids that some runs of rows make together: those side by side, with their first row.

    A grid may span runs, but must end where one does. A row that is of no grid comes with none.
    """
    lines = [row for run in runs for row in run]
    rows, rules = _apart(lines)
    rows = _unlabelled(rows)
    rows = _by_position(rows) or _without_neighbours(rows)
    width = _width(rows)
    notes: tuple[str, ...] = ()
    if len(rows) == width + 1 and width in SIZES and counts_up(rows[0].cells):
        notes = (causes.COLUMN_NUMBERS(line=rows.pop(0).line),)
    if _is_ordinary_text(rows):
        yield from ((row, []) for row in lines)
        return
    size, kept = _size(rows), {row.line for row in rows}
    tops = range(0, len(rows), size or 1)
    firsts = {min(kept & {row.line for row in run}, default=0) for run in runs} - {0}
    is_astride = len(firsts) > 1 and not firsts >= {rows[top].line for top in tops}
    if not size or len(rows) % size or is_astride:
        yield rows[0], [flawed(_why_no_grid(rows, size), _cells(rows))]
        return
    yield from ((row, []) for row in lines if row.line < rows[0].line)
    for top in tops:
        grids = _side_by_side(rows[top : top + size], rules, width)
        yield rows[top], [grid._replace(notes=grid.notes + notes) for grid in grids]
    yield from ((row, []) for row in lines if row.line > rows[-1].line)


def _cells(rows: Rows) -> list[str]:
    return [cell for row in rows for cell in row.cells]


def _width(rows: Rows) -> int:
    return commonest(len(row.cells) for row in rows)


def _shows_blanks(rows: Rows) -> bool:
    """Whether blanks have a mark of their own, rather than a space."""
    return any(not row.starts or not set(BLANKS).isdisjoint(row.text) for row in rows)


def _layout(row: Row) -> str:
    return re.sub(r"[^\s|]", "o", row.text).strip()


def _is_rule(row: Row, blanks: set[str], layouts: set[str]) -> bool:
    """Dashes are an empty row only if dashes are the blanks, and are spaced as in other rows."""
    marks = set(row.text) - set("| \t")
    if not row.is_ruled or marks == {"."}:
        return False
    if not marks:
        return bool(blanks) and len(row.cells) not in SIZES
    return not (marks <= blanks and _layout(row) in layouts)


def _apart(lines: Rows) -> tuple[list[Row], dict[int, Row]]:
    """The rows of cells, and the ruled line above each that has one, by the row's line.

    A row that numbers the columns is left out if it looks unlike the rest, or is ruled off.
    """
    written = [row for row in lines if not row.is_ruled]
    blanks = {mark for row in written for mark in row.text if mark in BLANKS}
    layouts = {_layout(row) for row in written}
    rows = [row for row in lines if not _is_rule(row, blanks, layouts)]
    kept = set(rows)
    rules = {row.line: above for above, row in pairwise(lines) if row in kept and above not in kept}
    bars, width = commonest(row.text.count("|") for row in rows), _width(rows)
    is_headed = len(rows) > 2 and rows[1].line in rules and rows[2].line not in rules

    def is_heading(row: Row) -> bool:
        labels = [cell for cell in row.cells if cell]
        is_unlike = row.text.count("|") != bars or len(labels) + 1 == width not in SIZES
        if is_headed and row is rows[0]:
            return counts_up(labels) and len(labels) not in (1, 2, 3)
        return is_unlike and len(labels) in SIZES and counts_up(labels)

    return [row for row in rows if not is_heading(row)], rules


def _by_position(rows: Rows) -> list[Row]:
    """Spaces for blanks. Digits must line up in columns, which bars or other digits tell apart."""
    bars = {tuple(at for at, mark in enumerate(row.text) if mark == "|") for row in rows}
    if len(bars) != 1 or _shows_blanks(rows) or any(len(cell) > 1 for cell in _cells(rows)):
        return []
    used = sorted({at for row in rows for at, mark in enumerate(row.text) if mark not in " |"})
    for size in (*SHAPES, 8):
        columns = _columns(used, min(bars), size) if min(bars) else used
        if len(columns) == size and len(rows) % size == 0:
            cells = [tuple(row.text[at : at + 1].strip() for at in columns) for row in rows]
            # With no bars, and no gap before any digit, the rows may as well be short.
            if min(bars) or any("" in row[: len("".join(row))] for row in cells):
                return [Row(r.line, r.text, its) for r, its in zip(rows, cells, strict=True)]
    return []


def _columns(used: list[int], bars: Sequence[int], size: int) -> list[int]:
    """Where each cell's digit stands in the line, if the cells of a box share its width evenly."""
    across = shape_of(size).box_columns
    if len(bars) == size // across - 1 == 2:  # Open at the sides: the middle box gives the width.
        bars = [2 * bars[0] - bars[1], *bars, 2 * bars[1] - bars[0]]
    places = {
        box * across + (at - left - 1) * across // (right - left - 1): at
        for box, (left, right) in enumerate(pairwise(bars))
        for at in used
        if left < at < right
    }
    fits = len(bars) == size // across + 1 and len(places) == len(used)
    return [places.get(cell, LINE_CHARS) for cell in range(size)] if fits else []


def _without_neighbours(rows: list[Row]) -> list[Row]:
    """Without the lines of other numbers above and below, if what is left is one whole grid."""
    width = _width(rows)
    alike = [at for at, row in enumerate(rows) if len(row.cells) == width]
    inner = rows[alike[0] : alike[-1] + 1] if alike else []
    is_whole = len(alike) == len(inner) == width >= max(4, len(rows) - 3)
    return inner if is_whole and _shows_blanks(inner) else rows


def _unlabelled(rows: list[Row]) -> list[Row]:
    """Without the letters or numbers that name the rows, at their start or at both ends."""
    labels = ["".join(row.cells[:1]).removesuffix(".") for row in rows]
    size = len(set(labels))
    if size not in SIZES or labels != labels[:size] * (len(rows) // size):
        return rows
    are_outside = all(re.fullmatch(r"\s*\w\s*\|.*\|", row.text) for row in rows)
    if not (counts_up(labels[:size]) and (are_outside or _width(rows) > size)):
        return rows
    is_twice = _width(rows) == size + 2 and labels == [row.cells[-1] for row in rows]
    cut = slice(1, -1 if is_twice else None)
    return [
        row._replace(
            text=re.sub(r"\w", " ", row.text, count=1), cells=row.cells[cut], starts=row.starts[cut]
        )
        for row in rows
    ]


def _is_ordinary_text(rows: Rows) -> bool:
    """A line of numbers, or a few of dots, is no attempt at a grid."""
    if not re.search(r"[^\W0_xX]", "".join(_cells(rows))):
        return len(rows) != _width(rows) or not (rows and rows[0].text.strip())
    row, *others = rows
    is_vague = row.remark or sum(map(row.text.count, BLANKS)) < 2 or len(row.cells) < 4
    return bool(is_vague) and not others and len(row.cells) < 30


def _size(rows: Rows) -> int:
    """The size of the grids, or 0. Grids side by side must have a wider gap between them."""
    width, height = _width(rows), len(rows)
    highest = max((symbol_of(cell) for cell in _cells(rows) if is_symbol(cell)), default="")
    is_cut_short = width == 8 and (highest == "9" or height % 8)
    is_large = width in SIZES and highest > ("6" if width == 12 else "4") and not is_cut_short
    if width in SHAPES or is_large:
        return width
    for size in sorted(SHAPES, reverse=True) if width > 4 and width != height else ():
        if width % size == 0 == height % size and all(_is_parted(row, size) for row in rows):
            return size
    return 0


def _is_parted(row: Row, size: int) -> bool:
    """Whether a row has a wider gap than its narrowest after every `size` cells."""
    steps = [len(row.text[left:right].expandtabs()) for left, right in pairwise(row.starts)]
    return bool(steps) and all(step > min(steps) for step in steps[size - 1 :: size])


def _why_no_grid(rows: Rows, size: int) -> str:
    width, height, widths = _width(rows), len(rows), [len(row.cells) for row in rows]
    overlap = height > 9 and not any(each % 3 for each in widths)  # Rows of whole boxes.
    if 4 < height == max(widths) not in SIZES and (min(widths) == height or overlap):
        return unsupported(height)
    if height >= 4 and widths.count(max(widths)) * 3 < height * 2 and not _shows_blanks(rows):
        return causes.COLLAPSED_SPACES()
    if height == 1 and not size:
        return causes.LINE_LENGTH(line=rows[0].line, width=width)
    cause = causes.DRAWING_HEIGHT if size else causes.DRAWING_SIZE
    return cause(first=rows[0].line, last=rows[-1].line, count=height, size=size, width=width)


def _side_by_side(rows: Rows, rules: dict[int, Row], width: int) -> list[Grid]:
    """The grids of some rows that are as many as one grid has."""
    size = len(rows)
    wrong = {at: row for at, row in enumerate(rows, 1) if len(row.cells) != width}
    if len(wrong) * 3 > size and not _shows_blanks(rows):
        return [flawed(_why_no_grid(rows, size), _cells(rows))]
    if wrong:
        counts = [causes.ROW_LENGTH(row=at, count=len(row.cells)) for at, row in wrong.items()]
        cause = causes.DRAWN_ROW_LENGTHS(rows=counts, size=width, line=min(wrong.values()).line)
        return [flawed(cause, _cells(rows))]
    above = {at: rules[row.line] for at, row in enumerate(rows) if row.line in rules}
    cuts = [slice(left, left + size) for left in range(0, width, size)]
    return [
        _grid([row._replace(cells=row.cells[cut], starts=row.starts[cut]) for row in rows], above)
        for cut in cuts
    ]


def _grid(rows: Rows, rules: dict[int, Row]) -> Grid:
    size, cells = len(rows), _cells(rows)
    grid = grid_of(cells, lambda at: causes.LINE(line=rows[at // size].line))
    if "." in grid.givens and counts_up(cells[::size]) and Puzzle(grid.givens).clashes():
        cause = causes.ROW_NUMBERS()
        return Grid(flaw=cause)
    try:
        return grid._replace(regions=regions_within(rows, rules)) if grid.givens else grid
    except InputError as error:
        return flawed(error.cause, cells)
