"""The marks for practice workbooks, one row a pupil."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass, fields, replace
from typing import Literal, NamedTuple

from workbench.grid import names_of
from workbench.report.mistakes import DrawnMistake, mistakes_in
from workbench.reviewing.practice.rules import judge, score, techniques_used
from workbench.reviewing.practice.work import Seat, Work
from workbench.wording.practice import NOT_STARTED, OTHER_PUZZLE, mistake_text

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


class Marked(NamedTuple):
    """A file's marks, and what its slip needs: the lesson's `technique`, and those `used`."""

    marks: Marks
    seat: Seat | None = None
    technique: str = ""
    used: Collection[str] = ()
    mistakes: Sequence[DrawnMistake] = ()
    started: bool = True


def mark_work(work: Work, file: str) -> Marked:
    """Mark what was typed in the file of this name."""
    frames, names = judge(work), names_of(work.shape, work.style)
    result, solved, blanks, right, wrong, missing, used, first = score(frames, work.short)
    mistake = mistake_text(*first, names, work.version) if first else ""
    counts = solved, blanks, right, wrong, missing, used
    note = "" if work.started else NOT_STARTED
    marks = Marks(file, work.pupil, result, *counts, mistake, note, work.givens)
    mistakes = list(mistakes_in(work, frames))
    return Marked(marks, work.seat, work.technique, techniques_used(frames), mistakes, work.started)


def other_puzzles(marked: Sequence[Marked]) -> list[bool]:
    """Whether each puzzle is not the class's: a slip in copying it, or givens that were added.

    The puzzles of a pack are meant to differ.
    """
    puzzles = ["" if each.seat else each.marks.puzzle for each in marked]
    counts = Counter(filter(None, puzzles))
    usual = next((puzzle for puzzle in counts if 2 * counts[puzzle] > counts.total()), "")
    return [bool(usual) and puzzle not in ("", usual) for puzzle in puzzles]


def with_puzzle_notes(marked: Sequence[Marked]) -> list[Marked]:
    """The same marks, with a note on each whose puzzle is not the class's."""

    def noted(each: Marked, is_odd: bool) -> Marked:
        note = "; ".join(filter(None, [OTHER_PUZZLE, each.marks.note]))
        return each._replace(marks=replace(each.marks, note=note)) if is_odd else each

    return list(map(noted, marked, other_puzzles(marked)))
