"""Find where grids stand among the cells of a sheet. A position is never guessed.

Three things can fix it: a frame of borders, labels along two sides, or digits that reach all four
edges with nothing but empty cells around them.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import isqrt
from typing import NamedTuple

from workbench.reading.cells.alphabets import is_symbol
from workbench.reading.cells.maps import map_in
from workbench.reading.cells.marks import UNCALCULATED, counts_up, is_blank, is_mark
from workbench.reading.grids.clutter import PENCILLED, could_be_grid, digits_in, is_helper, repeats
from workbench.reading.grids.layouts import is_numeral, other_size, overlapping
from workbench.reading.grids.misplaced import grid_in, is_uncertain, likelier_place
from workbench.reading.grids.ranges import WIDEST_GAP, Border, CellRange, Spot, clusters, frames

_SMALL = (9, 8, 6, 4)
_ALL = (16, 12, *_SMALL)  # Those that letters may fill: large grids, and maps of regions.
_FEWEST_HIGH = 4  # Digits above 9. A hard 12x12 has about ten.
_FIX_IT = "name its cells with --range, or draw a border around it"


class UncertainRange(CellRange):
    """A block that may be misplaced, though no other place for its grid is any likelier."""


class Unplaced(NamedTuple):
    """Digits that cannot be read as a grid. Unless `is_sure`, they may be some other table."""

    corner: Spot
    cluster: Sequence[Spot]
    cause: str
    is_sure: bool = True


def find_grids(
    texts: Mapping[Spot, str], aside: Collection[Spot], borders: Mapping[Border, float], width: int
) -> list[CellRange | Unplaced]:
    """The grids in reading order. Digits in the cells `aside` do not help or hinder the search.

    `texts` are plain and stripped. `width` is the table's, if that is known.
    Letters and numbers above 9 are labels and sums to a small grid, so large ones are sought first.
    """
    thinnest = min(borders.values(), default=0)
    framed = [*frames(borders), *frames(each for each in borders if borders[each] > thinnest)]
    numerals = {text for text in set(texts.values()) if is_numeral(text)}
    free = {spot for spot, text in texts.items() if text in numerals and spot not in aside}
    found: list[CellRange | Unplaced] = [*_not_read(free, texts, framed)]
    high = sum(is_symbol(texts[spot]) and not is_mark(texts[spot]) for spot in free)
    for sizes in (_ALL, _SMALL) if high >= _FEWEST_HIGH else (_SMALL,):
        taken = {s for f in found for s in (f.cluster if isinstance(f, Unplaced) else f.spots())}
        texts = {spot: text for spot, text in texts.items() if spot not in taken}
        found += _Finder(texts, aside, width, sizes).grids(framed)
    return sorted(found, key=lambda each: each.corner)


def _not_read(
    free: set[Spot], texts: Mapping[Spot, str], framed: Sequence[CellRange]
) -> Iterator[Unplaced]:
    """Grids of other sizes and layouts, whose parts must not pass for puzzles."""
    for frame in framed:
        if len(frame.rows) == len(frame.columns) < 100:
            spots = sorted(free.intersection(frame.spots()))
            if cause := other_size(spots, texts, len(frame.rows)):
                free = free.difference(spots)
                yield Unplaced(frame.corner, [*frame.spots()], cause)
    for gap in (1, WIDEST_GAP):
        for spots in clusters(free, gap):
            block = CellRange.around(spots)
            cause = overlapping(spots, texts) if gap == 1 else ""
            for rows, columns in (block, [set(lines) for lines in zip(*spots, strict=True)]):
                if len(rows) == len(columns):
                    cause = cause or other_size(spots, texts, len(rows))
            if cause:
                free = free.difference(spots)
                blanks = [spot for spot in block.spots() if is_blank(texts.get(spot, "!"))]
                yield Unplaced(block.corner, spots + blanks, cause)


class _Finder:
    """A sheet's cells, and which of its digits belong to no grid yet."""

    def __init__(
        self, texts: Mapping[Spot, str], aside: Collection[Spot], width: int, sizes: Sequence[int]
    ) -> None:
        self.texts, self.width, self.sizes, self.is_large = texts, width, sizes, sizes == _ALL
        is_own = is_symbol if self.is_large else PENCILLED.fullmatch
        cells = {t for t in set(texts.values()) if is_mark(t) or t == UNCALCULATED or is_own(t)}
        self.marks = {spot for spot, text in texts.items() if text in cells}
        self.free = self.marks.difference(aside)

    def grids(self, framed: Iterable[CellRange]) -> Iterator[CellRange | Unplaced]:
        fixed = self._claim(block for frame in framed for block in self._fitted(frame))
        fixed += self._claim(self._labelled())
        loose = self._claim(block for size in self.sizes for block in self._tight(size, self.free))
        if sums := {spot for spot in self.free if len(self.texts[spot]) > 1 and not self.is_large}:
            beside_sums = self._tight(9, self.free - sums)
            loose += self._claim(block for block in beside_sums if sums.isdisjoint(block.spots()))
        rest: set[Spot] = set()
        for cluster in clusters(self.free):
            block = CellRange.around(cluster)
            if len(cluster) >= 4 and min(map(len, block)) >= 3:
                loose += (found := self._fitted(block, is_framed=False))
                if not found and (not self.is_large or self._has_high_digits(block, cluster)):
                    rest.update(cluster)
                    yield self._unplaced(block, cluster)
        yield from (block for block in fixed if not self.is_large or self._suits(block))
        yield from (self._checked(b, rest) for b in loose if not self.is_large or self._suits(b))

    def _claim(self, blocks: Iterable[CellRange]) -> list[CellRange]:
        claimed = []
        for block in blocks:
            self.free.difference_update(block.spots())
            claimed.append(block)
        return claimed

    def _fitted(self, block: CellRange, is_framed: bool = True) -> list[CellRange]:
        """The grids that fill a block, but for its headings and its spacers."""
        rows, columns = block
        if not self.free or max(map(len, block)) > 10_000 or min(map(len, block)) > 27:
            return []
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
        if size not in self.sizes or len(rows) % size or len(columns) % size:
            return []
        tiles = [
            CellRange(rows[top : top + size], columns[left : left + size])
            for top, left in product(range(0, len(rows), size), range(0, len(columns), size))
        ]
        is_in_doubt = len(tiles) > 1 or (size == 8 and not is_framed)
        if self.free.isdisjoint(used) or (is_in_doubt and not all(map(self._suits, tiles))):
            return []
        if not all(map(self._is_grid, tiles)):
            return []
        self.free.difference_update(block.spots())
        return tiles

    def _labelled(self) -> Iterator[CellRange]:
        """The grids whose rows and columns are both labelled, around a corner with no digit."""
        firsts = sorted(spot for spot, text in self.texts.items() if text in ("0", "1", "A", "a"))
        for (above, left), size in product(firsts, self.sizes):
            if self._is_labelled(above + 1, left, size):
                block = CellRange.square(above + 1, left, size)
                self.free.difference_update(*(side.spots() for side in _label_sides(block)))
                if not self.free.isdisjoint(block.spots()):
                    yield block

    def _tight(self, size: int, free: set[Spot]) -> list[CellRange]:
        """The squares that have a digit on each edge, and none just outside."""

        def is_tight(block: CellRange) -> bool:
            top, bottom, *sides = block.edges()
            edges = [bottom, top] + ([] if block.columns == range(1, self.width + 1) else sides)
            return not any(free.isdisjoint(edge.spots()) for edge in edges) and all(
                free.isdisjoint(edge.spots()) for edge in block.grown(1).edges()
            )

        corners = {
            (row, left)
            for row, column in free
            if free.isdisjoint(product([row - 1], range(column - 1, column + 2)))
            for left in range(max(column - size + 1, 1), column + 1)
        }
        blocks = (CellRange.square(top, left, size) for top, left in sorted(corners))
        squares = [b for b in blocks if is_tight(b) and self._suits(b) and self._is_grid(b)]
        claims = Counter(spot for block in squares for spot in block.spots())
        return [block for block in squares if all(claims[spot] == 1 for spot in block.spots())]

    def _checked(self, block: CellRange, rest: set[Spot]) -> CellRange | Unplaced:
        """A block that only its digits hold in place, unless they may be a part of something."""
        if is_helper(block, self.texts):
            return block  # It is no puzzle, wherever it stands.
        spots, (top, _, left, _) = sorted(self.marks.intersection(block.spots())), block.edges()
        if not self.is_large:
            if any(counts_up(self._cells(edge)) for edge in (top, left)) and self._clashes(block):
                cause = f"{block} is a grid, or labels and a part of one"
                return Unplaced(block.corner, spots, f"{cause}; name its cells with --range")
            if len(block.rows) < 9 and not rest.isdisjoint(block.grown(WIDEST_GAP).spots()):
                cause = f"{block} is a grid, or a part of one with the digits beside it"
                return Unplaced(block.corner, spots, f"{cause}; {_FIX_IT}", is_sure=False)
            if other := likelier_place(block, self.texts, self.width):
                cause = f"the grid is {block}, or else {other} with other numbers beside it"
                return Unplaced(block.corner, spots, f"{cause}; {_FIX_IT}")
        return UncertainRange(*block) if is_uncertain(block, self.texts) else block

    def _unplaced(self, block: CellRange, cluster: Sequence[Spot]) -> Unplaced:
        if cause := overlapping(cluster, self.texts):
            return Unplaced(block.corner, cluster, cause)
        height, width = map(len, block)
        cause = (
            f"the digits in {block} span {height} rows and {width} columns, and nothing fixes the "
            f"position of a grid there; {_FIX_IT}"
        )
        if len({row for row, _ in cluster}) == 9 < height:
            cause += ", after you delete any empty rows that are no part of it"
        return Unplaced(block.corner, cluster, cause, is_sure=False)

    def _cells(self, block: CellRange) -> list[str]:
        return [self.texts.get(spot, "") for spot in block.spots()]

    def _is_labelled(self, top: int, left: int, size: int) -> bool:
        """Whether labels count up along two sides of a square, and no further."""
        if (top, left - 1) not in self.texts or is_mark(self.texts.get((top - 1, left - 1), "!")):
            return False
        longer = CellRange([top - 1], range(left, left + size + 1))
        sides = _label_sides(CellRange.square(top, left, size))
        return all(map(counts_up, map(self._cells, sides))) and not counts_up(self._cells(longer))

    def _is_heading(self, line: CellRange) -> bool:
        cells = self._cells(line)
        return counts_up(cells) or (any(cells) and self.marks.isdisjoint(line.spots()))

    def _is_grid(self, block: CellRange) -> bool:
        """Whether a block has few cells but digits and blanks, or else the digits of a puzzle."""
        spots = [spot for spot in block.spots() if spot in self.texts]
        marks = self.marks.intersection(spots)
        digits = digits_in(marks, self.texts)
        return len(spots) * 4 < len(marks) * 5 or could_be_grid(digits, len(block.rows))

    def _clashes(self, block: CellRange) -> bool:
        return bool(grid_in(block, self.texts).clashes())

    def _has_high_digits(self, block: CellRange, cluster: Sequence[Spot]) -> bool:
        """Whether a cluster may be a large grid, and is no small one with labels or sums."""
        digits = digits_in(cluster, self.texts)
        high = [digit for digit in digits.values() if not digit.isdigit()]
        return min(map(len, block)) > 9 and len(high) > len(set(high)) > 2 and repeats(digits) < 0.3

    def _suits(self, block: CellRange) -> bool:
        """Whether a square's highest digit is one that only a grid of its size would have."""
        size, digits = len(block.rows), digits_in(block.spots(), self.texts)
        if self.is_large:
            high = {digit for digit in digits.values() if not digit.isdigit()}
            is_grid = size > 9 and not is_helper(block, self.texts)
            return len(high) >= 2 and (is_grid or bool(map_in(self._cells(block))))
        numbers = [int(digit) for digit in digits.values() if digit.isdigit()]
        smaller = max((each for each in _SMALL if each < size), default=0)
        fits = len(numbers) >= 4 and smaller < max(numbers) <= size
        # A 9x9 with two empty edges and no 9 would pass for an 8x8, but for its boxes.
        return fits and (size != 8 or not self._clashes(block) or len(numbers) == 64)


def _label_sides(block: CellRange) -> tuple[CellRange, CellRange]:
    top, left = block.corner
    return CellRange([top - 1], block.columns), CellRange(block.rows, [left - 1])


def _unspaced(lines: Sequence[int], used: set[int]) -> Sequence[int]:
    """The rows or columns of a 9x9 or a 16x16, without even gaps between its boxes or its cells."""
    for size, gap in product((9, 16), (1, 2)):
        for run in (isqrt(size), 1):
            kept = [line for at, line in enumerate(lines) if at % (run + gap) < run]
            if len(kept) == size and used.issubset(kept):
                return kept
    return lines
