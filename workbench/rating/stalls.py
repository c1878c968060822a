"""Find where singles stall, and go on with every move of the easiest technique that has any.

A move never spoils another, so the hardest technique met this way is one that the puzzle needs: the
techniques before it in the catalogue cannot finish it between them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workbench.engine.rules import Rules, rules_for
from workbench.grid import Mask, Position, bits, union
from workbench.search import completions
from workbench.techniques import CATALOGUE, Technique, choose

BEYOND_SINGLES = [row for row in CATALOGUE.values() if row.family != "single"]
_ALL = choose("all")


class Stall(NamedTuple):
    """A position with no single, and the way on."""

    position: Position
    technique: Technique
    removed: Mask


def find_stalls(
    start: Position, techniques: Sequence[Technique] = BEYOND_SINGLES
) -> Iterator[Stall]:
    """The stalls of a unique puzzle. If `techniques` fail, the last removes nothing."""
    rules = rules_for(start.shape, _ALL)
    position = rules.without(start, 0)
    while position and position.undecided:
        for technique in techniques:
            if removed := _removals(rules, technique, position):
                break
        rules.searched(position, technique.id)
        yield Stall(position, technique, removed)
        position = rules.without(position, removed) if removed else None


def hardest(start: Position, stalls: Sequence[Stall]) -> Technique:
    """The first technique in the catalogue with which the puzzle can be finished."""
    if stalls:
        return max((stall.technique for stall in stalls), key=BEYOND_SINGLES.index)
    shape, live, solved = start
    rules = rules_for(shape, _ALL)
    groups_of_three = CATALOGUE["group-of-three"]
    needed = CATALOGUE["naked-single" if start.undecided else "exclusion"]
    while (settled := rules.sweep.settle(live, solved, hidden=False)) and (
        position := Position(shape, *settled)
    ).undecided:
        if not (removed := _removals(rules, groups_of_three, position)):
            return CATALOGUE["hidden-single"]
        needed, live, solved = groups_of_three, position.live & ~removed, position.solved
    return needed


def _removals(rules: Rules, technique: Technique, position: Position) -> Mask:
    if technique.find:
        return union(move.removed for move in technique.find(position))
    if technique.grade == "what-if":
        return union(1 << each for each in rules.refuted(position, bits(position.undecided)))
    return _guessed(position)


def _guessed(position: Position) -> Mask:
    """The wrong digits of a cell that has fewest, which is what trial and error would find out."""
    shape, undecided = position.shape, position.undecided
    cells = (undecided & mask for mask in shape.masks[: shape.area])
    (solution,) = completions(shape, position.live, 1)
    return min(filter(None, cells), key=int.bit_count) & ~solution
