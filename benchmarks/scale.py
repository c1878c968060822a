"""`check` at one and ten times the usual size, and in one and two processes."""

import filecmp
import tempfile
from itertools import cycle, islice
from pathlib import Path

from benchmarks.common import WORKBENCH, grids, measure, table

USUAL = 100_000
HARD = 40_000


def write_book(path, name, size):
    """A list of `size` puzzles, made by going round a collection."""
    with path.open("w") as file:
        file.writelines(f"{grid}\n" for grid in islice(cycle(grids(f"data/{name}")), size))
    return path


def checked(book, output, jobs=1):
    cost = measure([*WORKBENCH, "check", book, "--format", "csv", "--jobs", jobs], stdout=output)
    assert cost.code == 0
    return cost


def size_lines(folder):
    usual, output = None, folder / "output.csv"
    for size in (USUAL, 10 * USUAL):
        cost = checked(write_book(folder / "book.txt", "sudoku17.txt", size), output)
        with output.open() as file:
            assert sum(",unique," in line for line in file) == size
        usual = usual or cost.cpu
        yield (
            f"{size:,}",
            f"{cost.cpu:.2f} s",
            f"{cost.cpu / usual:.1f}x",
            f"{cost.megabytes:.0f} MB",
        )


def job_lines(folder):
    """In wall time, so these need two idle cores."""
    outputs = folder / "one.csv", folder / "two.csv"
    for name, size in (("hardest375.txt", HARD), ("sudoku17.txt", 10 * USUAL)):
        book = write_book(folder / "book.txt", name, size)
        one, two = (checked(book, output, jobs).wall for jobs, output in enumerate(outputs, 1))
        assert filecmp.cmp(*outputs, shallow=False)
        yield f"{size:,} of `{name}`", f"{one:.2f} s", f"{two:.2f} s", f"{one / two:.2f}x"


def main():
    with tempfile.TemporaryDirectory() as folder:
        table(["Puzzles", "CPU time", "Growth", "Peak memory"], size_lines(Path(folder)))
        table(["Puzzles", "`--jobs 1`", "`--jobs 2`", "Speed-up"], job_lines(Path(folder)))


if __name__ == "__main__":
    main()
