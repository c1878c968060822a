"""How the engine explains the shared collections. The checker must accept every log.

With `--disguised`, each puzzle is relabelled and transposed first.
"""

import random
import sys
import time
from statistics import median

from benchmarks.common import grids, rows, table
from benchmarks.puzzles import disguised
from workbench.engine import explain
from workbench.grid import Puzzle
from workbench.proof import parts
from workbench.proof.checker import check
from workbench.report import Report
from workbench.search import solutions
from workbench.techniques import CATALOGUE

ORDERS = ("easiest", "rows")
SPARSE_SAMPLE = 1000


def puzzles(name, sample=None):
    rng = random.Random(1)
    for grid in grids(name, sample):
        yield disguised(rng, Puzzle(grid)) if "--disguised" in sys.argv else Puzzle(grid)


def timed(puzzle, techniques="all", order="easiest"):
    """The log, and the CPU seconds that it took to make it and put it into words."""
    start = time.process_time()
    log = explain(puzzle, techniques, order)
    record = Report(log).to_dict()
    seconds = time.process_time() - start
    verdict = ["none", "unique", "multiple"][len(solutions(puzzle))]
    assert check(record).verdict == ("invalid" if puzzle.clashes() else verdict)
    return log, seconds


def share(logs, holds):
    return f"{sum(map(holds, logs)) / len(logs):.1%}"


def guesses(log):
    return any(move.fallback for move in log.moves)


def hard_lines():
    logs, seconds = zip(*map(timed, puzzles("data/top1465.txt")), strict=True)
    beyond = [sum(CATALOGUE[m.technique].family != "single" for m in log.moves) for log in logs]
    stories = [len(parts(m.steps)) for log in logs for m in log.moves if m.technique == "what-if"]
    by_patterns = share(logs, lambda log: not any(move.assumes for move in log.moves))
    yield "Finished by patterns alone", "71% or more", by_patterns
    yield "Needs backtracking", "at most 0.2%", share(logs, guesses)
    yield "Median moves beyond singles", "at most 12", f"{median(beyond):g}"
    yield "Puzzles a CPU second", "about 6", f"{len(logs) / sum(seconds):.1f}"
    yield "Median what-if, in moves", "", f"{median(stories):g}"
    yield "Longest what-if, in moves", "", max(stories)


def sparse_lines():
    sample = list(puzzles("data/sudoku17.txt", SPARSE_SAMPLE))
    for techniques in ("singles", "classic", "all"):
        runs = ([timed(each, techniques, order)[0] for each in sample] for order in ORDERS)
        yield f"`{techniques}`", *(share(logs, lambda log: not guesses(log)) for logs in runs)


def famous_lines():
    for row, puzzle in zip(rows("data/famous.tsv"), puzzles("data/famous.tsv"), strict=True):
        log, seconds = timed(puzzle)
        fallbacks = sum(move.fallback for move in log.moves)
        yield row["name"], f"{len(list(log.steps())):,}", fallbacks, f"{seconds:.1f} s"


def accepted_lines():
    names = ("euler96.tsv", "solution-counts.tsv", "famous.tsv", "top1465.txt", "../cases.tsv")
    for name in names:
        logs = [timed(each, order=order) for each in puzzles(f"data/{name}") for order in ORDERS]
        yield f"`{name.removeprefix('../')}`", len(logs), f"{max(s for _, s in logs):.1f} s"


def main():
    table(["`top1465.txt`, order `easiest`", "Target", "Measured"], hard_lines())
    table(["`sudoku17.txt` with no backtracking", *ORDERS], sparse_lines())
    table(["`famous.tsv`", "Steps", "Uses of backtracking", "CPU time"], famous_lines())
    table(["Both orders", "Logs accepted", "Slowest"], accepted_lines())


if __name__ == "__main__":
    main()
