"""The search and the engine on shapes that have no fast path."""

import random

import pytest

from workbench.engine import explain
from workbench.grid import Puzzle, shape_of
from workbench.proof import holds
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
def test_every_move_obeys_the_rule_and_the_moves_reach_the_solution(shape, seed):
    puzzle, solution = minimal_puzzle(shape, random.Random(seed))
    assert len(solutions(Puzzle(puzzle.givens))) != 1 or shape is JIGSAW
    for order in ("rows", "easiest"):
        live = shape.start(puzzle.givens)
        for move in explain(puzzle, order=order).moves:
            assert holds(shape, live, move.steps)
            live &= ~move.removed
        assert live == shape.mask_of(solution)
