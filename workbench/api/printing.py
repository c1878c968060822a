"""Make worksheets with answer pages, as a PDF."""

from collections.abc import Callable, Iterator

from workbench.api.batches import Batch, Puzzles
from workbench.api.reading import readable
from workbench.books.exercises import Exercise, NotUniqueError, exercises, fault_message
from workbench.files.writing import Paper, StrPath, Target, save
from workbench.wording.commands import GETS_NO_ANSWER
from workbench.wording.findings import WRONG_KEY_NOT_PRINTED
from workbench.wording.messages import placed

__all__ = ["NotUniqueError", "write_worksheets"]


def write_worksheets(
    puzzles: Puzzles,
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
    _on_each: Callable[[int, str], None] = lambda _number, _caution: None,
) -> None:
    """Write a PDF of puzzles, 1, 2, 4 or 6 to a page, with answer pages.

    A puzzle that is not unique raises `InputError`, unless `force` is set. `path` may be a binary
    file object. The other options are those of `workbench print`.

    >>> write_worksheets(["12..3..2.14.4..1", ".4.3.1....2.4.3."], "class.pdf", title="Warm-up")
    """
    from workbench.pdf import worksheets

    book = list(map(readable, Batch(puzzles).puzzles()))
    run = exercises(book, levels=levels, force=force, ranks=sort, technique=technique)

    def told() -> Iterator[Exercise]:
        for number, exercise in enumerate(run, 1):
            _on_each(number, _caution(exercise, number))
            yield exercise._replace(task=task or exercise.task)

    content = worksheets(
        sorted(told(), key=lambda each: (bool(each.fault), each.rank)) if sort else told(),
        title=title,
        per_page=per_page,
        paper=paper,
        large_print=large_print,
        answers=answers,
        labels=labels,
        font=font,
        name_line=name_line,
        rules=show_rules,
        numbers=numbers,
        pencil_marks=pencil_marks,
        lines=lines,
    )
    save(path, content, book)


def _caution(exercise: Exercise, number: int) -> str:
    if exercise.fault:
        return GETS_NO_ANSWER(fault=fault_message(exercise, number))
    is_wrong = exercise.puzzle.key not in ("", exercise.solution)
    return placed(exercise.puzzle.source, WRONG_KEY_NOT_PRINTED) if is_wrong else ""
