"""Mark a practice workbook, and write a class's marks as a workbook."""

import os
from collections.abc import Sequence
from typing import BinaryIO

from workbench.excel.practice.reader import read_work
from workbench.excel.table import CENTRED, FIXED_WIDTH, TONES, Column, table_workbook
from workbench.files import Paper, StrPath
from workbench.reading.limits import FILE_BYTES, load_bytes
from workbench.report.marks import COLUMNS, Marks, mark_work
from workbench.wording.practice import marks_summary

_COLUMNS = {
    "file": Column("File"),
    "pupil": Column("Pupil"),
    "result": Column("Result", tones=TONES),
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


def mark_file(source: StrPath | bytes | BinaryIO, name: str = "workbook") -> Marks:
    """Mark a workbook from what was typed into it. Raises `InputError` if it cannot be read.

    `name` is what the marks and the errors call bytes or an open file.
    """
    if isinstance(source, str | os.PathLike):
        name, source = os.fspath(source), load_bytes(source)
    elif not isinstance(source, bytes):
        source = source.read(FILE_BYTES + 1)  # Enough to tell that it is too large.
    return mark_work(read_work(source, name), name)


def marks_workbook(marks: Sequence[Marks], paper: Paper = "a4") -> bytes:
    """The content of a workbook that holds the class's marks."""
    columns, rows = [_COLUMNS[name] for name in COLUMNS], [each.row() for each in marks]
    summary = marks_summary([each.result for each in marks])
    return table_workbook("Marks", columns, rows, summary, paper, "Marks")
