"""A puzzle's rating with its sentence, and its row in a table of ratings."""

from workbench.errors import InputError
from workbench.grid import Puzzle, Unreadable
from workbench.rating import Difficulty, Rating
from workbench.wording.rating import why_rated, why_unrated

COLUMNS = ("source", "label", "puzzle", "level", "score", "hardest", "note", "why")


def rate(puzzle: Puzzle) -> Rating:
    """How hard a puzzle is. One that has not exactly one solution raises `InputError`."""
    rating = rating_or_reason(puzzle)
    if isinstance(rating, str):
        place = f"{puzzle.source}: " if puzzle.source else ""
        raise InputError(f"{place}the puzzle has no rating: {rating}")
    return rating


def rating_or_reason(puzzle: Puzzle | Unreadable) -> Rating | str:
    """The rating, or the reason why there is none. This suits a batch, which must go on."""
    from workbench.rating.rater import measure  # It loads the whole engine.

    if isinstance(puzzle, Unreadable):
        return puzzle.cause
    found = measure(puzzle)
    if isinstance(found, Difficulty):
        return Rating(found.level, found.score, found.hardest, why_rated(puzzle, found))
    return why_unrated(puzzle, found)


def rating_row(
    puzzle: Puzzle | Unreadable, outcome: Rating | str, why_in_note: bool = False
) -> dict[str, str | float]:
    """A value for each of `COLUMNS`, from what `rating_or_reason` gave. An unknown one is ""."""
    row: dict[str, str | float] = dict.fromkeys(COLUMNS, "")
    notes: list[str] = []
    if isinstance(puzzle, Puzzle):
        row["puzzle"] = puzzle.givens
        notes += puzzle.notes
    if isinstance(outcome, str):
        notes.append(f"no rating: {outcome}")
    else:
        row |= outcome._asdict()
        notes += [outcome.why] if why_in_note else []
    return row | {"source": puzzle.source, "label": puzzle.label, "note": "; ".join(notes)}
