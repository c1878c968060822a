"""Put an audit workbook together."""

from workbench.excel.audit.frame_sheets import write_rounds
from workbench.excel.audit.log_sheet import LogSheet
from workbench.excel.audit.names_sheet import write_names
from workbench.excel.audit.summary import TITLE, write_summary
from workbench.excel.audit.trail import trail_of
from workbench.excel.proof_sheet import Ledger
from workbench.excel.writer import Book
from workbench.files import Paper
from workbench.grid import NameStyle
from workbench.report import Report


def audit_workbook(report: Report, names: NameStyle = "acba", paper: Paper = "a4") -> bytes:
    """The content of a report's `.xlsx` file. The same report always gives the same bytes."""
    trail = trail_of(report.log, names)
    log_sheet, ledger = LogSheet(trail), Ledger(report.to_dict())
    book = Book(report.puzzle.label or TITLE, paper)
    write_summary(book, report, trail, ledger)
    write_rounds(book, trail, log_sheet, ledger)
    log_sheet.write(book)
    ledger.write_proof(book)
    write_names(book, trail.words.names)
    ledger.write_lookup(book)
    return book.close()
