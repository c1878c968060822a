"""Draw a random map of regions that fits a full grid."""

from contextlib import suppress
from random import Random

from workbench.errors import WorkLimitError
from workbench.grid import Cell, Shape, shape_of
from workbench.search import Effort, random_solution

_ROUNDS = 10
_TRIES_FOR_A_CELL = 10
_POSITIONS = 300


def random_jigsaw(shape: Shape, solution: str, rng: Random) -> tuple[Shape, str]:
    """A shape with new regions, and a full grid for it. Each new grid allows new trades."""
    for _ in range(_ROUNDS):
        shape = shape_of(shape.size, _traded(shape, solution, rng), shape.extra)
        with suppress(WorkLimitError):
            solution = random_solution(shape, rng, Effort(shape, _POSITIONS)) or solution
    return shape, solution


def _traded(shape: Shape, solution: str, rng: Random) -> list[int]:
    """Let two regions trade cells that hold the same digit, for as long as both stay in one piece.

    Each region then still holds every digit, so the map has a solution.
    """
    regions, size = list(shape.regions), shape.size
    beside = [_beside(size, cell) for cell in shape.cells]
    alike = {mark: [at for at in shape.cells if solution[at] == mark] for mark in shape.symbols}

    def is_whole(start: Cell) -> bool:
        piece = [start]
        for cell in piece:
            piece += [
                at for at in beside[cell] if regions[at] == regions[start] and at not in piece
            ]
        return len(piece) == size

    for one in rng.choices(shape.cells, k=_TRIES_FOR_A_CELL * shape.area):
        ours, theirs = regions[one], regions[rng.choice(beside[one])]
        if ours != theirs:
            other = next(at for at in alike[solution[one]] if regions[at] == theirs)
            regions[one], regions[other] = theirs, ours
            if not (is_whole(other) and is_whole(one)):
                regions[one], regions[other] = ours, theirs
    in_order = list(dict.fromkeys(regions))
    return list(map(in_order.index, regions))


def _beside(size: int, cell: Cell) -> list[Cell]:
    row, column = divmod(cell, size)
    places = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    return [down * size + across for down, across in places if {down, across} <= {*range(size)}]
