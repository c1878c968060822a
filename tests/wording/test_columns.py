"""One line in `wording/columns.py` gives a column of `check` to every output."""

import json
import os
import subprocess
import sys
from pathlib import Path

from openpyxl import load_workbook

PUZZLE = ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6..."
WITH_CLUES = """
import sys
from workbench.wording import columns
clues = lambda it, _: 81 - it.puzzle.givens.count(".")
columns.FINDINGS += (columns.Column("clues", clues, "Clues", 6.5, on_screen=True),)
import workbench, workbench.cli
if sys.argv[1] == "frame":
    print(workbench.check("list.txt").to_frame().clues[0])
else:
    workbench.cli.main(["check", "list.txt", *sys.argv[1:]])
"""


def test_a_new_column_reaches_every_output(tmp_path):
    (tmp_path / "list.txt").write_text(f"{PUZZLE}\n" * 600)

    def lines(*arguments):
        env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
        command = [sys.executable, "-c", WITH_CLUES, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True).splitlines()

    header, row, *_ = lines("--format", "csv")
    assert (header.split(",")[-1], row.split(",")[-1]) == ("clues", "17")
    assert json.loads(lines("--format", "json")[0])["clues"] == 17
    assert lines("frame") == ["17"]
    (tmp_path / "list.txt").write_text(PUZZLE)
    header, row = lines("--no-ratings", "-o", "report.xlsx", "-o", "report.csv")
    assert (header.split()[-1], row.split()[-1]) == ("clues", "17")
    assert (tmp_path / "report.csv").read_text().endswith(",17\n")
    titles, values = load_workbook(tmp_path / "report.xlsx").active.iter_rows(3, values_only=True)
    assert values[titles.index("Clues")] == values[titles.index("Solutions") + 1] == 17
