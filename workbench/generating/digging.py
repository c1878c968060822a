"""Dig puzzles out of full grids: take clues away for as long as one solution is left.

Each dig has its own random numbers, so it comes out the same whichever others it is dug with.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain
from random import Random
from typing import Literal, NamedTuple

from workbench.grid import Cell, Shape, sweep_of
from workbench.search import tally
from workbench.techniques import Position

Symmetry = Literal["rotate180", "rotate90", "mirror", "flip", "diagonal", "none"]
Orbit = tuple[Cell, ...]  # Cells that the symmetry exchanges: all are clues, or none is.

_IMAGES: dict[Symmetry, Callable[[int, int, int], tuple[int, int]]] = {
    "rotate180": lambda row, column, last: (last - row, last - column),
    "rotate90": lambda row, column, last: (column, last - row),
    "mirror": lambda row, column, last: (row, last - column),
    "flip": lambda row, column, last: (last - row, column),
    "diagonal": lambda row, column, last: (column, row),
    "none": lambda row, column, last: (row, column),
}
SYMMETRIES = tuple(_IMAGES)


class Plan(NamedTuple):
    """A full grid, and the order in which to try its clues."""

    solution: str
    order: list[Orbit]


def random_plan(shape: Shape, symmetry: Symmetry, rng: Random) -> Plan:
    orbits = orbits_of(shape, symmetry)
    return Plan(_random_solution(shape, "." * shape.area, rng), rng.sample(orbits, len(orbits)))


def nearby_plan(shape: Shape, symmetry: Symmetry, parent: str, rng: Random) -> Plan:
    """A plan for a relative of a puzzle: let go of a few clues, and try to keep all the others."""
    orbits = orbits_of(shape, symmetry)
    orbits = rng.sample(orbits, len(orbits))
    kept = [orbit for orbit in orbits if parent[orbit[0]] != "."][1:]
    others = [orbit for orbit in orbits if orbit not in kept]
    return Plan(_random_solution(shape, blanked(parent, chain(*others)), rng), others + kept)


def dig(plans: Iterable[Plan]) -> list[list[str]]:
    """For each plan, ever sparser grids that have only its solution. All are dug in step."""
    plans = list(plans)
    paths = [[plan.solution] for plan in plans]
    for orbits in zip(*(plan.order for plan in plans), strict=True):
        trials = [blanked(path[-1], orbit) for path, orbit in zip(paths, orbits, strict=True)]
        for path, trial, (count, _) in zip(paths, trials, tally(trials), strict=True):
            if count == 1:
                path.append(trial)
    return paths


def blanked(grid: str, cells: Iterable[Cell]) -> str:
    for cell in cells:
        grid = f"{grid[:cell]}.{grid[cell + 1 :]}"
    return grid


@cache
def orbits_of(shape: Shape, symmetry: Symmetry) -> list[Orbit]:
    found = set()
    for cell in shape.cells:
        orbit = set()
        while cell not in orbit:
            orbit.add(cell)
            row, column = _IMAGES[symmetry](*divmod(cell, shape.size), shape.size - 1)
            cell = row * shape.size + column
        found.add(tuple(sorted(orbit)))
    return sorted(found)


def is_symmetric(shape: Shape, symmetry: Symmetry, grid: str) -> bool:
    orbits = orbits_of(shape, symmetry)
    return all(len({grid[cell] == "." for cell in orbit}) == 1 for orbit in orbits)


def _random_solution(shape: Shape, grid: str, rng: Random) -> str:
    """Fill cells at random and place the singles that follow. At a dead end, start again."""
    sweep = sweep_of(shape)
    live, solved = start = Position.of(shape, grid)[1:]
    while undecided := live ^ solved:
        cell = shape.cell_of(undecided.bit_length() - 1)
        choice = shape.candidate(cell, rng.choice(shape.digits_at(live, cell)))
        live, solved = sweep.settle(live & shape.spared[choice], solved | 1 << choice) or start
    return shape.spell(solved)
