"""Draw the report on a book of puzzles: a table, and the grids of each fault."""

from collections.abc import Sequence

from workbench.books.findings import Finding
from workbench.excel import styles
from workbench.excel.board import draw_board
from workbench.excel.columns import on_sheet
from workbench.excel.ranges import Range
from workbench.excel.table import DOUBTFUL, add_table
from workbench.excel.wrapping import row_height
from workbench.excel.writer import Book, Sheet, Style
from workbench.files.writing import Paper
from workbench.grid import Cell, NameStyle
from workbench.reading.account import Account
from workbench.reading.own_names import BOOK_CHECK, FAULTS_SHEET, REPORT_SHEET
from workbench.report.book import BookReport, report_on
from workbench.report.leaflet import Figure
from workbench.wording.findings import EXTRA_KEY, GRIDS_KEY

_GAP = 2  # Columns of the Faults sheet between its three grids.
_PIXELS = 775  # Across them all.
_NARROWEST = 22
_LINE = 115  # Characters that fit there.
_PAGE = 900  # Points of height that fit on either paper, at the scale that fits the width.
_MARKED: Style = {**DOUBTFUL, "italic": True, "underline": 1}


def book_report(
    findings: Sequence[Finding],
    style: NameStyle = "acba",
    paper: Paper = "a4",
    account: Account | None = None,
) -> bytes:
    """The report workbook's content."""
    report, book = report_on(findings, style, account), Book(BOOK_CHECK, paper)
    rows = [[row[column.name] for column in report.columns] for row in report.rows]
    columns = list(map(on_sheet, report.columns))
    add_table(book, REPORT_SHEET, BOOK_CHECK, columns, rows, report.summary)
    if report.faults:
        _draw_faults(book.sheet(FAULTS_SHEET, landscape=False), report)
    return book.close()


def _draw_faults(sheet: Sheet, report: BookReport) -> None:
    pitch = max(9, *(fault.puzzle.size for fault in report.faults)) + _GAP
    across = 3 * pitch - _GAP
    pixels = max(_PIXELS // across, _NARROWEST)
    page = _PAGE * across * pixels / _PIXELS  # A wider sheet is printed smaller.
    sheet.raw.set_column_pixels(0, across - 1, pixels)
    has_extra = any(fault.puzzle.shape.extra for fault in report.faults)
    sheet.raw.set_row(0, 32)
    sheet.put(0, 0, report.faults_title, styles.TITLE)
    sheet.put(1, 0, f"{GRIDS_KEY} {EXTRA_KEY}" if has_extra else GRIDS_KEY, styles.NOTE)
    sheet.put(2, 0, report.key, styles.NOTE)
    top, used, breaks = 4, 77.0, []
    for puzzle, heading, text, grids in report.faults:
        sheet.put_merged(Range(top, 0, 1, across), heading, styles.TABLE_HEAD)
        sheet.put_merged(Range(top + 1, 0, 1, across), text, styles.PROSE)
        for at, grid in enumerate(grids):
            _draw_grid(sheet, top + 2, at * pitch, grid)
        heights = [20, row_height(text, _LINE, styles.PROSE), 15, *[18] * puzzle.size, 12]
        for row, height in enumerate(heights, top):
            sheet.raw.set_row(row, height)
        if used + sum(heights) > page:
            breaks.append(top)
            used = 0
        top, used = top + len(heights), used + sum(heights)
    sheet.raw.set_h_pagebreaks(breaks)


def _draw_grid(sheet: Sheet, top: int, left: int, figure: Figure) -> None:
    board, size = figure.board, figure.board.shape.size

    def look(cell: Cell) -> Style:
        marked = _MARKED if cell in board.marked else {}
        return {**styles.CENTRED, **marked, "bold": board.at(cell)[0] == "given"}

    sheet.put(top, left, figure.heading, styles.NOTE)
    for square in draw_board(board, Range(top + 1, left, size, size), look):
        sheet.put(*square.spot, square.value, square.style)
