"""How the Proof sheet looks: its columns, its paragraphs and its tables. Rows count from 1."""

from collections.abc import Iterable, Sequence

from workbench import palette
from workbench.excel import styles
from workbench.excel.audit_format import FAIL, PASS
from workbench.excel.proof_sheet.cells import Formula, Row
from workbench.excel.proof_sheet.entries import ROLES
from workbench.excel.wrapping import row_height
from workbench.excel.writer import Sheet, Style

WIDTHS = dict(zip("ABCDEFGHIJK", (7, 13, 19, 8, 9, 9, 11, 8, 8, 9, 90), strict=True))
COLUMNS = {letter: column for column, letter in enumerate(WIDTHS)}
PRINTED = COLUMNS["K"]  # How many columns print. The text of live candidates is far too long.
LINE_HEIGHT = 15

_TEXT: Style = {"text_wrap": True, "valign": "vcenter"}
_RULED: Style = {"bottom": 4, "bottom_color": palette.RULE}
_ENTRY: Style = {"align": "center"}
_LIVE: Style = {**styles.NOTE, "font_name": "Courier New"}
_HEAD: Style = {**styles.TABLE_HEAD, "text_wrap": True}
_SHADED: Style = {"bg_color": palette.UNUSED, "bottom": 1, "bottom_color": palette.RULE}


def _labelled(word: str) -> Style:
    """A number that says what it is, since a link lands far below the headings."""
    return {"num_format": f'"{word} "0;"{word} -"0'}


_STEP_LOOKS = {
    "D": {"num_format": "+0;-0"},
    "F": {**_labelled("line"), **styles.NOTE},
    "G": _labelled("weight"),
    "J": {**_labelled("depth"), **styles.NOTE},
}
_LOOKS_BY_ENTRY = {
    "base": _STEP_LOOKS | {"G": _labelled("lowest")},
    **dict.fromkeys(("start", "cover", "remove", "place", "candidate"), _STEP_LOOKS),
    **dict.fromkeys(ROLES, _STEP_LOOKS | {"A": {"bold": True}, "G": _labelled("slack")}),
}


def show_status(sheet: Sheet, cells: str) -> None:
    """Colour each of `cells`, such as `B2:B9`, for as long as it reads `PASS` or `FAIL`."""
    for word, style in ((PASS, styles.PASS), (FAIL, styles.FAIL)):
        rule = {"type": "cell", "criteria": "==", "value": f'"{word}"'}
        sheet.raw.conditional_format(cells, rule | {"format": sheet.book.format(style)})


def shade_closings(sheet: Sheet, top: int, end: int) -> None:
    rule = {"type": "formula", "criteria": f'=$I{top}<>""', "format": sheet.book.format(_SHADED)}
    sheet.raw.conditional_format(f"A{top}:J{end}", rule)


def section(sheet: Sheet, r: int, title: str) -> None:
    sheet.raw.set_row(r - 1, 2 * LINE_HEIGHT)
    sheet.put(r - 1, 0, title, styles.SECTION, {"valign": "bottom"})


def paragraph(sheet: Sheet, r: int, text: str, first: str = "A", *looks: Style) -> None:
    """Wrap text from a column on. No spreadsheet fits the height of merged cells by itself."""
    left = COLUMNS[first]
    width = sum(list(WIDTHS.values())[left:PRINTED])
    sheet.merge(r - 1, left, 1, PRINTED - left, _TEXT, *looks)
    sheet.put(r - 1, left, text, _TEXT, *looks)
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


def table(sheet: Sheet, top: int, headings: Sequence[str], rows: Iterable[Row]) -> None:
    """Rows from `top` on, under their headings."""
    for column, heading in enumerate(headings):
        sheet.put(top - 2, column, heading, _HEAD, _ENTRY if column < PRINTED else {})
    for row, cells in enumerate(rows, top - 1):
        looks = _LOOKS_BY_ENTRY.get(str(cells["B"]), {})
        for letter, cell in cells.items():
            look = (_LIVE,) if letter == "K" else (_ENTRY, looks.get(letter, {}))
            if isinstance(cell, Formula):
                sheet.formula(row, COLUMNS[letter], *cell, *look)
            elif cell is not None:
                sheet.put(row, COLUMNS[letter], cell, *look)
