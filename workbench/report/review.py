"""The reports of `review` and `why`."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from workbench.errors import InputError
from workbench.grid import NameStyle
from workbench.report.judged import JudgedMove, judged_moves
from workbench.report.report import Report, marks_of
from workbench.reviewing.judgements import Question
from workbench.wording import why
from workbench.wording.causes import moves as causes
from workbench.wording.reviews import answer_lines, solve_summary
from workbench.wording.words import words_of

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class Review(Report):
    """The report of a person's solve: its log has their moves that stand, in their order.

    >>> from workbench import review
    >>> found = review("12..3..2.14.4..1", ["r2c2=4"])
    >>> found.verdict, found.summary()[-1]
    ('open', 'Progress: You proved 1 of the 8 empty cells. 7 cells to go.')
    """

    _by_cell: bool = field(default=False, kw_only=True)

    def __repr__(self) -> str:
        judged = self.moves() if self.judgements or self._by_cell else ()
        grades = Counter(move.grade for move in judged)
        return f"Review(verdict={self.verdict!r}, grades={dict(grades)})"

    def moves(self, names: NameStyle = "rc") -> list[JudgedMove]:
        """Each move with its grade. Where there were no moves, each filled or marked cell."""
        judged = self.answers[0].cells if self._by_cell else self.judgements
        return judged_moves(judged, words_of(self.puzzle.shape, names))

    def summary(self, names: NameStyle = "rc") -> list[str]:
        """Lines for a learner: the first mistake, the leaps, how far they got, their answer."""
        words = words_of(self.puzzle.shape, names)
        solve = solve_summary(self.log, self.judgements) if self.judgements else ()
        answers = (line for answer in self.answers for line in answer_lines(words, answer))
        return [*map(": ".join, solve), *answers]

    def marks_before(self, line: int) -> tuple[str, ...]:
        """Each cell's digits left before the person's move of this number, from 1."""
        if not 1 <= line <= len(self.judgements):
            raise InputError(causes.NO_MOVE_IN_SOLVE(line=line, moves=len(self.judgements)))
        return marks_of(self.puzzle.shape, self.judgements[line - 1].before.live)

    def to_frame(self, names: NameStyle = "rc") -> "DataFrame":
        """The `moves` as a pandas table."""
        from pandas import DataFrame

        return DataFrame(self.moves(names), columns=JudgedMove._fields)

    def log_frame(self, names: NameStyle = "rc") -> "DataFrame":
        """The log as a pandas table, as an audit's `to_frame` gives it."""
        return super().to_frame(names)


@dataclass(frozen=True, repr=False)
class Why(Report):
    """The report on one cell. Its log is open, or has two solutions if the cell is in doubt.

    >>> from workbench import why
    >>> why("12..3..2.14.4..1", "r1c3<>4").sentences()
    ['Column 3 already has a 4, in r3c3, so r1c3 cannot be 4.']
    """

    _question: Question = field(kw_only=True)

    @property
    def holds(self) -> bool | None:
        """Whether what was asked is so. None if it is in doubt; False if there is no solution."""
        _, asked, shown, _ = self._question
        return None if self.verdict == "multiple" else bool(shown) and asked in (None, shown)

    def answer(self, names: NameStyle = "rc") -> str:
        """The answer in short."""
        return why.answer(words_of(self.puzzle.shape, names), self._question, self.log)

    def sentences(self, names: NameStyle = "rc") -> list[str]:
        """The moves in words, each single with the filled cells that it rests on."""
        words = words_of(self.puzzle.shape, names)
        return list(why.told(words, self.puzzle, self._question.moves))
