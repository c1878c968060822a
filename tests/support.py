"""Puzzles and helpers that many tests share."""

import csv
import os
from pathlib import Path

import pytest

from benchmarks.data import read_collection
from benchmarks.puzzles import sample as sample
from workbench.grid import SHAPES, Puzzle
from workbench.search import completions, solutions

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
DATA = Path(os.environ.get("WORKBENCH_DATA") or ROOT.parent / "shared").resolve()


def shared(name):
    """A path in the folder that WORKBENCH_DATA names. Skips the test when nothing is there."""
    if not (DATA / name).exists():
        pytest.skip(f"WORKBENCH_DATA does not name a folder that holds {name}")
    return DATA / name


def shared_rows(name):
    with shared(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def shared_puzzles(name, count=None):
    """The puzzles of a shared list or table, or a seeded sample of them."""
    return [Puzzle(grid) for grid in read_collection(shared(name), count).grids]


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
