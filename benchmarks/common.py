"""What the benchmarks share: the collections, a measured process, and a table."""

import csv
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

SHARED = Path(__file__).resolve().parents[2] / "shared"
WORKBENCH = [sys.executable, "-m", "workbench"]


class Cost(NamedTuple):
    cpu: float  # Seconds, with those of its own children.
    wall: float
    megabytes: float  # Peak resident memory.
    code: int


def shared(name):
    if not (SHARED / name).exists():
        print(f"skipped: ../shared/{name} is not here")
        sys.exit(0)
    return SHARED / name


def rows(name):
    with shared(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def grids(name, sample=None):
    """The puzzles of a shared list or table as text, or a seeded sample of them."""
    if name.endswith(".tsv"):
        lines = [row["puzzle"] for row in rows(name)]
    else:
        lines = [line for line in shared(name).read_text("utf-8").split() if len(line) == 81]
    if sample and sample < len(lines):
        lines = random.Random(1).sample(lines, sample)
    return [line.replace("0", ".") for line in lines]


def measure(command, stdin=os.devnull, stdout=os.devnull):
    """Run a command to its end, from and to the named files. Needs a Unix system."""
    with Path(stdin).open("rb") as source, Path(stdout).open("wb") as sink:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdin=source, stdout=sink)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(usage.ru_utime + usage.ru_stime, wall, megabytes, process.returncode)


def table(header, lines):
    """Print a Markdown table, each line as soon as it is measured."""
    print(f"| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for line in lines:
        print(f"| {' | '.join(map(str, line))} |", flush=True)
    print()
