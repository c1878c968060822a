"""Dig puzzles out of full grids: take clues away for as long as one solution is left.

Each dig has its own random numbers, so it comes out the same whichever others it is dug with.
"""

from collections.abc import Iterable
from itertools import chain
from random import Random
from typing import NamedTuple

from workbench.grid import Cell, Position, Shape, sweep_of
from workbench.grid.symmetry import Orbit, Symmetry, orbits_of
from workbench.search import tally


class Plan(NamedTuple):
    """A full grid, and the order in which to try its clues."""

    solution: str
    order: list[Orbit]


def random_plan(shape: Shape, symmetry: Symmetry, rng: Random) -> Plan:
    orbits = orbits_of(shape.size, symmetry)
    return Plan(_random_solution(shape, "." * shape.area, rng), rng.sample(orbits, len(orbits)))


def nearby_plan(shape: Shape, symmetry: Symmetry, parent: str, rng: Random) -> Plan:
    """A plan for a relative of a puzzle: let go of a few clues, and try to keep all the others."""
    orbits = orbits_of(shape.size, symmetry)
    orbits = rng.sample(orbits, len(orbits))
    kept = [orbit for orbit in orbits if parent[orbit[0]] != "."][1:]
    others = [orbit for orbit in orbits if orbit not in kept]
    return Plan(_random_solution(shape, blanked(parent, chain(*others)), rng), others + kept)


def dig(shape: Shape, plans: list[Plan]) -> list[list[str]]:
    """For each plan, ever sparser grids that have only its solution. All are dug in step."""
    paths = [[plan.solution] for plan in plans]
    for orbits in zip(*(plan.order for plan in plans), strict=True):
        trials = [blanked(path[-1], orbit) for path, orbit in zip(paths, orbits, strict=True)]
        for path, trial, (count, _) in zip(paths, trials, tally(shape, trials), strict=True):
            if count == 1:
                path.append(trial)
    return paths


def blanked(grid: str, cells: Iterable[Cell]) -> str:
    for cell in cells:
        grid = f"{grid[:cell]}.{grid[cell + 1 :]}"
    return grid


def _random_solution(shape: Shape, grid: str, rng: Random) -> str:
    """Fill cells at random and place the singles that follow. At a dead end, start again."""
    sweep = sweep_of(shape)
    live, solved = start = Position.of(shape, grid)[1:]
    while undecided := live ^ solved:
        cell = shape.cell_of(undecided.bit_length() - 1)
        choice = shape.candidate(cell, rng.choice(shape.digits_at(live, cell)))
        live, solved = sweep.settle(live & shape.spared[choice], solved | 1 << choice) or start
    return shape.spell(solved)
