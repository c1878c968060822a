"""The workbook's rules in Python. They give each formula its stored value, and they do the marking.

These are the rules of format 1. Pupils' files outlive a release, so a change of rule needs a new
format.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from workbench.excel.practice import remarks
from workbench.excel.practice.board import Board
from workbench.excel.practice.line_rules import Ruling, judge_line
from workbench.excel.practice.row_rules import Answer, RowAnalysis, analyse_row
from workbench.excel.practice.work import WORDS, Analysis, Entries, Line, Work
from workbench.grid import Names, names_of


@dataclass(frozen=True)
class Outcome:
    """One frame, judged. Every analysis rests on the board before; `board` joins the results."""

    entries: Entries
    analysis: RowAnalysis
    rulings: Mapping[Analysis, Ruling]
    board: Board

    @property
    def before(self) -> Board:
        return self.analysis.before

    @property
    def right(self) -> int:
        return self.analysis.count(Answer.RIGHT) + len(self._lines(remarks.RIGHT))

    @property
    def missing(self) -> int:
        return self.analysis.count(Answer.MISSING) + len(self._lines(remarks.UNFINISHED))

    @property
    def mistakes(self) -> list[str]:
        """The remark on each wrong reason and line."""
        reasons = [mistake.remark for mistake in self.analysis.mistakes]
        return reasons + self._lines(remarks.WRONG)

    @property
    def wrong(self) -> int:
        return len(self.mistakes)

    @property
    def used(self) -> bool:
        return bool(self.analysis.row is not None or self.right or self.wrong or self.missing)

    def _lines(self, sign: str) -> list[str]:
        return [found.remark for found in self.rulings.values() if found.remark.startswith(sign)]


def judge_frame(board: Board, entries: Entries, names: Names) -> Outcome:
    analysis = analyse_row(board, entries, names)
    rulings = {
        kind: judge_line(board, kind, entries.lines.get(kind, Line()), names) for kind in WORDS
    }
    changes = dict(analysis.results)
    for ruling in rulings.values():
        for cell, digits in ruling.removes.items():
            left = changes.get(cell, board.left[cell])
            changes[cell] = "".join(digit for digit in left if digit not in digits)
    for ruling in rulings.values():
        changes.update(ruling.places)
    return Outcome(entries, analysis, rulings, board.changed(changes))


def judge(work: Work) -> list[Outcome]:
    """Judge each frame on the board that the one before it leaves."""
    board, names = Board.of(work.shape, work.givens), names_of(work.shape, work.style)
    outcomes = []
    for entries in work.frames:
        outcomes.append(judge_frame(board, entries, names))
        board = outcomes[-1].board
    return outcomes
