"""A solved puzzle, ready to be shown."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from workbench.errors import InputError
from workbench.grid import Mask, NameStyle, Puzzle, Repair, Shape
from workbench.proof import AuditLog, Verdict
from workbench.proof.record import record, to_json
from workbench.rating import Rating
from workbench.report.scenes import marks_after, scenes
from workbench.techniques import CATALOGUE
from workbench.wording.causes import moves as causes
from workbench.wording.sentences import reason, sentence
from workbench.wording.words import words_of

if TYPE_CHECKING:
    from pandas import DataFrame

    from workbench.reviewing.judgements import Answer, Judgement

COUNT_LIMIT = 1000

_SHOWN = ("verdict", "count", "rating", "repairs")


@dataclass(frozen=True)
class Report:
    """An audit log, and what a reader wants beside it. Only the log is proved.

    `count` is the number of solutions, where 1,000 means at least that many. A unique puzzle has a
    `rating`; any other has `repairs`, the one-cell edits that would make it unique, best first.
    `unique_as` names further rules, such as "diagonal", that would leave one of several solutions.
    `judgements` are on a person's moves, and `answers` on the cells that came with the puzzle.

    >>> from workbench import audit
    >>> report = audit(".....1..1.43.31.")
    >>> report.verdict, report.count, report.rating
    ('multiple', 2, None)
    """

    log: AuditLog
    count: int | None = None
    rating: Rating | None = None
    repairs: tuple[Repair, ...] = ()
    unique_as: tuple[str, ...] = field(default=(), kw_only=True)
    judgements: tuple["Judgement", ...] = field(default=(), kw_only=True)
    answers: tuple["Answer", ...] = field(default=(), kw_only=True)
    _pupil: str | None = field(default=None, kw_only=True)  # Their name, if they were asked.

    def __repr__(self) -> str:
        shown = (f"{name}={getattr(self, name)!r}" for name in _SHOWN)
        return f"{type(self).__name__}({', '.join(shown)})"

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that was audited."""
        return self.log.puzzle

    @property
    def verdict(self) -> Verdict:
        """`unique`, `multiple`, `none`, `invalid` where givens clash, or `open` if unfinished."""
        return self.log.verdict

    @property
    def solutions(self) -> tuple[str, ...]:
        """The solution, two of several, or none."""
        return self.log.solutions

    @property
    def techniques(self) -> dict[str, int]:
        """The number of moves by each technique that is used, easiest first."""
        counts = Counter(move.technique for move in self.log.moves if not move.refutes)
        return {key: counts[key] for key in CATALOGUE if key in counts}

    def sentences(self, names: NameStyle = "rc") -> list[str]:
        """The moves in words, without the routine exclusions."""
        words = words_of(self.puzzle.shape, names)
        return [sentence(words, each.move.steps) for each in scenes(self.log) if not each.routine]

    def pencil_marks(self, move: int) -> tuple[str, ...]:
        """Each cell's digits left before a move of the log, from 1. One more gives the end."""
        if not 1 <= move <= len(self.log.moves) + 1:
            raise InputError(causes.NO_MOVE_IN_LOG(move=move, moves=len(self.log.moves)))
        return marks_of(self.puzzle.shape, marks_after(self.log, move - 1).live)

    def to_dict(self, names: NameStyle = "rc") -> dict[str, Any]:
        """The log as plain data. `names` changes its sentences, never its evidence."""
        return record(
            self.log,
            partial(reason, words_of(self.puzzle.shape, names)),
            person_record(self, names),
        )

    def to_json(self, names: NameStyle = "rc") -> str:
        """The log as JSON, on one line."""
        told = partial(reason, words_of(self.puzzle.shape, names))
        return to_json(self.log, told, beside=person_record(self, names))

    def to_frame(self, names: NameStyle = "rc") -> "DataFrame":
        """The log as a pandas table, with a row for every elimination and placement."""
        from pandas import DataFrame

        from workbench.report.events import Event, events

        rows = events(self.log, words_of(self.puzzle.shape, names))
        table = DataFrame(list(rows), columns=Event._fields)
        return table.astype({"frame": "Int64", "digit": "Int64"})


def person_record(report: Report, names: NameStyle) -> dict[str, Any]:
    """The keys that a person's solve adds to its log."""
    if not report.judgements:
        return {}
    from workbench.report.judged import trail_rows

    rows = trail_rows(report.judgements, words_of(report.puzzle.shape, names))
    name = {"pupil": report._pupil} if report._pupil else {}
    return name | {"trail": [row._asdict() for row in rows]}


def marks_of(shape: Shape, live: Mask) -> tuple[str, ...]:
    """Each cell's live digits, as in `Puzzle.pencil_marks`."""
    return tuple(shape.marks_at(live, cell) for cell in shape.cells)
