"""The sheets of frames, and what every frame has: its title, links and live status."""

from itertools import groupby

from workbench import palette
from workbench.excel import frame_parts, styles
from workbench.excel.audit.log_sheet import LogSheet
from workbench.excel.audit.move_frame import PlateFrame, draw_plate
from workbench.excel.audit.plates import plate_of
from workbench.excel.audit.row_analysis import Analysis
from workbench.excel.audit.trail import Page, PagedTrail
from workbench.excel.audit_format import LOG_SHEET, PROOF_SHEET, SUMMARY_SHEET
from workbench.excel.proof_sheet import Ledger, show_status
from workbench.excel.ranges import on_sheet
from workbench.excel.writer import Book, Sheet, Style

_FOOT: Style = {**styles.NOTE, "valign": "vcenter"}


def write_rounds(book: Book, trail: PagedTrail, log_sheet: LogSheet, ledger: Ledger) -> None:
    targets = [None, *[page.target for page in trail.pages], None]
    neighbours = zip(targets, targets[2:], strict=False)
    for name, group in groupby(trail.pages, lambda page: page.sheet):
        sheet, pages = book.sheet(name), list(group)
        frame_parts.lay_out(sheet, [page.frame for page in pages])
        sheet.raw.set_zoom(90)
        if any(page.fallback for page in pages):
            sheet.raw.set_tab_color(palette.WARNING)
        for page, (previous, following) in zip(pages, neighbours, strict=False):
            title, home = f"{page.name}: {page.subject}", on_sheet(SUMMARY_SHEET, "A1")
            frame_parts.draw_header(sheet, page.frame, title, previous, home, following)
            _draw_evidence(sheet, page, log_sheet, ledger)
            _draw_body(sheet, trail, page)


def _draw_body(sheet: Sheet, trail: PagedTrail, page: Page) -> None:
    if isinstance(page.frame, PlateFrame):
        draw_plate(sheet, page.frame, plate_of(trail, page), trail.words.names, trail.givens)
    else:
        Analysis(sheet, trail, page).draw()


def _draw_evidence(sheet: Sheet, page: Page, log_sheet: LogSheet, ledger: Ledger) -> None:
    """Whether the ledger accepts the page's steps, and links to them."""
    frame, first, last = page.frame, page.steps[0], page.steps[-1]
    sheet.formula(*frame.status.at(), *ledger.status_of(first, last), styles.STATUS)
    show_status(sheet, frame.status.cells())
    row, column = frame.foot.row, frame.status.column
    steps = f"Steps {first} to {last}:" if last > first else f"Step {first}:"
    sheet.put(row, column - 2, steps, _FOOT, {"align": "right"})
    sheet.link(row, column, log_sheet.place(first), LOG_SHEET, _FOOT, styles.LINK)
    sheet.link(row, column + 1, ledger.place(first), PROOF_SHEET, _FOOT, styles.LINK)
