"""The grids on one page. Each is read as a sheet's is, or refused: none is guessed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from math import dist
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
from workbench.reading.sources.pdf.shapes import Box, Page, Text, joined, lines_of, outside, phrases
from workbench.wording.causes import reading as causes

_PENCIL = 0.6  # A mark that is smaller than this share of a grid's largest is a pencil mark.
_LABELS = 16  # Points around a ruled grid, in which digits are the numbers of its rows.


class PageGrid(NamedTuple):
    box: Box
    size: float  # Of its type.
    grid: Grid
    is_doubtful: bool = False  # It is probably some other table.
    is_decorated: bool = False  # It holds drawings that may stand for rules.

    @property
    def is_cut(self) -> bool:
        return any(each.matches(self.grid.flaw) for each in (causes.PART_OF_GRID, causes.RUNS_ON))


def grids_on(page: Page, marks_entries: bool) -> list[PageGrid]:
    """The grids in reading order. With `marks_entries`, smaller digits are a player's."""
    found = (_in_lattice(page, each, page.characters, marks_entries) for each in ruled(page))
    grids = [
        grid for each in found for grid in each if not causes.PART_OF_GRID.matches(grid.grid.flaw)
    ]
    rest = outside([grid.box.grown(_LABELS) for grid in grids], page.characters)
    marks = [each for phrase in phrases(rest) if is_marks(joined(phrase)) for each in phrase]
    grids += [grid for each in spaced(marks) for grid in _in_lattice(page, each, marks, False)]
    rows: list[list[PageGrid]] = []
    for grid in sorted(grids, key=lambda grid: grid.box.top):
        if not rows or grid.box.top > rows[-1][0].box.centre[1]:
            rows.append([])
        rows[-1].append(grid)
    return [grid for row in rows for grid in sorted(row, key=lambda grid: grid.box.left)]


def is_marks(line: Text) -> bool:
    """Whether a line has only what the cells of a grid may hold."""
    return all(is_mark(word) or is_symbol(word) for word in plain(line.text).split())


def _in_lattice(
    page: Page, lattice: Lattice, characters: Sequence[Text], marks_entries: bool
) -> Iterator[PageGrid]:
    cells = lattice.sorted_in(characters)
    short, long = sorted(map(len, lattice.cells))
    is_ruled = bool(lattice.borders) and long in SIZES  # As for a grid, or for a part of one.
    is_square = is_ruled and short == long
    largest = max((each.size for cell in cells.values() for each in cell), default=0)
    least = _PENCIL * largest if is_square else 0
    table, texts, has_sums = CellTable("", borders=lattice.borders), dict[Spot, str](), False
    for spot, cell in cells.items():
        shown = lines_of(each for each in cell if each.size >= least)
        small = " ".join(line.text for line in lines_of(each for each in cell if each.size < least))
        has_sums |= long <= 9 and bool(re.search(r"\b[1-4][0-9]\b", small))
        if text := plain(" ".join(line.text for line in shown)).strip():
            texts[spot] = f"+{text}" if marks_entries and shown[0].size < 0.95 * largest else text
            table.fonts[spot] = shown[0].ink
    is_strip = is_ruled and long / 2 <= short < long and all(map(is_symbol, texts.values()))
    if is_strip and len(texts) >= short and _is_part(texts, texts, 2):
        yield PageGrid(lattice.box(lattice.cells), largest, Grid(flaw=causes.RUNS_ON()))
        return
    blocks = find_grids(texts, set(), lattice.borders, 0)
    if is_square and not blocks and sum(len(text) > 2 for text in texts.values()) < long:
        blocks = [lattice.cells]
    for block in blocks:
        if isinstance(block, Unplaced):
            spots, extent = texts.keys() & block.cluster, CellRange.around(block.cluster)
            named = overlapping(spots, texts) or other_size(spots, texts, max(map(len, extent)))
            is_meant = named or block.is_sure or hides_grid(spots, texts, (6, 9, 12, 16))
            is_doubtful = not (is_meant or _is_part(spots, texts, 4))
            yield PageGrid(
                lattice.box(extent), largest, Grid(flaw=named or causes.PART_OF_GRID()), is_doubtful
            )
        else:
            size = max((it.size for spot in block.spots() for it in cells.get(spot, ())), default=0)
            yield from _grid(page, lattice, block, texts, table, size, has_sums)


def _is_part(spots: Iterable[Spot], texts: dict[Spot, str], fewest: int) -> bool:
    """Whether digits lie as in a part of a grid: in the `fewest` rows and columns, unrepeated."""
    digits = digits_in(spots, texts)
    is_spread = all(len({spot[axis] for spot in digits}) >= fewest for axis in (0, 1))
    return is_spread and repeats(digits) < 0.1


def _grid(
    page: Page,
    lattice: Lattice,
    block: CellRange,
    texts: dict[Spot, str],
    table: CellTable,
    size: float,
    has_sums: bool,
) -> Iterator[PageGrid]:
    """The grid in a block, with the rules that are drawn in it. An empty one is none."""
    box, shown = lattice.box(block), "".join(texts.get(spot, "") for spot in block.spots())
    inner, pitch = box.grown(1), box.sides[0] / len(block.rows)
    diagonals = sum(dist(each, box) < pitch for each in page.slants)
    drawings = sum(  # What is as large as the grid is its frame, or lies behind it.
        inner.holds(each.centre) and pitch / 8 < max(each.sides) < max(box.sides) - pitch / 2
        for each in page.curves + page.pictures + page.slants
    )
    if not shown:
        yield from (
            [PageGrid(box, size, Grid(flaw=causes.DRAWN_DIGITS()))]
            if drawings >= len(block.rows)
            else []
        )
    elif not all(map(page.paper.grown(pitch / 3).holds, (box[:2], box[2:]))):
        yield PageGrid(box, size, Grid(flaw=causes.RUNS_ON()))
    elif "\ufffd" in shown:
        yield PageGrid(box, size, Grid(flaw=causes.UNKNOWN_FONT()))
    else:
        shades = [each for each in page.fills if inner.holds(each[0].centre)]
        table.fills = {spot: colour for shade, colour in shades for spot in lattice.covered(shade)}
        grid = grid_at(block, texts, table)
        rules = ("diagonal",) * (diagonals == 2) + ("killer",) * has_sums + grid.rules
        is_decorated = bool(drawings or diagonals == 1) and not has_sums
        yield PageGrid(box, size, grid._replace(rules=rules), is_helper(block, texts), is_decorated)
