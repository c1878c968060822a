"""The search and the engine on shapes that have no fast path."""

import random

import pytest

from workbench.engine import explain
from workbench.grid import Puzzle, shape_of
from workbench.proof.checker import check
from workbench.proof.record import puzzle_in
from workbench.report import Report
from workbench.search import solutions, tally

JIGSAW = shape_of(6, map(int, "000011020111222133244333254443555545"))
DIAGONAL = shape_of(9, extra=[range(0, 81, 10), range(8, 73, 8)])


def minimal_puzzle(shape, rng):
    (solution,) = solutions(Puzzle("." * shape.area, shape=shape), 1)
    assert all(len({solution[cell] for cell in house}) == shape.size for house in shape.houses)
    givens = solution
    for cell in rng.sample(shape.cells, shape.area):
        fewer = f"{givens[:cell]}.{givens[cell + 1 :]}"
        if tally(shape, [fewer]) == [(1, solution)]:
            givens = fewer
    return Puzzle(givens, shape=shape), solution


@pytest.mark.parametrize("shape", [JIGSAW, DIAGONAL], ids=["jigsaw", "diagonal"])
@pytest.mark.parametrize("seed", range(3))
def test_the_checker_accepts_the_log(shape, seed):
    puzzle, solution = minimal_puzzle(shape, random.Random(seed))
    assert len(solutions(Puzzle(puzzle.givens))) != 1 or shape is JIGSAW
    for order in ("rows", "easiest"):
        log = Report(explain(puzzle, order=order)).to_dict()
        assert (check(log).verdict, log["solutions"]) == ("unique", [solution])
        assert (log["format"], puzzle_in(log)) == ("sudoku-audit/2", puzzle)
