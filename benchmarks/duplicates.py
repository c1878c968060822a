"""Find the duplicates among 10,000 puzzles: ordinary books, and some made to be awkward."""

import random
import time

from benchmarks.common import grids, table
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


def books(rng):
    """Each book's name and grids, and how many of them differ, where that is known."""
    puzzles = grids("data/sudoku17.txt", SIZE)
    full = [solution for _, solution in tally(SHAPES[9], puzzles, 2)]
    cells = set(rng.sample(range(81), 28))
    yield "All different", puzzles, SIZE
    yield "100 puzzles, disguised", [disguise(rng, grid) for grid in puzzles[:100] * 100], 100
    yield "One clue pattern", [keeping(cells, grid) for grid in full], None
    yield "Full grids", full, None
    yield "100 full grids, disguised", [disguise(rng, grid) for grid in full[:100] * 100], 100
    yield "One very symmetric grid, disguised", [disguise(rng, PATTERN) for _ in full], 1
    few = [keeping(set(rng.sample(range(81), rng.randrange(7))), grid) for grid in full]
    yield "Up to six clues", few, None


def lines():
    for name, book, expected in books(random.Random(1)):
        start, seen = time.process_time(), Seen()
        for number, grid in enumerate(book):
            seen.add(Puzzle(grid), number)
        seconds = time.process_time() - start
        assert expected in (None, len(seen)), f"{name}: {len(seen)} differ, not {expected}"
        yield name, f"{len(book):,}", f"{len(seen):,}", f"{seconds:.1f}", TARGET_SECONDS


def main():
    table(["Book", "Puzzles", "Different", "CPU seconds", "Target"], lines())


if __name__ == "__main__":
    main()
