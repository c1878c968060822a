"""The one search behind subsets, fish and almost locked sets.

Two families of constraints that share the same candidates form a matrix: a house's cells and its
digits, or a digit's rows and its columns. If some `k` bases of one family have all their live
candidates in `k` covers of the other, those covers are used up.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from workbench.grid import Constraint, Mask, Shape, bits

Family = tuple[Constraint, ...]


class Block(NamedTuple):
    """Some bases, and all the covers that their live candidates lie in."""

    base: Family
    cover: Family


def digit_family(shape: Shape, houses: Sequence[int], digits: Sequence[int]) -> Family:
    return tuple(shape.digit_in(house, digit) for house in houses for digit in digits)


@lru_cache(maxsize=4096)
def blocks(
    shape: Shape, bases: Family, covers: Family, live: Mask, size: int, spare: int = 0
) -> list[Block]:
    """Each choice of `size` bases that needs at most `size + spare` covers.

    `live` holds the undecided candidates of this matrix and no others, so that the cache answers
    for every house and digit that a move has left alone.
    """
    most = size + spare
    lines = [line for line in _lines(shape, bases, covers, live) if line[1].bit_count() <= most]
    partial: list[tuple[Family, int, int]] = [((), 0, 0)]  # Bases, their covers, the next line.
    for _ in range(size):
        partial = [
            ((*chosen, base), wider, after)
            for chosen, used, start in partial
            for after, (base, needed) in enumerate(lines[start:], start + 1)
            if (wider := used | needed).bit_count() <= most
        ]
    return [Block(chosen, tuple([covers[at] for at in bits(used)])) for chosen, used, _ in partial]


@lru_cache(maxsize=1024)
def _lines(shape: Shape, bases: Family, covers: Family, live: Mask) -> list[tuple[Constraint, int]]:
    """Each base that is still open, with the places in `covers` of its candidates, as bits."""
    across, along = bases[0] // shape.area, covers[0] // shape.area  # The kinds of constraint.
    lines = dict.fromkeys(bases, 0)
    for candidate in bits(live):
        constraints = shape.constraints_of[candidate]
        lines[constraints[across]] |= 1 << covers.index(constraints[along])
    return [line for line in lines.items() if line[1]]
