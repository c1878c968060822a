"""Mark practice workbooks, one row a pupil."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields, replace
from typing import Literal

from workbench.excel.practice import remarks
from workbench.excel.practice.reader import read_work
from workbench.excel.practice.rules import judge
from workbench.excel.practice.work import Work
from workbench.excel.table import BAD, DOUBTFUL, FIXED_WIDTH, GOOD, Column, table_workbook
from workbench.excel.writer import Style, Value
from workbench.files import Paper, StrPath
from workbench.reading.limits import load_bytes
from workbench.text import counted

Result = Literal["solved", "unfinished", "no solution", "unreadable"]

OTHER_PUZZLE = "not the puzzle that most of the files have"


@dataclass(frozen=True)
class Marks:
    """One pupil's marks. Of the puzzle's `blanks`, `solved` are solved, in `frames` used frames.

    `right`, `wrong` and `missing` count reasons. `first_mistake` gives the frame and the remark.

    >>> marks = mark_file("samples/practice-filled.xlsx")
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


def mark_file(path: StrPath) -> Marks:
    """Mark a workbook from what was typed into it. Raises `InputError` if it cannot be read."""
    name = os.fspath(path)
    return mark_work(read_work(load_bytes(path), name), name)


def mark_work(work: Work, file: str) -> Marks:
    outcomes = judge(work)
    board, blanks = outcomes[-1].board, work.givens.count(".")
    mistakes = [
        f"frame {number}: {remark.removeprefix(remarks.WRONG).strip()}"
        for number, outcome in enumerate(outcomes, 1)
        for remark in outcome.mistakes
    ]
    return Marks(
        file,
        work.pupil,
        "no solution" if board.broken else "unfinished" if board.unsolved else "solved",
        solved=blanks - board.unsolved,
        blanks=blanks,
        right=sum(outcome.right for outcome in outcomes),
        wrong=len(mistakes),
        missing=sum(outcome.missing for outcome in outcomes),
        frames=sum(outcome.used for outcome in outcomes),
        first_mistake=mistakes[0] if mistakes else "",
        puzzle=work.givens,
    )


def compared(marks: Sequence[Marks]) -> list[Marks]:
    """Note each puzzle that is not the class's: a slip in copying it, or givens that were added."""
    puzzles = Counter(each.puzzle for each in marks if each.puzzle)
    usual = next((puzzle for puzzle in puzzles if 2 * puzzles[puzzle] > puzzles.total()), "")
    return [
        replace(each, note=OTHER_PUZZLE) if usual and each.puzzle not in ("", usual) else each
        for each in marks
    ]


def summary(marks: Sequence[Marks]) -> str:
    results = Counter(each.result for each in marks)
    parts = ", ".join(f"{number} {result}" for result, number in results.most_common())
    return f"{counted(len(marks), 'file')}: {parts}."


def marks_workbook(marks: Sequence[Marks], paper: Paper = "a4") -> bytes:
    """The content of a workbook that holds the class's marks."""
    tones: dict[Value, Style] = {
        "solved": GOOD,
        "unfinished": DOUBTFUL,
        "no solution": BAD,
        "unreadable": BAD,
    }
    counts = {
        "solved": "Cells solved",
        "blanks": "Out of",
        "right": "Right reasons",
        "wrong": "Wrong",
        "missing": "Missing",
        "frames": "Frames used",
    }
    special = {
        "result": Column("Result", tones=tones),
        "puzzle": Column("Puzzle", 26, FIXED_WIDTH, printed=False),
        **{name: Column(title, style={"align": "center"}) for name, title in counts.items()},
    }
    columns = [special.get(name, Column(name.replace("_", " ").capitalize())) for name in COLUMNS]
    rows = [each.row() for each in marks]
    return table_workbook("Marks", columns, rows, summary(marks), paper, "Marks")
