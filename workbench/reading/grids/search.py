"""Find where grids stand among the cells of a sheet. A position is never guessed.

Three things can fix it: labels along two sides, a frame of borders, or digits that reach all four
edges with nothing but empty cells around them. Each takes its cells in turn, and the digits that
are left over are refused.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, product
from math import isqrt
from typing import NamedTuple

from workbench.grid import SIZES
from workbench.reading.cells.maps import map_in
from workbench.reading.cells.marks import UNCALCULATED, counts_up, is_mark
from workbench.reading.grids.clutter import PENCILLED, could_be_grid, digits_in, is_helper
from workbench.reading.grids.layouts import is_numeral, layout_refused
from workbench.reading.grids.misplaced import doubt_about, grid_in, is_uncertain
from workbench.reading.grids.ranges import Border, CellRange, Spot, clusters, frames
from workbench.wording.causes import reading as causes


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
    """
    search, thinnest = _Search(texts, aside, width), min(borders.values(), default=0)
    framed = [*frames(borders), *frames(each for each in borders if borders[each] > thinnest)]
    found: list[CellRange | Unplaced] = [*search.not_read(framed), *search.labelled()]
    found += (grid for frame in framed for grid in search.filling(frame, is_framed=True))
    numerals = (spot for spot in search.free if is_numeral(texts[spot]))
    found += search.not_read(map(CellRange.around, clusters(numerals, 1)))
    loose = [*search.loose()]
    rest = [s for s in clusters(search.free) if len(s) > 3 <= min(map(len, CellRange.around(s)))]
    found += (_unplaced(spots, texts) for spots in rest)
    strays = search.simple.intersection(chain(*rest))
    for block in loose:
        if cause := doubt_about(block, texts, strays, width):
            found.append(Unplaced(block.corner, sorted(search.cells & {*block.spots()}), cause))
        else:
            found.append(UncertainRange(*block) if is_uncertain(block, texts) else block)
    return sorted(found, key=lambda each: each.corner)


