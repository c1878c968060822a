"""Find where grids stand among the cells of a sheet. A position is never guessed.

Three things can fix it: a frame of borders, labels along two sides, or digits that reach all four
edges with nothing but empty cells around them.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from workbench.grid import SHAPES, SIZES
from workbench.reading.cells.alphabets import is_symbol
from workbench.reading.cells.maps import map_in
from workbench.reading.cells.marks import LARGE, UNCALCULATED, counts_up, is_mark, unsupported
from workbench.reading.grids.clutter import digits_in, hides_grid, repeats
from workbench.reading.grids.misplaced import grid_in, is_uncertain, likelier_place
from workbench.reading.grids.ranges import WIDEST_GAP, Border, CellRange, Spot, clusters, frames

_SMALL = (9, 8, 6, 4)
_FEWEST_HIGH = 4  # Digits above 9. A hard 12x12 has about ten.
_DIGITS = frozenset("123456789")
_NAME_IT = "name its cells with --range"
_FIX_IT = f"{_NAME_IT}, or draw a border around it"
_PENCILLED = re.compile(r"1?2?3?4?5?6?7?8?9?|[1-9](?:(?: or |[,/] ?|\s)[1-9])+")


class UncertainRange(CellRange):
    """A block that may be misplaced, though no other place for its grid is any likelier."""


class Unplaced(NamedTuple):
    """Digits that look like a grid, but cannot be placed as one."""

    corner: Spot
    cluster: Sequence[Spot]
    cause: str


def find_grids(
    texts: Mapping[Spot, str], aside: set[int], borders: Mapping[Border, float], width: int
) -> list[CellRange | Unplaced]:
    """The grids in reading order. Digits in the rows `aside` do not help or hinder the search.

    `texts` are plain and stripped. `width` is the table's, if that is known.
    Letters and numbers above 9 are labels and sums to a small grid, so large ones are sought first.
    """
    thinnest = min(borders.values(), default=0)
    framed = [*frames(borders), *frames(each for each in borders if borders[each] > thinnest)]
    found: list[CellRange | Unplaced] = []
    if sum(is_symbol(text) and not is_mark(text) for text in texts.values()) >= _FEWEST_HIGH:
        found += _GridFinder(texts, aside, width, is_large=True).large_grids(framed)
        taken = {s for f in found for s in (f.cluster if isinstance(f, Unplaced) else f.spots())}
        texts = {spot: text for spot, text in texts.items() if spot not in taken}
    found += _GridFinder(texts, aside, width, is_large=False).small_grids(framed)
    return sorted(found, key=lambda each: each.corner)


class _GridFinder:
    """A sheet's cells, and which of its digits belong to no grid yet."""

    def __init__(
        self, texts: Mapping[Spot, str], aside: set[int], width: int, is_large: bool
    ) -> None:
        self.texts, self.width, self.is_large = texts, width, is_large
        self.sizes = sorted(SIZES, reverse=True) if is_large else _SMALL
        is_cell = _is_large_cell if is_large else _is_cell
        kinds = {text: is_cell(text) for text in set(texts.values())}
        self.marks = {spot for spot, text in texts.items() if kinds[text]}
        self.free = {spot for spot in self.marks if spot[0] not in aside}  # In no grid or labels.

    def large_grids(self, framed: Iterable[CellRange]) -> Iterator[CellRange | Unplaced]:
        """Those with more than nine digits, and maps of regions that are written in letters."""
        fixed, loose, unplaced = self._search(framed)
        for block in fixed + loose:
            if self._suits(block):
                is_loose = block in loose and is_uncertain(block, self.texts)
                yield UncertainRange(*block) if is_loose else block
        for each in unplaced:
            height, width = map(len, CellRange.around(each.cluster))
            high = {self.texts[spot] for spot in each.cluster if not is_mark(self.texts[spot])}
            is_large = min(height, width) > 9 and len(high) > 2
            if height == width == 25 or (is_large and hides_grid(each.cluster, self.texts, LARGE)):
                yield each

    def small_grids(self, framed: Iterable[CellRange]) -> list[CellRange | Unplaced]:
        blocks, loose, unplaced = self._search(framed)
        # What looks like a small grid beside digits that are unexplained may be a part of them.
        doubted = {spot for why_no_grid in unplaced for spot in why_no_grid.cluster}
        for block in loose:
            if repeats(digits_in(block.spots(), self.texts)) > 0.5:
                blocks.append(block)  # It is no puzzle, wherever it stands.
            elif self._holds_labels(block):
                cause = f"{block} is a grid, or labels and a part of one; {_NAME_IT}"
                unplaced.append(Unplaced(block.corner, (), cause))
            elif len(block.rows) < 9 and not doubted.isdisjoint(block.grown(WIDEST_GAP).spots()):
                continue
            elif other := likelier_place(block, self.texts, self.width):
                cause = f"the grid is {block}, or else {other} with other numbers beside it"
                unplaced.append(Unplaced(block.corner, (), f"{cause}; {_FIX_IT}"))
            else:
                blocks.append(UncertainRange(*block) if is_uncertain(block, self.texts) else block)
        return [*blocks, *unplaced]

    def _search(
        self, framed: Iterable[CellRange]
    ) -> tuple[list[CellRange], list[CellRange], list[Unplaced]]:
        """The grids that frames or labels fix, those that their digits do, and what is left."""
        fixed = [block for frame in framed for block in self.fitted(frame)] if self.free else []
        fixed += self.claim(self.labelled())
        loose = [block for size in self.sizes for block in self.claim(self.tight(size, self.free))]
        if sums := {spot for spot in self.free if len(self.texts[spot]) > 1 and not self.is_large}:
            beside_sums = self.tight(9, self.free - sums)
            loose += self.claim(block for block in beside_sums if sums.isdisjoint(block.spots()))
        unplaced: list[Unplaced] = []
        for cluster in clusters(self.free):
            block = CellRange.around(cluster)
            if len(cluster) >= 4 and min(map(len, block)) >= 3:
                found = self.fitted(block, is_framed=False) or self.closed_up(cluster)
                loose += found
                unplaced += [] if found else self.why_no_grid(block, cluster)
        return fixed, loose, unplaced

    def claim(self, blocks: Iterable[CellRange]) -> Iterator[CellRange]:
        for block in blocks:
            self.free.difference_update(block.spots())
            yield block

    def fitted(self, block: CellRange, is_framed: bool = True) -> list[CellRange]:
        """The grids that fill a block, but for its headings and the spacers between its boxes."""
        if max(map(len, block)) > 10_000 or min(map(len, block)) > self.sizes[0] + 4:
            return []
        rows, columns = block
        if len(rows) == len(columns) == 9 and self._is_labelled(rows[1], columns[1], 8):
            return []
        is_headed = len(rows) - 1 in self.sizes and len(rows) != 9
        if is_headed and self._is_heading(CellRange(rows[:1], columns[1 - len(rows) :])):
            rows = rows[1:]
        if len(columns) - 1 == len(rows) != 8 and self._is_heading(CellRange(rows, columns[:1])):
            columns = columns[1:]
        used = [spot for spot in product(rows, columns) if spot in self.marks]
        rows = _unspaced(rows, {row for row, _ in used})
        columns = _unspaced(columns, {column for _, column in used})
        size = min(len(rows), len(columns))
        if (
            size not in self.sizes
            or len(rows) % size
            or len(columns) % size
            or self.free.isdisjoint(used)
        ):
            return []
        tiles = [
            CellRange(rows[top : top + size], columns[left : left + size])
            for top, left in product(range(0, len(rows), size), range(0, len(columns), size))
        ]
        if not all(map(self._is_grid, tiles)):
            return []
        is_in_doubt = len(tiles) > 1 or (size == 8 and not is_framed)
        if is_in_doubt and not all(self._suits(tile) and self._is_even(tile) for tile in tiles):
            return []
        self.free.difference_update(block.spots())
        return tiles

    def labelled(self) -> Iterator[CellRange]:
        """The grids whose rows and columns are both labelled, around a corner with no digit."""
        firsts = sorted(spot for spot, text in self.texts.items() if text in ("0", "1", "A", "a"))
        for (above, left), size in product(firsts, self.sizes):
            if self._is_labelled(above + 1, left, size):
                block = CellRange.square(above + 1, left, size)
                self.free.difference_update(*(side.spots() for side in _label_sides(block)))
                if not self.free.isdisjoint(block.spots()):
                    yield block

    def tight(self, size: int, free: set[Spot]) -> Iterator[CellRange]:
        """The squares that have a digit on each edge, and none just outside."""
        corners = {
            (row, left)
            for row, column in free
            if free.isdisjoint(product([row - 1], range(column - 1, column + 2)))
            for left in range(max(column - size + 1, 1), column + 1)
        }
        squares = [
            block
            for block in (CellRange.square(top, left, size) for top, left in sorted(corners))
            if self._is_tight(block, free) and self._suits(block) and self._is_grid(block)
        ]
        claims = Counter(spot for block in squares for spot in block.spots())
        return (block for block in squares if all(claims[spot] == 1 for spot in block.spots()))

    def closed_up(self, cluster: Sequence[Spot]) -> list[CellRange]:
        """The 9x9 grids that a cluster's rows make without the empty ones that stand among them.

        Since a grid may have an empty row of its own, that must leave no clash and no stray digit.
        """
        rows = sorted({row for row, _ in cluster})
        used = sorted({column for _, column in cluster})
        if len(rows) != 9 or rows[-1] - rows[0] > 20:
            return []
        blocks = []
        while used:
            block = CellRange(rows, range(used[0], used[0] + 9))
            sparse = any(
                len(self.free.intersection(edge.spots())) < 2 for edge in block.edges()[:2]
            )
            ends = block.columns[-1] in used and block.columns[-1] + 1 not in used
            if sparse or not ends or not self._is_grid(block) or self._clashes(block):
                return []
            blocks.append(block)
            used = [column for column in used if column > block.columns[-1]]
        return blocks

    def why_no_grid(self, block: CellRange, cluster: Sequence[Spot]) -> list[Unplaced]:
        """Why a cluster of digits is no grid, unless it is plainly a table of something else."""
        height, width = map(len, block)
        if height == width == LARGE[-1]:
            return [Unplaced(block.corner, cluster, unsupported(height))]
        if height * width < 10_000 and not self._is_grid(block):
            return []
        cause = (
            f"the digits in {block} span {height} rows and {width} columns, and nothing fixes the "
            f"position of a grid there; {_FIX_IT}"
        )
        return [Unplaced(block.corner, cluster, cause)]

    def _is_tight(self, block: CellRange, free: set[Spot]) -> bool:
        top, bottom, *sides = block.edges()
        edges = [bottom, top] + ([] if block.columns == range(1, self.width + 1) else sides)
        return not any(free.isdisjoint(edge.spots()) for edge in edges) and all(
            free.isdisjoint(edge.spots()) for edge in block.grown(1).edges()
        )

    def _cells(self, block: CellRange) -> list[str]:
        return [self.texts.get(spot, "") for spot in block.spots()]

    def _is_labelled(self, top: int, left: int, size: int) -> bool:
        """Whether labels count up along two sides of a square, and no further."""
        if (top, left - 1) not in self.texts or _is_cell(self.texts.get((top - 1, left - 1), "!")):
            return False
        longer = CellRange([top - 1], range(left, left + size + 1))
        sides = _label_sides(CellRange.square(top, left, size))
        return all(map(counts_up, map(self._cells, sides))) and not counts_up(self._cells(longer))

    def _is_heading(self, line: CellRange) -> bool:
        cells = self._cells(line)
        return counts_up(cells) or (any(cells) and self.marks.isdisjoint(line.spots()))

    def _is_grid(self, block: CellRange) -> bool:
        """Whether a block is mostly digits and blanks. A few other cells are slips in a grid."""
        filled = [spot in self.marks for spot in block.spots() if spot in self.texts]
        return filled.count(False) * 4 < filled.count(True)

    def _clashes(self, block: CellRange) -> bool:
        return bool(grid_in(block, self.texts).clashes())

    def _holds_labels(self, block: CellRange) -> bool:
        """Whether a square's first row or column counts up, and clashes as labels would."""
        top, _, left, _ = block.edges()
        return any(counts_up(self._cells(edge)) for edge in (top, left)) and self._clashes(block)

    def _suits(self, block: CellRange) -> bool:
        """Whether a square's highest digit is one that only a grid of its size would have."""
        size, cells = len(block.rows), self._cells(block)
        if self.is_large:
            high = {cell for cell in cells if is_symbol(cell) and not is_mark(cell)}
            is_grid = size > 9 and repeats(digits_in(block.spots(), self.texts)) < 0.5
            return len(high) >= 2 and (is_grid or bool(map_in(cells)))
        digits = [int(cell) for cell in cells if cell in _DIGITS]
        smaller = max((each for each in SHAPES if each < size), default=0)
        fits = len(digits) >= 4 and smaller < max(digits) <= size
        # A 9x9 with two empty edges and no 9 would pass for an 8x8, but for its boxes.
        return fits and (size != 8 or not self._clashes(block) or len(digits) == 64)

    def _is_even(self, block: CellRange) -> bool:
        """Cells that are merged in twos or threes would leave every other row or column empty."""
        used = [spot for spot in block.spots() if spot in self.marks]
        return all(
            len({spot[axis] % step for spot in used}) > 1 for axis in (0, 1) for step in (2, 3)
        )


def _is_cell(text: str) -> bool:
    return is_mark(text) or text == UNCALCULATED or bool(_PENCILLED.fullmatch(text))


def _is_large_cell(text: str) -> bool:
    return is_mark(text) or text == UNCALCULATED or is_symbol(text)


def _label_sides(block: CellRange) -> tuple[CellRange, CellRange]:
    top, left = block.corner
    return CellRange([top - 1], block.columns), CellRange(block.rows, [left - 1])


def _unspaced(lines: Sequence[int], used: set[int]) -> Sequence[int]:
    """The rows or columns of a 9x9 or a 16x16, without the empty ones that part the boxes."""
    spacers = {11: lines[3::4], 19: lines[4::5]}.get(len(lines), ())
    if spacers and used.isdisjoint(spacers):
        return [line for line in lines if line not in spacers]
    return lines
