"""Make worksheets with answer pages, as a PDF."""

from collections.abc import Iterable
from typing import Any

from workbench.api.batches import Batch
from workbench.api.reading import Source, readable
from workbench.books.exercises import Exercise, NotUniqueError, exercises, fault_message
from workbench.files.writing import Paper, StrPath, Target, save

__all__ = ["Exercise", "NotUniqueError", "exercises", "fault_message"]  # Passed on to the command.


def write_worksheets(
    puzzles: Source | Iterable[Source],
    path: Target,
    *,
    title: str = "Sudoku",
    per_page: int | None = None,
    paper: Paper = "a4",
    large_print: bool = False,
    answers: bool = True,
    levels: bool = True,
    labels: bool = True,
    font: StrPath | None = None,
    force: bool = False,
    name_line: bool = True,
    sort: bool = False,
    show_rules: bool = False,
    task: str = "",
    numbers: bool = False,
    pencil_marks: bool = False,
    lines: int = 0,
    technique: str = "",
) -> None:
    """Write a PDF of puzzles, 1, 2, 4 or 6 to a page, with answer pages.

    A puzzle that is not unique raises `InputError`, unless `force` is set. `path` may be a binary
    file object. The other options are those of `workbench print`.

    >>> write_worksheets(["12..3..2.14.4..1", ".4.3.1....2.4.3."], "class.pdf", title="Warm-up")
    """
    book = list(map(readable, Batch(puzzles).puzzles()))
    content = worksheets_file(
        exercises(book, levels=levels, force=force, ranks=sort, technique=technique),
        title=title,
        per_page=per_page,
        paper=paper,
        large_print=large_print,
        answers=answers,
        labels=labels,
        font=font,
        name_line=name_line,
        sort=sort,
        rules=show_rules,
        task=task,
        numbers=numbers,
        pencil_marks=pencil_marks,
        lines=lines,
    )
    save(path, content, book)


def worksheets_file(
    run: Iterable[Exercise], sort: bool = False, task: str = "", **layout: Any
) -> bytes:
    """The content of the PDF. `layout` has options of `pdf.worksheets`."""
    from workbench.pdf import worksheets

    if sort:
        run = sorted(run, key=lambda each: (bool(each.fault), each.rank))
    return worksheets((each._replace(task=task or each.task) for each in run), **layout)
