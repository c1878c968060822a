"""The marks for practice workbooks, one row a pupil."""

from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass, fields, replace
from typing import Literal, NamedTuple

from workbench.grid import names_of
from workbench.teaching.marks.mistakes import DrawnMistake, credit_for, mistakes_in
from workbench.teaching.practice.remarks import remark_sentence
from workbench.teaching.practice.rules import judge, score, techniques_used
from workbench.teaching.practice.work import Seat, Work
from workbench.wording.account import CELLS, FIRST_MISTAKE, NOT_STARTED, TYPED_OVER

Result = Literal["solved", "unfinished", "no solution", "other puzzle", "unreadable"]
UNSCORED = ("other puzzle", "unreadable")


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
        """A value for each of `COLUMNS`. A file with no score has no numbers, not noughts."""
        unread = self.result in UNSCORED
        return ["" if unread and value == 0 else value for value in astuple(self)]


COLUMNS = tuple(field.name for field in fields(Marks))


class Marked(NamedTuple):
    """A file's marks, and what its slip needs: the lesson's `technique`, and those `used`.

    `credit` tells what was right. Two files with one `identity` are copies of each other.
    """

    marks: Marks
    seat: Seat | None = None
    technique: str = ""
    used: Collection[str] = ()
    mistakes: Sequence[DrawnMistake] = ()
    started: bool = True
    credit: Sequence[str] = ()
    work: Work | None = None
    identity: object = None


def mark_work(work: Work, file: str) -> Marked:
    """Mark what was typed in the file of this name."""
    frames, names = judge(work), names_of(work.shape, work.style)
    result, solved, blanks, right, wrong, missing, used, first = score(frames, work.short)
    mistake = (
        FIRST_MISTAKE(frame=first[0], remark=remark_sentence(first[1], names)) if first else ""
    )
    counts = solved, blanks, right, wrong, missing, used
    note = "" if work.started else NOT_STARTED
    marks = Marks(file, work.pupil, result, *counts, mistake, note, work.givens)
    mistakes = list(mistakes_in(work, frames))
    used_ids, credit = techniques_used(frames), credit_for(work, frames)
    marked = Marked(
        marks, work.seat, work.technique, used_ids, mistakes, work.started, credit, work
    )
    return other_puzzle(marked, TYPED_OVER) if work.typed_over else marked


def cells_solved(marks: Marks) -> str:
    return "" if marks.result in UNSCORED else CELLS(solved=marks.solved, blanks=marks.blanks)


def other_puzzle(marked: Marked, why: str) -> Marked:
    """Work on a puzzle that was not set earns nothing, and its mistakes do not count."""
    old = marked.marks
    marks = Marks(old.file, old.pupil, "other puzzle", note=why, puzzle=old.puzzle)
    return Marked(marks, marked.seat, work=marked.work, identity=marked.identity)


def noted(marked: Marked, note: str) -> Marked:
    notes = "; ".join(filter(None, [note, marked.marks.note]))
    return marked._replace(marks=replace(marked.marks, note=notes))
