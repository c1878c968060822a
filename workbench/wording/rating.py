"""Why a puzzle has its rating, or has none."""

from workbench.grid import Puzzle, names_of
from workbench.proof import Verdict
from workbench.rating import Difficulty
from workbench.techniques import CATALOGUE
from workbench.wording.messages import Text, say
from workbench.wording.scales import NO_MINUTES, scale_of

_BECAUSE = {
    "hidden singles": Text(
        "{level:cap}, because it has {clues} clues and needs only singles, "
        "all of which scanning can find, judged {scale}"
    ),
    "naked singles": Text(
        "{level:cap}, because it has {clues} clues and needs only singles, "
        "though scanning cannot find them all, judged {scale}"
    ),
    "basics": Text(
        "{level:cap}, because it has {clues} clues, singles stall with {open} cells open, "
        "and it needs basic patterns (its hardest: {hardest}), judged {scale}"
    ),
    "more": Text(
        "{level:cap}, because singles stall with {open} cells open "
        "and it needs more than the basic patterns (its hardest: {hardest}), judged {scale}"
    ),
}
_TIME = Text("people take about {count:,} minute", "people take about {count:,} minutes")


def why_rated(puzzle: Puzzle, difficulty: Difficulty) -> str:
    """The level, the reason for it, and the time that people take."""
    level, score, hardest, demand, open_cells = difficulty
    name, scale = CATALOGUE[hardest].name, scale_of(puzzle.shape)
    if demand is None or score is None:
        told = say("{level:cap} {scale} ({hardest})", level=level, scale=scale, hardest=name)
        return f"{told}; {NO_MINUTES}."
    if "." not in puzzle.givens:
        full = Text("{level:cap}, because it has no blank cell, judged {scale}.")
        return full(level=level, scale=scale)
    clues = puzzle.shape.area - puzzle.givens.count(".")
    told = _BECAUSE[demand](level=level, clues=clues, open=open_cells, hardest=name, scale=scale)
    time = _TIME(count=round(score)) if score >= 1 else say("people take under a minute")
    # People have been timed on too few extreme puzzles to promise anything of those.
    return f"{told}." if level == "extreme" else f"{told}; {time}."


def why_unrated(puzzle: Puzzle, verdict: Verdict) -> str:
    """Why a puzzle that is not unique has no rating."""
    if verdict == "invalid":
        house, digit, _ = puzzle.clashes()[0]
        text = Text("its givens clash, as {digit} repeats in {house}")
        return text(digit=digit, house=names_of(puzzle.shape).house(house))
    return say("it has several solutions") if verdict == "multiple" else say("it has no solution")
