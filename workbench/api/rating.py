"""Rate one puzzle, or many."""

from typing import NamedTuple

from workbench.api.batches import Batch, Puzzles, Results
from workbench.api.reading import Source, one_puzzle
from workbench.grid import Puzzle, Unreadable
from workbench.rating import Rating
from workbench.report import rating
from workbench.wording.columns import RATINGS, table_of
from workbench.workers.batch import Workers, streamed


class Rated(NamedTuple):
    """A puzzle with its `rating`, or else with the `reason` why it has none.

    >>> next(rate_all("." * 16)).reason
    'it has several solutions'
    """

    puzzle: Puzzle | Unreadable
    rating: Rating | None
    reason: str = ""


def rate(puzzle: Source) -> Rating:
    """How hard a puzzle is. One that has not exactly one solution raises `InputError`.

    >>> rate("12..3..2.14.4..1").level
    'easy'
    """
    return rating.rate(one_puzzle(puzzle))


def rate_all(puzzles: Puzzles, *, jobs: int = 1, scheduler: str | None = None) -> Results[Rated]:
    """Stream a result for each puzzle, in order. One that cannot be rated gets a result too.

    >>> [each.rating.level for each in rate_all(["12..3..2.14.4..1"])]
    ['easy']
    """
    batch, table = Batch(puzzles), table_of(RATINGS, why=True)
    rated = streamed(_rated, batch.puzzles(), Workers(jobs, scheduler), size=16)
    return Results(batch, rated, table.names, table.record)


def _rated(puzzle: Puzzle | Unreadable) -> Rated:
    found = rating.rating_or_reason(puzzle)
    return Rated(puzzle, None, found) if isinstance(found, str) else Rated(puzzle, found)
