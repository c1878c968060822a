"""Make workbooks in which a pupil writes the audit trail."""

import os
from dataclasses import replace
from typing import NamedTuple

from workbench.api.reading import Source, one_puzzle
from workbench.engine import explain
from workbench.errors import InputError, with_place
from workbench.files.writing import (
    Paper,
    Target,
    files_of,
    refuse_existing,
    refuse_overwrite,
    save,
    vet_paper,
)
from workbench.grid import NameStyle, Puzzle
from workbench.grid.variants import rules_of
from workbench.teaching.practice.work import Entries, Work
from workbench.wording.practice import MARKS_DROPPED


class Practice(NamedTuple):
    """What a workbook sets, with nothing typed yet, and any warning for teacher and pupil."""

    work: Work
    caution: str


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
    vet_paper(paper)
    puzzle = one_puzzle(puzzle)
    if isinstance(path, str | os.PathLike):
        refuse_overwrite(path, files_of([puzzle]))
        name = os.fspath(path)
        if not name.lower().endswith(".xlsx"):
            raise InputError(f"{name}: a practice workbook's name must end in .xlsx")
        refuse_existing(path, force=force)
    content, caution = practice_file(puzzle, names, paper, frames)
    save(path, content, [])
    return caution


def practice_file(
    puzzle: Puzzle, names: NameStyle, paper: Paper, frames: int | None
) -> tuple[bytes, str]:
    """The content of a workbook for a whole puzzle, and its caution."""
    from workbench.teaching.workbook.workbook import blank_workbook

    work, caution = practice_for(puzzle, names, frames)
    work = replace(work, set_givens=work.givens if work.givens.strip(".") else "")
    return blank_workbook(work, paper, puzzle.label, caution), caution


def practice_for(puzzle: Puzzle, names: NameStyle, frames: int | None = None) -> Practice:
    """The work on a whole puzzle: its givens and pencil marks, without entries or key."""
    from workbench.teaching.workbook import workbook

    _vet_classic(puzzle)
    if frames is not None and not 1 <= frames <= workbook.MOST_FRAMES:
        most = workbook.MOST_FRAMES
        raise InputError(f"a practice workbook has from 1 to {most} frames, not {frames}")
    log = explain(puzzle, "classic", "rows")
    unused = (Entries(),) * (frames or workbook.frames_for(log))
    work = Work(
        puzzle.shape, puzzle.givens, unused, style=names, offered=workbook.analyses_for(log)
    )
    caution = workbook.caution_for(log)
    if any(puzzle.erased & puzzle.shape.mask_of(each) for each in log.solutions):
        return Practice(work, caution or MARKS_DROPPED)
    marks = tuple("".join(sorted(set(each))) for each in puzzle.pencil_marks)
    return Practice(replace(work, pencil_marks=marks if any(marks) else ()), caution)


def _vet_classic(puzzle: Puzzle) -> None:
    """Refuse a puzzle that the formulas of a practice workbook cannot judge."""
    if not puzzle.shape.classic:
        kind = " ".join([f"{puzzle.size}x{puzzle.size}", *rules_of(puzzle.shape)])
        cause = (
            "practice workbooks are only for classic puzzles of at most 9x9 "
            f"(4x4, 6x6 and 9x9), and this one is {kind}; `print` makes a worksheet of it"
        )
        raise InputError(with_place(puzzle.source, cause))
