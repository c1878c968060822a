"""A printed book, checked back from its PDF: sound, with three faults planted, and of 200 pages."""

import csv
import tempfile
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import pypdf

import workbench
from benchmarks.common import WORKBENCH, measure, options, table
from benchmarks.data import Data
from workbench.books.exercises import Exercise
from workbench.pdf import worksheets
from workbench.search import solutions

BOOK = 120
LONG_BOOK = 480  # On 120 pages, with 80 of answers.


def exercises(puzzles):
    return [Exercise(puzzle, solutions(puzzle)[0]) for puzzle in puzzles]


def planted(book):
    """The second puzzle has a wrong clue and the fifth a wrong key. The last repeats the first."""
    book = list(book)
    puzzle, key = book[1].puzzle, book[1].solution
    clues = (at for at, mark in enumerate(puzzle.givens) if mark != ".")
    edits = (puzzle.givens[:at] + d + puzzle.givens[at + 1 :] for at in clues for d in "123456789")
    wrong = next(e for e in (replace(puzzle, givens=edit) for edit in edits) if not solutions(e))
    book[1] = Exercise(wrong, key)
    at, key = book[4].puzzle.givens.index("."), book[4].solution
    book[4] = book[4]._replace(solution=f"{key[:at]}{int(key[at]) % 9 + 1}{key[at + 1 :]}")
    book[-1] = book[0]
    return book


def checked(book, folder):
    """The pages of a book's PDF, what `check --strict` cost, and each fault by its place."""
    path, output = folder / "book.pdf", folder / "output.csv"
    path.write_bytes(worksheets(book, per_page=4))
    command = [*WORKBENCH, "check", path.name, "--strict", "--format", "csv", "-o", "report.csv"]
    cost = measure(command, stdout=output, cwd=folder)
    with (folder / "report.csv").open(encoding="utf-8-sig") as file:
        rows = sorted(csv.DictReader(file), key=lambda row: int(row["number"]))
    assert [row["puzzle"] for row in rows] == [each.puzzle.givens for each in book]
    faults = {row["source"].partition(":")[2]: row["fault"] for row in rows if row["fault"]}
    assert cost.code == bool(faults)
    return len(pypdf.PdfReader(path).pages), cost, faults


def lines(data, folder):
    book = exercises(workbench.generate(max(data.capped(BOOK), 8), seed=1))
    grids = islice(cycle(data.collection("sudoku17.txt").grids), data.capped(LONG_BOOK))
    long_book = exercises(map(workbench.Puzzle, grids))
    for name, each in (("Generated", book), ("Faults planted", planted(book)), ("Long", long_book)):
        pages, cost, faults = checked(each, folder)
        found = "; ".join(f"{place}: {fault}" for place, fault in islice(faults.items(), 4))
        yield (
            name,
            len(each),
            pages,
            f"{cost.cpu:.1f} s",
            f"{cost.megabytes:.0f} MB",
            found or "none",
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as made:
        table(
            ["Book", "Puzzles", "Pages", "CPU time", "Peak memory", "Faults"],
            lines(Data.of(options(__doc__).parse_args()), Path(made)),
        )
