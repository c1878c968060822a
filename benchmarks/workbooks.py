"""What an audit workbook costs to write, keep, verify and recalculate, and how that grows.

Times are CPU seconds of whole processes. LibreOffice's is for loading the workbook and working out
every formula afresh, less its time for an empty workbook. The targets: an ordinary audit under 1 MB
and 3 s to recalculate, the hardest under 8 MB and 30 s, and a 16x16 under 8 MB and 500 MB of
memory.
"""

import re
import resource
import tempfile
from math import nan
from pathlib import Path
from statistics import median
from typing import NamedTuple

import openpyxl

from benchmarks import office
from benchmarks.common import WORKBENCH, measure, options, table
from benchmarks.data import Data, read_collection
from benchmarks.puzzles import SAMPLES
from workbench.engine import explain
from workbench.grid import Puzzle
from workbench.report.frames import framed_log


class Figures(NamedTuple):
    steps: int
    write: float
    memory: float
    size: float
    verify: float
    recalculate: float


def office_seconds(book):
    """The time to export the first sheet with a forced recalculation, and the text exported."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    (exported,) = office.converted([book], book.parent, "csv")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return sum(after[:2]) - sum(before[:2]), exported.read_bytes()


def office_start(folder, runs):
    """The time for an empty workbook, after a first run has set up the profile."""
    if office.PROGRAM is None:
        print("LibreOffice is not installed, so recalculation is not measured\n")
        return None
    openpyxl.Workbook().save(folder / "empty.xlsx")
    return min(office_seconds(folder / "empty.xlsx")[0] for _ in range(runs))


def figures(puzzle, folder, start):
    book, said = folder / "audit.xlsx", folder / "said.txt"
    written = measure([*WORKBENCH, "audit", puzzle, "-o", book])
    verified = measure([*WORKBENCH, "verify", book], stdout=said)
    assert written.code == verified.code == 0, puzzle
    steps = int(re.search(r"([\d,]+) steps", said.read_text())[1].replace(",", ""))
    recalculate = nan
    if start is not None:
        seconds, summary = office_seconds(book)
        assert b"PASS" in summary, puzzle
        assert b"FAIL" not in summary, puzzle
        recalculate = seconds - start
    size = book.stat().st_size / 1e6
    return Figures(steps, written.cpu, written.megabytes, size, verified.cpu, recalculate)


def frame_counts(collection):
    """How many frames an audit takes, and how many show nothing but exclusions."""
    audits = [
        framed_log(explain(Puzzle(grid), order="rows"), "rc").frames for grid in collection.grids
    ]
    counts = list(map(len, audits))
    idle = sum(frame.main.routine for frames in audits for frame in frames)
    table(
        ["Puzzles", "Median frames (target: 33)", "Most", "Of exclusions alone (target: 5%)"],
        [(collection.label, f"{median(counts):g}", str(max(counts)), f"{idle / sum(counts):.1%}")],
    )


def main():
    parser = options(__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a row to measure (default: all)")
    arguments = parser.parse_args()
    data = Data.of(arguments)
    puzzles = {name: SAMPLES / f"{name}.txt" for name in ("easy", "pairs", "chains", "what-if")}
    puzzles |= data.collection("famous.tsv").by_name()
    if large := data.find("variants/16x16.tsv"):
        puzzles["16x16"] = read_collection(large).grids[0]
    if unknown := [name for name in arguments.names if name not in puzzles]:
        parser.error(f"no row is named {unknown[0]}: choose from {', '.join(puzzles)}")
    names = (arguments.names or list(puzzles))[: data.limit]
    frame_counts(data.collection("euler96.tsv"))
    with tempfile.TemporaryDirectory() as folder:
        start = office_start(Path(folder), data.capped(3))
        found = {name: figures(puzzles[name], Path(folder), start) for name in names}
    ranked = sorted(found.items(), key=lambda item: item[1].steps)
    table(
        ["Puzzle", "Steps", "Write, s", "Memory, MB", "File, MB", "Verify, s", "Recalculate, s"],
        (
            (name, *map(format, each, (",", ".1f", ".0f", ".2f", ".1f", ".1f")))
            for name, each in ranked
        ),
    )
    print("For each 1,000 steps. Linear growth keeps these level, or lets them fall:\n")
    table(
        ["Puzzle", "Write, s", "File, MB", "Verify, s", "Recalculate, s"],
        (
            (name, *(f"{1000 * each / steps:.2f}" for each in (write, *rest)))
            for name, (steps, write, _, *rest) in ranked
        ),
    )


if __name__ == "__main__":
    main()
