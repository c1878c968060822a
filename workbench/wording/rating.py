"""Why a puzzle has its rating, or has none."""

from workbench.grid import Puzzle, names_of
from workbench.proof import Verdict
from workbench.rating import Difficulty
from workbench.techniques import CATALOGUE
from workbench.wording.messages import counted
from workbench.wording.scales import NO_MINUTES, scale_of

_BECAUSE = {
    "hidden singles": "it has {clues} clues and needs only singles, all of which scanning can find",
    "naked singles": (
        "it has {clues} clues and needs only singles, though scanning cannot find them all"
    ),
    "basics": (
        "it has {clues} clues, singles stall with {open_cells} cells open, "
        "and it needs basic patterns (its hardest: {hardest})"
    ),
    "more": (
        "singles stall with {open_cells} cells open "
        "and it needs more than the basic patterns (its hardest: {hardest})"
    ),
}


def why_rated(puzzle: Puzzle, difficulty: Difficulty) -> str:
    """The level, the reason for it, and the time that people take."""
    level, score, hardest, demand, open_cells = difficulty
    start, scale = level.capitalize(), scale_of(puzzle.shape)
    if demand is None or score is None:
        return f"{start} {scale} ({CATALOGUE[hardest].name}); {NO_MINUTES}."
    if "." not in puzzle.givens:
        return f"{start}, because it has no blank cell, judged {scale}."
    because = _BECAUSE[demand].format(
        clues=puzzle.shape.area - puzzle.givens.count("."),
        open_cells=open_cells,
        hardest=CATALOGUE[hardest].name,
    )
    span = f"about {counted(round(score), 'minute')}" if score >= 1 else "under a minute"
    # People have been timed on too few extreme puzzles to promise anything of those.
    time = "" if level == "extreme" else f"; people take {span}"
    return f"{start}, because {because}, judged {scale}{time}."


def why_unrated(puzzle: Puzzle, verdict: Verdict) -> str:
    """Why a puzzle that is not unique has no rating."""
    if verdict == "invalid":
        house, digit, _ = puzzle.clashes()[0]
        return f"its givens clash, as {digit} repeats in {names_of(puzzle.shape).house(house)}"
    return "it has several solutions" if verdict == "multiple" else "it has no solution"
