"""Put an audit workbook together."""

from workbench.files import Paper
from workbench.grid import NameStyle
from workbench.report import Report
from workbench.sheets.audit.log_sheet import LogSheet
from workbench.sheets.audit.names_sheet import write_names
from workbench.sheets.audit.rounds import write_rounds
from workbench.sheets.audit.summary import TITLE, write_summary
from workbench.sheets.audit.trail import trail_of
from workbench.sheets.canvas import Book
from workbench.sheets.ledger import Ledger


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
