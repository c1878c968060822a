"""A book that has earned "no faults" loses it when any one thing in it is spoilt."""

import json
from random import Random

import openpyxl
import pytest

from tests.support import random_puzzle
from workbench.search import solutions

PUZZLES = [random_puzzle(Random(seed)) for seed in range(5)]
BOOK = [(puzzle.givens, *solutions(puzzle)) for puzzle in PUZZLES]
SOUND = "5 puzzles checked: no faults. 5 keys checked."


def retyped(rng, grid, marks):
    at = rng.choice([at for at, mark in enumerate(grid) if mark != "."])
    return grid[:at] + rng.choice(marks.replace(grid[at], "")) + grid[at + 1 :]


SPOILERS = {
    "key's digit": lambda rng, givens, key: (givens, retyped(rng, key, "123456789")),
    "key's digit lost": lambda rng, givens, key: (givens, retyped(rng, key, ".")),
    "key cut short": lambda rng, givens, key: (givens, key[: -rng.randint(1, 3)]),
    "key as a number": lambda rng, givens, key: (givens, f"{int(key):.5E}"),
    "another's key": lambda rng, givens, key: (
        givens,
        rng.choice([k for _, k in BOOK if k != key]),
    ),
    "clue changed": lambda rng, givens, key: (retyped(rng, givens, "123456789"), key),
    "clue lost": lambda rng, givens, key: (retyped(rng, givens, "."), key),
}


def written(path, book):
    rows = [("puzzle", "answer"), *book]
    if path.suffix == ".xlsx":
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        workbook.save(path)
    elif path.suffix == ".json":
        path.write_text(json.dumps([{"puzzle": givens, "solution": key} for givens, key in book]))
    else:
        path.write_text("".join(f"{givens},{key}\n" for givens, key in rows))
    return path


@pytest.mark.parametrize("suffix", ["csv", "json", "xlsx"])
@pytest.mark.parametrize("spoiler", SPOILERS)
def test_one_spoilt_thing_stops_the_book(run, tmp_path, suffix, spoiler):
    rng, path = Random(spoiler + suffix), tmp_path / f"book.{suffix}"
    code, _, err = run("check", written(path, BOOK))
    assert (code, err.splitlines()[0]) == (0, SOUND)
    book, at = list(BOOK), rng.randrange(len(BOOK))
    book[at] = SPOILERS[spoiler](rng, *book[at])
    code, _, err = run("check", written(path, book))
    assert code == 1
    assert err.startswith("5 puzzles checked, 1 faulty: ")
    for options in (["--format", "csv"], ["--format", "json"]):
        assert run("check", path, *options).code == 1
    assert run("check", path, "--no-ratings", "-o", tmp_path / "report.xlsx").code == 1


def test_the_summary_counts_only_the_keys_that_are_there(run, tmp_path):
    path = written(tmp_path / "book.csv", [*BOOK[:2], *((givens, "") for givens, _ in BOOK[2:])])
    code, _, err = run("check", path, "--no-ratings", "-o", tmp_path / "report.xlsx")
    summary = "5 puzzles checked: no faults. 2 keys checked."
    assert (code, err.splitlines()[0]) == (0, summary)
    assert openpyxl.load_workbook(tmp_path / "report.xlsx").active["A2"].value == summary
