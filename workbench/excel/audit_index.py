"""The index to a book's audits, drawn and read back: a row for each puzzle, with its workbook."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from workbench.excel import styles
from workbench.excel.columns import on_sheet
from workbench.excel.table import HEADER_ROW, Column, add_table
from workbench.excel.writer import Book
from workbench.files.writing import Paper
from workbench.grid import NameStyle
from workbench.reading import limits
from workbench.report import palette
from workbench.report.audit_index import Audited, index_of
from workbench.wording.audit_index import TITLE
from workbench.wording.columns import BY_NAME, VARIANT

INDEX_SHEET = "Index"

_NAMES = ("label", "verdict", "fault", "level", "hardest", "note", "source", "puzzle")
_COLUMNS = {
    "number": on_sheet(BY_NAME["number"]),
    "file": Column("Audit"),
    **{each.name: on_sheet(each) for each in [*map(BY_NAME.__getitem__, _NAMES), *VARIANT]},
}
_COLUMNS["note"] = replace(_COLUMNS["note"], width=48)


class Listed(NamedTuple):
    """What an index says of one workbook. An index of release 1.1.0 has no `puzzle`."""

    file: str
    label: str = ""
    verdict: str = ""
    puzzle: str | None = None
    variant: str = ""
    regions: str = ""


def audit_index(audits: Sequence[Audited], style: NameStyle, paper: Paper) -> bytes:
    """The index's content. Its links are relative, so the folder can be moved or sent."""
    index, book = index_of(audits, style), Book(TITLE, paper)
    unused = {column.name for column in VARIANT if column not in index.columns}
    shown = [name for name in _COLUMNS if name not in unused]
    rows = [[row[name] for name in shown] for row in index.rows]
    add_table(book, INDEX_SHEET, TITLE, [_COLUMNS[name] for name in shown], rows, index.summary)
    sheet = book.raw.get_worksheet_by_name(INDEX_SHEET)
    look = book.format(styles.PROSE, styles.LINK, {"bottom": 1, "bottom_color": palette.RULE})
    for row, each in enumerate(audits, HEADER_ROW + 1):
        if each.file:
            sheet.write_url(row, shown.index("file"), f"external:{each.file}", look)
    return book.close()


def read_index(content: bytes) -> list[Listed] | None:
    """The rows that name a workbook, or None if this workbook is no index."""
    from workbench.reading.xlsx.workbook import Workbook, cell_text

    book = Workbook(content, INDEX_SHEET)
    if INDEX_SHEET not in book.sheets:
        return None
    book.limit_tags([INDEX_SHEET], limits.audit_tags(len(content)))
    rows = ({at: cell_text(value) for at, value, _ in cells} for _, cells in book.rows(INDEX_SHEET))
    fields = {_COLUMNS[name].title: name for name in Listed._fields}
    for row in rows:
        places = {fields[text]: at for at, text in row.items() if text in fields}
        if {"file", "verdict"} <= places.keys():
            found = ({name: each.get(at, "") for name, at in places.items()} for each in rows)
            return [Listed(**each) for each in found if each["file"]]
    return None
