"""A person's judged moves and answers, as rows in words."""

from collections.abc import Iterable
from typing import NamedTuple

from workbench.reviewing.judgements import Grade, Judgement
from workbench.wording import Words
from workbench.wording.judgements import remark


class JudgedMove(NamedTuple):
    """One of a person's moves, or one cell of their answer. `docs/review.md` has the columns.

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
