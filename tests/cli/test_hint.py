import random
import re

import pytest

from tests.support import ROOT, random_puzzle, sample
from workbench import hint
from workbench.grid import Puzzle
from workbench.search import solutions

SMALL = "12..3..2.14.4..1"  # Its solution is 1234 3412 2143 4321.
TWO_ENDINGS = "1234341221434321".translate(str.maketrans("12", ".."))


def test_each_stage_gives_more_away(run):
    where, technique, answer = (run("hint", SMALL, "--stage", stage).out for stage in (1, 2, 3))
    assert where == "Where: Look at box 2.\n"
    assert technique.startswith(f"{where}Technique: Naked single.")
    assert not re.search(r"r\dc\d", technique)
    assert answer == f"{technique}Answer: Naked single: {answer.rpartition(': ')[2]}"
    assert answer.endswith("r1c3, so it must be 3.\n")
    assert run("hint", SMALL).out == answer


@pytest.mark.parametrize("puzzle", [sample("pairs"), random_puzzle(random.Random(1), 6)])
def test_hints_alone_lead_to_the_solution(puzzle):
    entries, told = ["."] * len(puzzle.givens), ""
    while (found := hint(Puzzle(puzzle.givens, entries="".join(entries)))).where:
        (placed,) = [scene.move.placed for scene in found._moves if scene.move.placed]
        cell, offset = divmod(placed.bit_length() - 1, puzzle.size)
        assert f"r{cell // puzzle.size + 1}c{cell % puzzle.size + 1}" in found.answer
        entries[cell], told = str(offset + 1), told + found.answer
    assert [Puzzle(puzzle.givens, entries="".join(entries)).filled] == solutions(puzzle)
    assert found.answer == "The grid is full, and it is right."
    assert puzzle.size == 6 or '"1 of 2" pair' in told


@pytest.mark.parametrize("entries", ["r1c3=4", "2_31=4", "..4.............", "124.3..2.14.4..1"])
def test_a_wrong_entry_comes_first_however_it_is_given(run, entries):
    out = "Wrong entry: r1c3 is not 4: column 3 also has a 4 in r3c3.\n"
    assert run("hint", SMALL, "--entries", entries) == (0, out, "")


def test_a_wrong_entry_that_clashes_with_nothing_is_found_and_not_corrected():
    puzzle = sample("chains")
    found = hint(Puzzle(puzzle.givens, entries=".9" + "." * 79))
    assert solutions(puzzle)[0][1] != "9"
    assert not found.answer
    (mistake,) = found.mistakes
    assert mistake.startswith("r1c2 is not 9: it clashes with nothing yet")


def test_entries_are_judged_by_the_rules_and_not_against_one_key(run):
    for entry in ("r1c1=1", "r1c1=2"):
        assert run("hint", TWO_ENDINGS, "--entries", entry).out.startswith("Where")
    out = run("hint", TWO_ENDINGS, "--entries", "r1c1=1,r1c2=1").out
    assert out.startswith("Wrong entry: The 1 in r1c2 does not fit: row 1 also has a 1 in r1c1.")
    assert "more than one solution" in run("hint", TWO_ENDINGS).out


@pytest.mark.parametrize(
    ("arguments", "code", "out"),
    [
        ([SMALL, "--cell", "r1c3"], 0, "r1c3 is 3."),
        ([SMALL, "--cell", "R1C3=3"], 0, "Yes: r1c3 is 3."),
        ([SMALL, "--cell", "r1c3=4"], 1, "No: r1c3 is not 4."),
        ([SMALL, "--cell", "r1c3", "--entries", "r1c3=1", "--names", "acba"], 1, "No: 2_31 is not"),
        ([TWO_ENDINGS, "--cell", "r1c1"], 0, "r1c1 can be 1 or 2"),
        ([TWO_ENDINGS, "--cell", "r1c1=2"], 0, "Yes: r1c1 can be 2"),
        (["11" + "." * 14, "--cell", "r4c4"], 1, "The givens clash."),
        ([ROOT / "samples" / "none.txt"], 1, "The puzzle has no solution"),
    ],
)
def test_one_cell_is_confirmed_without_the_rest(run, arguments, code, out):
    outcome = run("hint", *arguments)
    assert outcome.code == code
    assert outcome.out.startswith(out)
    assert outcome.out.count("\n") == 1


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--cell", "r5c1", "'r5c1' is no cell"),
        ("--cell", "r1c3=5", "'5' is no digit from 1 to 4"),
        ("--entries", "r1c3=3,r1c4", "'r1c4' lacks a digit"),
        ("--entries", "r1c1=2", "r1c1 is given as 1, not 2"),
        ("--entries", "." * 81, "not the size of the puzzle"),
    ],
)
def test_bad_options_are_named(run, option, value, cause):
    code, _, err = run("hint", SMALL, option, value)
    assert code == 2
    assert f"{option}: " in err
    assert cause in err
