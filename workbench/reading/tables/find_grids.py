"""Find where grids stand among the cells of a sheet. A position is never guessed.

Three things can fix it: a frame of borders, labels along two sides, or digits that reach all four
edges with nothing but empty cells around them.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from workbench.grid import SHAPES, Puzzle
from workbench.reading.marks import LARGE, UNCALCULATED, counts_up, is_mark, plain, unsupported
from workbench.reading.tables.ranges import WIDEST_GAP, Border, CellRange, Spot, clusters, frames
from workbench.search import solutions

_SIZES = sorted(SHAPES, reverse=True)
_DIGITS = frozenset("123456789")
_PENCILLED = re.compile(r"1?2?3?4?5?6?7?8?9?|[1-9](?:(?: or |[,/] ?|\s)[1-9])+")

_SHIFTS = sorted(
    product(range(1 - WIDEST_GAP, WIDEST_GAP), repeat=2), key=lambda by: sum(map(abs, by))
)[1:]
_ONE_SLIP = 3  # The most clashes that one mistyped digit makes.


class UncertainRange(CellRange):
    """A block that may be misplaced, though no other place for its grid is any likelier."""


class Unplaced(NamedTuple):
    """Digits that look like a grid, but cannot be placed as one."""

    corner: Spot
    cluster: Sequence[Spot]
    cause: str


def find_grids(
    texts: Mapping[Spot, str], aside: set[int], borders: Iterable[Border], width: int
) -> list[CellRange | Unplaced]:
    """The grids in reading order. Digits in the rows `aside` do not help or hinder the search.

    `width` is the table's, if that is known.
    """
    sheet = _GridFinder(texts, width)
    sheet.free = {spot for spot in sheet.free if spot[0] not in aside}
    if not sheet.free:
        return []
    blocks = [block for frame in frames(borders) for block in sheet.fitted(frame)]
    blocks += sheet.claim(sheet.labelled())
    loose = [block for size in _SIZES for block in sheet.claim(sheet.tight(size))]
    unplaced: list[Unplaced] = []
    for cluster in clusters(sheet.free):
        block = CellRange.around(cluster)
        if len(cluster) >= 4 and min(map(len, block)) >= 3:
            found = sheet.fitted(block) or sheet.closed_up(cluster)
            loose += found
            unplaced += [] if found else sheet.why_no_grid(block, cluster)
    # What looks like a small grid beside digits that are unexplained may be a part of them.
    doubted = {spot for why_no_grid in unplaced for spot in why_no_grid.cluster}
    for block in loose:
        if sheet.holds_labels(block):
            cause = f"{block} is a grid, or labels and a part of one; name its cells with --range"
            unplaced.append(Unplaced(block.corner, (), cause))
        elif len(block.rows) < _SIZES[0] and not doubted.isdisjoint(
            block.grown(WIDEST_GAP).spots()
        ):
            continue
        elif other_place := _likelier_place(block, sheet.texts, width):
            cause = (
                f"the grid is {block}, or else {other_place} with other numbers beside it; "
                "name its cells with --range, or draw a border around it"
            )
            unplaced.append(Unplaced(block.corner, (), cause))
        else:
            blocks.append(UncertainRange(*block) if _is_uncertain(block, sheet.texts) else block)
    return sorted([*blocks, *unplaced], key=lambda each: each.corner)


class _GridFinder:
    """A sheet's cells, and which of its digits belong to no grid yet."""

    def __init__(self, texts: Mapping[Spot, str], width: int) -> None:
        self.texts = {spot: text for spot in texts if (text := plain(texts[spot]).strip())}
        self.width = width
        kinds = {text: _is_cell(text) for text in set(self.texts.values())}
        self.marks = {spot for spot, text in self.texts.items() if kinds[text]}
        self.free = set(self.marks)  # Not yet part of a grid, or of its labels.

    def claim(self, blocks: Iterable[CellRange]) -> Iterator[CellRange]:
        for block in blocks:
            self.free.difference_update(block.spots())
            yield block

    def fitted(self, block: CellRange) -> list[CellRange]:
        """The grids that fill a block, but for its headings and the spacers between its boxes."""
        if max(map(len, block)) > 10_000 or min(map(len, block)) > 13:
            return []
        rows, columns = block
        if len(rows) - 1 in SHAPES and self._is_heading(
            CellRange(rows[:1], columns[1 - len(rows) :])
        ):
            rows = rows[1:]
        if len(columns) - 1 == len(rows) and self._is_heading(CellRange(rows, columns[:1])):
            columns = columns[1:]
        used = [spot for spot in product(rows, columns) if spot in self.marks]
        rows = _unspaced(rows, {row for row, _ in used})
        columns = _unspaced(columns, {column for _, column in used})
        size = min(len(rows), len(columns))
        if (
            size not in SHAPES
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
        if len(tiles) > 1 and not all(self._suits(tile) and self._is_even(tile) for tile in tiles):
            return []
        self.free.difference_update(block.spots())
        return tiles

    def labelled(self) -> Iterator[CellRange]:
        """The grids whose rows and columns are both labelled, around a corner with no digit."""
        firsts = sorted(spot for spot, text in self.texts.items() if text in ("1", "A", "a"))
        for (above, left), size in product(firsts, _SIZES):
            block = CellRange.square(above + 1, left, size)
            sides = CellRange([above], block.columns), CellRange(block.rows, [left - 1])
            if (
                (above + 1, left - 1) in self.texts
                and (above, left - 1) not in self.marks
                and all(counts_up(self._cells(side)) for side in sides)
                and not self._runs_on(above, left + size, size)
            ):
                self.free.difference_update(*(side.spots() for side in sides))
                if not self.free.isdisjoint(block.spots()):
                    yield block

    def tight(self, size: int) -> Iterator[CellRange]:
        """The squares that have a digit on each edge, and none just outside."""
        free = self.free
        corners = {
            (row, left)
            for row, column in free
            if free.isdisjoint(product([row - 1], range(column - 1, column + 2)))
            for left in range(max(column - size + 1, 1), column + 1)
        }
        squares = [
            block
            for block in (CellRange.square(top, left, size) for top, left in sorted(corners))
            if self._is_tight(block) and self._suits(block) and self._is_grid(block)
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
        if height == width in LARGE:
            return [Unplaced(block.corner, cluster, unsupported(height))]
        if height * width < 10_000 and not self._is_grid(block):
            return []
        cause = (
            f"the digits in {block} span {height} rows and {width} columns, and nothing fixes the "
            "position of a grid there; name its cells with --range, or draw a border around it"
        )
        return [Unplaced(block.corner, cluster, cause)]

    def _is_tight(self, block: CellRange) -> bool:
        top, bottom, *sides = block.edges()
        edges = [bottom, top] + ([] if block.columns == range(1, self.width + 1) else sides)
        return not any(self.free.isdisjoint(edge.spots()) for edge in edges) and all(
            self.free.isdisjoint(edge.spots()) for edge in block.grown(1).edges()
        )

    def _cells(self, block: CellRange) -> list[str]:
        return [self.texts.get(spot, "") for spot in block.spots()]

    def _runs_on(self, row: int, column: int, size: int) -> bool:
        """Whether labels go on counting past a grid of this size."""
        return self.texts.get((row, column), "").lower() in (str(size + 1), "abcdefghij"[size])

    def _is_heading(self, line: CellRange) -> bool:
        cells = self._cells(line)
        return counts_up(cells) or (any(cells) and self.marks.isdisjoint(line.spots()))

    def _is_grid(self, block: CellRange) -> bool:
        """Whether a block is mostly digits and blanks. A few other cells are slips in a grid."""
        filled = [spot in self.marks for spot in block.spots() if spot in self.texts]
        return filled.count(False) * 4 < filled.count(True)

    def _clashes(self, block: CellRange) -> bool:
        return bool(_grid_in(block, self.texts).clashes())

    def holds_labels(self, block: CellRange) -> bool:
        """Whether a square's first row or column counts up, and clashes as labels would."""
        top, _, left, _ = block.edges()
        return any(counts_up(self._cells(edge)) for edge in (top, left)) and self._clashes(block)

    def _suits(self, block: CellRange) -> bool:
        """Whether a square's highest digit is one that only a grid of its size would have."""
        size = len(block.rows)
        digits = [int(cell) for cell in self._cells(block) if cell in _DIGITS]
        smaller = max((each for each in SHAPES if each < size), default=0)
        return len(digits) >= 4 and smaller < max(digits) <= size

    def _is_even(self, block: CellRange) -> bool:
        """Cells that are merged in twos or threes would leave every other row or column empty."""
        used = [spot for spot in block.spots() if spot in self.marks]
        return all(
            len({spot[axis] % step for spot in used}) > 1 for axis in (0, 1) for step in (2, 3)
        )


def _is_cell(text: str) -> bool:
    return is_mark(text) or text == UNCALCULATED or bool(_PENCILLED.fullmatch(text))


def _unspaced(lines: Sequence[int], used: set[int]) -> Sequence[int]:
    """Eleven rows or columns without the two empty ones that part the boxes."""
    spacers = lines[3::4]
    if len(lines) == 11 and used.isdisjoint(spacers):
        return [line for line in lines if line not in spacers]
    return lines


def _grid_in(block: CellRange, texts: Mapping[Spot, str]) -> Puzzle:
    """The digits of a square block. Any other cell counts as a blank."""
    digits = set(map(str, SHAPES[len(block.rows)].digits))
    cells = (texts.get(spot) for spot in block.spots())
    return Puzzle("".join(cell if cell in digits else "." for cell in cells))


def _likelier_place(block: CellRange, texts: Mapping[Spot, str], width: int) -> CellRange | None:
    """Another place for a block's grid, which leaves out some digits and makes a likelier puzzle.

    A grid whose outer row is empty seems to end at a number that stands beside it, but then hardly
    ever has a solution. That is a reason to ask for the range, and never to choose one.
    `width` is the table's, if that is known.
    """
    grid = _grid_in(block, texts)
    if "." not in grid.givens:
        return None
    size, (top, left) = grid.size, block.corner
    filled = {spot for spot in block.spots() if spot in texts}
    count, garbled = _count(grid), len(grid.clashes()) > _ONE_SLIP
    for down, across in _SHIFTS:
        other_place = CellRange.square(top + down, left + across, size)
        if min(other_place.corner) < 1 or 0 < width < other_place.columns[-1]:
            continue
        lone = (
            sum(row not in other_place.rows or at not in other_place.columns for row, at in filled)
            == 1
        )
        if (lone or not count) and all(s in filled for s in other_place.spots() if s in texts):
            found = _count(other := _grid_in(other_place, texts))
            cured = garbled and abs(down) + abs(across) == 1 and not other.clashes()
            if found == 1 or (found and lone and not count) or cured:
                return other_place
    return None


def _is_uncertain(block: CellRange, texts: Mapping[Spot, str]) -> bool:
    """Whether a grid has no solution, and only one digit to hold an edge of it in place."""
    counts = (sum(spot in texts for spot in edge.spots()) for edge in block.edges())
    return 1 in counts and not _count(_grid_in(block, texts))


def _count(grid: Puzzle) -> int:
    """How many solutions a grid has: 0, 1, or 2 for several."""
    return len(solutions(grid))
