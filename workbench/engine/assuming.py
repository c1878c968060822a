"""What-if chains, and the backtracking that is left when even they stall."""

from itertools import islice

from workbench.engine.planned import Planned
from workbench.engine.rules import Rules
from workbench.engine.trail import Beat, Story, Trail
from workbench.grid import Candidate, Mask, Position, bits

_STORIES_COMPARED = 12
_BRANCHES_COMPARED = 24


def what_if(rules: Rules, position: Position) -> Planned | None:
    """One assumption that the simple techniques refute: a short one that opens the puzzle up."""
    gains = {candidate: _gain(rules, position, candidate) for candidate in bits(position.undecided)}
    ranked = sorted(gains, key=gains.__getitem__, reverse=True)
    followed = (Trail(rules, position, each).follow() for each in rules.refuted(position, ranked))
    stories = list(islice(filter(None, followed), _STORIES_COMPARED))
    if not stories:
        return None
    best = max(stories, key=lambda story: gains[story.candidate] / story.length)
    return best.planned(position.shape, "what-if")


def _gain(rules: Rules, position: Position, candidate: Candidate) -> int:
    """How many candidates go, by the simple techniques, if this one does."""
    after = rules.follow(position.live ^ 1 << candidate, position.solved)
    return (position.live ^ (after.live if after else 0)).bit_count()


def backtrack(rules: Rules, position: Position, solution: Mask) -> Planned:
    """Refute a candidate that is not in the solution, however many assumptions that takes."""
    return _refute(rules, position, _branch(rules, position, solution)).planned(
        position.shape, "backtracking"
    )


def refutation(rules: Rules, position: Position, candidate: Candidate) -> Planned:
    """Refute this candidate, which is in no solution: by a what-if chain if one will do."""
    story = _refute(rules, position, candidate)
    simple = "what-if" in rules.allowed and not any(beat.inner for beat in story.beats)
    return story.planned(position.shape, "what-if" if simple else "backtracking")


def _refute(rules: Rules, position: Position, candidate: Candidate) -> Story:
    trail = Trail(rules, position, candidate)
    while not (story := trail.follow()):
        inner = _refute(rules, trail.position, _branch(rules, trail.position))
        if not inner.uses_assumption:  # The dead end was there already: jump back to it.
            for beat in inner.beats:
                trail.add(beat)
            return trail.story(inner.empty)
        trail.add(Beat(inner.needs, 1 << inner.candidate, inner=inner))
    return story


def _branch(rules: Rules, position: Position, solution: Mask = 0) -> Candidate:
    """Look one step ahead for the constraint whose candidates each settle most, and take one."""
    undecided = position.undecided
    choices = {left for mask in position.shape.masks if (left := undecided & mask).bit_count() > 1}
    narrowest = sorted(choices, key=lambda left: (left.bit_count(), left))[:_BRANCHES_COMPARED]
    remaining: dict[Candidate, int] = {}
    for candidate in dict.fromkeys(each for left in narrowest for each in bits(left)):
        after = rules.suppose(position, candidate)
        remaining[candidate] = after.undecided.bit_count() if after else 0

    def effort(left: Mask) -> float:
        return sum(1.03 ** remaining[candidate] for candidate in bits(left))

    return min(bits(min(narrowest, key=effort) & ~solution), key=remaining.__getitem__)
