"""What an audit workbook costs to write, keep, verify and recalculate, and how that grows.

Times are CPU seconds of whole processes. LibreOffice's is for loading the workbook and working out
every formula afresh, less its time for an empty workbook. Give names of rows to measure only those.
"""

import re
import resource
import shutil
import sys
import tempfile
from math import nan
from pathlib import Path
from typing import NamedTuple

import openpyxl

from benchmarks.common import WORKBENCH, measure, rows, table
from tests.office import converted

SAMPLES = Path(__file__).resolve().parents[1] / "samples"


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
    (exported,) = converted([book], book.parent, "csv")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return sum(after[:2]) - sum(before[:2]), exported.read_bytes()


def office_start(folder):
    """The time for an empty workbook, after a first run has set up the profile."""
    if not (shutil.which("soffice") or shutil.which("libreoffice")):
        print("LibreOffice is not installed, so recalculation is not measured\n")
        return None
    openpyxl.Workbook().save(folder / "empty.xlsx")
    return min(office_seconds(folder / "empty.xlsx")[0] for _ in range(3))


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


def main(names):
    puzzles = {name: SAMPLES / f"{name}.txt" for name in ("easy", "pairs", "chains", "what-if")}
    puzzles |= {row["name"]: row["puzzle"] for row in rows("data/famous.tsv")}
    with tempfile.TemporaryDirectory() as folder:
        start = office_start(Path(folder))
        found = {name: figures(puzzles[name], Path(folder), start) for name in names or puzzles}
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
    main(sys.argv[1:])
