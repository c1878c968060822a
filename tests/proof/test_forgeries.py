"""Forged logs fail, and a log that is accepted never has a wrong verdict."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.puzzles import damaged
from tests.proof import cases, forging
from tests.proof.forging import EDITS, VERDICTS, accepted, forged, is_true
from tests.proof.logs import geometry, log_of, prove
from tests.support import random_puzzle
from workbench.proof.checker import ProofError, UnknownFormatError, check


@pytest.mark.parametrize(
    "edit",
    [
        forging.true_digit_removed,
        forging.cover_dropped,
        forging.step_dropped,
        forging.given_dropped,
        forging.placement_dropped,
        forging.cut_short,
        forging.verdict_changed,
        forging.solution_changed,
        forging.name_spoiled,
    ],
)
@pytest.mark.parametrize("size", [4, 6, 9])
def test_a_forged_log_fails(edit, size):
    """The puzzle has no clue to spare, and each step outside an assumption is needed."""
    rng = random.Random(size)
    log = prove(random_puzzle(rng, size).givens)
    while check(log).assumptions:
        log = prove(random_puzzle(rng, size).givens)
    for _ in range(10):
        assert not accepted(forged(rng, log, edit))


def test_unflagged_nesting_fails():
    log = prove(random_puzzle(random.Random(1), 4).givens, lazy=2)
    assert check(log).depth > 1
    assert not accepted(forged(None, log, forging.flags_dropped))
    for step in log["steps"]:
        if step.pop("fallback", False):
            assert not accepted(log)
            step["fallback"] = True


def test_an_edited_log_that_is_accepted_is_still_true():
    rng, seen = random.Random(2), Counter()
    for _ in range(150):
        puzzle = random_puzzle(rng, rng.choice([4, 4, 6]))
        log = prove(rng.choice([puzzle, damaged(rng, puzzle)]).givens, lazy=rng.randrange(3))
        assert accepted(log)
        for _ in range(12):
            edited = log
            for edit in rng.sample(EDITS, rng.randint(1, 3)):
                edited = forged(rng, edited, edit) or edited
            if edited is not log and accepted(edited):
                assert is_true(edited), edited
                seen[edited["verdict"]] += 1
    assert set(seen) == set(VERDICTS)  # Harmless edits were met for each verdict.


def test_no_run_of_accepted_steps_loses_a_solution():
    """A forger tries steps at random and keeps each that passes, but can never prove `none`."""
    rng, kept = random.Random(3), Counter()
    constraints, _ = geometry(16)
    for _ in range(8):
        log = log_of(random_puzzle(rng, 4).givens, "none")
        for _ in range(400):
            base = rng.choice(list(constraints))
            near = [name for name, held in constraints.items() if {*held} & {*constraints[base]}]
            cover = rng.sample(near, rng.randrange(3))
            name = rng.choice(constraints[rng.choice([base, *cover])])
            (kind,) = rng.choices(["deduce", "contradiction", "assume"], [20, 20, 0.3])
            lists = {"base": [base], "cover": cover, "remove": [name]}
            log["steps"].append({"kind": kind, "candidate": name, "fallback": True, **lists})
            with pytest.raises(ProofError) as caught:
                check(log)
            if caught.value.step is None:
                kept[kind] += 1
            else:
                log["steps"].pop()
    assert len(kept) == 3


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
KEYS = ["kind", "base", "cover", "remove", "place", "candidate", "fallback"]


@settings(max_examples=200)
@given(st.data(), JSON)
def test_any_value_anywhere_gets_an_answer_and_no_crash(data, value):
    log = cases.unique(*cases.TWICE, *cases.STEPS[1:])
    record = data.draw(st.sampled_from([log, *log["steps"]]))
    record[data.draw(st.sampled_from(list(log) if record is log else KEYS))] = value
    try:
        check(log)
    except (ProofError, UnknownFormatError):
        return
    assert is_true(log)
