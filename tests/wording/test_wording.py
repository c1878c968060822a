import random
import re

import pytest

from benchmarks.puzzles import damaged
from tests.support import random_puzzle, sample
from workbench.engine import explain
from workbench.grid import Puzzle, bits
from workbench.report import Report, scenes
from workbench.techniques import CATALOGUE
from workbench.wording.sentences import sentence, where_to_look
from workbench.wording.summaries import SUMMARIES
from workbench.wording.verdicts import reasoning
from workbench.wording.words import words_of


def logs():
    rng = random.Random(3)
    yield explain(sample("what-if"))
    yield explain(sample("what-if"), "naked-single")
    yield explain(Puzzle("11" + "." * 14))
    for size in (4, 6, *[9] * 12):
        puzzle = random_puzzle(rng, size)
        yield explain(puzzle, order=rng.choice(["rows", "easiest"]))
        yield explain(damaged(rng, puzzle))


@pytest.fixture(scope="module")
def corpus():
    return list(logs())


def test_every_technique_has_a_summary():
    assert list(SUMMARIES) == list(CATALOGUE)


def test_a_reason_names_every_cell_and_digit_that_its_step_decides(corpus):
    for step in (step for log in corpus for step in Report(log).to_dict()["steps"]):
        decided = step.get("place") or step.get("remove") or [step.get("candidate") or "="]
        for cell, digit in (candidate.split("=") for candidate in decided):
            assert cell in step["reason"]
            assert digit in re.sub(r"r\dc\d", "", step["reason"])
        assert re.fullmatch(r"([A-Z]|r\dc\d)[^#=<>{}]*\.", step["reason"])
        assert not re.search(r"\ba 8|  | [,.]", step["reason"])


def test_a_move_is_told_with_all_that_it_decides_and_a_nudge_with_none_of_it(corpus):
    for log in corpus:
        words = words_of(log.puzzle.shape, "acba")
        for scene in scenes(log):
            move = scene.move
            nudge = where_to_look(words, move.steps[0])
            assert nudge.startswith("Look at")
            assert not re.search("must|cannot", nudge)
            if not scene.routine:
                told = sentence(words, move.steps)
                assert all(words.cell(each) in told for each in bits(move.placed or move.removed))


def test_the_moves_are_counted_as_in_the_table_of_techniques():
    log = explain(sample("none"))
    assert reasoning(log).startswith(f"{sum(Report(log).techniques.values())} moves by pattern")


def test_the_three_grades_are_counted_apart():
    assert re.fullmatch(
        r"\d+ moves by pattern, \d+ what-if chains? and no uses of backtracking\.",
        reasoning(explain(sample("what-if"))),
    )
    assert re.search(
        r", no what-if chains and \d+ uses? of backtracking",
        reasoning(explain(sample("chains"), "classic")),
    )
