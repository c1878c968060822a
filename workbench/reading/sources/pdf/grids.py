"""The grids on one page. Each is read as a sheet's is, or refused: none is guessed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import dist, isqrt
from typing import NamedTuple

from workbench.grid import SIZES
from workbench.reading.cells.alphabets import is_symbol
from workbench.reading.cells.marks import Grid, is_mark, plain
from workbench.reading.grids.clutter import digits_in, hides_grid, is_helper, repeats
from workbench.reading.grids.layouts import other_size, overlapping
from workbench.reading.grids.ranges import CellRange, Spot
from workbench.reading.grids.search import Unplaced, find_grids
from workbench.reading.grids.table import CellTable, grid_at
from workbench.reading.sources.pdf.lattices import Lattice, ruled, spaced
from workbench.reading.sources.pdf.shapes import Box, Page, Word, outside, phrases

_PENCIL = 0.6  # A mark that is smaller than this share of a grid's largest is a pencil mark.
_LABELS = 16  # Points around a ruled grid, in which digits are the numbers of its rows.
_PARTLY = (
    "these digits are not a whole grid that lines or even spacing hold in place; "
    "it may run on to another page"
)
_RUNS_ON = 'this grid runs on to another page, or off the paper; print it with "fit to page"'
_NO_TEXT = "this grid's digits are drawn, and are not text; type the puzzle into a text file"


class PageGrid(NamedTuple):
    """`is_decorated` if it holds drawings that may stand for rules. `is_doubtful` if it is
    probably some other table."""

    box: Box
    grid: Grid
    is_decorated: bool = False
    is_doubtful: bool = False
    type_size: float = 0

    @property
    def is_cut(self) -> bool:
        return self.grid.flaw in (_PARTLY, _RUNS_ON)


def grids_on(page: Page, marks_entries: bool) -> list[PageGrid]:
    """The grids in reading order. With `marks_entries`, smaller digits are a player's."""
    grids = [
        grid
        for lattice in ruled(page)
        for grid in _in_lattice(page, lattice, page.words, marks_entries)
        if grid.grid.flaw != _PARTLY
    ]
    rest = outside([grid.box.grown(_LABELS) for grid in grids], page.words)
    marks = [
        word
        for phrase in phrases(rest)
        if all(is_mark(text := plain(word.text)) or is_symbol(text) for word in phrase)
        for word in phrase
    ]
    for lattice in spaced(marks):
        grids += _in_lattice(page, lattice, marks, False)
    rows: list[list[PageGrid]] = []
    for grid in sorted(grids, key=lambda grid: grid.box.top):
        if not rows or grid.box.top > rows[-1][0].box.centre[1]:
            rows.append([])
        rows[-1].append(grid)
    return [grid for row in rows for grid in sorted(row, key=lambda grid: grid.box.left)]


def unless_cut(found: PageGrid, page: Page, following: Page, taken: Sequence[Box]) -> PageGrid:
    """Refuse a grid whose empty last row has its digits at the top of the `following` page.

    They are in the grid's type and under its columns, and in none of the boxes that are `taken`.
    """
    box, size = found.box, isqrt(len(found.grid.givens))
    if not size or found.grid.givens[-size:].strip(".") or box.bottom < page.paper.centre[1]:
        return found

    def digits(words: Sequence[Word], top: float, bottom: float) -> int:
        band = Lattice(columns, [top, bottom], {})
        rows = (list(chain(*band.sorted_in(each).values())) for each in phrases(words))
        return sum(
            len(row)
            for row in rows
            if all(is_symbol(w.text) and abs(w.size - found.type_size) < 0.1 for w in row)
        )

    columns = [box.left + (box.right - box.left) * at / size for at in range(size + 1)]
    is_last = digits(page.words, box.bottom, page.paper.bottom) <= 1  # One may number the page.
    loose, paper = outside(taken, following.words), following.paper
    is_cut = is_last and digits(loose, paper.top, paper.centre[1])
    return PageGrid(box, Grid(flaw=_RUNS_ON)) if is_cut else found


