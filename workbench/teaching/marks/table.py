"""Mark a practice workbook, and write a class's marks as a workbook."""

import os
from collections.abc import Sequence
from typing import BinaryIO

from workbench.excel.table import CENTRED, FIXED_WIDTH, TONES, Column, add_table
from workbench.excel.writer import Book
from workbench.files.writing import Paper, StrPath
from workbench.reading.limits import FILE_BYTES, load_bytes
from workbench.teaching.marks.feedback import CommonMistake
from workbench.teaching.marks.marks import COLUMNS, Marked, Marks, mark_work
from workbench.teaching.workbook.reader import read_work
from workbench.wording.account import absent_summary
from workbench.wording.practice import marks_summary

_COLUMNS = {
    "file": Column("File"),
    "pupil": Column("Pupil"),
    "result": Column("Result", tones={**TONES, "other puzzle": TONES["unreadable"]}),
    "solved": Column("Cells solved", style=CENTRED),
    "blanks": Column("Out of", style=CENTRED),
    "right": Column("Right reasons", style=CENTRED),
    "wrong": Column("Wrong", style=CENTRED),
    "missing": Column("Missing", style=CENTRED),
    "frames": Column("Frames used", style=CENTRED),
    "first_mistake": Column("First mistake"),
    "note": Column("Note"),
    "puzzle": Column("Puzzle", 26, FIXED_WIDTH, printed=False),
}
_MISTAKE_COLUMNS = (
    Column("Mistake"),
    Column("Pupils", style=CENTRED),
    Column("Times", style=CENTRED),
    Column("Who"),
)
_ABSENT_COLUMNS = (Column("Number", style=CENTRED), Column("Pupil", 40))


def marked_file(source: StrPath | bytes | BinaryIO, name: str = "workbook") -> Marked:
    """Mark a workbook from what was typed into it. Raises `InputError` if it cannot be read.

    `name` is what the marks and the errors call bytes or an open file.
    """
    name = os.fspath(source) if isinstance(source, str | os.PathLike) else name
    return mark_work(read_work(content_of(source), name), name)


def content_of(source: StrPath | bytes | BinaryIO) -> bytes:
    if isinstance(source, str | os.PathLike):
        return load_bytes(source)
    # An open file gives enough to tell that it is too large.
    return source if isinstance(source, bytes) else source.read(FILE_BYTES + 1)


def marks_workbook(
    marks: Sequence[Marks],
    paper: Paper = "a4",
    mistakes: Sequence[CommonMistake] = (),
    absent: Sequence[tuple[int, str]] = (),
    notes: Sequence[str] = (),
) -> bytes:
    """The content of a workbook with the class's marks, its mistakes and who has not handed in."""
    book = Book("Marks", paper)
    columns, rows = [_COLUMNS[name] for name in COLUMNS], [each.row() for each in marks]
    summary = marks_summary([each.result for each in marks])
    if absent:
        summary += " " + absent_summary([name for _, name in absent])
    add_table(book, "Marks", "Marks", columns, rows, summary)
    if mistakes:
        add_table(book, "Mistakes", "Commonest mistakes", _MISTAKE_COLUMNS, mistakes)
    if absent:
        add_table(book, "Not handed in", "Not handed in", _ABSENT_COLUMNS, absent)
    if notes:
        add_table(book, "Notes", "Notes", [Column("Note", 100)], [[note] for note in notes])
    return book.close()
