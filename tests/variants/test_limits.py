"""The limit on work gives no verdict, and a list of jigsaws does not fill the memory."""

import random

import pytest

from tests.support import sample
from workbench import InputError, Puzzle, audit, check, generate, rate, rate_all, solve
from workbench.engine import explain
from workbench.grid import shape_of
from workbench.search import effort
from workbench.wording.columns import FINDINGS, table_of

EMPTY = Puzzle("." * 256)


@pytest.fixture
def allow(monkeypatch):
    return lambda positions, area=256: monkeypatch.setattr(effort, "MOST_CELLS", positions * area)


def test_a_search_that_is_stopped_gives_no_verdict(allow):
    allow(20)
    (finding,) = check(EMPTY, doubt=True, repairs=True)
    assert (finding.verdict, finding.faults) == ("undecided", ("undecided",))
    assert tuple(table_of(FINDINGS).row(finding)[4:]) == (
        "",
        "",
        "the limit on work (20 positions) stopped the search, so there is no verdict",
    )
    assert "no verdict" in next(rate_all(EMPTY)).reason
    for job in solve, audit, rate:
        with pytest.raises(InputError, match=r"20 positions.*no verdict"):
            job(EMPTY)


def test_two_solutions_stay_a_verdict_when_the_rest_is_stopped(allow):
    allow(250)
    (finding,) = check(EMPTY, count_to=10**9, doubt=True)
    assert (finding.verdict, finding.capped, finding.doubt) == ("multiple", True, ())
    assert (
        "stopped the count and the search for cells in doubt" in table_of(FINDINGS).row(finding)[-1]
    )
    report = audit(EMPTY)
    assert (report.verdict, report.count) == ("multiple", None)
    assert not Puzzle(solve(EMPTY)).clashes()


def test_logic_and_backtracking_are_limited_too(allow):
    puzzle = next(generate(rules="diagonal", level="extreme", seed=0))
    allow(3, 81)
    for techniques in "all", "singles":
        with pytest.raises(InputError, match="no verdict"):
            explain(puzzle, techniques)


def test_classic_puzzles_have_no_limit(allow):
    allow(1, 81)
    assert next(check("." * 81, count_to=50)).solutions == 50


def test_only_the_latest_shapes_keep_their_tables():
    rng = random.Random(0)
    shapes = [shape_of(6, rng.sample(list(range(6)) * 6, 36)) for _ in range(60)]
    puzzles = [Puzzle("123456" + "." * 30, shape=shape) for shape in shapes]
    verdicts = [finding.verdict for finding in check(puzzles)]
    assert 0 < sum("masks" in vars(shape) for shape in shapes) <= 12
    assert [finding.verdict for finding in check(puzzles, jobs=2)] == verdicts


def test_moves_do_not_depend_on_what_was_solved_before():
    puzzle, rng = sample("what-if"), random.Random(1)
    before = explain(puzzle)
    for _ in range(13):  # Enough to make the caches forget.
        assert shape_of(6, rng.sample(list(range(6)) * 6, 36)).masks
    assert explain(puzzle) == before
