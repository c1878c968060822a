"""`workbench mark`: mark a class's practice workbooks, one row a pupil."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from workbench.api import marking
from workbench.api.values import format_of, write_file
from workbench.cli import options
from workbench.cli.messages import UNUSABLE, remark, warn
from workbench.cli.options import option
from workbench.cli.terminal.progress import progress
from workbench.cli.terminal.tables import Tones, print_rows
from workbench.wording import account as say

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


def command(
    sources: Files,
    outputs: list[Path] | None = option(
        "--output -o OUT", "Also write the marks to a .xlsx or .csv file."
    ),
    form: options.Formatted = "table",
    paper: options.Paper = "a4",
    feedback: Path | None = option("--feedback OUT.pdf", "Also write a slip for each pupil."),
    class_list: Path | None = option(
        "--class NAMES", "The pupils' names, to tell who has not handed in."
    ),
    font: Path | None = option("--font FILE.ttf", "A TrueType font for names on slips."),
) -> None:
    """Mark practice workbooks from what was typed.

    Exits with 2 if a file cannot be read. The others are still marked.
    """
    files = marking.files_to_mark(sources, outputs or [], feedback, class_list)
    with progress(files, len(files), "file") as stream:
        marked = marking.mark_class(stream, class_list)
    marks = marked.marks
    if form == "table":
        print_rows(_TABLE_COLUMNS, map(_brief, marks), form, _TONES)
    else:
        print_rows(marking.COLUMNS, (each.row() for each in marks), form)
    for each in marks:
        if each.note not in ("", say.NOT_STARTED):
            warn(f"{each.file}: {each.note}", "error" if each.result == "unreadable" else "warning")
    for warning in marked.warnings:
        warn(warning)
    for note in marked.notes:
        warn(note, "note")
    for output in outputs or []:
        write_file(output, marked.table(format_of(output, marking.FORMATS), paper=paper))
    if feedback:
        write_file(feedback, marked.slips(paper=paper, font=font))
        for note in marking.slip_notes(marked, font):
            warn(note, "note")
    if form == "table" and len(marks) > 1:
        remark(say.marks_summary([each.result for each in marks]))
    if form == "table" and marked.absent and (class_list or len(files) > 1 or not files[0].named):
        remark(say.ABSENT(names=[name for _, name in marked.absent]))
    if any(each.result == "unreadable" for each in marks):
        raise Exit(UNUSABLE)


def _brief(marks: marking.Marks) -> list[str | int]:
    """A row for a screen."""
    whose = [marks.file, marks.pupil, marks.result]
    if marks.result in marking.UNSCORED:
        return [*whose, *[""] * 5]
    counts = marks.right, marks.wrong, marks.missing
    return [*whose, marking.cells_solved(marks), *counts, marks.first_mistake or marks.note]
