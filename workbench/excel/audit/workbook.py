"""Put an audit workbook together."""

from workbench.excel.audit.frame_sheets import write_frames
from workbench.excel.audit.log_sheet import LogSheet
from workbench.excel.audit.names_sheet import write_names
from workbench.excel.audit.places import places_of
from workbench.excel.audit.summary import write_summary
from workbench.excel.proof_sheet import Ledger
from workbench.excel.writer import Book
from workbench.files import Paper
from workbench.grid import NameStyle
from workbench.report import Report
from workbench.report.frames import framed_log
from workbench.report.summary import summary
from workbench.wording.workbook import TITLE


def audit_workbook(report: Report, names: NameStyle = "acba", paper: Paper = "a4") -> bytes:
    """The content of a report's `.xlsx` file. The same report always gives the same bytes."""
    framed = framed_log(report.log, names)
    places = places_of(framed)
    log_sheet, ledger = LogSheet(framed, places), Ledger(report.to_dict())
    book = Book(report.puzzle.label or TITLE, paper)
    write_summary(book, summary(report, framed), framed, places, ledger)
    write_frames(book, framed, places, log_sheet, ledger)
    log_sheet.write(book)
    ledger.write_proof(book)
    write_names(book, framed.words.names)
    ledger.write_lookup(book)
    return book.close()
