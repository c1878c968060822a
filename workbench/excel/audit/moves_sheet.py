"""The sheet of a person's moves: each as it was typed, with its grade. `mark` reads it back."""

from collections.abc import Sequence

from workbench.excel import styles
from workbench.excel.audit_format import MOVES_HEADINGS, MOVES_SHEET
from workbench.excel.table import CENTRED, DOUBTFUL, Column, add_table
from workbench.excel.writer import Book, Style, Value
from workbench.report.judged import JudgedMove
from workbench.wording.workbook import MOVES_INTRODUCTION

_TONES: dict[Value, Style] = {
    **dict.fromkeys(("leap", "guess"), DOUBTFUL),
    **dict.fromkeys(("wrong", "unreadable"), styles.PRESET),
}
_COLUMNS = (
    Column(MOVES_HEADINGS[0], style=CENTRED),
    Column(MOVES_HEADINGS[1], 36),
    Column("Grade", 14, tones=_TONES),
    Column("Remark", 80),
)


def write_moves(book: Book, moves: Sequence[JudgedMove]) -> None:
    rows = [(each.line, each.move, each.grade, each.reason) for each in moves]
    add_table(book, MOVES_SHEET, MOVES_SHEET, _COLUMNS, rows, MOVES_INTRODUCTION)
