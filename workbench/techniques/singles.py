"""Exclusion, and the three kinds of single."""

from collections.abc import Iterator
from functools import cache, lru_cache

from workbench.grid import Candidate, Constraint, Mask, Position, Shape, bits, sweep_of, union
from workbench.grid.caches import shape_cache
from workbench.proof import Move, Step


def exclusion(shape: Shape, witness: Candidate, remove: Mask) -> Step:
    """A solved cell rules its digit out of all its houses at once."""
    cell, *houses = shape.constraints_of[witness]
    return Step("exclusion", (cell,) * len(houses), tuple(houses), remove, 0, 1 << witness)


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
    for kind in ("box", "row", "column", "extra"):
        bases = constraints_by_kind(shape, kind)
        for candidate in found:
            for base in bases[candidate]:
                if live & shape.masks[base] == 1 << candidate:
                    yield Move("hidden-single", (hidden_step(shape, candidate, base, live),))


@shape_cache
def constraints_by_kind(shape: Shape, kind: str) -> list[list[Constraint]]:
    """Each candidate's constraints in one kind of house."""
    return [
        [shape.digit_in(house, digit) for house in houses if shape.kind(house) == kind]
        for houses in shape.houses_of
        for digit in shape.digits
    ]


def groups_of_three(position: Position) -> Iterator[Move]:
    """A box's hidden single where the other two boxes of its band or stack hold the digit."""
    shape, live, solved = position
    for candidate in bits(_singles(position)[1]):
        box = shape.in_house(candidate, shape.box_of(candidate // shape.size))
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


@shape_cache
def _neighbouring_boxes(shape: Shape, candidate: Candidate) -> list[Mask]:
    """The candidate's digit in its band and in its stack, where three boxes line up so."""
    cell, plane = shape.cell_of(candidate), shape.planes[candidate % shape.size]
    found: list[Mask] = []
    if shape.jigsaw:
        return found
    for line, parallel in (shape.row_of(cell), shape.rows), (shape.column_of(cell), shape.columns):
        boxes = {shape.box_of(other) for other in shape.houses[line]}
        band = union(shape.house_masks[box] for box in boxes)
        if len(boxes) == sum(bool(band & shape.house_masks[each]) for each in parallel) == 3:
            found.append(band & plane)
    return found
