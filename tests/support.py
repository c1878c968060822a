"""Puzzles and helpers that many tests share."""

from pathlib import Path

import pytest

from benchmarks.common import SHARED, grids, rows
from workbench.grid import SHAPES, Puzzle
from workbench.reading import read
from workbench.search import completions, solutions

ROOT = Path(__file__).resolve().parent.parent


def shared(name):
    """A path in the shared folder. Skips the test when that folder is absent."""
    if not (SHARED / name).exists():
        pytest.skip(f"../shared/{name} is not here")
    return SHARED / name


def shared_rows(name):
    shared(name)
    return rows(name)


def shared_puzzles(name, sample=None):
    """The puzzles of a shared list or table, or a seeded sample of them."""
    shared(name)
    return [Puzzle(grid) for grid in grids(name, sample)]


def random_solution(rng, size=9):
    shape = SHAPES[size]
    live = shape.everything
    for cell in rng.sample(shape.cells, size + 2):
        digit = rng.choice(shape.digits_at(live, cell))
        narrowed = live & shape.spared[shape.candidate(cell, digit)]
        if completions(shape, narrowed, 1):
            (solution,) = completions(shape, narrowed, 1)
            live = narrowed
        else:
            break
    return shape.spell(solution)


def random_puzzle(rng, size=9):
    """A puzzle with one solution, from which no clue can be taken."""
    marks = list(random_solution(rng, size))
    for cell in rng.sample(range(len(marks)), len(marks)):
        kept, marks[cell] = marks[cell], "."
        if len(solutions(Puzzle("".join(marks)))) > 1:
            marks[cell] = kept
    return Puzzle("".join(marks))


def sample(name):
    """A puzzle of the samples folder."""
    (puzzle,) = read(ROOT / "samples" / f"{name}.txt")
    return puzzle
