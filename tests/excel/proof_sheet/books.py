"""Workbooks to test a ledger in, and ways to edit them."""

import io
import random
from functools import cache

import openpyxl

from benchmarks.puzzles import damaged
from tests.proof import cases
from tests.proof.forging import EDITS, forged
from tests.proof.logs import prove
from tests.support import random_puzzle
from workbench.api.auditing import audit
from workbench.excel import audit_format as spec
from workbench.excel.audit import audit_workbook
from workbench.excel.audit.names_sheet import write_houses
from workbench.excel.proof_sheet import Ledger
from workbench.excel.writer import Book
from workbench.grid import Puzzle
from workbench.proof.checker import ProofError, check

SMALL = ".4.3.1....2.4.3."
SEVERAL = ".4.3.1....2....."


@cache
def audited(givens, techniques="all", order="rows"):
    """A puzzle's log, and its audit workbook."""
    report = audit(Puzzle(givens), techniques=techniques, order=order)
    return report.to_dict(), audit_workbook(report)


def outcome_of(log):
    """What the Summary's status and its link must read, if they agree with the checker."""
    try:
        check(log)
    except ProofError as error:
        failure = f"The first failure is in step {error.step}"
        return "FAIL", failure if error.step else "The steps hold, but a check fails"
    if log["verdict"] == "open":
        return "PASS", "Every step holds, as far as they go"
    return "PASS", "Every step holds, and the verdict follows"


def opened(data):
    return openpyxl.load_workbook(io.BytesIO(data))


def saved(book):
    """An openpyxl workbook's content, which has no stored results."""
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def with_changes(book, changes):
    """The content of an openpyxl workbook with new values in some cells. It keeps its own."""
    before = {cell: cell.value for cell in changes}
    for cell, value in changes.items():
        cell.value = value
    content = saved(book)
    for cell, value in before.items():
        cell.value = value
    return content


def named(book, name):
    """The cells of a defined name, in reading order."""
    ((sheet, cells),) = book.defined_names[name].destinations
    found = book[sheet][cells]
    return [cell for row in found for cell in row] if ":" in cells else [found]


def ledger_rows(book):
    """The cells of each row of the steps: step, entry, name, count and fallback."""
    ((sheet, cells),) = book.defined_names[spec.LEDGER].destinations
    return book[sheet][cells][1:]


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
    malformed += ("needs format 2", "x1 needs", "regions")  # No `Shape` has such houses.
    return [log for log, _ in cases.ACCEPTED.values() if len(log.get("solutions", ())) < 3] + [
        log
        for log, _, cause in cases.REJECTED.values()
        if not any(words in cause for words in malformed)
    ]


def bare_workbook(log):
    """The least that a ledger's formulas need, for a log that no audit would make."""
    ledger, book = Ledger(log, {}), Book("Bare")
    shape, summary = ledger.verdict.puzzle.shape, book.sheet(spec.SUMMARY_SHEET)
    verdict = spec.summary_places(shape.size)[spec.VERDICT]
    summary.put(*verdict.at(), spec.HEADLINES.get(log["verdict"]))
    grids = log["puzzle"], *log.get("solutions", ())
    for name, grid in zip((spec.GIVENS, *spec.SOLUTIONS), grids, strict=False):
        for cell, mark in enumerate(grid.ljust(shape.area, ".")[: shape.area]):
            summary.put(*ledger.verdict.places()[name].at(*divmod(cell, shape.size)), mark)
    ledger.write_proof(book.sheet(spec.PROOF_SHEET))
    write_houses(book.sheet(spec.NAMES_SHEET), shape)
    ledger.write_lookup(book)
    return book.close()
