"""How the Proof sheet looks: its columns, its paragraphs and its tables. Rows count from 1."""

from collections.abc import Iterable, Mapping

from workbench.excel import styles
from workbench.excel.audit_format import FAIL, PASS
from workbench.excel.proof_sheet.cells import WRONG, Formula, Row
from workbench.excel.ranges import Range, column_name
from workbench.excel.wrapping import row_height
from workbench.excel.writer import Sheet, Style
from workbench.report import palette

WIDTHS = dict(zip("ABCDEFG", (7, 13, 26, 7, 9, 82, 10), strict=True))  # The others fold away.
COLUMNS = {column_name(column): column for column in range(38)}
LINE_HEIGHT = 15

_TEXT: Style = {"text_wrap": True, "valign": "vcenter"}
_RULED: Style = {"bottom": 4, "bottom_color": palette.RULE}
_HEAD: Style = {**styles.TABLE_HEAD, **styles.CENTRED, "text_wrap": True}
_SHADED: Style = {"bg_color": palette.UNUSED, "bottom": 1, "bottom_color": palette.RULE}
_LOOKS: dict[str, Style] = {
    **dict.fromkeys("BCEG", styles.CENTRED),
    "A": {**styles.CENTRED, "bold": True},
    "D": {**styles.CENTRED, "num_format": "+0;-0"},
    "F": _TEXT,
}


def lay_out(sheet: Sheet, headings: Mapping[str, str], r: int) -> None:
    """Size the columns, fold the working ones away, and keep their headings in view."""
    for letter, width in WIDTHS.items():
        sheet.raw.set_column(f"{letter}:{letter}", width)
    sheet.raw.outline_settings(True, True, False)  # The button stands left of the group.
    sheet.raw.set_column("G:G", WIDTHS["G"], None, {"collapsed": True})
    sheet.raw.set_column(len(WIDTHS), len(COLUMNS) - 1, 12, None, {"level": 1, "hidden": True})
    for letter, heading in headings.items():
        sheet.put(r - 1, COLUMNS[letter], heading, _HEAD)
    sheet.raw.set_row(r - 1, 2 * LINE_HEIGHT + 2)
    sheet.raw.freeze_panes(r, 0)
    sheet.raw.repeat_rows(r - 1)


def show_status(sheet: Sheet, cells: str) -> None:
    """Colour each of `cells`, such as `B2:B9`, for as long as it reads `PASS` or `FAIL`."""
    for word, style in ((PASS, styles.PASS), (FAIL, styles.FAIL), (WRONG, styles.FAIL)):
        rule = {"type": "cell", "criteria": "==", "value": f'"{word}"'}
        sheet.raw.conditional_format(cells, rule | {"format": sheet.book.format(style)})


def shade_closings(sheet: Sheet, top: int, end: int) -> None:
    rule = {"type": "formula", "criteria": f'=$A{top}<>""', "format": sheet.book.format(_SHADED)}
    sheet.raw.conditional_format(f"A{top}:F{end}", rule)


def section(sheet: Sheet, r: int, title: str) -> None:
    sheet.raw.set_row(r - 1, 2 * LINE_HEIGHT)
    sheet.put(r - 1, 0, title, styles.SECTION, {"valign": "bottom"})


def paragraph(sheet: Sheet, r: int, text: str, first: str = "A", *looks: Style) -> None:
    """Wrap text from a column on. No spreadsheet fits the height of merged cells by itself."""
    left = COLUMNS[first]
    width = sum(list(WIDTHS.values())[left:])
    sheet.put_merged(Range(r - 1, left, 1, len(WIDTHS) - left), text, _TEXT, *looks)
    sheet.raw.set_row(r - 1, row_height(text, width, _TEXT))


def glossary(sheet: Sheet, top: int, terms: Iterable[tuple[str | Formula, str]]) -> None:
    """A row for each term, or each result, with its meaning beside it."""
    for r, (term, meaning) in enumerate(terms, top):
        sheet.merge(r - 1, 0, 1, COLUMNS["C"], _RULED)
        if isinstance(term, Formula):
            sheet.formula(r - 1, 0, *term, styles.CENTRED, _RULED)
        else:
            sheet.put(r - 1, 0, term, _TEXT, _RULED, {"bold": True})
        paragraph(sheet, r, meaning, "C", _RULED, {"indent": 1})


def table(sheet: Sheet, top: int, rows: Iterable[Row]) -> None:
    """Rows from `top` on."""
    for row, cells in enumerate(rows, top - 1):
        if words := cells.get("F"):
            sheet.raw.set_row(row, row_height(str(words), 1.1 * WIDTHS["F"], _TEXT))
        for letter, cell in cells.items():
            look = (_LOOKS[letter],) if letter in _LOOKS else ()
            if isinstance(cell, Formula):
                sheet.formula(row, COLUMNS[letter], *cell, *look)
            elif cell not in (None, ""):
                sheet.put(row, COLUMNS[letter], cell, *look)
