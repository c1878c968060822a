"""`workbench mark`: mark a class's practice workbooks, one row a pupil."""

import os
import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from workbench.api.class_list import pupils_in
from workbench.api.marking import FORMATS, ClassMarks, account_of, mark_or_reason, unnamed_slips
from workbench.cli import options
from workbench.cli.inputs import without_lock_files
from workbench.cli.messages import UNUSABLE, warn
from workbench.cli.terminal.progress import progress
from workbench.cli.terminal.tables import Tones, print_rows
from workbench.errors import InputError
from workbench.files.csv_rows import Row
from workbench.files.safe_text import printable
from workbench.files.writing import format_of, vet_output, write_file
from workbench.teaching.marks.handed_in import (
    File,
    files_of,
    is_part_of_pack,
    natural_order,
    one_file,
)
from workbench.teaching.marks.marks import COLUMNS, UNSCORED, Marks
from workbench.wording.account import absent_summary
from workbench.wording.pack import unprinted
from workbench.wording.practice import NOT_STARTED, marks_summary

_TABLE_COLUMNS = ("file", "pupil", "result", "cells", "right", "wrong", "missing", "first mistake")
_TONES: Tones = {
    "result": {
        "solved": "good",
        "unfinished": "doubtful",
        "no solution": "bad",
        "other puzzle": "bad",
        "unreadable": "bad",
    }
}

Files = Annotated[
    list[str], Argument(metavar="FILE...", help="Packs, workbooks, or folders or zips of them.")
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
    inputs = [str(class_list)] if class_list else []
    apart = {os.path.realpath(path) for path in (*outputs, class_list, feedback) if path}
    files = [file for source in without_lock_files(sources) for file in _files_of(source, apart)]
    inputs += [*sources, *(file.name for file in files if isinstance(file.path, Path))]
    for output in outputs:
        _vet(output, inputs)
    if feedback:
        format_of(feedback, ["pdf"])
        vet_output(feedback, inputs)
    pupils, notes = pupils_in(class_list) if class_list else ([], [])
    for note in notes:
        warn(note, "note")
    with progress(files, len(files), "file") as stream:
        marked = ClassMarks(account_of(stream, pupils))
    marks = marked.marks
    if form == "table":
        print_rows(_TABLE_COLUMNS, map(_brief, marks), form, _TONES)
    else:
        print_rows(COLUMNS, (each.row() for each in marks), form)
    for each in marks:
        if each.note not in ("", NOT_STARTED):
            warn(f"{each.file}: {each.note}", "error" if each.result == "unreadable" else "warning")
    for warning in marked.warnings:
        warn(warning)
    for note in marked.notes:
        warn(note, "note")
    for output in outputs:
        write_file(output, marked.table(format_of(output, FORMATS), paper=paper))
    if feedback:
        write_file(feedback, marked.slips(paper=paper, font=font))
        if unnamed := unnamed_slips(marked, font):
            warn(unprinted(unnamed, "slip"), "note")
    if form == "table" and len(marks) > 1:
        print(marks_summary([each.result for each in marks]), file=sys.stderr)
    if form == "table" and marked.absent and (class_list or len(files) > 1 or not files[0].named):
        print(printable(absent_summary([name for _, name in marked.absent])), file=sys.stderr)
    if any(each.result == "unreadable" for each in marks):
        raise Exit(UNUSABLE)


def _files_of(source: str, apart: Collection[str]) -> list[File]:
    """A folder's files, less the class list and what an earlier run wrote there.

    One of a pack's own files stays, so that it is refused as an output.
    """
    found = [
        file
        for file in files_of(source)
        if file.named or is_part_of_pack(file) or os.path.realpath(file.path) not in apart
    ]
    return found if any(file.wanted for file in found) else [one_file(source)]


def _vet(output: Path, files: Sequence[str]) -> None:
    """Refuse an output's name before the marking. `-o *.xlsx` must not cost a pupil's work."""
    format_of(output, FORMATS)
    vet_output(output, files)
    # Only a regular file is read: a pipe would wait for ever.
    if output.is_file() and mark_or_reason(one_file(output)).marks.result != "unreadable":
        raise InputError(
            f"{output}: this is a practice workbook; choose another name for the marks"
        )


def _brief(marks: Marks) -> Row:
    """A row for a screen."""
    if marks.result in UNSCORED:
        return marks.file, marks.pupil, marks.result, "", "", "", "", ""
    cells, counts = f"{marks.solved} of {marks.blanks}", (marks.right, marks.wrong, marks.missing)
    mistake = marks.first_mistake or marks.note
    return marks.file, marks.pupil, marks.result, cells, *counts, mistake
