"""X-wings, swordfish and jellyfish: plain, finned and sashimi."""

from collections.abc import Iterator
from itertools import combinations

from workbench.grid import Candidate, Constraint, Mask, Position, Shape, lowest
from workbench.grid.caches import shape_cache, shape_lru_cache
from workbench.proof import Move, Step
from workbench.techniques.matrix import Matrix, blocks, digit_matrices
from workbench.techniques.prefilters import unplaceable
from workbench.techniques.proposals import move_of, propose


def basic_fish(technique: str, position: Position, size: int) -> Iterator[Move]:
    """Some rows have a digit in only as many columns, and so use it up there; or the reverse."""
    shape, undecided = position.shape, position.undecided
    for matrix in _promising(position):
        for base, cover in blocks(matrix, undecided & matrix.mask, size):
            if len(cover) == size and undecided & shape.held(cover) & ~shape.held(base):
                yield from move_of([propose(technique, position, base, cover)])


def finned_fish(technique: str, position: Position, size: int, sashimi: bool) -> Iterator[Move]:
    """A fish but for some extra candidates, its fins, that all lie in one box or other house.

    Either a fin is true or the fish is, so what the fish would remove from that house goes in both
    cases. It is sashimi if a base would have under two candidates without the fins.
    """
    shape, undecided = position.shape, position.undecided
    for matrix in _promising(position):
        for step in _finned(shape, matrix, undecided & matrix.mask, size):
            body = undecided & ~step.fins
            if sashimi == any((body & shape.masks[line]).bit_count() < 2 for line in step.base):
                yield Move(technique, (step._replace(technique=technique),))


def _promising(position: Position) -> list[Matrix]:
    suspects = unplaceable(position)
    return [matrix for matrix in digit_matrices(position.shape) if matrix.mask & suspects]


@shape_lru_cache(1024)
def _finned(shape: Shape, matrix: Matrix, live: Mask, size: int) -> list[Step]:
    masks, found = shape.masks, []
    # A box of three must cross a cover too, which leaves two other lines for the fins.
    for base, reached in blocks(matrix, live, size, spare=2):
        held = live & shape.held(base)
        if len(reached) <= size or held == live:
            continue
        for spare in combinations(reached, len(reached) - size):
            fins = held & (masks[spare[0]] | masks[spare[-1]])
            for house in _boxes_of(shape, lowest(fins)):
                if fins & masks[house] == fins:
                    cover = tuple(line for line in reached if line not in spare)
                    if remove := (live ^ held) & masks[house] & shape.held(cover):
                        found.append(Step("", base, (*cover, house), remove, fins=fins))
    return found


@shape_cache
def _boxes_of(shape: Shape, fin: Candidate) -> list[Constraint]:
    """The constraints of a fin's digit in each of its houses that is no row or column."""
    houses = shape.houses_of[shape.cell_of(fin)]
    return [shape.in_house(fin, house) for house in houses if not shape.is_line(house)]
