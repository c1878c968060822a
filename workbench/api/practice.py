"""Make workbooks in which a pupil writes the audit trail."""

import os
from collections.abc import Callable, Collection, Sequence

from workbench.api.reading import Source, one_puzzle
from workbench.errors import InputError
from workbench.files import writing
from workbench.files.writing import Paper, StrPath, Target
from workbench.grid import SHAPES, NameStyle, Puzzle
from workbench.wording.causes import teaching as causes


def write_practice(
    puzzle: Source,
    path: Target,
    *,
    names: NameStyle = "acba",
    paper: Paper = "a4",
    frames: int | None = None,
    force: bool = False,
) -> str:
    """Write a workbook that judges a pupil's reasons. Only `force` replaces a file.

    Returns "" or, if the puzzle cannot be finished in the workbook, why not. `path` may be a binary
    file object. The work starts from the puzzle's pencil marks, if it has any.

    >>> write_practice("12..3..2.14.4..1", "practice.xlsx")
    ''
    """
    writing.vet_paper(paper)
    puzzle = one_puzzle(puzzle)
    if isinstance(path, str | os.PathLike):
        writing.refuse_overwrite(path, writing.files_of([puzzle]))
        if not os.fspath(path).lower().endswith(".xlsx"):
            raise InputError(causes.PRACTICE_SUFFIX(), os.fspath(path))
        writing.refuse_existing(path, force=force)
    content, caution = _workbook(puzzle, names, paper, frames)
    writing.save(path, content, [])
    return caution


def write_practices(
    puzzles: Sequence[Puzzle],
    folder: StrPath,
    inputs: Collection[StrPath],
    progress: Callable[[int], object],
    names: NameStyle,
    paper: Paper,
    frames: int | None,
    force: bool,
) -> list[str]:
    """`write_practice` for each puzzle, under its label, and over none of the `inputs`."""
    files, cautions = (
        dict.fromkeys(writing.workbook_names([each.label for each in puzzles]), b""),
        [],
    )
    writing.vet_folder(folder, files, inputs, force=force)
    for name, puzzle in zip(files, puzzles, strict=True):
        files[name], caution = _workbook(puzzle, names, paper, frames)
        cautions.append(caution)
        progress(len(cautions))
    writing.write_folder(folder, files, inputs, force=force)
    return cautions


def template(size: int) -> Puzzle:
    """The empty grid, whose workbook takes any puzzle."""
    if size not in SHAPES:
        raise InputError(causes.BLANK_SIZE(size=size, sizes=list(SHAPES)))
    return Puzzle("." * SHAPES[size].area)


def _workbook(
    puzzle: Puzzle, names: NameStyle, paper: Paper, frames: int | None
) -> tuple[bytes, str]:
    from workbench.teaching.workbook.workbook import blank_workbook, work_on

    work, caution = work_on(puzzle, names, frames)
    return blank_workbook(work, paper, puzzle.label, caution), caution
