"""The least workbook around a ledger, which can be written from any log, true or forged."""

from workbench.grid import Puzzle, names_of
from workbench.sheets import audit_format as spec
from workbench.sheets.canvas import Book, address
from workbench.sheets.ledger import Ledger


def bare_workbook(log, names="acba"):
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
    for row, entry in enumerate(spec.log_rows(log, names_of(shape, names)), 2):
        flag = spec.FLAGGED if entry.fallback else None
        for column, value in zip((0, 2, 3, 4, 8), (*entry[:4], flag), strict=True):
            table.put(row, column, value)
    ledger.write_proof(book)
    ledger.write_lookup(book)
    return book.close()