def _in_lattice(
    page: Page, lattice: Lattice, words: Sequence[Word], marks_entries: bool
) -> Iterator[PageGrid]:
    cells = lattice.sorted_in(words)
    rows, columns = lattice.cells
    is_square = len(rows) == len(columns) in SIZES and bool(lattice.borders)
    largest = max((word.size for each in cells.values() for word in each), default=0)
    texts, small = {}, []
    table = CellTable("", borders=lattice.borders)
    for spot, each in cells.items():
        shown = [word for word in each if not is_square or word.size >= _PENCIL * largest]
        small += [word.text for word in each if word not in shown]
        if text := plain(" ".join(word.text for word in shown)).strip():
            texts[spot] = f"+{text}" if marks_entries and shown[0].size < 0.95 * largest else text
            table.fonts[spot] = shown[0].ink
    short, long = sorted((len(rows), len(columns)))
    is_strip = bool(lattice.borders) and long in SIZES and long / 2 <= short < long
    if (
        is_strip
        and len(texts) >= short
        and all(map(is_symbol, texts.values()))
        and _is_part(texts, texts, 2)
    ):
        yield PageGrid(lattice.box(lattice.cells), Grid(flaw=_RUNS_ON))
        return
    blocks = find_grids(texts, set(), lattice.borders, 0)
    if is_square and not blocks and sum(len(text) > 2 for text in texts.values()) < len(rows):
        blocks = [lattice.cells]
    for block in blocks:
        if isinstance(block, Unplaced):
            spots, extent = block.cluster, CellRange.around(block.cluster)
            named = overlapping(spots, texts) or other_size(spots, texts, max(map(len, extent)))
            is_meant = named or block.is_sure or hides_grid(spots, texts, (6, 9, 12, 16))
            is_doubtful = not (is_meant or _is_part(spots, texts, 4))
            yield PageGrid(lattice.box(extent), Grid(flaw=named or _PARTLY), False, is_doubtful)
        else:
            sizes = (word.size for spot in block.spots() for word in cells.get(spot, ()))
            for found in _grid(page, lattice, table, block, texts, small):
                yield found._replace(type_size=max(sizes, default=0))


def _is_part(spots: Iterable[Spot], texts: dict[Spot, str], fewest: int) -> bool:
    """Whether digits lie as in a part of a grid: in the `fewest` rows and columns, unrepeated."""
    digits = digits_in(spots, texts)
    is_spread = all(len({spot[axis] for spot in digits}) >= fewest for axis in (0, 1))
    return is_spread and repeats(digits) < 0.1


def _grid(
    page: Page,
    lattice: Lattice,
    table: CellTable,
    block: CellRange,
    texts: dict[Spot, str],
    small: list[str],
) -> Iterator[PageGrid]:
    box, size = lattice.box(block), len(block.rows)
    pitch = (box.right - box.left) / size
    inner = box.grown(1)
    slants = [each for each in page.slants if inner.holds(each.centre)]
    diagonals = [each for each in slants if dist(each, box) < pitch]
    drawings = [  # What is as large as the grid is its frame, or lies behind it.
        each
        for each in page.drawings + page.pictures + slants
        if inner.holds(each.centre) and pitch / 8 < each.span < box.span - pitch / 2
    ]
    is_cages = any(re.fullmatch(r"[1-4][0-9]", text) for text in small) and size <= 9
    if not any(spot in texts for spot in block.spots()):
        yield from [PageGrid(box, Grid(flaw=_NO_TEXT))] if len(drawings) >= size else []
        return
    paper = page.paper.grown(pitch / 3)
    if not (paper.holds((box.left, box.top)) and paper.holds((box.right, box.bottom))):
        yield PageGrid(box, Grid(flaw=_RUNS_ON))
        return
    if any("\ufffd" in texts.get(spot, "") for spot in block.spots()):
        yield PageGrid(box, Grid(flaw="this grid's font does not say which digits it shows"))
        return
    table.fills = {
        spot: colour
        for shade, colour in page.fills
        if inner.holds(shade.centre)
        for spot in lattice.covered(shade)
    }
    names = ["diagonal"] if len(diagonals) == 2 else []
    names += ["killer"] if is_cages else []
    found = grid_at(block, texts, table)
    found = found._replace(rules=(*names, *found.rules))
    is_decorated = (bool(drawings) or len(diagonals) == 1) and not is_cages
    yield PageGrid(box, found, is_decorated, is_helper(block, texts))
