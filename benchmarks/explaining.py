"""`explain` beside hodoku-py, each as a whole process on the same puzzles.

The two take turns, and times are the medians of their CPU time.
Install the peer with `pip install hodoku-py==0.2.1`, here or for the Python named by $PEER_PYTHON.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.common import (
    PEER_HEADER,
    WORKBENCH,
    compile_package,
    measure,
    options,
    table,
    write_list,
)
from benchmarks.data import Data
from benchmarks.puzzles import sample

PEER_PYTHON = os.environ.get("PEER_PYTHON", sys.executable)
PEER = """
import sys
from hodoku import Solver
solver = Solver()
for line in sys.stdin:
    print(len(solver.solve(line.strip().replace(".", "0")).steps))
"""


def line(work, target, puzzles, flags, runs):
    with tempfile.TemporaryDirectory() as folder:
        book, answers = Path(folder, "book.txt"), Path(folder, "answers.txt")
        write_list(book, puzzles)
        command, peer = [*WORKBENCH, "explain", *flags], [PEER_PYTHON, "-c", PEER]
        # Our runs stand on both sides of each of theirs, in case the machine's speed drifts.
        our_runs, their_runs = [measure(command, book).cpu], []
        for _ in range(runs):
            their_runs.append(measure(peer, book, answers).cpu)
            assert len(answers.read_text().split()) == len(puzzles)
            our_runs.append(measure(command, book, answers).cpu)
        ours, theirs = median(our_runs), median(their_runs)
        if flags:
            with answers.open() as logs:
                assert [json.loads(log)["verdict"] for log in logs] == ["unique"] * len(puzzles)
        else:
            assert "Verdict: unique" in answers.read_text()
    return work, "hodoku-py", target, f"{ours:.3f} s", f"{theirs:.2f} s", f"{theirs / ours:.1f}x"


def lines(data):
    if subprocess.run([PEER_PYTHON, "-c", "import hodoku"], capture_output=True).returncode:
        print("skipped: hodoku-py is not installed", file=sys.stderr)
        return
    compile_package()
    for name, count, target in (("sudoku17.txt", 200, "15x"), ("top1465.txt", 30, "35x")):
        found = data.collection(name, count)
        work = f"`explain --format json`, {len(found.rows):,} of {found.label}"
        yield line(work, target, found.grids, ["--format", "json"], data.capped(3))
    work = "One easy puzzle explained, from a cold start"
    yield line(work, "1x", [sample("easy").givens], [], data.capped(9))


if __name__ == "__main__":
    table(PEER_HEADER, lines(Data.of(options(__doc__).parse_args())))
