"""Logs of every sort, and the least workbook around a ledger, true or forged."""

import io
import random
from functools import cache

import openpyxl

from tests.proof import cases
from tests.proof.forging import EDITS, forged
from tests.proof.logs import prove
from tests.support import damaged, random_puzzle
from workbench.grid import Puzzle, names_of
from workbench.report.events import effects
from workbench.setting.auditing import audit
from workbench.sheets import audit_format as spec
from workbench.sheets.canvas import Book, address
from workbench.sheets.ledger import Ledger


@cache
def small_logs():
    """A true log for each verdict on 4x4 and 6x6, with nested assumptions where it has any."""
    rng, logs = random.Random(1), {}
    for size in (4, 6):
        while sum(key[0] == size for key in logs) < 4:
            puzzle = random_puzzle(rng, size)
            log = prove(rng.choice([puzzle, damaged(rng, puzzle)]).givens, lazy=2)
            logs.setdefault((size, log["verdict"]), log)
    return logs


def forged_logs(seed, sizes):
    """Each kind of edit, made to each small log that it fits."""
    rng = random.Random(seed)
    logs = [log for (size, _), log in small_logs().items() if size in sizes]
    return [edited for log in logs for edit in EDITS if (edited := forged(rng, log, edit))]


def contract_logs():
    """The checker's own cases, less those whose fault no sheet can spell."""
    malformed = ("is not a list", "malformed", "neither", "the puzzle", "None", "['")
    return [log for log, _ in cases.ACCEPTED.values() if len(log.get("solutions", ())) < 3] + [
        log
        for log, _, cause in cases.REJECTED.values()
        if not any(words in cause for words in malformed)
    ]


def logged(givens, techniques="all", order="easiest"):
    return audit(Puzzle(givens), techniques, order).to_dict()


def edited(data, edit):
    """A workbook after `edit` has changed it in openpyxl, which drops every stored result."""
    book, saved = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
    edit(book)
    book.save(saved)
    return saved.getvalue()


def named(book, name):
    """The cells of a defined name, in reading order."""
    ((sheet, cells),) = book.defined_names[name].destinations
    found = book[sheet][cells]
    return [cell for row in found for cell in row] if ":" in cells else [found]


def bare_workbook(log, names="acba"):
    log = {"steps": [], "solutions": [], **log}
    shape, ledger, book = Puzzle(log["puzzle"]).shape, Ledger(log), Book("Bare")
    summary = book.sheet(spec.SUMMARY_SHEET)
    summary.formula(0, 0, *ledger.status)
    summary.formula(0, 1, *ledger.first_failure)
    summary.put(1, 0, spec.HEADLINES.get(log["verdict"]))
    book.define(spec.PROOF_STATUS, summary, "$A$1")
    book.define(spec.VERDICT, summary, "$A$2")
    for first in range(1, len(log["steps"]) + 1, 7):
        summary.formula(first // 7, 40, *ledger.status_of(first, min(first + 6, len(log["steps"]))))
    grids = zip((spec.GIVENS, *spec.SOLUTIONS), (log["puzzle"], *log["solutions"]), strict=False)
    for index, (name, grid) in enumerate(grids):
        left, last = 10 * index, shape.size - 1
        for cell, mark in enumerate(grid.ljust(shape.area, ".")[: shape.area]):
            row, column = divmod(cell, shape.size)
            value = int(mark) if mark.isdigit() else mark
            summary.put(3 + row, left + column, None if mark == "." and not index else value)
        corners = address(3, left, True), address(3 + last, left + last, True)
        book.define(name, summary, ":".join(corners))
    table = book.sheet(spec.LOG_SHEET)
    for column, heading in enumerate(spec.LOG_HEADINGS):
        table.put(1, column, heading)
    for row, entry in enumerate(effects(log["steps"], names_of(shape, names)), 2):
        flag = spec.FLAGGED if entry.fallback else None
        for column, value in zip((0, 2, 3, 4, 8), (*entry[:4], flag), strict=True):
            table.put(row, column, value)
    ledger.write_proof(book)
    ledger.write_lookup(book)
    return book.close()
