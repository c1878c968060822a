"""Seeded puzzles of our own, and ways to disguise or damage any puzzle."""

import json
import random
from importlib.resources import files
from itertools import cycle, islice
from pathlib import Path

from workbench.grid import Puzzle
from workbench.reading import read

SAMPLES = Path(__file__).resolve().parents[1] / "samples"


def sample(name):
    """A puzzle of the samples folder."""
    (puzzle,) = read(SAMPLES / f"{name}.txt")
    return puzzle


def hard_puzzles():
    """The hard samples, and the puzzles from which `generate` breeds the rarest techniques."""
    founders = json.loads((files("workbench.generating") / "founders.json").read_text())
    samples = map(sample, ("chains", "what-if", "fallback"))
    return [*samples, *(Puzzle(grid) for each in founders.values() for grid in each)]


def damaged(rng, puzzle):
    """The puzzle with a clue added, changed or removed: any verdict may result."""
    marks = list(puzzle.givens)
    clues = [cell for cell, mark in enumerate(marks) if mark != "."]
    cell = rng.choice(rng.choice([clues, range(len(marks))]))
    symbols = puzzle.shape.symbols
    marks[cell] = rng.choice([".", rng.choice(symbols), rng.choice(symbols)])
    return Puzzle("".join(marks), shape=puzzle.shape)


def disguised(rng, puzzle):
    """The same puzzle relabelled, with its lines shuffled, and perhaps transposed."""
    shape, size, digits = puzzle.shape, puzzle.size, "123456789"[: puzzle.size]
    marks = puzzle.givens.translate(str.maketrans(digits, "".join(rng.sample(digits, size))))
    rows = [row * size for row in _shuffled_lines(rng, size, shape.box_rows)]
    columns = _shuffled_lines(rng, size, shape.box_columns)
    if shape.box_rows == shape.box_columns and rng.random() < 0.5:
        rows, columns = columns, rows
    return Puzzle("".join(marks[row + column] for row in rows for column in columns))


def in_disguise(grids, count):
    """So many grids, made by going round these, each in a seeded disguise of its own."""
    rng = random.Random(0)
    return (disguised(rng, Puzzle(grid)).givens for grid in islice(cycle(grids), count))


def _shuffled_lines(rng, size, group):
    starts = rng.sample(range(0, size, group), size // group)
    return [start + line for start in starts for line in rng.sample(range(group), group)]
