"""Puzzles rated in a second of CPU time, on one core."""

import time

from benchmarks.common import grids, table
from workbench.grid import Puzzle
from workbench.rating import level_of
from workbench.report.rating import rate

SAMPLES = {"websudoku.tsv": 200, "human-times.tsv": 200, "se-ratings.tsv": 100, "top1465.txt": 50}


def per_second(measure, puzzles):
    start = time.process_time()
    for puzzle in puzzles:
        measure(puzzle)
    return f"{len(puzzles) / (time.process_time() - start):,.0f}"


def lines():
    for name, size in SAMPLES.items():
        puzzles = [Puzzle(grid) for grid in grids(f"data/{name}", size)]
        # The level goes first: `rate` would leave the finders' caches warm for it.
        yield name, size, per_second(level_of, puzzles), per_second(rate, puzzles)


if __name__ == "__main__":
    table(["Collection", "Puzzles", "Level alone", "Whole rating"], lines())
