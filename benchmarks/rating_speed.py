"""Puzzles rated in a second of CPU time, on one core."""

import time

from benchmarks.common import options, table
from benchmarks.data import Data
from workbench.grid import Puzzle
from workbench.rating.level import level_of
from workbench.report.rating import rate

SAMPLES = {"websudoku.tsv": 200, "human-times.tsv": 200, "se-ratings.tsv": 100, "top1465.txt": 50}


def per_second(measure, puzzles):
    start = time.process_time()
    for puzzle in puzzles:
        measure(puzzle)
    return f"{len(puzzles) / (time.process_time() - start):,.0f}"


def lines(data):
    for name, size in SAMPLES.items():
        found = data.collection(name, size)
        puzzles = [Puzzle(grid) for grid in found.grids]
        # The level goes first: `rate` would leave the finders' caches warm for it.
        yield found.label, len(puzzles), per_second(level_of, puzzles), per_second(rate, puzzles)


if __name__ == "__main__":
    data = Data.of(options(__doc__).parse_args())
    table(["Collection", "Puzzles", "Level alone", "Whole rating"], lines(data))
