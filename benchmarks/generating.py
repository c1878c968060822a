"""Generating beside qqwing, which must also find each of our puzzles unique.

python -m benchmarks.generating               each level, as a whole process
python -m benchmarks.generating ID...         the time to make puzzles for these techniques
python -m benchmarks.generating --breed ID    a new founder for a technique, to store by hand

It reads no collection.
"""

import shutil
import sys
import tempfile
import time
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.common import PEER_HEADER, WORKBENCH, measure, options, table
from benchmarks.data import Data
from workbench import generate
from workbench.generating.breeding import generations
from workbench.generating.request import Request
from workbench.grid import Puzzle
from workbench.report.rating import rate

# Each level: how many to make, qqwing's nearest difficulty, and a target in puzzles a second, if
# it is not qqwing's own speed. Its `easy` needs singles, and its `intermediate` pairs or pointing.
LEVELS = {
    "easy": (300, "easy", None),
    "medium": (300, "easy", None),
    "hard": (200, "intermediate", None),
    "evil": (50, "intermediate", 2),
    "extreme": (100, "expert", 1),
}
RATED = 20  # Of each level, to see that scores rise with levels.
FOR_A_LESSON = 10


def confirm(book, answers, level, number):
    """Have qqwing count the solutions. Gives the median score of the first few puzzles."""
    measure(["qqwing", "--solve", "--count-solutions", "--one-line"], book, answers)
    assert answers.read_text().count("The solution to the puzzle is unique.") == number
    ratings = [rate(Puzzle(grid)) for grid in book.read_text().split()[:RATED]]
    assert {rating.level for rating in ratings} == {level}
    return median(rating.score for rating in ratings)


def lines(data):
    """The rows of the table, in puzzles a CPU second. Both sides keep a half-turn symmetry."""
    if not shutil.which("qqwing"):
        print("skipped: qqwing is not installed", file=sys.stderr)
        return
    with tempfile.TemporaryDirectory() as folder:
        book, answers = Path(folder, "book.txt"), Path(folder, "answers.txt")
        for level, (usual, difficulty, floor) in LEVELS.items():
            number = data.capped(usual)
            command = [*WORKBENCH, "generate", "--level", level, "-n", number, "--seed", 1]
            ours = number / measure(command, stdout=book).cpu
            score = confirm(book, answers, level, number)
            peer = ["qqwing", "--generate", number, "--difficulty", difficulty, "--one-line"]
            theirs = number / measure([*peer, "--symmetry", "rotate180"]).cpu
            yield (
                f"`generate --level {level} -n {number}`, median score {score:.1f}",
                f"qqwing, {difficulty}",
                f"{floor}/s" if floor else "1x",
                f"{ours:.0f}/s",
                f"{theirs:.0f}/s",
                f"{ours / theirs:.1f}x",
            )


def technique_line(technique, count):
    start = time.process_time()
    times = [time.process_time() - start for _ in generate(count, technique=technique, seed=1)]
    return technique, f"{times[0]:.1f} s", f"{times[-1]:.1f} s"


def founder(technique):
    """Start one family after another, from nothing. This may take many minutes."""
    while True:
        for child in chain.from_iterable(generations(Request(technique=technique), [], Random())):
            if not any(child.faults):
                return child.grid


def main():
    parser = options(__doc__)
    parser.add_argument("techniques", nargs="*", metavar="ID", help="a technique to time")
    parser.add_argument("--breed", metavar="ID", help="a technique to find a founder for")
    arguments = parser.parse_args()
    data = Data.of(arguments)
    if arguments.breed:
        print(founder(arguments.breed))
    elif arguments.techniques:
        count = data.capped(FOR_A_LESSON)
        header = ["Technique", "First puzzle", f"{count} puzzles"]
        table(header, (technique_line(each, count) for each in arguments.techniques))
    else:
        table(PEER_HEADER, lines(data))


if __name__ == "__main__":
    main()
