"""Draw the index to a book's audits: a row for each puzzle, with a link to its workbook."""

from collections.abc import Sequence

from workbench import palette
from workbench.excel import styles
from workbench.excel.table import HEADER_ROW, TONES, Column, add_table
from workbench.excel.writer import Book
from workbench.files import Paper
from workbench.grid import NameStyle
from workbench.own_files import INDEX_SHEET
from workbench.report.audit_index import Audited, index_of
from workbench.wording.audit_index import TITLE

_COLUMNS = {
    "number": Column("#", 6),
    "file": Column("Audit"),
    "label": Column("Label"),
    "verdict": Column("Verdict", tones=TONES),
    "fault": Column("Fault", style={"bold": True, "font_color": palette.PRESET}),
    "level": Column("Level"),
    "hardest": Column("Hardest technique"),
    "note": Column("Note", 48),
    "source": Column("Source"),
}


def audit_index(audits: Sequence[Audited], style: NameStyle, paper: Paper) -> bytes:
    """The index's content. Its links are relative, so the folder can be moved or sent."""
    index, book = index_of(audits, style), Book(TITLE, paper)
    rows = [[row[name] for name in _COLUMNS] for row in index.rows]
    add_table(book, INDEX_SHEET, TITLE, list(_COLUMNS.values()), rows, index.summary)
    sheet = book.raw.get_worksheet_by_name(INDEX_SHEET)
    look = book.format(styles.PROSE, styles.LINK, {"bottom": 1, "bottom_color": palette.RULE})
    for row, each in enumerate(audits, HEADER_ROW + 1):
        if each.file:
            sheet.write_url(row, list(_COLUMNS).index("file"), f"external:{each.file}", look)
    return book.close()