class _Search:
    """The `cells` that a grid of some size might hold, and those that are `free` of any so far.

    The `simple` ones have a blank or a digit up to 9. Beside a small grid the others may be labels
    and sums, so it is sought both with them and without. `small` ones may be pencil marks too.
    """

    def __init__(self, texts: Mapping[Spot, str], aside: Collection[Spot], width: int) -> None:
        self.texts, self.width = texts, width
        simple = {text for text in set(texts.values()) if is_mark(text) or text == UNCALCULATED}
        self.simple = {spot for spot, text in texts.items() if text in simple}
        self.small = self.simple | {spot for spot in texts if PENCILLED.fullmatch(texts[spot])}
        self.cells = self.small | {spot for spot in texts if is_numeral(texts[spot])}
        self.free = self.cells.difference(aside)

    def labelled(self) -> Iterator[CellRange]:
        """Labels count up along two sides, and no further, from a corner that has no digit."""
        firsts = sorted(spot for spot, text in self.texts.items() if text in ("0", "1", "A", "a"))
        for (row, left), size in product(firsts, SIZES):
            if (row + 1, left - 1) not in self.texts or (row, left - 1) in self.simple:
                continue
            block = CellRange.square(row + 1, left, size)
            top, side = CellRange([row], block.columns), CellRange(block.rows, [left - 1])
            goes_on = self._counts_up(CellRange([row], range(left, left + size + 1)))
            if self._counts_up(top) and self._counts_up(side) and not goes_on:
                self.free.difference_update(top.spots(), side.spots())
                if not self.free.isdisjoint(block.spots()) and (size <= 9 or self._suits(block)):
                    yield from self._take([block])

    def filling(self, block: CellRange, is_framed: bool = False) -> list[CellRange]:
        """The grids that fill a block, but for a line of headings and for spacers."""
        rows, columns = block
        if max(map(len, block)) > 10_000 or min(map(len, block)) > 27:
            return []
        top = CellRange(rows[:1], columns[1 - len(rows) :])
        if len(rows) - 1 in SIZES and len(rows) != 9 and self._is_heading(top):
            rows = rows[1:]
        if len(columns) - 1 == len(rows) != 8 and self._is_heading(CellRange(rows, columns[:1])):
            columns = columns[1:]
        used = self.cells.intersection(product(rows, columns))
        spans, filled = (rows, columns), [{spot[axis] for spot in used} for axis in (0, 1)]
        rows, columns = map(_unspaced, spans, filled)
        axes = zip(spans, (rows, columns), filled, strict=True)
        has_gap = any(kept is span and len(its) < len(span) for span, kept, its in axes)
        if has_gap and (rows, columns) != spans and not is_framed:
            return []  # An empty line may be a spacer, as those the other way are.
        size = min(len(rows), len(columns))
        if size not in SIZES or len(rows) % size or len(columns) % size:
            return []
        tiles = [
            CellRange(rows[top : top + size], columns[left : left + size])
            for top, left in product(range(0, len(rows), size), range(0, len(columns), size))
        ]
        is_sure = len(tiles) == 1 and size <= 9 and (is_framed or size != 8)
        if not all(self._is_grid(tile) and (is_sure or self._suits(tile)) for tile in tiles):
            return []
        if tiles[1:] and not is_framed and any(grid_in(t, self.texts).clashes() for t in tiles):
            return []  # Only their soundness shows where one ends and the next begins.
        self._take([block])
        return tiles

    def not_read(self, blocks: Iterable[CellRange]) -> Iterator[Unplaced]:
        """Grids of other sizes and layouts, whose parts must not pass for puzzles."""
        for block in blocks:
            spots = sorted(self.free.intersection(block.spots())) if block.is_small else []
            if cause := layout_refused(block, spots, self.texts):
                self._take([block])
                yield Unplaced(block.corner, spots, cause)

    def loose(self) -> Iterator[CellRange]:
        """The grids that only their digits hold in place: alone, or else spaced or touching."""
        for size in sorted(SIZES, reverse=True):
            yield from self._take(self._tight(size, self.free))
            if size <= 9 and not self.free <= self.simple:
                tight = self._tight(size, self.free & self.simple)
                yield from self._take([*filter(self._is_simple, tight)])
        for spots in clusters(self.free):
            if len(spots) > 3:
                yield from self.filling(CellRange.around(spots))
        for spots in clusters(self.free & self.simple):
            block = CellRange.around(spots)
            if len(spots) > 3 and block.is_small and self._is_simple(block):
                yield from self.filling(block)

    def _tight(self, size: int, cells: set[Spot]) -> list[CellRange]:
        """The squares that have one of the cells on each edge, and none just outside."""

        def is_tight(block: CellRange) -> bool:
            edges = block.edges()[: 2 if block.columns == range(1, self.width + 1) else 4]
            is_clear = cells.isdisjoint(block.grown(1).edges()[1].spots())
            return is_clear and not any(cells.isdisjoint(edge.spots()) for edge in edges)

        corners = {  # Of squares with nothing above them or at their sides.
            (row, left)
            for row, column in cells
            if (row - 1, column) not in cells
            for left in range(max(column - size + 1, 1), column + 1)
            if cells.isdisjoint(product([row - 1], range(left - 1, left + size + 1)))
            and cells.isdisjoint(product(range(row, row + size), [left - 1, left + size]))
        }
        blocks = (CellRange.square(top, left, size) for top, left in sorted(corners))
        squares = [b for b in blocks if is_tight(b) and self._suits(b) and self._is_grid(b)]
        claims = Counter(spot for block in squares for spot in block.spots())
        return [block for block in squares if all(claims[spot] == 1 for spot in block.spots())]

    def _take(self, blocks: list[CellRange]) -> list[CellRange]:
        self.free.difference_update(*(block.spots() for block in blocks))
        return blocks

    def _counts_up(self, line: CellRange) -> bool:
        return counts_up(line.texts(self.texts))

    def _is_heading(self, line: CellRange) -> bool:
        has_words = any(line.texts(self.texts)) and self.cells.isdisjoint(line.spots())
        return has_words or self._counts_up(line)

    def _is_simple(self, block: CellRange) -> bool:
        """Whether it has no numbers like the sums that are left out. A letter may be a slip."""
        others = self.cells.intersection(block.spots()) - self.simple
        return all(self.texts[spot].isalpha() for spot in others)

    def _is_grid(self, block: CellRange) -> bool:
        """Whether a free square has few cells but digits and blanks, or has a puzzle's digits."""
        spots = [spot for spot in block.spots() if spot in self.texts]
        own = self.cells if len(block.rows) > 9 or map_in(block.texts(self.texts)) else self.small
        is_clean = len(spots) * 4 < len(own.intersection(spots)) * 5
        return not self.free.isdisjoint(spots) and (
            is_clean or could_be_grid(digits_in(spots, self.texts), len(block.rows))
        )

    def _suits(self, block: CellRange) -> bool:
        """Whether a square is a map, or its highest digit is one that no smaller grid has."""
        size, digits = len(block.rows), digits_in(block.spots(), self.texts).values()
        if map_in(block.texts(self.texts)):
            return True
        if size > 9:
            return len({*digits} - {*"123456789"}) > 1 and not is_helper(block, self.texts)
        numbers = [int(digit) for digit in digits if digit.isdigit()]
        smaller = max((each for each in SIZES if each < size), default=0)
        fits = len(numbers) >= 4 and smaller < max(numbers) <= size
        # A 9x9 with two empty edges and no 9 would pass for an 8x8, but for its boxes.
        return fits and (
            size != 8 or len(numbers) == 64 or not grid_in(block, self.texts).clashes()
        )


def _unplaced(spots: Sequence[Spot], texts: Mapping[Spot, str]) -> Unplaced:
    block = CellRange.around(spots)
    if cause := layout_refused(block, spots, texts):
        return Unplaced(block.corner, spots, cause)
    height, width = map(len, block)
    has_gaps = len({row for row, _ in spots}) == 9 < height
    sentence = causes.UNPLACED_WITH_GAPS if has_gaps else causes.UNPLACED
    cause = sentence(block=block, height=height, width=width)
    return Unplaced(block.corner, spots, cause, is_sure=False)


def _unspaced(lines: Sequence[int], used: set[int]) -> Sequence[int]:
    """The rows or columns of a 9x9 or a 16x16, without even gaps between its boxes or its cells."""
    for size, gap in product((9, 16), (1, 2)):
        for run in (isqrt(size), 1):
            kept = [line for at, line in enumerate(lines) if at % (run + gap) < run]
            if len(kept) == size and used.issubset(kept):
                return kept
    return lines
