"""A puzzle's rating with its sentence."""

from workbench.errors import InputError, WorkLimitError
from workbench.grid import Puzzle, Unreadable
from workbench.rating import Difficulty, Rating
from workbench.wording.causes import solving as causes
from workbench.wording.rating import why_rated, why_unrated


def rate(puzzle: Puzzle) -> Rating:
    """How hard a puzzle is. One that has not exactly one solution raises `InputError`."""
    rating = _measured(puzzle)
    if isinstance(rating, str):
        raise InputError(causes.NO_RATING(cause=rating), puzzle.source)
    return rating


def rating_or_reason(puzzle: Puzzle | Unreadable) -> Rating | str:
    """The rating, or the reason why there is none. This suits a batch, which must go on."""
    try:
        return puzzle.cause if isinstance(puzzle, Unreadable) else _measured(puzzle)
    except WorkLimitError as error:
        return error.message


def _measured(puzzle: Puzzle) -> Rating | str:
    from workbench.rating.rater import measure  # It loads the whole engine.

    found = measure(puzzle)
    if isinstance(found, Difficulty):
        return Rating(found.level, found.score, found.hardest, why_rated(puzzle, found))
    return why_unrated(puzzle, found)
