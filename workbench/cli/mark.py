"""`workbench mark`: mark a class's practice workbooks, one row a pupil."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from workbench.cli import options
from workbench.cli.common import UNUSABLE, warn, without_lock_files
from workbench.cli.options import Format, PaperChoice
from workbench.cli.terminal.progress import progress
from workbench.cli.terminal.tables import Tones, print_rows
from workbench.csv_rows import Row, csv_file
from workbench.errors import InputError
from workbench.files import vet_output, write_file

if TYPE_CHECKING:
    from workbench.report.marks import Marks

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")  # Work in the wrong form is reported.
_TABLE_COLUMNS = ("file", "pupil", "result", "cells", "right", "wrong", "missing", "first mistake")
_TONES: Tones = {
    "result": {
        "solved": "good",
        "unfinished": "doubtful",
        "no solution": "bad",
        "unreadable": "bad",
    }
}

Files = Annotated[
    list[str], Argument(metavar="FILE...", help="Practice workbooks, or folders of them.")
]
Outputs = Annotated[
    list[Path] | None,
    Option("--output", "-o", metavar="OUT", help="Also write the marks to a .xlsx or .csv file."),
]


def command(
    sources: Files,
    outputs: Outputs = None,
    form: options.Formatted = Format.table,
    paper: options.Paper = PaperChoice.a4,
) -> None:
    """Mark practice workbooks from what was typed.

    Exits with 2 if a file cannot be read. The others are still marked.
    """
    from workbench.excel.practice import marking
    from workbench.report.marks import COLUMNS, compared
    from workbench.wording.practice import OTHER_PUZZLE, marks_summary

    outputs = outputs or []
    files = [file for source in without_lock_files(sources) for file in _files_of(source, outputs)]
    for output in outputs:
        _vet(output, files)
    with progress(_marked(files), len(files), "file") as stream:
        marks = compared(list(stream))
    if form is Format.table:
        print_rows(_TABLE_COLUMNS, map(_brief, marks), form, _TONES)
    else:
        print_rows(COLUMNS, (each.row() for each in marks), form)
    for each in marks:
        if each.note == OTHER_PUZZLE:
            warn(f"{each.file}: {each.note}")
    for output in outputs:
        if output.suffix.lower() == ".xlsx":
            write_file(output, marking.marks_workbook(marks, paper.value))
        else:
            write_file(output, csv_file(COLUMNS, (each.row() for each in marks)))
    if form is Format.table and len(marks) > 1:
        print(marks_summary([each.result for each in marks]), file=sys.stderr)
    if any(each.result == "unreadable" for each in marks):
        raise Exit(UNUSABLE)


def _files_of(source: str, outputs: Sequence[Path]) -> list[str]:
    """A folder stands for its workbooks, less earlier marks and office programs' hidden files."""
    if not os.path.isdir(source):  # noqa: PTH112 (`Path.is_dir` raises on a name that is too long)
        return [source]
    written = set(map(os.path.realpath, outputs))
    found = [
        str(path)
        for path in sorted(Path(source).glob("*"))
        if path.suffix.lower() in _WORKBOOKS
        and not path.name.startswith(("~$", "."))
        and os.path.realpath(path) not in written
    ]
    return found or [source]


def _vet(output: Path, files: Sequence[str]) -> None:
    """Refuse an output's name before the marking. `-o *.xlsx` must not cost a pupil's work."""
    from workbench.excel.practice import mark_file

    if output.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError(f"{output}: the name must end in .xlsx or .csv")
    vet_output(output, files)
    if not output.is_file():  # To read a pipe would wait for ever.
        return
    try:
        mark_file(output)
    except InputError:
        return
    raise InputError(f"{output}: this is a practice workbook; choose another name for the marks")


def _marked(files: Sequence[str]) -> Iterator["Marks"]:
    from workbench.excel.practice import mark_file
    from workbench.report.marks import Marks

    for file in files:
        try:
            if os.path.isdir(file):  # noqa: PTH112
                raise InputError(f"{file}: there is no workbook in this folder")
            yield mark_file(file)
        except InputError as error:
            warn(str(error), "error")
            yield Marks(file, note=str(error).removeprefix(f"{file}: "))


def _brief(marks: "Marks") -> Row:
    """A row for a screen."""
    file, pupil, result, solved, blanks, right, wrong, missing, _, mistake, *_ = marks.row()
    cells = "" if result == "unreadable" else f"{solved} of {blanks}"
    return file, pupil, result, cells, right, wrong, missing, mistake
