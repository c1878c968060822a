"""The Log sheet: a table with a row for every elimination and placement."""

from workbench import palette
from workbench.excel import styles
from workbench.excel.audit.trail import PagedTrail
from workbench.excel.audit_format import FLAGGED, LOG_SHEET, SUMMARY_SHEET
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.writer import Book, Sheet, Style, Value
from workbench.report import Event, events
from workbench.techniques import CATALOGUE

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
_ABOUT = (
    "A row for each digit that is removed from a cell or placed in it. Shaded rows hold only "
    "within an assumption, and fold away above the row that refutes it."
)
_CELL: Style = {"text_wrap": True, "valign": "top", "align": "left", **styles.RULED}
_ACTIONS: dict[str, Style] = {"remove": {}, "place": {"bold": True, "font_color": palette.SOLVED}}


class LogSheet:
    def __init__(self, trail: PagedTrail) -> None:
        self._events = list(events(trail.log, trail.words))
        self._pages = {page.steps[0]: page for page in trail.pages}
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
        sheet.put(1, 0, _ABOUT, {"valign": "vcenter"})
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
        values: tuple[Value, ...] = (
            event.step,
            event.move,
            event.frame,
            event.cell,
            event.digit,
            event.action,
            CATALOGUE[event.technique].name,
            event.witness,
            event.reason,
        )
        for column, value in enumerate(values):
            sheet.put(row, column, value, look)
        flag = (FLAGGED, {**look, **styles.BANNER}) if event.fallback else (None, look)
        sheet.put(row, len(values), *flag)
        if self._rows[event.step] == row and (page := self._pages.get(event.step)):
            column = list(_WIDTHS).index(page.noun)
            sheet.link(row, column, page.target, page.number, look, styles.LINK)
