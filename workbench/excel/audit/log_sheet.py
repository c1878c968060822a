"""The Log sheet: a table with a row for every elimination and placement."""

from workbench import palette
from workbench.excel import styles
from workbench.excel.audit.places import Places
from workbench.excel.audit_format import FLAGGED, LOG_SHEET, SUMMARY_SHEET
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.writer import Book, Sheet, Style
from workbench.report import Event, events
from workbench.report.frames import FramedLog
from workbench.techniques import CATALOGUE
from workbench.wording.frames import NOUNS
from workbench.wording.workbook import LOG_INTRODUCTION

_WIDTHS = {
    "Step": 8,
    "Move": 9,
    "Frame": 9,
    "Cell": 8,
    "Digit": 8,
    "Action": 13,
    "Technique": 18,
    "Witness": 20,
    "Reason": 84,
    "Fallback": 11,
}
_HEAD = 2  # The row of the headings.
_DEEPEST_FOLD = 7  # Spreadsheets have no more levels of outline.
_CELL: Style = {"text_wrap": True, "valign": "top", "align": "left", **styles.RULED}
_ACTIONS: dict[str, Style] = {"remove": {}, "place": {"bold": True, "font_color": palette.SOLVED}}


class LogSheet:
    def __init__(self, framed: FramedLog, places: Places) -> None:
        self._events = list(events(framed.log, framed.words))
        self._links = {at.steps[0]: (places[at.number].target, at.number) for at in framed.frames}
        self._link_column = list(_WIDTHS).index(NOUNS[framed.log.order])
        self._rows: dict[int, int] = {}  # The first row of each step.
        for row, event in enumerate(self._events, _HEAD + 1):
            self._rows.setdefault(event.step, row)

    def place(self, step: int) -> str:
        """The first row of a step, as a target for `Sheet.link`."""
        return on_sheet(LOG_SHEET, Range(self._rows[step], 0, 1, len(_WIDTHS)).cells())

    def write(self, book: Book) -> None:
        sheet, last = book.sheet(LOG_SHEET), len(_WIDTHS) - 1
        sheet.raw.set_row(0, 30)
        sheet.put(0, 0, "The log", styles.TITLE)
        sheet.link(0, last, on_sheet(SUMMARY_SHEET, "A1"), "Summary", styles.LINK, styles.CENTRED)
        sheet.raw.set_row(1, 22)
        sheet.put(1, 0, LOG_INTRODUCTION, {"valign": "vcenter"})
        for column, (heading, width) in enumerate(_WIDTHS.items()):
            sheet.raw.set_column(column, column, width)
            sheet.put(_HEAD, column, heading, styles.TABLE_HEAD)
        for row, event in enumerate(self._events, _HEAD + 1):
            self._write_row(sheet, row, event)
        sheet.raw.autofilter(_HEAD, 0, _HEAD + len(self._events), last)
        sheet.raw.freeze_panes(_HEAD + 1, 0)
        sheet.raw.repeat_rows(_HEAD)

    def _write_row(self, sheet: Sheet, row: int, event: Event) -> None:
        look = {**_CELL, **_ACTIONS.get(event.action, {"bold": True})}
        if event.depth:
            look["bg_color"] = palette.WARNING_SHADE
            sheet.raw.set_row(row, None, None, {"level": min(event.depth, _DEEPEST_FOLD)})
        *values, fallback, _ = event._replace(technique=CATALOGUE[event.technique].name)
        for column, value in enumerate(values):
            sheet.put(row, column, value, look)
        flag = (FLAGGED, {**look, **styles.BANNER}) if fallback else (None, look)
        sheet.put(row, len(values), *flag)
        if self._rows[event.step] == row and (link := self._links.get(event.step)):
            sheet.link(row, self._link_column, *link, look, styles.LINK)
