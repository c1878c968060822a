"""The public collections, and the seeded puzzles of our own that stand in for an absent one."""

import csv
import sys
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.puzzles import damaged, disguised, hard_puzzles, sample
from workbench import generate


def _generated(count):
    return generate(count, seed=1)


def _disguises(puzzles, count):
    rng = Random(1)
    return [disguised(rng, puzzle) for puzzle in islice(cycle(puzzles), count)]


def _hard(count):
    return _disguises(hard_puzzles(), count)


def _hardest(count):
    return _disguises([sample("fallback")], count)


def _named(count):
    return _disguises([sample("what-if"), sample("fallback")], count)


def _faulty(count):
    rng = Random(1)
    return [damaged(rng, puzzle) for puzzle in _generated(count)]


# For each collection: how its stand-ins are made, and how many.
STAND_INS = {
    "sudoku17.txt": (_generated, 10_000),
    "top1465.txt": (_hard, 1465),
    "hardest375.txt": (_hardest, 375),
    "famous.tsv": (_named, 8),
    "euler96.tsv": (_generated, 50),
    "solution-counts.tsv": (_faulty, 43),
    "cases.tsv": (_faulty, 16),
    "websudoku.tsv": (_generated, 200),
    "human-times.tsv": (_generated, 200),
    "se-ratings.tsv": (_hard, 100),
}


class Collection(NamedTuple):
    label: str  # For a table. It says when the puzzles are stand-ins.
    rows: list[dict[str, str]]  # Each has a `puzzle`, and a stand-in has nothing else.

    @property
    def grids(self):
        return [row["puzzle"].replace("0", ".") for row in self.rows]

    def by_name(self):
        return {
            row.get("name", f"Stand-in {number}"): row["puzzle"]
            for number, row in enumerate(self.rows, 1)
        }


def read_collection(path, count=None):
    """A table, or a list with a puzzle to a line: all of it, or a seeded sample."""
    lines = path.read_text("utf-8-sig").splitlines()
    if path.suffix == ".tsv":
        rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    else:
        words = (word for line in lines if not line.startswith("#") for word in line.split())
        rows = [{"puzzle": word} for word in words if len(word) == 81]
    if not rows or "puzzle" not in rows[0]:
        sys.exit(f"{path} holds no puzzles in the form that docs/reference/figures.md gives.")
    if count and count < len(rows):
        rows = Random(1).sample(rows, count)
    return Collection(f"`{path.name}`", rows)


@cache
def _stand_ins(name, count):
    note = f"No {name} (see --data): using {count:,} seeded puzzles of our own in its place."
    print(note, "Its targets and documented figures do not apply.", file=sys.stderr)
    make, _ = STAND_INS[name]
    return Collection(f"stand-ins for `{name}`", [{"puzzle": each.givens} for each in make(count)])


class Data(NamedTuple):
    """What `--data` and `--limit` let a benchmark use."""

    folder: Path | None = None
    limit: int | None = None

    @classmethod
    def of(cls, arguments):
        return cls(arguments.data, arguments.limit)

    def capped(self, count):
        return min(count, self.limit or count)

    def find(self, name):
        """The path of a file in the folder, or in its `data` folder, if there is one."""
        places = [self.folder / name, self.folder / "data" / name] if self.folder else []
        return next((path for path in places if path.is_file()), None)

    def collection(self, name, count=None):
        """The named collection or its stand-ins: all, or a seeded sample of at most `count`."""
        count = self.capped(count) if count else self.limit
        if path := self.find(name):
            return read_collection(path, count)
        _, most = STAND_INS[name]
        return _stand_ins(name, min(count or most, most))

    def needed(self, *names):
        """The paths of files for which nothing can stand in. Stops if any is absent."""
        if absent := [name for name in names if not self.find(name)]:
            sys.exit(
                f"This benchmark needs {', '.join(absent)} in the folder given by --data: it "
                "compares with other people's results, which seeded puzzles do not have. "
                'See "Collections" in docs/reference/figures.md for where to get them.'
            )
        return [self.find(name) for name in names]
