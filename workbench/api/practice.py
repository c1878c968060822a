"""Make a workbook in which a pupil writes the audit trail."""

import os

from workbench.api.outputs import Target, save, vet_paper
from workbench.api.reading import Source, one_puzzle
from workbench.engine import explain
from workbench.errors import InputError
from workbench.files import Paper, refuse_overwrite
from workbench.grid import NameStyle, Puzzle
from workbench.grid.variants import rules_of
from workbench.reading.objects import files_of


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
    file object.

    >>> write_practice("12..3..2.14.4..1", "practice.xlsx")
    ''
    """
    from workbench.excel.practice import workbook

    vet_paper(paper)
    puzzle = one_puzzle(puzzle)
    vet_classic(puzzle)
    if isinstance(path, str | os.PathLike):
        refuse_overwrite(path, files_of([puzzle]))
        name = os.fspath(path)
        if not name.lower().endswith(".xlsx"):
            raise InputError(f"{name}: a practice workbook's name must end in .xlsx")
        if os.path.lexists(path) and not force:
            raise InputError(f"{name}: it exists and may hold someone's work; --force replaces it")
    if frames is not None and not 1 <= frames <= workbook.MOST_FRAMES:
        most = workbook.MOST_FRAMES
        raise InputError(f"a practice workbook has from 1 to {most} frames, not {frames}")
    log = explain(puzzle, "classic", "rows")
    frames, caution = frames or workbook.frames_for(log), workbook.caution_for(log)
    save(path, workbook.practice_workbook(puzzle, names, paper, frames, caution), [])
    return caution


def vet_classic(puzzle: Puzzle) -> None:
    """Refuse a puzzle that the formulas of a practice workbook cannot judge."""
    if not puzzle.shape.classic:
        kind = " ".join([f"{puzzle.size}x{puzzle.size}", *rules_of(puzzle.shape)])
        place = f"{puzzle.source}: " if puzzle.source else ""
        raise InputError(
            f"{place}practice workbooks are only for classic puzzles of at most 9x9 "
            f"(4x4, 6x6 and 9x9), and this one is {kind}; `print` makes a worksheet of it"
        )
