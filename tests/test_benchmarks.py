"""Run each benchmark at a tiny size, as a user without the collections would."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from benchmarks.data import STAND_INS, Data
from tests.support import ROOT, sample

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix", reason="the benchmarks need a Unix system"),
]
needs_qqwing = pytest.mark.skipif(not shutil.which("qqwing"), reason="qqwing is not installed")

# In place of hodoku-py, which no extra installs.
PEER = """
class Solver:
    steps = []
    def solve(self, grid):
        return self
"""


def benchmark(name, *arguments, **environment):
    command = [sys.executable, "-m", f"benchmarks.{name}", *arguments]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True
    )


def tiny(*arguments, **environment):
    done = benchmark(*arguments, "--limit", "1", **environment)
    assert done.returncode == 0, done.stderr
    return done


def program(folder, script):
    path = folder / "other"
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


@pytest.mark.parametrize(
    ("name", "last_row"),
    [
        ("cases", "| `...79.12.9.1.4.8` | multiple |"),
        ("variants", "| 0 | multiple |"),
        ("duplicates", "| Up to six clues | 1 | 1 |"),
        ("engine", "| stand-ins for `top1465.txt` | 2 |"),
        ("rating_speed", "| stand-ins for `top1465.txt` | 1 |"),
        ("soak", "| all | 1 |"),
        ("workbooks", "| easy |"),
    ],
)
def test_stand_ins_are_measured_and_announced(name, last_row):
    done = tiny(name, PATH="")  # Without LibreOffice, which is slow to start.
    assert done.stdout.strip().splitlines()[-1].startswith(last_row)
    assert "seeded puzzles of our own" in done.stderr


def test_the_review_benchmark_grades_and_times_a_whole_solve():
    table = tiny("reviewing", PATH="").stdout
    grades = re.search(r"in a random order: moves \| +\| (.*) \|", table)[1]
    counts = {grade: int(count) for count, grade in map(str.split, grades.split(", "))}
    assert counts.keys() <= {"forced", "leap"}
    assert sum(counts.values()) > 40  # A move for each blank.
    assert float(re.search(r"Median forced move \| 5 ms \| ([\d.]+) ms", table)[1]) > 0


@needs_qqwing
def test_speed_runs_search_explaining_and_scale(tmp_path):
    (tmp_path / "hodoku.py").write_text(PEER)
    script = f'PYTHONPATH={shlex.quote(str(tmp_path))} exec {shlex.quote(sys.executable)} "$@"'
    printed = tiny("speed", PEER_PYTHON=str(program(tmp_path, script))).stdout
    assert (printed.count("| qqwing |"), printed.count("| hodoku-py |")) == (5, 3)
    assert "| 10 of stand-ins for `sudoku17.txt` |" in printed


@needs_qqwing
def test_generating():
    assert tiny("generating").stdout.count("| `generate --level") == 5
    assert "| naked-pair |" in tiny("generating", "naked-pair").stdout


def test_teaching():
    assert "| `mark` | 10 s |" in tiny("teaching").stdout


def test_another_build_runs_apart_from_this_checkout(tmp_path):
    other = program(tmp_path, 'test -z "$PYTHONPATH" && echo something else')
    rows = tiny("builds", "--against", other, PYTHONPATH=str(ROOT)).stdout.strip().splitlines()[2:]
    assert [row.split(" | ")[-1] for row in rows] == [*["no |"] * 7, "not compared |"]
    (row,) = tiny("builds", "--against", other, "--only", "pairs").stdout.strip().splitlines()[2:]
    assert row.startswith("| `audit`, `samples/pairs.txt` |")


def test_a_build_that_fails_is_not_timed(tmp_path):
    done = benchmark("builds", "--against", program(tmp_path, "echo broken >&2; exit 3"))
    assert done.returncode == 1
    assert "exited with 3\nbroken" in done.stderr


@pytest.mark.parametrize(
    ("name", "file"), [("finders", "hodoku-reglib-1.3.txt"), ("rating", "human-times.tsv")]
)
def test_what_nothing_can_stand_in_for_is_named(name, file):
    done = benchmark(name)
    assert (done.returncode, done.stdout) == (1, "")
    assert file in done.stderr
    assert "docs/reference/figures.md" in done.stderr


@pytest.mark.parametrize("place", [".", "data"])
def test_a_collection_that_is_there_is_used(tmp_path, place):
    grid = sample("easy").givens
    (tmp_path / place).mkdir(exist_ok=True)
    (tmp_path / place / "top1465.txt").write_text(f"# {'-' * 81}\n{grid.replace('.', '0')}\n")
    found = Data(tmp_path).collection("top1465.txt")
    assert (found.label, found.grids) == ("`top1465.txt`", [grid])
    assert Data(tmp_path).collection("famous.tsv").label == "stand-ins for `famous.tsv`"


def test_the_manual_lists_each_collection():
    page = (ROOT / "docs" / "reference" / "figures.md").read_text("utf-8")
    assert [name for name in STAND_INS if f"\n| `{name}` |" not in page] == []


def test_faults_planted_in_a_printed_book_are_found_and_placed():
    sound, faulty, _ = tiny("pdf_book").stdout.strip().splitlines()[2:]
    assert sound.endswith("| none |")
    assert "| page 1, grid 2: " in faulty
    assert faulty.endswith("; page 2, grid 1: wrong key; page 2, grid 4: duplicate |")
