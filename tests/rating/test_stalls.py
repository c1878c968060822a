import random

import pytest

from tests.support import random_puzzle, sample
from workbench.engine import explain
from workbench.grid import Position
from workbench.rating.stalls import BEYOND_SINGLES, find_stalls, hardest
from workbench.report import Report
from workbench.search import solutions
from workbench.techniques import CATALOGUE


def start_of(puzzle):
    return Position.of(puzzle.shape, puzzle.givens)


def backtracks(puzzle, techniques):
    return any(step["technique"] == "backtracking" for step in steps(puzzle, techniques))


def steps(puzzle, techniques):
    return Report(explain(puzzle, techniques, "easiest")).to_dict()["steps"]


@pytest.mark.parametrize("size", [4, 6, 9])
def test_the_engine_needs_the_hardest_technique_and_none_after_it(size):
    rng, ids = random.Random(size), list(CATALOGUE)
    for _ in range(15):
        puzzle = random_puzzle(rng, size)
        start = start_of(puzzle)
        rank = ids.index(hardest(start, list(find_stalls(start))).id)
        assert not backtracks(puzzle, ids[: rank + 1])
        assert ids[rank] == "naked-single" or backtracks(puzzle, ids[:rank])


@pytest.mark.parametrize("name", ["pairs", "chains", "what-if"])
@pytest.mark.parametrize("rungs", [BEYOND_SINGLES, BEYOND_SINGLES[-1:]], ids=["all", "guesses"])
def test_every_stall_removes_something_and_nothing_true(name, rungs):
    puzzle = sample(name)
    truth = puzzle.shape.mask_of(*solutions(puzzle))
    stalls = list(find_stalls(start_of(puzzle), rungs))
    assert stalls
    for position, _, removed in stalls:
        assert removed & position.live
        assert not removed & truth


def test_a_short_ladder_ends_with_a_stall_that_removes_nothing():
    *passed, last = find_stalls(start_of(sample("chains")), BEYOND_SINGLES[:3])
    assert all(stall.removed for stall in passed)
    assert last.position.undecided
    assert not last.removed
