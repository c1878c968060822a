"""Puzzles that tripped other tools: `check` must answer each within a second, from a cold start."""

import csv
import tempfile
from pathlib import Path

from benchmarks.common import WORKBENCH, measure, options, table
from benchmarks.data import Data

TARGET_SECONDS = 1
WAYS = [["--format", "csv"], [], ["--repairs"]]  # The table also names the cells in doubt.


def lines(cases):
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "output.csv")
        for case in cases:
            command = [*WORKBENCH, "check", case["puzzle"]]
            seconds = [measure([*command, *WAYS[0]], stdout=output).cpu]
            (row,) = csv.DictReader(output.read_text().splitlines())
            assert case.get("verdict") in (None, row["verdict"]), case
            seconds += [measure([*command, *way]).cpu for way in WAYS[1:]]
            met = "yes" if max(seconds) < TARGET_SECONDS else "NO"
            figures = [f"{each:.2f} s" for each in seconds]
            yield f"`{case['puzzle'][:16]}`", row["verdict"], *figures, met


def main():
    label, cases = Data.of(options(__doc__).parse_args()).collection("cases.tsv")
    header = [f"Start of the puzzle, {label}", "Verdict", "CSV", "Table", "With repairs"]
    table([*header, "Within a second"], lines(cases))


if __name__ == "__main__":
    main()
