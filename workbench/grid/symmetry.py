"""The symmetries that a pattern of clues may have."""

from collections.abc import Callable
from functools import cache
from typing import Literal

from workbench.grid.tables import Cell

Symmetry = Literal["rotate180", "rotate90", "mirror", "flip", "diagonal", "none"]
AnySymmetry = Symmetry | Literal["antidiagonal"]  # The last is recognised, but never asked for.
Orbit = tuple[Cell, ...]  # Cells that a symmetry exchanges: all are clues, or none is.

_IMAGES: dict[AnySymmetry, Callable[[int, int, int], tuple[int, int]]] = {
    "rotate180": lambda row, column, last: (last - row, last - column),
    "rotate90": lambda row, column, last: (column, last - row),
    "mirror": lambda row, column, last: (row, last - column),
    "flip": lambda row, column, last: (last - row, column),
    "diagonal": lambda row, column, last: (column, row),
    "antidiagonal": lambda row, column, last: (last - column, last - row),
    "none": lambda row, column, last: (row, column),
}


@cache
def orbits_of(size: int, symmetry: AnySymmetry) -> list[Orbit]:
    """The cells of a grid, in the groups that the symmetry exchanges."""
    found = set()
    for cell in range(size * size):
        orbit = set()
        while cell not in orbit:
            orbit.add(cell)
            row, column = _IMAGES[symmetry](*divmod(cell, size), size - 1)
            cell = row * size + column
        found.add(tuple(sorted(orbit)))
    return sorted(found)


def has_symmetry(size: int, grid: str, symmetry: AnySymmetry) -> bool:
    """Whether the grid's clues have this symmetry."""
    orbits = orbits_of(size, symmetry)
    return all(len({grid[cell] == "." for cell in orbit}) == 1 for orbit in orbits)


def is_symmetric(size: int, grid: str) -> bool:
    """Whether the grid's clues stay in place under a turn, or in any mirror."""
    return any(has_symmetry(size, grid, each) for each in _IMAGES if each != "none")
