"""The sheet of a person's moves: each as it was typed, with its grade. `mark` reads it back."""

from collections.abc import Sequence

from workbench.excel import styles
from workbench.excel.audit_format import MOVES_HEADINGS, MOVES_SHEET, SOLVED_BY
from workbench.excel.table import CENTRED, DOUBTFUL, FIXED_WIDTH, Column, add_table
from workbench.excel.writer import Book, Style, Value
from workbench.reviewing.trail import TrailRow
from workbench.wording.reviews import MOVES_INTRODUCTION, NAME

_TONES: dict[Value, Style] = {
    **dict.fromkeys(("leap", "guess"), DOUBTFUL),
    **dict.fromkeys(("wrong", "wrong witness", "wrong reason", "unreadable"), styles.PRESET),
}
_COLUMNS = (
    Column(MOVES_HEADINGS["line"], style=CENTRED),
    Column(MOVES_HEADINGS["move"], 30),
    Column(MOVES_HEADINGS["grade"], 16, tones=_TONES),
    Column(MOVES_HEADINGS["status"], 12),
    Column(MOVES_HEADINGS["help"], 9),
    Column(MOVES_HEADINGS["remark"], 70),
    Column(MOVES_HEADINGS["until"], style=CENTRED, printed=False),
    Column(MOVES_HEADINGS["seal"], style=FIXED_WIDTH, printed=False),
)


def write_moves(book: Book, moves: Sequence[TrailRow], pupil: str) -> None:
    (sheet,) = add_table(book, MOVES_SHEET, MOVES_SHEET, _COLUMNS, moves, MOVES_INTRODUCTION)
    sheet.put(0, 4, f"{NAME}:" if pupil else "", {"align": "right"})
    sheet.put(0, 5, pupil, styles.TEXT, {"bold": True})
    book.define(SOLVED_BY, sheet, "$F$1")
