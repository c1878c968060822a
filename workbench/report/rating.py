"""A puzzle's rating with its sentence, and its row in a table of ratings."""

from workbench.errors import InputError, WorkLimitError, with_place
from workbench.grid import Puzzle, Unreadable
from workbench.rating import Difficulty, Rating
from workbench.wording.rating import why_rated, why_unrated
from workbench.wording.rules import rules_notes
from workbench.wording.scales import NO_MINUTES, scale_of

COLUMNS = ("source", "label", "puzzle", "level", "score", "hardest", "note", "why")


def rate(puzzle: Puzzle) -> Rating:
    """How hard a puzzle is. One that has not exactly one solution raises `InputError`."""
    rating = _measured(puzzle)
    if isinstance(rating, str):
        raise InputError(with_place(puzzle.source, f"the puzzle has no rating: {rating}"))
    return rating


def rating_or_reason(puzzle: Puzzle | Unreadable) -> Rating | str:
    """The rating, or the reason why there is none. This suits a batch, which must go on."""
    try:
        return puzzle.cause if isinstance(puzzle, Unreadable) else _measured(puzzle)
    except WorkLimitError as error:
        return str(error)


def _measured(puzzle: Puzzle) -> Rating | str:
    from workbench.rating.rater import measure  # It loads the whole engine.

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
        notes += [*rules_notes(puzzle), *puzzle.notes]
    if isinstance(outcome, str):
        notes.append(f"no rating: {outcome}")
    else:
        row |= {name: value for name, value in outcome._asdict().items() if value is not None}
        if why_in_note:
            notes.append(outcome.why)
        elif isinstance(puzzle, Puzzle) and outcome.score is None:
            notes.append(f"its level is {scale_of(puzzle.shape)}; {NO_MINUTES}")
    return row | {"source": puzzle.source, "label": puzzle.label, "note": "; ".join(notes)}
