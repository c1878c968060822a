"""A person's judged moves and answers, as rows in words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from workbench.reviewing.judgements import Grade, Judgement
from workbench.reviewing.trail import TrailRow, seal
from workbench.wording.judgements import remark
from workbench.wording.messages import plainly
from workbench.wording.reviews import helped, status
from workbench.wording.words import Words


class JudgedMove(NamedTuple):
    """A person's move, or a cell of their answer. `docs/reference/commands.md` has the columns.

    >>> from workbench import review
    >>> review("123434122143432.", "r4c4=1").moves()[0][:4]
    (1, 'r4c4=1', 'forced', 'naked-single')
    """

    line: int
    move: str
    grade: Grade
    technique: str
    skipped: int
    cited: str
    reason: str


def judged_moves(judgements: Iterable[Judgement], words: Words) -> list[JudgedMove]:
    """A row for each judgement."""
    return [
        JudgedMove(
            each.line,
            each.stated.text,
            each.grade,
            each.technique,
            len(each.skipped),
            each.cited,
            remark(words, each),
        )
        for each in judgements
    ]


def trail_row(judged: Judgement, words: Words, lines: int) -> TrailRow:
    """One of so many `lines`, as every file shows it."""
    line, stated = judged.line, judged.stated
    told = judged.outcome, status(judged), helped(judged), plainly(remark(words, judged))
    return TrailRow(line, stated.text, *told, stated.until or None, seal(stated, line, lines))


def trail_rows(judgements: Sequence[Judgement], words: Words) -> list[TrailRow]:
    return [trail_row(each, words, len(judgements)) for each in judgements]
