"""How hard a puzzle is. This is an estimate: unlike the log, it is not proved."""

from typing import Literal, NamedTuple

Level = Literal["easy", "medium", "hard", "evil", "extreme"]


class Rating(NamedTuple):
    """The `level` that a puzzle site would print, and a `score` of the effort that people need.

    `hardest` is the id of the hardest technique needed, and `why` says all this in a sentence.

    >>> from workbench import rate
    >>> rate("12..3..2.14.4..1").why
    'Easy, because ...'
    """

    level: Level
    score: float
    hardest: str
    why: str
