"""Judge whole frames, and count how the pupil did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from workbench.grid import Cell
from workbench.teaching.practice.board import PracticeBoard, without
from workbench.teaching.practice.line_rules import Ruling, judge_line
from workbench.teaching.practice.remarks import Outcome, Remark
from workbench.teaching.practice.row_rules import JudgedRow, analyse_row
from workbench.teaching.practice.work import WORDS, Analysis, Entries, Line, Work

COUNTED = {"right": Outcome.RIGHT, "wrong": Outcome.WRONG, "missing": Outcome.MISSING}
REMOVING: tuple[Analysis, ...] = ("locked", "pair")  # The other lines solve a cell.
_TECHNIQUES = {
    "group": "group-of-three",
    "single": "hidden-single",
    "locked": "pointing",
    "pair": "naked-pair",
}


@dataclass(frozen=True)
class JudgedFrame:
    """Every analysis rests on the board `before`, and `board` joins their results.

    `gone` has the digits that the pair, pointing and claiming take from each cell.
    """

    entries: Entries
    before: PracticeBoard
    analysis: JudgedRow
    rulings: Mapping[Analysis, Ruling]
    gone: Mapping[Cell, str]
    board: PracticeBoard

    def count(self, answer: Outcome) -> int:
        """How many reasons and lines count as this answer."""
        lines = sum(ruling.remark.answer == answer for ruling in self.rulings.values())
        return self.analysis.count(answer) + lines

    @property
    def mistakes(self) -> list[Remark]:
        """The remark on each wrong reason, then on each wrong line."""
        lines = [ruling.remark for ruling in self.rulings.values()]
        remarks = *self.analysis.mistakes.values(), *lines
        return [remark for remark in remarks if remark.answer == Outcome.WRONG]

    def is_idle(self, kind: Analysis) -> bool:
        """Whether a line holds, but neither solves a cell nor removes a digit."""
        ruling = self.rulings[kind]
        does_nothing = not ruling.places and self.before.without(ruling.removes) == self.before
        return ruling.remark.answer == Outcome.RIGHT and does_nothing

    @property
    def used(self) -> bool:
        return self.analysis.row is not None or any(map(self.count, COUNTED.values()))


class Score(NamedTuple):
    """How some frames went. A mistake comes with the number of its frame, from 1."""

    result: Literal["solved", "unfinished", "no solution"]
    solved: int
    blanks: int
    right: int
    wrong: int
    missing: int
    frames: int  # Those that were used.
    first_mistake: tuple[int, Remark] | None


def judge_frame(board: PracticeBoard, entries: Entries) -> JudgedFrame:
    analysis = analyse_row(board, entries)
    lines = {kind: entries.lines.get(kind, Line()) for kind in WORDS}
    removals = {kind: judge_line(board, kind, lines[kind]) for kind in REMOVING}
    gone: dict[Cell, str] = {}
    for ruling in removals.values():
        gone |= {cell: gone.get(cell, "") + digits for cell, digits in ruling.removes.items()}
    rulings = {
        kind: removals.get(kind) or judge_line(board, kind, lines[kind], gone) for kind in WORDS
    }
    changes = dict(analysis.results)
    for cell, digits in gone.items():
        changes[cell] = without(changes.get(cell, board.left[cell]), digits)
    for ruling in rulings.values():
        changes.update(ruling.places)
    return JudgedFrame(entries, board, analysis, rulings, gone, board.changed(changes))


def judge(work: Work) -> list[JudgedFrame]:
    """Judge each frame on the board that the one before it leaves."""
    board, frames = PracticeBoard.of(work.shape, work.givens, work.pencil_marks), []
    for entries in work.frames:
        frames.append(judge_frame(board, entries))
        board = frames[-1].board
    return frames


def techniques_used(frames: Sequence[JudgedFrame]) -> set[str]:
    """The ids of the techniques by which the pupil solved a cell or removed a digit."""
    used = set()
    for frame in frames:
        board, analysis = frame.before, frame.analysis
        for column, (cell, left) in enumerate(analysis.results.items()):
            if len(left) == 1 and board.grid[cell] == ".":
                open_digits = sum(
                    analysis.table[digit, column].possible for digit in board.shape.digits
                )
                used.add("naked-single" if open_digits == 1 else "hidden-single")
        for kind, ruling in frame.rulings.items():
            if ruling.remark.answer == Outcome.RIGHT and not frame.is_idle(kind):
                is_claiming = kind == "locked" and ruling.house not in board.shape.boxes
                used.add("claiming" if is_claiming else _TECHNIQUES[kind])
    return used


def score(frames: Sequence[JudgedFrame], short: bool = False) -> Score:
    """How the frames went. A `short` exercise asks for one cell."""
    start, board = frames[0].before, frames[-1].board
    blanks = 1 if short else start.unsolved
    solved = min(start.unsolved - board.unsolved, blanks)
    mistakes = ((at, remark) for at, frame in enumerate(frames, 1) for remark in frame.mistakes)
    return Score(
        "no solution" if board.broken else "unfinished" if solved < blanks else "solved",
        solved=solved,
        blanks=blanks,
        frames=sum(frame.used for frame in frames),
        first_mistake=next(mistakes, None),
        **{name: sum(frame.count(answer) for frame in frames) for name, answer in COUNTED.items()},
    )
