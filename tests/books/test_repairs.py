import random

import pytest

from benchmarks.puzzles import damaged
from tests.support import random_puzzle
from workbench.books.repairs import repairs
from workbench.grid import Puzzle
from workbench.search import solutions

NEWSPAPER = "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5.."


def every_edit_that_works(puzzle):
    givens, size = puzzle.givens, puzzle.size
    return {
        f"r{cell // size + 1}c{cell % size + 1}={mark}"
        for cell in range(len(givens))
        for mark in ".123456789"[: size + 1]
        if len(solutions(Puzzle(givens[:cell] + mark + givens[cell + 1 :]))) == 1
    }


@pytest.mark.parametrize(("size", "number"), [(4, 60), (6, 20), (9, 6)])
def test_repairs_are_exactly_the_edits_that_work(size, number):
    rng, kinds = random.Random(size), set()
    for _ in range(number):
        puzzle = damaged(rng, random_puzzle(rng, size))
        found = repairs(puzzle)
        expected = set() if len(solutions(puzzle)) == 1 else every_edit_that_works(puzzle)
        assert sorted(map(str, found)) == sorted(expected), puzzle.givens
        kinds |= {repair.kind for repair in found}
    assert kinds == {"add", "change", "remove"}


def test_the_clue_that_restores_symmetry_ranks_first():
    first, *others = found = repairs(Puzzle(NEWSPAPER))
    assert (str(first), first.symmetric) == ("r8c9=3", True)
    assert sum(repair.kind == "add" for repair in found) == 37
    added = [str(repair) for repair in others if repair.kind == "add" and not repair.symmetric]
    assert len(added) == 36
    assert added == sorted(added)


@pytest.mark.parametrize(
    ("givens", "expected"),
    [
        # A full grid stays symmetric when a clue changes, or leaves a diagonal.
        ("2234341221434321", ["r1c1=1", "r1c1=."]),
        # Only taking the stray clue away restores the mirror, so that comes before changing it.
        ("11.4.41.2..3....", ["r1c2=.", "r1c2=2"]),
    ],
)
def test_symmetry_outranks_the_kind_of_edit(givens, expected):
    assert list(map(str, repairs(Puzzle(givens)))) == expected


@pytest.mark.parametrize("givens", ["." * 81, "11" + "." * 79, "11.." + "...." * 2 + "..22"])
def test_some_puzzles_are_beyond_one_edit(givens):
    assert repairs(Puzzle(givens)) == []
