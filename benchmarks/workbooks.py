"""What an audit workbook costs to write, keep, verify and recalculate, and how that grows.

Times are CPU seconds of whole processes. LibreOffice's is for loading the workbook and working out
every formula afresh, less its time for an empty workbook.
"""

import re
import resource
import tempfile
from math import nan
from pathlib import Path
from typing import NamedTuple

import openpyxl

from benchmarks import office
from benchmarks.common import WORKBENCH, measure, options, table
from benchmarks.data import Data
from benchmarks.puzzles import SAMPLES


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


def main():
    parser = options(__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a row to measure (default: all)")
    arguments = parser.parse_args()
    data = Data.of(arguments)
    puzzles = {name: SAMPLES / f"{name}.txt" for name in ("easy", "pairs", "chains", "what-if")}
    puzzles |= data.collection("famous.tsv").by_name()
    if unknown := [name for name in arguments.names if name not in puzzles]:
        parser.error(f"no row is named {unknown[0]}: choose from {', '.join(puzzles)}")
    names = (arguments.names or list(puzzles))[: data.limit]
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
