"""How the engine explains the collections. The checker must accept every log."""

import random
import time
from statistics import median

from benchmarks.common import options, table
from benchmarks.data import Data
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


def puzzles(collection, disguise):
    rng = random.Random(1)
    plain = map(Puzzle, collection.grids)
    return [disguised(rng, puzzle) if disguise else puzzle for puzzle in plain]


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


def hard_lines(hard):
    logs, seconds = zip(*map(timed, hard), strict=True)
    beyond = [sum(CATALOGUE[m.technique].family != "single" for m in log.moves) for log in logs]
    stories = [len(parts(m.steps)) for log in logs for m in log.moves if m.technique == "what-if"]
    by_patterns = share(logs, lambda log: not any(move.assumes for move in log.moves))
    yield "Finished by patterns alone", "71% or more", by_patterns
    yield "Needs backtracking", "at most 0.2%", share(logs, guesses)
    yield "Median moves beyond singles", "at most 12", f"{median(beyond):g}"
    yield "Puzzles a CPU second", "about 6", f"{len(logs) / sum(seconds):.1f}"
    if stories:
        yield "Median what-if, in moves", "", f"{median(stories):g}"
        yield "Longest what-if, in moves", "", max(stories)


def sparse_lines(sample):
    for techniques in ("singles", "classic", "all"):
        runs = ([timed(each, techniques, order)[0] for each in sample] for order in ORDERS)
        yield f"`{techniques}`", *(share(logs, lambda log: not guesses(log)) for logs in runs)


def famous_lines(names, famous):
    for name, puzzle in zip(names, famous, strict=True):
        log, seconds = timed(puzzle)
        fallbacks = sum(move.fallback for move in log.moves)
        yield name, f"{len(list(log.steps())):,}", fallbacks, f"{seconds:.1f} s"


def accepted_lines(collections, disguise):
    for found in collections:
        logs = [timed(each, order=order) for each in puzzles(found, disguise) for order in ORDERS]
        yield found.label, len(logs), f"{max(seconds for _, seconds in logs):.1f} s"


def main():
    parser = options(__doc__)
    parser.add_argument("--disguised", action="store_true", help="relabel and shuffle each puzzle")
    arguments = parser.parse_args()
    data, disguise = Data.of(arguments), arguments.disguised
    sparse = data.collection("sudoku17.txt", SPARSE_SAMPLE)
    names = "euler96.tsv", "solution-counts.tsv", "cases.tsv", "famous.tsv", "top1465.txt"
    *others, famous, hard = map(data.collection, names)

    header = [f"{hard.label}, order `easiest`", "Target", "Measured"]
    table(header, hard_lines(puzzles(hard, disguise)))
    header = [f"{sparse.label} with no backtracking", *ORDERS]
    table(header, sparse_lines(puzzles(sparse, disguise)))
    header = [famous.label, "Steps", "Uses of backtracking", "CPU time"]
    table(header, famous_lines(famous.by_name(), puzzles(famous, disguise)))
    header = ["Both orders", "Logs accepted", "Slowest"]
    table(header, accepted_lines([*others, famous, hard], disguise))


if __name__ == "__main__":
    main()
