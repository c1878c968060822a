"""`workbench mark`: mark a class's practice workbooks, one row a pupil."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from workbench.api.marking import (
    FORMATS,
    ClassMarks,
    class_of,
    mark_each,
    natural_order,
    unnamed_slips,
    workbooks_in,
)
from workbench.api.outputs import format_of
from workbench.cli import options
from workbench.cli.inputs import without_lock_files
from workbench.cli.messages import UNUSABLE, warn
from workbench.cli.terminal.progress import progress
from workbench.cli.terminal.tables import Tones, print_rows
from workbench.csv_rows import Row
from workbench.errors import InputError
from workbench.files import vet_output, write_file
from workbench.report.marks import COLUMNS, Marked, other_puzzles
from workbench.text import printable
from workbench.wording.feedback import absent_summary
from workbench.wording.pack import unprinted
from workbench.wording.practice import NOT_STARTED, OTHER_PUZZLE, marks_summary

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
Feedback = Annotated[
    Path | None,
    Option("--feedback", metavar="OUT.pdf", help="Also write a slip for each pupil."),
]
ClassList = Annotated[
    Path | None,
    Option("--class", metavar="NAMES", help="The pupils' names, to tell who has not handed in."),
]
Font = Annotated[
    Path | None, Option("--font", metavar="FILE.ttf", help="A TrueType font for names on slips.")
]


def command(
    sources: Files,
    outputs: Outputs = None,
    form: options.Formatted = "table",
    paper: options.Paper = "a4",
    feedback: Feedback = None,
    class_list: ClassList = None,
    font: Font = None,
) -> None:
    """Mark practice workbooks from what was typed.

    Exits with 2 if a file cannot be read. The others are still marked.
    """
    outputs = outputs or []
    if sources in (sorted(sources), sorted(sources, key=str.casefold)):  # As a wildcard gives them.
        sources = sorted(sources, key=natural_order)
    files = [file for source in without_lock_files(sources) for file in _files_of(source, outputs)]
    inputs = [str(class_list)] if class_list else []
    for output in outputs:
        _vet(output, [*files, *inputs])
    if feedback:
        format_of(feedback, ["pdf"])
        vet_output(feedback, files)
    pupils = class_of(files, class_list)
    with progress(mark_each(files), len(files), "file") as stream:
        found = list(_with_errors(stream))
    marked = ClassMarks(found, pupils)
    marks = marked.marks
    if form == "table":
        print_rows(_TABLE_COLUMNS, map(_brief, found), form, _TONES)
    else:
        print_rows(COLUMNS, (each.row() for each in marks), form)
    for each in compress(marks, other_puzzles(found)):
        warn(f"{each.file}: {OTHER_PUZZLE}")
    for output in outputs:
        write_file(output, marked.table(format_of(output, FORMATS), paper=paper))
    if feedback:
        write_file(feedback, marked.slips(paper=paper, font=font))
        if unnamed := unnamed_slips(marked, font):
            warn(unprinted(unnamed, "slip"), "note")
    if form == "table" and len(marks) > 1:
        print(marks_summary([each.result for each in marks]), file=sys.stderr)
    if form == "table" and marked.absent and (class_list or len(marks) > 1):
        print(printable(absent_summary([name for _, name in marked.absent])), file=sys.stderr)
    if any(each.result == "unreadable" for each in marks):
        raise Exit(UNUSABLE)


def _files_of(source: str, outputs: Sequence[Path]) -> list[str]:
    """A folder stands for its workbooks, less the marks that an earlier run wrote there."""
    written = set(map(os.path.realpath, outputs))
    found = [file for file in workbooks_in(source) if os.path.realpath(file) not in written]
    return found or [source]


def _vet(output: Path, files: Sequence[str]) -> None:
    """Refuse an output's name before the marking. `-o *.xlsx` must not cost a pupil's work."""
    format_of(output, FORMATS)
    vet_output(output, files)
    # Only a regular file is read: a pipe would wait for ever.
    if output.is_file() and next(mark_each([output])).marks.result != "unreadable":
        raise InputError(
            f"{output}: this is a practice workbook; choose another name for the marks"
        )


def _with_errors(marked: Iterable[Marked]) -> Iterator[Marked]:
    for each in marked:
        if each.marks.result == "unreadable":
            warn(f"{each.marks.file}: {each.marks.note}", "error")
        yield each


def _brief(marked: Marked) -> Row:
    """A row for a screen."""
    file, pupil, result, solved, blanks, right, wrong, missing, _, mistake, *_ = marked.marks.row()
    cells = "" if result == "unreadable" else f"{solved} of {blanks}"
    mistake = mistake if marked.started else NOT_STARTED
    return file, pupil, result, cells, right, wrong, missing, mistake
