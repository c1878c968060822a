"""A puzzle can be finished in the workbook just when the `classic` techniques finish it."""

import random

import pytest

from tests.support import random_puzzle, shared_puzzles
from tests.teaching.practice.model import followed, worked
from tests.teaching.workbook.shipped import EXAMPLE
from workbench.engine import explain
from workbench.grid import Puzzle
from workbench.teaching.practice.rules import judge, score
from workbench.teaching.workbook.workbook import FRAMES, caution_for, frames_for

CLAIMING = Puzzle(
    "..............69....349...2.5..14...8.......12...7.39..4......39....5.1...16...7."
)
TOO_HARD = Puzzle(
    ".....1......39.7..5.3.....96.14.5.........6.49..8.6..3.....8.5.1.7...9.8.5......2"
)


def assert_finishes(work, log, frames):
    outcomes = judge(work)
    assert outcomes[-1].board.grid == log.solutions[0]
    assert score(outcomes).wrong == score(outcomes).missing == 0
    assert len(outcomes) <= frames


def followed_techniques(puzzles):
    """Follow the audit of each puzzle that `classic` finishes, and say what they took."""
    logs = [explain(puzzle, "classic", "rows") for puzzle in puzzles]
    finished = [log for log in logs if not caution_for(log)]
    for log in finished:
        assert_finishes(followed(log), log, frames_for(log))
    return {move.technique for log in finished for move in log.moves}


def test_an_audit_can_be_copied_frame_for_frame():
    rng = random.Random(1)
    puzzles = [random_puzzle(rng, size) for size in [4] * 5 + [6] * 15 + [9] * 3]
    taken = followed_techniques([EXAMPLE, CLAIMING, *puzzles])
    assert taken >= {"group-of-three", "hidden-single", "naked-pair", "pointing", "claiming"}


def test_so_can_the_long_audits_of_17_clues():
    assert "hidden-single" in followed_techniques(shared_puzzles("data/sudoku17.txt", 6))


def test_a_templates_frames_are_enough_and_a_caution_is_never_idle():
    rng, cautions = random.Random(2), set()
    for puzzle in [EXAMPLE, TOO_HARD, *(random_puzzle(rng, size) for size in [6] * 10 + [4] * 5)]:
        log, work = explain(puzzle, "classic", "rows"), worked(puzzle)
        cautions.add(caution_for(log))
        if caution_for(log):
            assert judge(work)[-1].board.unsolved
        else:
            assert_finishes(work, log, FRAMES[puzzle.size])
    assert len(cautions) == 2


@pytest.mark.parametrize("allowed", ["singles,pointing,claiming", "singles,naked-pair,claiming"])
def test_the_example_needs_pairs_and_pointing(allowed):
    assert caution_for(explain(EXAMPLE, allowed))
