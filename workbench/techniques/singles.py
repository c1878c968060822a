"""Exclusion, and the three kinds of single.

A caller that has swept the grid already may name the hidden singles to look `among`.
"""

from collections.abc import Iterator
from functools import cache

from workbench.grid import Candidate, Constraint, Mask, Position, Shape, bits, sweep_of, union
from workbench.grid.caches import shape_cache, shape_lru_cache
from workbench.proof import Move, Step
from workbench.techniques.matrix import Family


def exclusion(shape: Shape, witness: Candidate, remove: Mask) -> Step:
    """A solved cell rules its digit out of all its houses at once."""
    base, cover, bit = _exclusion_evidence(shape, witness)
    return Step("exclusion", base, cover, remove, 0, bit)


@shape_cache
def _exclusion_evidence(shape: Shape, witness: Candidate) -> tuple[Family, Family, Mask]:
    cell, *houses = shape.constraints_of[witness]
    return (cell,) * len(houses), tuple(houses), 1 << witness


def hidden_step(
    shape: Shape, candidate: Candidate, base: Constraint, live: Mask, witnesses: Mask = 0
) -> Step:
    """A digit with one place left in a house takes that cell from the other digits."""
    cell, bit = shape.candidates[candidate].cell, 1 << candidate
    technique = "group-of-three" if witnesses else "hidden-single"
    return Step(technique, (base,), (cell,), live & shape.masks[cell] ^ bit, bit, witnesses)


def naked_singles(position: Position) -> Iterator[Move]:
    """A cell with one digit left."""
    return map(naked_single, bits(_singles(position)[0]))


@cache
def naked_single(candidate: Candidate) -> Move:
    return Move("naked-single", (Step("naked-single", place=1 << candidate),))


def hidden_singles(position: Position, among: Mask = 0) -> Iterator[Move]:
    """A digit with one place left in a house. Boxes come first, since eyes find those soonest."""
    shape, live, _ = position
    found, masks = bits(among or _singles(position)[1]), shape.masks
    for kind in ("box", "row", "column", "extra"):
        homes = constraints_by_kind(shape, kind)
        for candidate in found:
            for base in homes[candidate]:
                if live & masks[base] == 1 << candidate:
                    yield Move("hidden-single", (hidden_step(shape, candidate, base, live),))


@shape_cache
def constraints_by_kind(shape: Shape, kind: str) -> list[Family]:
    """For each candidate, its constraints of one kind."""
    found: list[Family] = [()] * len(shape.candidates)
    for constraint, row in enumerate(shape.constraints):
        for member in row.members if row.kind == kind else ():
            found[member] += (constraint,)
    return found


def groups_of_three(position: Position, among: Mask = 0) -> Iterator[Move]:
    """A box's hidden single where the other two boxes of its band or stack hold the digit."""
    shape, live, solved = position
    masks, boxes, bands = shape.masks, constraints_by_kind(shape, "box"), _bands(shape)
    for candidate in bits(among or _singles(position)[1]):
        if live & masks[box := boxes[candidate][0]] != 1 << candidate:
            continue
        _, cell, digit = shape.candidates[candidate]
        for band in bands[cell]:
            if (witnesses := solved & shape.planes[digit - 1] & band).bit_count() == 2:
                yield Move("group-of-three", (hidden_step(shape, candidate, box, live, witnesses),))
                break


@shape_lru_cache(1)
def _singles(position: Position) -> tuple[Mask, Mask]:
    """The naked and the hidden singles, kept for the next finder that asks."""
    shape, live, solved = position
    naked, hidden = sweep_of(shape).singles(live) or (0, 0)
    undecided = live ^ solved
    return naked & undecided, hidden & undecided


@shape_cache
def _bands(shape: Shape) -> list[list[Mask]]:
    """Each cell's band and stack, where three boxes line up."""
    bands = {}
    for parallel in () if shape.jigsaw else (shape.rows, shape.columns):
        for line in parallel:
            boxes = {shape.box_of(cell) for cell in shape.houses[line]}
            band = union(shape.house_masks[box] for box in boxes)
            if len(boxes) == sum(bool(band & shape.house_masks[each]) for each in parallel) == 3:
                bands[line] = band
    return [[bands[house] for house in ours if house in bands] for ours in shape.houses_of]
