"""The results of rating. They are estimates: unlike a log, they are not proved."""

from typing import Literal, NamedTuple, get_args

Level = Literal["easy", "medium", "hard", "evil", "extreme"]
Demand = Literal["hidden singles", "naked singles", "basics", "more"]

LEVELS: tuple[Level, ...] = get_args(Level)


class Rating(NamedTuple):
    """The `level` that a puzzle site would print, and a `score` of the effort that people need.

    `hardest` is the id of the hardest technique needed, and `why` says all this in a sentence.
    A variant or a large grid has its level from that technique alone, and no score.

    >>> from workbench import rate
    >>> rate("12..3..2.14.4..1").why
    "Easy, because ... on Web Sudoku's scale..."
    """

    level: Level
    score: float | None
    hardest: str
    why: str


class Difficulty(NamedTuple):
    """The figures of a `Rating`, with the facts that its `why` is made from."""

    level: Level
    score: float | None
    hardest: str
    demand: Demand | None = None  # The level of a classic puzzle rests on it.
    open_cells: int = 0  # Where singles first stall, if they do.
