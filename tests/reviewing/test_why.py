from statistics import median

import pytest

from benchmarks.reviewing import placements_for_why
from tests.support import sample, shared_puzzles
from workbench import InputError, Puzzle, audit, solve, verify, why
from workbench.grid import names_of

EASY = sample("easy")


def final(found, key):
    return {each for step in found.to_dict()["steps"] for each in step.get(key, ())}


@pytest.mark.parametrize(
    ("name", "techniques"),
    [("easy", "all"), ("six", "group-of-three"), ("pairs", "all"), ("pairs", "singles")],
)
def test_an_open_log_proves_each_cell_and_each_removal(name, techniques):
    puzzle = sample(name)
    cells = list(zip(names_of(puzzle.shape).cells, puzzle.givens, solve(puzzle), strict=True))
    for cell, _, digit in [each for each in cells if each[1] == "."][::5]:
        found, false = why(puzzle, cell, techniques=techniques), int(digit) % puzzle.size + 1
        assert verify(found, allow_open=True)[0].verdict == "open"
        assert f"{cell}={digit}" in final(found, "place")
        assert found.holds
        found = why(puzzle, f"{cell}<>{false}", techniques=techniques)
        marks = found.pencil_marks(len(found.log.moves) + 1)
        assert str(false) not in marks[names_of(puzzle.shape).cells.index(cell)]


def test_a_hard_cell_takes_fewer_moves_than_the_solve():
    puzzle = sample("chains")
    whole = audit(puzzle, order="easiest")
    cell = names_of(puzzle.shape).candidates[whole.log.moves[-1].placed.bit_length() - 1]
    assert len(why(puzzle, cell).sentences()) < len(whole.sentences())


def test_a_single_names_what_it_rests_on():
    first, second = why(EASY, "3_92").sentences()
    assert first.startswith("r8c8 sees a 1 in r8c7, a 2 in r5c8,")
    assert second.startswith("The 7 in r8c8 rules out r2c8.")
    assert "Earlier moves ruled out r1c7." in why(sample("pairs"), "r1c2").sentences()[-1]


@pytest.mark.parametrize(
    ("asked", "holds", "answer"),
    [
        ("R2C9 = 7", True, "r2c9 is 7. 2 moves show it, from the givens."),
        ("r2c9<>7", False, "No: r2c9 is 7. 2 moves show it, from the givens."),
        ("r1c1=9", False, "No: r1c1 is not 9. One move shows it, from the givens."),
        ("r1c2", True, "r1c2 is 2. The 2 in it is one of the givens."),
        ("r1c2<>3", True, "r1c2 is not 3. The 2 in it is one of the givens."),
    ],
)
def test_the_answer(asked, holds, answer):
    found = why(EASY, asked)
    assert (found.holds, found.answer()) == (holds, answer)


@pytest.mark.parametrize("asked", ["r1c1", "r1c1=1", "r1c1<>3"])
def test_a_cell_in_doubt_gets_two_solutions_that_differ_there(asked):
    found = why(sample("several"), asked)
    assert verify(found)[0].verdict == "multiple"
    assert {each[0] for each in found.solutions} == {"1", "3"}
    assert found.holds is None


def test_what_logic_cannot_reach_among_several_solutions_is_refuted():
    givens = sample("chains").givens
    proofs = []
    for clue in [at for at, mark in enumerate(givens) if mark != "."][:3]:
        loose = Puzzle(f"{givens[:clue]}.{givens[clue + 1 :]}")
        proofs += [
            why(loose, cell, techniques="singles") for cell in names_of(loose.shape).cells[::3]
        ]
    tried = [each for each in proofs if "backtracking" in each.techniques]
    assert tried
    assert all(verify(each, allow_open=True)[0].verdict == "open" for each in tried)


def test_a_puzzle_with_no_solution_gets_its_verdict():
    found = why(sample("none"), "r1c1")
    assert (found.verdict, found.holds) == ("none", False)
    assert found.answer().startswith("The puzzle has no solution.")


@pytest.mark.parametrize("asked", ["", "r0c1", "r12c3", "r1c1<>12", "r1c1=0", 5])
def test_anything_but_one_cell_or_claim_is_refused(asked):
    with pytest.raises(InputError, match="write it as r2c3"):
        why(EASY, asked)


def test_the_median_cell_of_an_easy_puzzle_rests_on_few_placements():
    assert median(placements_for_why(shared_puzzles("data/euler96.tsv", 4))) <= 4
