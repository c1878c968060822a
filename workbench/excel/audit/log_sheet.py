"""The Log sheet: a table with a row for every elimination and placement."""

from workbench.excel import styles
from workbench.excel.audit.places import Places
from workbench.excel.audit_format import FLAGGED, HOME, LOG_SHEET, SUMMARY_SHEET, Told
from workbench.excel.proof_sheet import Ledger
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.wrapping import row_height
from workbench.excel.writer import Sheet, Style, Value
from workbench.report import palette
from workbench.report.events import Event
from workbench.report.frames import FramedLog
from workbench.report.log_rows import log_rows
from workbench.wording import sheets
from workbench.wording.frames import NOUNS, whose
from workbench.wording.workbook import LOG_INTRODUCTION

_WIDTHS = {
    "Step": 7,
    "Move": 8,
    "Frame": 8,
    "Cell": 9,
    "Digit": 8,
    "Action": 11,
    "Technique": 16,
    "Witness": 16,
    "Reason": 60,
    "Fallback": 10,
}
_BY = {"By": 20}  # Only in a person's solve.
_TELLING = "1234adpy"  # Characters that tell the texts of any column apart.
_HEAD = 2  # The row of the headings.
_DEEPEST_FOLD = 7  # Spreadsheets have no more levels of outline.
_CELL: Style = {"text_wrap": True, "valign": "top", "align": "left", **styles.RULED}
_ACTIONS: dict[str, Style] = {"remove": {}, "place": {"bold": True, "font_color": palette.SOLVED}}


class LogSheet:
    """`told` has what the Log says of each step, for the ledger."""

    def __init__(self, framed: FramedLog, places: Places) -> None:
        log = framed.log
        self._events = list(log_rows(framed))
        self._widths = _WIDTHS | _BY if log.order == "person" else _WIDTHS
        self._links = {at.steps[0]: (places.frame(at.number), at.number) for at in framed.frames}
        self._link_column = list(_WIDTHS).index(NOUNS[log.order])
        self._rows: dict[int, int] = {}  # The first row of each step.
        self._heights: dict[int, float] = {}  # Of each step's rows.
        self.told: dict[int, Told] = {}
        for row, at in enumerate(self._events, _HEAD + 1):
            if self._rows.setdefault(at.step, row) == row:
                texts = {"Technique": at.technique, "Witness": at.witness, "Reason": at.reason}
                self._heights[at.step] = max(
                    row_height(texts[key], 1.1 * _WIDTHS[key], {}) for key in texts
                )
                by = whose(log.moves[at.move - 1]) if log.order == "person" else None
                self.told[at.step] = Told(
                    at.technique, at.reason, at.move, at.frame, at.witness, by
                )

    def place(self, step: int) -> str:
        """The first row of a step, as a target for `Sheet.link`."""
        return on_sheet(LOG_SHEET, Range(self._rows[step], 0, 1, len(_WIDTHS)).cells())

    def write(self, sheet: Sheet, ledger: Ledger) -> None:
        last = len(self._widths) - 1
        sheet.raw.set_row(0, 30)
        sheet.put(0, 0, sheets.LOG_TITLE, styles.TITLE)
        sheet.link(0, last, HOME, SUMMARY_SHEET, styles.LINK, styles.CENTRED)
        sheet.raw.set_row(1, 22)
        sheet.put(1, 0, LOG_INTRODUCTION, {"valign": "vcenter"})
        for column, (heading, width) in enumerate(self._widths.items()):
            sheet.raw.set_column(column, column, width)
            sheet.put(_HEAD, column, heading, styles.TABLE_HEAD)
        rows = [self._write_row(sheet, *each) for each in enumerate(self._events, _HEAD + 1)]
        sheet.raw.autofilter(_HEAD, 0, _HEAD + len(rows), last)
        sheet.raw.freeze_panes(_HEAD + 1, 0)
        sheet.raw.repeat_rows(_HEAD)
        if len(rows) > 1:
            ledger.shown.add(sheets.LOG_PART, on_sheet(LOG_SHEET, "A1"), [self._sums(rows)])

    def _write_row(self, sheet: Sheet, row: int, event: Event) -> list[Value]:
        look = {**_CELL, **_ACTIONS.get(event.action, {"bold": True})}
        if event.depth:
            look["bg_color"] = palette.WARNING_SHADE
        sheet.raw.set_row(
            row, self._heights[event.step], None, {"level": min(event.depth, _DEEPEST_FOLD)}
        )
        values: list[Value] = [
            *event[:9],
            FLAGGED if event.fallback else None,
            self.told[event.step].by,
        ]
        for column, value in enumerate(values[: len(self._widths)]):
            sheet.put(row, column, value, {**look, **styles.BANNER} if value == FLAGGED else look)
        if self._rows[event.step] == row and (link := self._links.get(event.step)):
            sheet.link(row, self._link_column, *link, look, styles.LINK)
        return values

    def _sums(self, rows: list[list[Value]]) -> list[str]:
        """Conditions that survive sorting whole rows, but not sorting some of the columns.

        Each adds up the steps: times a column of numbers, or where a column has some character.
        """
        steps, *columns = (
            on_sheet(LOG_SHEET, Range(_HEAD + 1, at, len(rows)).cells())
            for at in range(len(self._widths))
        )
        sums = []
        for at, cells in enumerate(columns, 1):
            pairs = [(event.step, row[at]) for event, row in zip(self._events, rows, strict=True)]
            if numbers := [step * value for step, value in pairs if isinstance(value, int)]:
                sums.append(f"SUMPRODUCT({steps},{cells})={sum(numbers)}")
                continue
            texts = [(step, str(value or "").lower()) for step, value in pairs]
            for letter in _TELLING:
                found = [step for step, text in texts if letter in text]
                if 0 < len(found) < len(rows):
                    sums.append(f'SUMIF({cells},"*{letter}*",{steps})={sum(found)}')
        return sums
