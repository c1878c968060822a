"""Proving uniqueness beside qqwing: the search alone, and `check` as a whole process."""

import csv
import shutil
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.common import (
    PEER_HEADER,
    WORKBENCH,
    compile_package,
    measure,
    options,
    table,
    write_list,
)
from benchmarks.data import Data
from workbench.grid import SHAPES
from workbench.search import tally

QQWING = ["qqwing", "--solve", "--count-solutions", "--one-line"]
RUNS = 3  # The sides take turns, and each one's figure is its best.

# Each collection's targets: for the search alone, and for the whole process.
TARGETS = {"sudoku17.txt": (30, 10), "top1465.txt": (20, None), "hardest375.txt": (20, 8)}


def qqwing_seconds(book, answers, solutions):
    seconds = measure(QQWING, book, answers).cpu
    assert [word for word in answers.read_text().split() if len(word) == 81] == solutions
    return seconds


def search_seconds(puzzles):
    start = time.process_time()
    tally(SHAPES[9], puzzles)
    return time.process_time() - start


def check_seconds(book, answers, solutions):
    seconds = measure([*WORKBENCH, "check", book, "--format", "csv"], stdout=answers).cpu
    with answers.open(newline="") as file:
        assert [row["solution"] for row in csv.DictReader(file)] == solutions
    return seconds


def line(work, target, ours, theirs):
    return work, "qqwing", f"{target}x", f"{ours:.3f} s", f"{theirs:.2f} s", f"{theirs / ours:.1f}x"


def lines(data):
    """The rows of the table, in CPU seconds. Both sides must find the same solutions."""
    if not shutil.which("qqwing"):
        print("skipped: qqwing is not installed", file=sys.stderr)
        return
    compile_package()
    later = []
    with tempfile.TemporaryDirectory() as folder:
        book, answers = Path(folder, "book.txt"), Path(folder, "answers.txt")
        for name, (alone, whole) in TARGETS.items():
            found = data.collection(name)
            puzzles = found.grids
            write_list(book, puzzles)
            solutions = [solution for _, solution in tally(SHAPES[9], puzzles)]
            files = book, answers, solutions
            runs = [
                (qqwing_seconds(*files), search_seconds(puzzles), check_seconds(*files))
                for _ in range(data.capped(RUNS))
            ]
            theirs, ours, process = map(min, zip(*runs, strict=True))
            yield line(f"Proving uniqueness, search alone, {found.label}", alone, ours, theirs)
            if whole:
                work = f"`check --format csv` as a whole process, {found.label}"
                later.append(line(work, whole, process, theirs))
    yield from later


if __name__ == "__main__":
    table(PEER_HEADER, lines(Data.of(options(__doc__).parse_args())))
