"""Exclusion, and the three kinds of single."""

from collections.abc import Iterator
from functools import cache, lru_cache

from workbench.grid import Candidate, Constraint, Mask, Shape, bits, sweep_of, union
from workbench.proof import Move, Step
from workbench.techniques.position import Position


def exclusion(shape: Shape, witness: Candidate, remove: Mask) -> Step:
    """A solved cell rules its digit out of its row, column and box at once."""
    cell, row, column, box = shape.constraints_of[witness]
    return Step("exclusion", (cell, cell, cell), (row, column, box), remove, 0, 1 << witness)


def hidden_step(
    shape: Shape, candidate: Candidate, base: Constraint, live: Mask, witnesses: Mask = 0
) -> Step:
    """A digit with one place left in a house takes that cell from the other digits."""
    cell, bit = candidate // shape.size, 1 << candidate
    technique = "group-of-three" if witnesses else "hidden-single"
    return Step(technique, (base,), (cell,), live & shape.masks[cell] ^ bit, bit, witnesses)


def naked_singles(position: Position) -> Iterator[Move]:
    """A cell with one digit left."""
    return map(_naked_single, bits(_singles(position)[0]))


@cache
def _naked_single(candidate: Candidate) -> Move:
    return Move("naked-single", (Step("naked-single", place=1 << candidate),))


def hidden_singles(position: Position) -> Iterator[Move]:
    """A digit with one place left in a house. Boxes come first, since eyes find those soonest."""
    shape, live, _ = position
    found = bits(_singles(position)[1])
    for kind in (3, 1, 2):
        for candidate in found:
            base = shape.constraints_of[candidate][kind]
            if live & shape.masks[base] == 1 << candidate:
                yield Move("hidden-single", (hidden_step(shape, candidate, base, live),))


def groups_of_three(position: Position) -> Iterator[Move]:
    """A box's hidden single where the other two boxes of its band or stack hold the digit."""
    shape, live, solved = position
    for candidate in bits(_singles(position)[1]):
        box = shape.constraints_of[candidate][3]
        if live & shape.masks[box] != 1 << candidate:
            continue
        for neighbours in _neighbouring_boxes(shape, candidate):
            if (witnesses := solved & neighbours).bit_count() == 2:
                yield Move("group-of-three", (hidden_step(shape, candidate, box, live, witnesses),))
                break


@lru_cache(maxsize=1)
def _singles(position: Position) -> tuple[Mask, Mask]:
    """The naked and the hidden singles, kept for the next finder that asks."""
    shape, live, solved = position
    naked, hidden = sweep_of(shape).singles(live) or (0, 0)
    undecided = live ^ solved
    return naked & undecided, hidden & undecided


@cache
def _neighbouring_boxes(shape: Shape, candidate: Candidate) -> list[Mask]:
    """The candidate's digit in all the boxes of its band, and in those of its stack."""
    _, *lines, _ = shape.constraints_of[candidate]
    return [
        union(shape.masks[shape.constraints_of[other][3]] for other in bits(shape.masks[line]))
        for line in lines
    ]
