"""This checkout beside another installed build: `check`, `explain` and `audit` as whole processes.

The builds take turns, and who goes first alternates. Several turns follow a run to warm the caches.
Times are medians. A ratio is ours over theirs, so under 1 is faster: the median of the turns, then
the least and the greatest. Wall times need an idle machine.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.common import (
    WORKBENCH,
    compile_package,
    measure,
    options,
    positive,
    table,
    write_list,
)
from benchmarks.data import Data
from benchmarks.puzzles import SAMPLES, in_disguise

HEADER = ["Work", "Our CPU", "Their CPU", "Ratio", "Our wall", "Their wall", "Ratio", "Same output"]

# Each command, with the collections that it is given and how many puzzles of each.
IN_BULK = {
    "check --format csv": {"sudoku17.txt": None, "hardest375.txt": None},
    "explain --format json": {"sudoku17.txt": 200, "top1465.txt": 30},
}
DISGUISED = 200_000


def jobs(data, folder):
    """Each piece of work, with its arguments."""
    easy = SAMPLES / "easy.txt"
    for command in ("check", "explain"):
        yield f"`{command}`, one easy puzzle", [command, easy]
    for command, counts in IN_BULK.items():
        for name, count in counts.items():
            found = data.collection(name, count)
            book = write_list(folder / "book.txt", found.grids)
            yield f"`{command}`, {len(found.rows):,} of {found.label}", [*command.split(), book]
    found, count = data.collection("sudoku17.txt"), data.capped(DISGUISED)
    book = write_list(folder / "book.txt", in_disguise(found.grids, count))
    work = f"`check --format csv`, {count:,} of {found.label} in disguise"
    yield work, ["check", "--format", "csv", book]
    for name in ("pairs.txt", "easy.txt", "what-if.txt")[: data.limit]:
        yield f"`audit`, `samples/{name}`", ["audit", SAMPLES / name, "-o", folder / "audit.xlsx"]


def run(build, arguments, folder):
    """The cost of one run, and what it printed."""
    program, environment = build
    printed, messages = folder / "printed", folder / "messages"
    (folder / "audit.xlsx").unlink(missing_ok=True)
    with messages.open("wb") as sink:
        cost = measure([*program, *arguments], stdout=printed, stderr=sink, env=environment)
    if cost.code:
        command = " ".join(map(str, [*program, *arguments]))
        sys.exit(f"{command} exited with {cost.code}\n{messages.read_text()}")
    return cost, printed.read_bytes()


def compared(ours, theirs):
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
    return f"{median(ours):.2f} s", f"{median(theirs):.2f} s", spread


def lines(data, other, turns, only, folder):
    # A PYTHONPATH that names this checkout would have the other build run our code.
    apart = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    builds = (WORKBENCH, None), ([other], apart)
    for work, arguments in jobs(data, folder):
        if only not in work:
            continue
        if turns > 1:
            for build in builds:
                run(build, arguments, folder)
        ours, theirs = costs = [], []
        outputs = set()
        for turn in range(turns):
            for side in (turn % 2, 1 - turn % 2):
                cost, printed = run(builds[side], arguments, folder)
                costs[side].append(cost)
                outputs.add(printed)
        same = "yes" if len(outputs) == 1 else "no"
        yield (
            work,
            *compared([each.cpu for each in ours], [each.cpu for each in theirs]),
            *compared([each.wall for each in ours], [each.wall for each in theirs]),
            "not compared" if "-o" in arguments else same,
        )


def main():
    parser = options(__doc__)
    parser.add_argument(
        "--against", required=True, metavar="PATH", help="the other build's `workbench` program"
    )
    parser.add_argument(
        "--turns", type=positive, default=6, metavar="N", help="runs of each build (default: 6)"
    )
    parser.add_argument("--only", default="", metavar="TEXT", help="only the rows with this text")
    arguments = parser.parse_args()
    if not shutil.which(arguments.against):
        parser.error(f"{arguments.against} is not a program")
    data = Data.of(arguments)
    compile_package()
    with tempfile.TemporaryDirectory() as folder:
        turns = data.capped(arguments.turns)
        table(HEADER, lines(data, arguments.against, turns, arguments.only, Path(folder)))


if __name__ == "__main__":
    main()
