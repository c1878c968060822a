"""The sheets of frames, and what every frame has: its title, links and live status."""

from itertools import groupby

from workbench import palette
from workbench.excel import frame_parts, styles
from workbench.excel.audit.log_sheet import LogSheet
from workbench.excel.audit.move_frame import MoveLayout, draw_move_frame
from workbench.excel.audit.places import Places
from workbench.excel.audit.row_analysis import draw_row_analysis
from workbench.excel.audit_format import LOG_SHEET, PROOF_SHEET, SUMMARY_SHEET
from workbench.excel.frame_layout import Frame as Layout
from workbench.excel.proof_sheet import Ledger, show_status
from workbench.excel.ranges import on_sheet
from workbench.excel.writer import Book, Sheet, Style
from workbench.report.frames import FramedLog
from workbench.report.move_frames import move_frame
from workbench.report.row_analysis import row_analysis

_FOOT: Style = {**styles.NOTE, "valign": "vcenter"}


def write_frames(
    book: Book, framed: FramedLog, places: Places, log: LogSheet, ledger: Ledger
) -> None:
    names, home = framed.words.names, on_sheet(SUMMARY_SHEET, "A1")
    targets = {number: place.target for number, place in places.items()}
    for name, group in groupby(framed.frames, lambda frame: places[frame.number].sheet):
        sheet, frames = book.sheet(name), list(group)
        layouts = [places[frame.number].layout for frame in frames]
        frame_parts.lay_out(sheet, layouts)
        sheet.raw.set_zoom(90)
        if any(frame.move.fallback for frame in frames):
            sheet.raw.set_tab_color(palette.WARNING)
        for frame, layout in zip(frames, layouts, strict=True):
            links = targets.get(frame.number - 1), home, targets.get(frame.number + 1)
            frame_parts.draw_header(sheet, layout, f"{frame.name}: {frame.subject}", *links)
            _draw_evidence(sheet, layout, frame.steps, log, ledger)
            if (row := frame.move.row) is not None:
                draw_row_analysis(sheet, layout, row_analysis(framed, frame, row), names, places)
            else:
                assert isinstance(layout, MoveLayout)
                draw_move_frame(sheet, layout, move_frame(framed, frame), names)


def _draw_evidence(
    sheet: Sheet, layout: Layout, steps: range, log: LogSheet, ledger: Ledger
) -> None:
    """Whether the ledger accepts a frame's steps, and links to them."""
    first, last = steps[0], steps[-1]
    sheet.formula(*layout.status.at(), *ledger.status_of(first, last), styles.STATUS)
    show_status(sheet, layout.status.cells())
    row, column = layout.foot.row, layout.status.column
    label = f"Steps {first} to {last}:" if last > first else f"Step {first}:"
    sheet.put(row, column - 2, label, _FOOT, {"align": "right"})
    sheet.link(row, column, log.place(first), LOG_SHEET, _FOOT, styles.LINK)
    sheet.link(row, column + 1, ledger.place(first), PROOF_SHEET, _FOOT, styles.LINK)
