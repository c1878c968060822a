"""The one search behind subsets, fish and almost locked sets.

Two families of constraints that share the same candidates form a matrix: a house's cells and its
digits, or a digit's rows and its columns. If some `k` bases of one family have all their live
candidates in `k` covers of the other, those covers are used up.
"""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.grid import Constraint, Mask, Shape, bits
from workbench.grid.caches import shape_cache, shape_lru_cache

Family = tuple[Constraint, ...]


class Block(NamedTuple):
    """Some bases, and all the covers that their live candidates lie in."""

    base: Family
    cover: Family


class Matrix:
    """Some bases against some covers. `mask` holds the candidates that they share."""

    def __init__(self, shape: Shape, bases: Family, covers: Family) -> None:
        self.covers = covers
        self.mask = shape.held(bases)
        self._bases = [(base, shape.masks[base]) for base in bases]
        self._covers = [(1 << at, shape.masks[cover]) for at, cover in enumerate(covers)]
        self._places: dict[Mask, int] = {}

    def lines(self, live: Mask) -> list[tuple[Constraint, int]]:
        """Each base that is still open, with the places in `covers` of its candidates, as bits."""
        known = self._places.get
        return [
            (base, known(left) or self._learn(left))
            for base, mask in self._bases
            if (left := live & mask)
        ]

    def _learn(self, left: Mask) -> int:
        places = sum([place for place, mask in self._covers if left & mask])
        self._places[left] = places
        return places


@shape_lru_cache(4096)
def blocks(matrix: Matrix, live: Mask, size: int, spare: int = 0) -> list[Block]:
    """Each choice of `size` bases that needs at most `size + spare` covers.

    `live` holds the undecided candidates of this matrix and no others, so that the cache answers
    for every house and digit that a move has left alone.
    """
    if live.bit_count() < 2 * size:  # Were a base down to one candidate, it would be a single.
        return []
    most = size + spare
    lines = [line for line in matrix.lines(live) if line[1].bit_count() <= most]
    if len(lines) < size:
        return []
    partial: list[tuple[Family, int, int]]  # Bases, their covers, and the next line to try.
    partial = [((base,), needed, after) for after, (base, needed) in enumerate(lines, 1)]
    for _ in range(size - 1):
        partial = [
            ((*chosen, base), wider, after)
            for chosen, used, start in partial
            for after, (base, needed) in enumerate(lines[start:], start + 1)
            if (wider := used | needed).bit_count() <= most
        ]
    return [Block(chosen, _picked(matrix, used)) for chosen, used, _ in partial]


@shape_lru_cache(8192)
def _picked(matrix: Matrix, places: int) -> Family:
    return tuple([matrix.covers[at] for at in bits(places)])


def digit_family(shape: Shape, houses: Sequence[int], digits: Sequence[int]) -> Family:
    return tuple(shape.digit_in(house, digit) for house in houses for digit in digits)


@shape_cache
def house_matrices(shape: Shape, hidden: bool = False) -> list[Matrix]:
    """For each house: its cells against its digits or, if hidden, the reverse."""
    pairs = [
        (cells, digit_family(shape, [at], shape.digits)) for at, cells in enumerate(shape.houses)
    ]
    return [Matrix(shape, *(pair[::-1] if hidden else pair)) for pair in pairs]


@shape_cache
def digit_matrices(shape: Shape) -> list[Matrix]:
    """For each digit: its rows against its columns, and the reverse."""
    return [
        Matrix(shape, digit_family(shape, lines, [digit]), digit_family(shape, crossing, [digit]))
        for digit in shape.digits
        for lines, crossing in ((shape.rows, shape.columns), (shape.columns, shape.rows))
    ]
