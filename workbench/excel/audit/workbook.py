"""Put an audit workbook together."""

from workbench.excel import audit_format as spec
from workbench.excel.audit.cells_sheet import write_cells
from workbench.excel.audit.frames_sheet import FramesSheet
from workbench.excel.audit.log_sheet import LogSheet
from workbench.excel.audit.moves_sheet import write_moves
from workbench.excel.audit.names_sheet import write_names
from workbench.excel.audit.parts import Part
from workbench.excel.audit.places import Places
from workbench.excel.audit.summary import SummarySheet
from workbench.excel.proof_sheet import Ledger
from workbench.excel.writer import Book
from workbench.files.writing import Paper
from workbench.grid import NameStyle
from workbench.report import Report
from workbench.report.frames import framed_log
from workbench.report.judged import trail_rows
from workbench.report.summary import summary
from workbench.wording.workbook import TITLE


def audit_workbook(report: Report, names: NameStyle = "acba", paper: Paper = "a4") -> bytes:
    """The content of a report's `.xlsx` file. The same report always gives the same bytes."""
    framed = framed_log(report.log, names)
    places = Places(framed)
    log = LogSheet(framed, places)
    ledger = Ledger(report.to_dict(), log.told, names)
    book = Book(report.puzzle.label or TITLE, paper)
    shown = summary(report, framed)
    SummarySheet(book.sheet(spec.SUMMARY_SHEET), shown, framed, places, ledger).write()
    FramesSheet(book.sheet(spec.FRAMES_SHEET, landscape=False), framed, places, log, ledger).write()
    write_cells(book.sheet(spec.CELLS_SHEET), framed, log.told, places, ledger)
    log.write(book.sheet(spec.LOG_SHEET), ledger)
    if report.judgements:
        pupil = report.puzzle.label if report._pupil is None else report._pupil
        write_moves(book, trail_rows(report.judgements, framed.words), pupil)
    proof = book.sheet(spec.PROOF_SHEET)  # It is filled last, since it checks all the others.
    write_names(Part(book.sheet(spec.NAMES_SHEET, landscape=False), ledger), framed.words.names)
    ledger.write_proof(proof)
    ledger.write_lookup(book)
    return book.close()
