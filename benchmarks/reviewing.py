"""`review` on HoDoKu's paths and on solves with leaps, and the length of `why`'s answers."""

import re
import time
from collections import Counter
from random import Random
from statistics import median, quantiles

from benchmarks.common import options, table
from benchmarks.data import Data
from workbench import Puzzle, review, solve
from workbench.engine import explain
from workbench.grid import names_of
from workbench.reviewing.judge import Solve
from workbench.reviewing.moves.text import read_moves
from workbench.reviewing.why import answer


def paths_in(text):
    """Each puzzle of a file of HoDoKu's, with its lines as they stand."""
    return [(Puzzle(path[:81]), path) for path in re.split(r"(?m)^(?=[\d.]{81})", text)[1:]]


def shuffled_solve(puzzle, rng):
    """The right digits in any order, so that many of the first are leaps."""
    cells = zip(names_of(puzzle.shape).cells, puzzle.givens, solve(puzzle), strict=True)
    moves = [f"{name}={digit}" for name, given, digit in cells if given == "."]
    return "\n".join(rng.sample(moves, len(moves)))


def placements_for_why(puzzles):
    """For each blank cell of the puzzles that singles finish, the placements that `why` needs."""
    for puzzle in puzzles:
        if not any(move.fallback for move in explain(puzzle, "singles").moves):
            for cell in (at for at, given in enumerate(puzzle.givens) if given == "."):
                question, _ = answer(puzzle, cell, None, "all")
                yield sum(bool(move.placed) for move in question.moves)


def timed_moves(solves):
    """The grade and the CPU seconds of each move, from reading it to judging its reason."""
    for puzzle, text in solves:
        state, start = Solve.of(puzzle), time.process_time()
        for stated in read_moves(text.removeprefix(puzzle.givens).splitlines(), puzzle.shape):
            state = state.after(stated)
            yield state.judgements[-1].grade, time.process_time() - start
            start = time.process_time()


def timed_review(puzzle, text):
    start = time.process_time()
    review(puzzle, text).moves()
    return time.process_time() - start


def solve_lines(label, solves):
    wholes = [timed_review(*each) for each in solves]
    moves = list(timed_moves(solves))
    grades = Counter(grade for grade, _ in moves)
    forced = median(seconds for grade, seconds in moves if grade == "forced")
    slow = quantiles([seconds for _, seconds in moves], n=20)[-1]
    yield f"{label}: moves", "", ", ".join(f"{n:,} {grade}" for grade, n in grades.most_common())
    yield "Median forced move", "5 ms", f"{forced * 1000:.2f} ms"
    yield "95% of all moves within", "100 ms", f"{slow * 1000:.1f} ms"
    yield "Median and slowest whole solve", "2 s", f"{median(wholes):.2f} s, {max(wholes):.2f} s"


def lines(data):
    if path := data.find("hodoku-paths.txt"):
        yield from solve_lines(f"`{path.name}`", paths_in(path.read_text("utf-8"))[: data.limit])
    euler = data.collection("euler96.tsv")
    puzzles, rng = list(map(Puzzle, euler.grids)), Random(1)
    solves = [(puzzle, shuffled_solve(puzzle, rng)) for puzzle in puzzles]
    yield from solve_lines(f"{euler.label}, filled in a random order", solves)
    if counts := list(placements_for_why(puzzles)):
        work = f"Placements for `why`, {len(counts):,} cells: median and upper quartile"
        yield work, "4", f"{median(counts):g}, {quantiles(counts)[-1]:g}"


if __name__ == "__main__":
    table(["Work", "Target", "Measured"], lines(Data.of(options(__doc__).parse_args())))
