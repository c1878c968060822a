"""`check` at one and ten times the usual size, and in one and two processes."""

import filecmp
import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.common import WORKBENCH, compile_package, measure, options, table, write_list
from benchmarks.data import Data
from benchmarks.puzzles import in_disguise

USUAL = 100_000
HARD = 40_000
TURNS = 3


def write_book(path, collection, size):
    """A list of `size` puzzles, made by going round a collection."""
    return write_list(path, islice(cycle(collection.grids), size))


def checked(book, output, jobs=1):
    cost = measure([*WORKBENCH, "check", book, "--format", "csv", "--jobs", jobs], stdout=output)
    assert cost.code == 0
    return cost


def size_lines(data, folder):
    usual, output = None, folder / "output.csv"
    found = data.collection("sudoku17.txt")
    for size in (data.capped(USUAL), 10 * data.capped(USUAL)):
        cost = checked(write_book(folder / "book.txt", found, size), output)
        with output.open() as file:
            assert sum(",unique," in line for line in file) == size
        usual = usual or cost.cpu
        yield (
            f"{size:,} of {found.label}",
            f"{cost.cpu:.2f} s",
            f"{cost.cpu / usual:.1f}x",
            f"{cost.megabytes:.0f} MB",
        )


def job_lines(data, folder):
    """In wall time, so these need two idle cores. The two take turns, and times are medians."""
    outputs = folder / "one.csv", folder / "two.csv"
    for name, usual in (("hardest375.txt", HARD), ("sudoku17.txt", 10 * USUAL)):
        found, size = data.collection(name), data.capped(usual)
        book = write_list(folder / "book.txt", in_disguise(found.grids, size))
        turns = [
            [checked(book, output, jobs).wall for jobs, output in enumerate(outputs, 1)]
            for _ in range(data.capped(TURNS))
        ]
        assert filecmp.cmp(*outputs, shallow=False)
        one, two = map(median, zip(*turns, strict=True))
        work = f"{size:,} of {found.label} in disguise"
        yield work, f"{one:.2f} s", f"{two:.2f} s", f"{one / two:.2f}x"


def tables(data):
    compile_package()
    with tempfile.TemporaryDirectory() as folder:
        table(["Puzzles", "CPU time", "Growth", "Peak memory"], size_lines(data, Path(folder)))
        table(["Puzzles", "`--jobs 1`", "`--jobs 2`", "Speed-up"], job_lines(data, Path(folder)))


if __name__ == "__main__":
    tables(Data.of(options(__doc__).parse_args()))
