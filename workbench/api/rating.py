"""Rate one puzzle, or many."""

from collections.abc import Generator, Iterable
from typing import NamedTuple

from workbench.api.batches import Batch, Results
from workbench.api.reading import Source, one_puzzle
from workbench.grid import Puzzle, Unreadable
from workbench.rating import Rating
from workbench.report import rating
from workbench.workers.batch import Workers, map_each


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


def rate_all(
    puzzles: Source | Iterable[Source], *, jobs: int = 1, scheduler: str | None = None
) -> Results[Rated]:
    """Stream a result for each puzzle, in order. One that cannot be rated gets a result too.

    >>> [each.rating.level for each in rate_all(["12..3..2.14.4..1"])]
    ['easy']
    """
    batch = Batch(puzzles)
    return Results(batch, rate_each(batch.puzzles(), jobs, scheduler), rating.COLUMNS, row)


def rate_each(
    puzzles: Iterable[Puzzle | Unreadable], jobs: int, scheduler: str | None
) -> Generator[Rated, None, None]:
    """`rate_all`, for puzzles that have been read."""
    with map_each(_rated, puzzles, Workers(jobs, scheduler), size=16) as results:
        yield from results


def row(rated: Rated, why_in_note: bool = False) -> dict[str, str | float]:
    """A value for each column of a table of ratings."""
    return rating.rating_row(rated.puzzle, rated.rating or rated.reason, why_in_note)


def _rated(puzzle: Puzzle | Unreadable) -> Rated:
    found = rating.rating_or_reason(puzzle)
    return Rated(puzzle, None, found) if isinstance(found, str) else Rated(puzzle, found)
