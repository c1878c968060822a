"""The proof rule on masks: what a step removes, and whether a move holds."""

from collections.abc import Sequence

from workbench.grid import Constraint, Mask, Shape
from workbench.proof.log import Step
from workbench.proof.replay import Pencilled, replay


def weigh(
    shape: Shape, base: Sequence[Constraint], cover: Sequence[Constraint]
) -> tuple[Mask, Mask]:
    """The candidates of negative weight, and those whose weight exceeds the slack.

    The step is sound once the first are all dead, and then it removes the second.
    """
    slack = len(cover) - len(base)
    bases, covers = _at_least(shape, base), _at_least(shape, cover)
    negative = heavy = 0
    for count in range(len(bases) - 1):
        exactly = bases[count] ^ bases[count + 1]
        negative |= exactly & ~covers[min(count, len(covers) - 1)]
        heavy |= exactly & covers[max(0, min(count + slack + 1, len(covers) - 1))]
    return negative, heavy


def holds(shape: Shape, live: Mask, steps: Sequence[Step]) -> bool:
    """Whether the steps of one move obey the rule, starting from these live candidates."""
    depth = 0
    for taken in replay(shape, Pencilled(live, 0), steps):
        step, live, depth = taken.step, taken.before.live, taken.depth
        negative, heavy = weigh(shape, step.base, step.cover)
        if live & negative or step.remove & ~(live & heavy):
            return False
        left = taken.after.live
        if step.place.bit_count() > 1 or left & shape.whole_cells(step.place) != step.place:
            return False
        if step.kind == "contradiction" and len(step.cover) >= len(step.base):
            return False
        if step.kind == "assume" and left & ~live:
            return False
    return not depth


def _at_least(shape: Shape, constraints: Sequence[Constraint]) -> list[Mask]:
    """Item `k` holds the candidates that lie in `k` or more constraints. The last is empty."""
    levels = [shape.everything, 0]
    for constraint in constraints:
        mask = shape.masks[constraint]
        for count in range(len(levels) - 1, 0, -1):
            levels[count] |= levels[count - 1] & mask
        if levels[-1]:
            levels.append(0)
    return levels
