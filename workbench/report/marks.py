"""The marks for practice workbooks, one row a pupil."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields, replace
from typing import Literal

from workbench.grid import names_of
from workbench.reviewing.practice.rules import judge, score
from workbench.reviewing.practice.work import Work
from workbench.wording.practice import OTHER_PUZZLE, mistake_text

Result = Literal["solved", "unfinished", "no solution", "unreadable"]


@dataclass(frozen=True)
class Marks:
    """One pupil's marks. Of the puzzle's `blanks`, `solved` are solved, in `frames` used frames.

    `right`, `wrong` and `missing` count reasons. `first_mistake` gives the frame and the remark.

    >>> from workbench import mark
    >>> marks = mark("samples/practice-filled.xlsx")
    >>> marks.solved == marks.blanks
    True
    """

    file: str
    pupil: str = ""
    result: Result = "unreadable"
    solved: int = 0
    blanks: int = 0
    right: int = 0
    wrong: int = 0
    missing: int = 0
    frames: int = 0
    first_mistake: str = ""
    note: str = ""
    puzzle: str = ""

    def row(self) -> list[str | int]:
        """A value for each of `COLUMNS`. An unreadable file has no numbers, rather than noughts."""
        unread = self.result == "unreadable"
        return ["" if unread and value == 0 else value for value in astuple(self)]


COLUMNS = tuple(field.name for field in fields(Marks))


def mark_work(work: Work, file: str) -> Marks:
    """Mark what was typed in the file of this name."""
    result, solved, blanks, right, wrong, missing, frames, first = score(judge(work))
    mistake = mistake_text(*first, names_of(work.shape, work.style)) if first else ""
    counts = solved, blanks, right, wrong, missing, frames
    return Marks(file, work.pupil, result, *counts, mistake, puzzle=work.givens)


def compared(marks: Sequence[Marks]) -> list[Marks]:
    """Note each puzzle that is not the class's: a slip in copying it, or givens that were added."""
    puzzles = Counter(each.puzzle for each in marks if each.puzzle)
    usual = next((puzzle for puzzle in puzzles if 2 * puzzles[puzzle] > puzzles.total()), "")
    return [
        replace(each, note=OTHER_PUZZLE) if usual and each.puzzle not in ("", usual) else each
        for each in marks
    ]
