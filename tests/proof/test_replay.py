"""The replay, held to the checker's own."""

import pytest

from tests.support import sample
from workbench.engine import explain
from workbench.grid import bits, names_of
from workbench.proof import checker
from workbench.proof.record import record, steps_in
from workbench.proof.replay import Pencilled, replay


@pytest.mark.parametrize("stored", [False, True], ids=["in memory", "stored"])
@pytest.mark.parametrize("techniques", ["all", "naked-single"])
def test_each_state_is_the_checkers_and_each_removal_has_its_cause(techniques, stored):
    puzzle = sample("pairs")
    log, names = explain(puzzle, techniques), names_of(puzzle.shape).candidates
    written, start = record(log, repr)["steps"], Pencilled.of(puzzle)
    steps = steps_in(written, puzzle.shape) if stored else log.steps()
    own, deepest = checker.Replay(puzzle.givens, {}), 0
    taken = list(replay(puzzle.shape, start, steps))
    for each, step in zip(taken, written, strict=True):
        own.take(step)
        deepest = max(deepest, each.depth)
        assert {names[at] for at in bits(each.after.live)} == own.live
        assert [names[at] for at in each.assumed] == [scope.candidate for scope in own.scopes]
    assert bool(deepest) == (techniques == "naked-single")
    assert sorted(taken[-1].causes) == bits(start.live & ~taken[-1].after.live)
    for candidate, cause in taken[-1].causes.items():
        remover = taken[cause.step - 1]
        assert not remover.depth
        assert candidate == remover.refuted or candidate in bits(remover.step.remove)
