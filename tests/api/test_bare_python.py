"""Every job runs on bytes where there is no NumPy, pandas, thread or process, as in a browser."""

import os
import subprocess
import sys

from tests.support import ROOT

ENV = os.environ | {"PYTHONPATH": str(ROOT)}
SCRIPT = """
import _thread, io, os, sys, tempfile, threading

for name in ("numpy", "pandas", "multiprocessing", "concurrent.futures.process", "distributed"):
    sys.modules[name] = None
threading.Thread.start = _thread.start_new_thread = os.fork = None

import workbench as w

def written(write, value, **options):
    write(value, content := io.BytesIO(), **options)
    return content.getvalue()

(puzzle,) = w.read(b"12..3..2.14.4..1 Monday")
assert w.read(io.BytesIO(b"12..3..2.14.4..1"))[0].givens == puzzle.givens
assert w.solve(puzzle) == "1234341221434321"
assert w.is_valid_sudoku([["."] * 9] * 9)
assert w.hint(puzzle).where == "Look at box 2."
assert w.rate(puzzle) == next(w.rate_all(puzzle)).rating

report = w.audit(puzzle)
kinds = ("xlsx", "html", "pdf", "json", "csv")
files = {kind: written(w.write_audit, report, format=kind) for kind in kinds}
assert w.verify(files["xlsx"]) == w.verify(files["json"]) == w.verify(report)
assert w.read(files["xlsx"])[0].givens == puzzle.givens
assert files["pdf"].startswith(b"%PDF")
assert b"Monday" in files["html"] and files["csv"].startswith(b"step,move,")

reviewed = w.review(puzzle, b"r2c2=4; r1c4=3")
assert [move.grade for move in reviewed.moves()] == ["forced", "wrong"]
assert w.review(puzzle, files["xlsx"]).verdict == "unique"
assert w.verify(w.why(puzzle, "r4c2"), allow_open=True)[0].verdict == "open"

book = [*w.generate(14, size=6, seed=1), *w.generate(2, size=4), *w.generate(1, seed=1)]
book += w.generate(1, technique="pointing", size=6, seed=1)
extras = dict(doubt=True, repairs=True, ratings=True, duplicates=True)
findings = list(w.check([*book, ".....1..1.43.31."], **extras))
assert [each.solution for each in findings] == [*(each.key for each in book), ""]
assert findings[-1].repairs
assert written(w.write_book_report, findings, format="xlsx").startswith(b"PK")
assert written(w.write_book_report, findings, format="csv").count(b"\\n") == 20
assert written(w.write_worksheets, book).startswith(b"%PDF")

with tempfile.TemporaryDirectory() as folder:
    assert len(w.write_audits([puzzle], folder)) == len(w.verify(folder)) == 1

practice = written(w.write_practice, puzzle)
assert w.mark(practice).result == next(w.mark_all([practice])).result == "unfinished"
lesson = w.pack(b"Ann\\nBo\\n", technique="naked-pair", size=6, seed=1)
marked = w.mark_class({"ann.xlsx": lesson["workbooks/1-Ann.xlsx"]}, lesson["class.csv"])
assert marked.absent == [(2, "Bo")] and marked.table()[:2] + marked.slips()[:4] == b"PK%PDF"
"""


def test_every_job_runs_and_writes_no_file(tmp_path):
    result = subprocess.run(
        [sys.executable, "-c", SCRIPT], cwd=tmp_path, capture_output=True, text=True, env=ENV
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert not list(tmp_path.iterdir())
