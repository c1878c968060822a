"""Check and explain variants and large grids, and see that sparse ones come to an end.

It takes the tables in the folder `variants` of the collections, and generates the kinds that are
not there. Each must be unique with its listed solution, and be proved with no backtracking.
"""

import csv
import random
import sys
import time
from contextlib import suppress
from dataclasses import replace
from math import isqrt
from statistics import median

from benchmarks.common import options, table
from workbench import check, generate
from workbench.engine import explain
from workbench.errors import WorkLimitError
from workbench.grid import Puzzle
from workbench.grid.variants import RULES, variant_shape
from workbench.proof import checker
from workbench.report import Report

KINDS = ("diagonal", "jigsaw", "windoku", "8x8", "12x12", "16x16")
GENERATED = 20
SPARSE_CLUES = (0, 30, 60, 90)


def listed(path):
    """The puzzles of a table that is named for their kind, with their solutions as keys."""
    rules = [path.stem] if path.stem in RULES else []
    with path.open(newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            shape = variant_shape(isqrt(len(row["puzzle"])), rules, row.get("regions", ""))
            yield Puzzle(row["puzzle"], key=row["solution"], shape=shape)


def generated(kind, count):
    asked = {"rules": kind} if kind in RULES else {"size": int(kind.partition("x")[0])}
    return generate(count, seed=0, **asked)


def timed(work, puzzle):
    start = time.process_time()
    return work(puzzle), time.process_time() - start


def proved(puzzle):
    """The CPU seconds to check a puzzle and to explain it, once both are seen to be right."""
    finding, checking = timed(lambda puzzle: next(check(puzzle)), puzzle)
    log, explaining = timed(explain, puzzle)
    assert (finding.verdict, finding.solution) == ("unique", puzzle.key), puzzle
    assert checker.check(Report(log).to_dict()).verdict == "unique", puzzle
    assert log.solutions == (puzzle.key,), puzzle
    assert not any(move.fallback for move in log.moves), puzzle
    return checking, explaining


def speed_lines(folder, limit):
    for kind in KINDS:
        path = folder and next(folder.rglob(f"variants/{kind}.tsv"), None)
        if not path:
            note = f"No variants/{kind}.tsv (see --data): using seeded puzzles of our own."
            print(note, file=sys.stderr)
        puzzles = list(listed(path) if path else generated(kind, limit or GENERATED))[:limit]
        checking, explaining = zip(*map(proved, puzzles), strict=True)
        targets = (1, 5) if puzzles[0].size > 9 else (0.05, 0.5)
        met = median(checking) < targets[0] and median(explaining) < targets[1]
        figures = (
            f"{1000 * median(seconds):.0f} ms ({1000 * max(seconds):.0f})"
            for seconds in (checking, explaining)
        )
        source = "listed" if path else "generated"
        yield kind, f"{len(puzzles)} {source}", *figures, "yes" if met else "NO"


def sparse_lines(limit):
    rng, full = random.Random(0), next(generate(size=16, level="easy", seed=0))
    for clues in SPARSE_CLUES[:limit]:
        kept = set(rng.sample(full.shape.cells, clues))
        givens = "".join(mark if cell in kept else "." for cell, mark in enumerate(full.key))
        puzzle = replace(full, givens=givens, key="")
        finding, checking = timed(lambda it: next(check(it, doubt=True, repairs=True)), puzzle)
        explained, explaining = timed(_verdict_by_logic, puzzle)
        yield clues, finding.verdict, f"{checking:.1f} s", explained, f"{explaining:.1f} s"


def _verdict_by_logic(puzzle):
    with suppress(WorkLimitError):
        return explain(puzzle).verdict
    return "none reached"


def main():
    arguments = options(__doc__).parse_args()
    header = ["Kind", "Puzzles", "Checked: median (worst)", "Explained", "Targets met"]
    table(header, speed_lines(arguments.data, arguments.limit))
    header = ["Clues of a 16x16", "Checked", "With doubt and repairs", "Explained", "In"]
    table(header, sparse_lines(arguments.limit))


if __name__ == "__main__":
    main()
