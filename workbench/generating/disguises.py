"""Shuffle a puzzle's digits and lines in a way that keeps its clues symmetric."""

from functools import cache
from itertools import chain, permutations, product
from random import Random

from workbench.grid import Cell, Puzzle, Shape
from workbench.grid.symmetry import Symmetry, orbits_of


def disguised(puzzle: Puzzle, symmetry: Symmetry, rng: Random) -> Puzzle:
    """The same puzzle and key to the solver, and new ones to the eye."""
    digits = "123456789"[: puzzle.size]
    names = str.maketrans(digits, "".join(rng.sample(digits, len(digits))))
    cells = rng.choice(_shuffles(puzzle.shape, symmetry))
    givens, key = (
        "".join(grid[cell] for cell in cells).translate(names)
        for grid in (puzzle.givens, puzzle.key)
    )
    return Puzzle(givens, key=key, shape=puzzle.shape)


@cache
def _shuffles(shape: Shape, symmetry: Symmetry) -> list[list[Cell]]:
    """Orders of the cells that turn each orbit into another."""
    size, orbits = shape.size, set(orbits_of(shape.size, symmetry))
    lines = product(_line_orders(size, shape.box_rows), _line_orders(size, shape.box_columns))
    orders = (
        [row * size + column for row in rows for column in columns] for rows, columns in lines
    )
    return [
        cells
        for cells in orders
        if all(tuple(sorted(cells[cell] for cell in orbit)) in orbits for orbit in orbits)
    ]


def _line_orders(size: int, group: int) -> list[list[int]]:
    """The orders of lines that keep each band together, and opposite lines opposite."""
    bands = [range(start, start + group) for start in range(0, size, group)]
    orders = (
        list(chain(*inside))
        for outside in permutations(bands)
        for inside in product(*map(permutations, outside))
    )
    return [order for order in orders if order[::-1] == [size - 1 - line for line in order]]
