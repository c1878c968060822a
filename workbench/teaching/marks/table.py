"""A class's marks as a workbook."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.excel.table import CENTRED, FIXED_WIDTH, TONES, Column, add_table
from workbench.excel.writer import Book
from workbench.files.writing import Paper
from workbench.teaching.marks.feedback import CommonMistake
from workbench.teaching.marks.marks import COLUMNS, Marks
from workbench.wording import account as say
from workbench.wording.account import HEADINGS
from workbench.wording.messages import plainly

_NUMBERS = ("solved", "blanks", "right", "wrong", "missing", "frames", "pupils", "times", "number")
_COLUMNS = {
    **{name: Column(heading) for name, heading in HEADINGS.items()},
    **{name: Column(HEADINGS[name], style=CENTRED) for name in _NUMBERS},
    "result": Column(HEADINGS["result"], tones={**TONES, "other puzzle": TONES["unreadable"]}),
    "puzzle": Column(HEADINGS["puzzle"], 26, FIXED_WIDTH, printed=False),
}


def marks_workbook(
    marks: Sequence[Marks],
    paper: Paper = "a4",
    mistakes: Sequence[CommonMistake] = (),
    absent: Sequence[tuple[int, str]] = (),
    notes: Sequence[str] = (),
) -> bytes:
    """The content of a workbook with the class's marks, its mistakes and who has not handed in."""
    book, summary = Book(say.MARKS, paper), say.marks_summary([each.result for each in marks])
    if absent:
        summary += " " + say.ABSENT(names=[name for _, name in absent])
    rows = [replace(each, note=plainly(each.note)).row() for each in marks]
    add_table(book, say.MARKS, say.MARKS, [_COLUMNS[name] for name in COLUMNS], rows, summary)
    if mistakes:
        columns = [_COLUMNS[name] for name in CommonMistake._fields]
        add_table(book, say.MISTAKES, say.COMMONEST, columns, mistakes)
    if absent:
        columns = [_COLUMNS["number"], Column(HEADINGS["pupil"], 40)]
        add_table(book, say.NOT_HANDED_IN, say.NOT_HANDED_IN, columns, absent)
    if notes:
        columns = [Column(HEADINGS["note"], 100)]
        add_table(book, say.NOTES, say.NOTES, columns, [[note] for note in notes])
    return book.close()
