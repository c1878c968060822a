"""Find the duplicates among 10,000 puzzles: ordinary books, and some made to be awkward."""

import random
import time

from benchmarks.common import options, table
from benchmarks.data import Data
from workbench.books.duplicates import Seen
from workbench.grid import SHAPES, Puzzle
from workbench.search import tally

SIZE = 10_000
TARGET_SECONDS = 60
DIGITS = "123456789"
PATTERN = "".join(DIGITS[(3 * row + row // 3 + at) % 9] for row in range(9) for at in range(9))


def disguise(rng, grid):
    rows, columns = (
        [first + at for first in rng.sample([0, 3, 6], 3) for at in rng.sample(range(3), 3)]
        for _ in range(2)
    )
    down, across = rng.choice([(9, 1), (1, 9)])
    moved = "".join(grid[row * down + column * across] for row in rows for column in columns)
    return moved.translate(str.maketrans(DIGITS, "".join(rng.sample(DIGITS, 9))))


def keeping(cells, grid):
    return "".join(mark if cell in cells else "." for cell, mark in enumerate(grid))


def books(rng, puzzles):
    """Each book's name and grids, and how many of them differ, where that is known."""
    some = max(1, len(puzzles) // 100)
    full = [solution for _, solution in tally(SHAPES[9], puzzles, 2)]
    cells = set(rng.sample(range(81), 28))
    yield "All different", puzzles, len(puzzles)
    yield f"{some} puzzles, disguised", [disguise(rng, grid) for grid in puzzles[:some] * 100], some
    yield "One clue pattern", [keeping(cells, grid) for grid in full], None
    yield "Full grids", full, None
    yield f"{some} full grids, disguised", [disguise(rng, grid) for grid in full[:some] * 100], some
    yield "One very symmetric grid, disguised", [disguise(rng, PATTERN) for _ in full], 1
    few = [keeping(set(rng.sample(range(81), rng.randrange(7))), grid) for grid in full]
    yield "Up to six clues", few, None


def lines(puzzles):
    for name, book, expected in books(random.Random(1), puzzles):
        start, seen = time.process_time(), Seen()
        for number, grid in enumerate(book):
            seen.add(Puzzle(grid), number)
        seconds = time.process_time() - start
        assert expected in (None, len(seen)), f"{name}: {len(seen)} differ, not {expected}"
        yield name, f"{len(book):,}", f"{len(seen):,}", f"{seconds:.1f}", TARGET_SECONDS


def main():
    found = Data.of(options(__doc__).parse_args()).collection("sudoku17.txt", SIZE)
    header = [f"Book, from {found.label}", "Puzzles", "Different", "CPU seconds", "Target"]
    table(header, lines(found.grids))


if __name__ == "__main__":
    main()
