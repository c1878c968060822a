"""The fitting script must measure what the package computes."""

import pytest

from tests.support import sample
from workbench.rating.level import Survey
from workbench.rating.player import effort
from workbench.rating.weights import fitted

pytest.importorskip("scipy", reason="the fit needs SciPy")

from benchmarks.rating import example, folds
from benchmarks.rating_fit import efforts_in, fit_cuts, record


def test_recorded_games_give_the_players_effort():
    eye = fitted().eye
    examples = [example(sample(name).givens, 1) for name in ("small", "easy", "pairs")]
    efforts = efforts_in([record(each, eye) for each in examples])
    assert list(efforts(eye)) == pytest.approx([effort(each.start, eye) for each in examples])


def test_cuts_are_found_again():
    graded = [
        (found, found.level((44, 50, 58)))
        for demand in ("naked singles", "basics")
        for found in (Survey(demand, blanks) for blanks in range(40, 61))
    ]
    assert fit_cuts(graded) == (44, 50, 58)


def test_each_puzzle_is_tested_once_and_apart_from_its_group():
    groups = [at % 11 for at in range(40)]
    splits = list(folds(groups))
    assert sorted(at for _, test in splits for at in test) == list(range(40))
    for train, test in splits:
        assert len(train) + len(test) == 40
        assert {groups[at] for at in train}.isdisjoint(groups[at] for at in test)
