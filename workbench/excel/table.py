"""Rows as a sheet that filters, keeps its header in view, and prints one page wide."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from workbench.excel import styles
from workbench.excel.ranges import Range, address
from workbench.excel.wrapping import row_height
from workbench.excel.writer import Book, Sheet, Style, Value
from workbench.files.writing import Paper
from workbench.reading.own_names import REPORT_SHEET
from workbench.report import palette

DOUBTFUL: Style = {"bold": True, "font_color": palette.WARNING, "bg_color": palette.WARNING_SHADE}
TONES: dict[Value, Style] = {  # For verdicts and for pupils' results.
    **dict.fromkeys(("unique", "solved"), styles.PASS),
    **dict.fromkeys(("multiple", "unfinished"), DOUBTFUL),
    **dict.fromkeys(("none", "invalid", "no solution", "no puzzle", "unreadable"), styles.PRESET),
}
CENTRED: Style = {"align": "center"}
FIXED_WIDTH: Style = {"font_name": "Courier New", "font_size": 8}

HEADER_ROW = 2  # Under the title and the summary.
ROWS_A_SHEET = 1_000_000

_CELL: Style = {**styles.PROSE, "bottom": 1, "bottom_color": palette.RULE}
_SUMMARY: Style = {**styles.PROSE, "font_color": palette.FAINT}
_FILTER_BUTTON = 4  # Its width, in characters.
_WIDEST = 48


@dataclass(frozen=True)
class Column:
    """A column's title and look. `tones` gives some of its values a style of their own.

    Without a `width`, in characters, it fits its values up to a limit. Longer text wraps. Last
    columns that are not `printed` stay off the paper, so that the others print larger.
    """

    title: str
    width: float | None = None
    style: Style = field(default_factory=dict)
    tones: Mapping[Value, Style] = field(default_factory=dict)
    printed: bool = True


def table_workbook(
    title: str,
    columns: Sequence[Column],
    rows: Sequence[Sequence[Value]],
    summary: str = "",
    paper: Paper = "a4",
    name: str = REPORT_SHEET,
) -> bytes:
    """The content of a workbook that holds one table, on a sheet called `name`."""
    book = Book(title, paper)
    add_table(book, name, title, columns, rows, summary)
    return book.close()


def add_table(
    book: Book,
    name: str,
    title: str,
    columns: Sequence[Column],
    rows: Sequence[Sequence[Value]],
    summary: str = "",
) -> list[Sheet]:
    """Add a sheet with a title, a summary and the table; more sheets if one is too few."""
    sheets = []
    for number, start in enumerate(range(0, len(rows) or 1, ROWS_A_SHEET), 1):
        sheet = book.sheet(name if number == 1 else f"{name} {number}")
        sheet.raw.set_row(0, 32)
        sheet.put(0, 0, title, styles.TITLE)
        _fill(sheet, columns, rows[start : start + ROWS_A_SHEET], summary)
        sheets.append(sheet)
    return sheets


def _fill(
    sheet: Sheet, columns: Sequence[Column], rows: Sequence[Sequence[Value]], summary: str
) -> None:
    heights = [22.0] + [18.0] * len(rows)
    printed = []  # The widths of the columns on the page.
    for at, column in enumerate(columns):
        values = [row[at] for row in rows]
        longest = max((len(str(value)) for value in values if value is not None), default=0)
        fitted = max(len(column.title) + _FILTER_BUTTON, min(longest + 2, _WIDEST))
        width = column.width or fitted
        printed += [width] if column.printed else []
        sheet.raw.set_column(at, at, width)
        align = {"align": column.style.get("align", "left")}
        sheet.put(HEADER_ROW, at, column.title, styles.TABLE_HEAD, align)
        number_style = {**_CELL, **align, **column.style}
        text_style = {**number_style, **styles.TEXT}
        for row, value in enumerate(values, HEADER_ROW + 1):
            # Excel shows long text as #### in a cell that has the text format.
            is_short_text = isinstance(value, str) and len(value) < 256
            style = text_style if is_short_text else number_style
            sheet.put(row, at, value, style, column.tones.get(value, {}))
            if isinstance(value, str) and (len(value) > width - 2 or "\n" in value):
                needed = row_height(value, width, style)
                heights[row - HEADER_ROW] = max(heights[row - HEADER_ROW], needed)
    for row, height in enumerate(heights, HEADER_ROW):
        sheet.raw.set_row(row, height)
    corner = (HEADER_ROW + len(rows), len(columns) - 1)
    sheet.raw.autofilter(HEADER_ROW, 0, *corner)
    sheet.raw.ignore_errors({"number_stored_as_text": f"A1:{address(*corner)}"})
    sheet.raw.freeze_panes(HEADER_ROW + 1, 0)
    sheet.raw.repeat_rows(HEADER_ROW)
    sheet.raw.print_area(0, 0, corner[0], len(printed) - 1)
    sheet.put_merged(Range(1, 0, 1, len(printed)), summary, _SUMMARY)
    sheet.raw.set_row(1, row_height(summary, sum(printed), _SUMMARY) + 4)
