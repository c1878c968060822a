"""Hints from pencil marks, for any shape, and as data."""

import json
import random
from dataclasses import replace

import pytest

from tests.support import sample
from workbench import audit, hint
from workbench.engine import explain
from workbench.grid import Puzzle
from workbench.grid.variants import variant_shape
from workbench.report import scenes
from workbench.search import random_solution, solutions
from workbench.techniques import RANKS

SMALL = "12..3..2.14.4..1"


def positions(puzzle):
    """The puzzle as a player has it before each move beyond singles."""
    shape = puzzle.shape
    for scene in scenes(explain(puzzle)):
        if not (scene.routine or scene.move.placed):
            live, solved = scene.before
            marks = tuple("".join(map(str, shape.digits_at(live, cell))) for cell in shape.cells)
            entries = shape.spell(solved ^ shape.mask_of(puzzle.givens))
            yield replace(puzzle, entries=entries, pencil_marks=marks), live


def assert_true(found, solution):
    assert found._moves
    for scene in found._moves:
        truth = scene.shape.mask_of(solution)
        assert not scene.move.removed & truth
        assert not scene.move.placed & ~truth


def test_a_hint_never_repeats_what_the_marks_show():
    puzzle = sample("chains")
    played = list(positions(puzzle))
    assert len(played) > 4
    for position, live in played:
        found = hint(position)
        assert_true(found, solutions(puzzle)[0])
        assert not any(scene.move.removed & ~live for scene in found._moves)
        assert found._moves[-1].move.placed


def test_all_lists_true_moves_easiest_first_and_each_once():
    puzzle = sample("what-if")
    firsts = set()
    for position, _ in list(positions(puzzle))[::3]:
        found = hint(position, all_moves=True)
        assert_true(found, solutions(puzzle)[0])
        moves = found.to_dict()["moves"]
        ranks = [RANKS[move["technique"]] for move in moves]
        assert ranks == sorted(ranks)
        assert len({move["notation"] for move in moves}) == len(moves)
        firsts.add(moves[0]["technique"])
    assert len(firsts) > 2
    (guess,) = hint(next(positions(puzzle))[0], techniques="singles", all_moves=True)._moves
    assert guess.move.fallback


def test_a_true_digit_that_was_erased_comes_first_and_is_no_premise(run, tmp_path):
    marks = ["1", "2", "14", "34", "3", "4", "1", "2", "2", "1", "4", "3", "4", "23", "23", "1"]
    puzzle = Puzzle(SMALL, pencil_marks=tuple(marks))
    found = hint(puzzle)
    assert found.mistakes[0].startswith("3 is missing from the pencil marks of r1c3")
    assert (len(found.mistakes), found.answer) == (1, "")
    assert audit(puzzle).to_dict() == audit(SMALL).to_dict()
    (tmp_path / "marks.csv").write_text("1,2,1 or 4,\n3,,,2\n,1,4,\n4,,,1\n")
    assert run("hint", tmp_path / "marks.csv").out.startswith("Erased mark: 3 is missing")


def test_of_several_solutions_the_marks_may_keep_any():
    givens = "1234341221434321".translate(str.maketrans("12", ".."))
    assert hint(Puzzle(givens, pencil_marks=("2", *[""] * 15))).answer.endswith("must be 2.")
    (mistake,) = hint(Puzzle(givens, pencil_marks=("2", "2", *[""] * 14))).mistakes
    assert "with your other entries and marks" in mistake


def test_json_is_the_python_data_and_keeps_to_the_stage(run):
    def printed(*options):
        return json.loads(run("hint", SMALL, "--format", "json", *options).out)

    assert printed() == hint(SMALL).to_dict()
    assert printed()["moves"][0]["results"] == ["r1c3=3"]
    assert len(printed("--all")["moves"]) == len(run("hint", SMALL, "--all").out.splitlines()) > 4
    assert printed("--stage", "1") == {"where": "Look at box 2.", "mistakes": []}
    assert printed("--cell", "r1c3=4")["right"] is False
    assert run("hint", SMALL, "--notation").out == "Naked single: r1c3=3\n"
    assert 'why --cell "r1c3<>4"' in run("hint", SMALL, "--cell", "r1c3=4").out


@pytest.mark.parametrize(("size", "rules"), [(6, ["diagonal"]), (9, ["windoku"]), (12, [])])
def test_any_shape_gets_hints(run, size, rules):
    shape, rng = variant_shape(size, rules), random.Random(3)
    solution = random_solution(shape, rng)
    blanks = {solution.index(shape.symbols[-1]), *rng.sample(shape.cells, size)}
    givens = "".join("." if at in blanks else mark for at, mark in enumerate(solution))
    for all_moves in (False, True):
        assert_true(hint(Puzzle(givens, shape=shape), all_moves=all_moves), solution)
    cell = f"r1c{solution.index(shape.symbols[-1]) + 1}"
    options = ["--rules", rules[0]] if rules else []
    for digit in (size, shape.symbols[-1]):
        outcome = run("hint", givens, *options, "--entries", f"{cell}={digit}", "--cell", cell)
        assert outcome.out.startswith(f"Yes: {cell} is {size}.")


def test_entries_and_one_cell_are_options_here_too():
    puzzle = "12..3..2.14.4..1"
    assert hint(puzzle, entries="r1c3=4") == hint(puzzle, entries="124.3..2.14.4..1")
    assert hint(puzzle, entries="r1c3=4").mistakes[0].startswith("r1c3 is not 4")
    asked = [hint(puzzle, cell=cell) for cell in ("r1c3", "r1c3=3", "r1c3=4")]
    assert [(each.right, each.answer.partition(" `")[0]) for each in asked] == [
        (True, "r1c3 is 3."),
        (True, "Yes: r1c3 is 3."),
        (False, "No: r1c3 is not 4."),
    ]
