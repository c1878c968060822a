"""Make worksheets with answer pages, as a PDF."""

from collections.abc import Iterable
from typing import Any

from workbench.api.batches import Batch
from workbench.api.outputs import Target, save
from workbench.api.reading import Source, readable
from workbench.books.exercises import Exercise, NotUniqueError, complaint, exercises
from workbench.files import Paper, StrPath

__all__ = ["Exercise", "NotUniqueError", "complaint", "exercises"]  # Passed on to the command.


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
) -> None:
    """Write a PDF of puzzles, 1, 2, 4 or 6 to a page, with answer pages.

    A puzzle that is not unique raises `InputError`, unless `force` is set. `path` may be a binary
    file object.

    >>> write_worksheets(["12..3..2.14.4..1", ".4.3.1....2.4.3."], "class.pdf", title="Warm-up")
    """
    book = list(map(readable, Batch(puzzles).puzzles()))
    content = worksheets_file(
        exercises(book, levels=levels, force=force),
        title=title,
        per_page=per_page,
        paper=paper,
        large_print=large_print,
        answers=answers,
        labels=labels,
        font=font,
    )
    save(path, content, book)


def worksheets_file(run: Iterable[Exercise], **layout: Any) -> bytes:
    """The content of the PDF. `layout` has options of `write_worksheets`."""
    from workbench.pdf import worksheets

    return worksheets(run, **layout)
