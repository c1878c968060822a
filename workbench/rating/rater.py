"""Rate one puzzle, and say why."""

from collections.abc import Sequence

from workbench.errors import InputError
from workbench.grid import Puzzle, Unreadable, names_of
from workbench.rating.ladder import Stall, climb, hardest
from workbench.rating.level import Demand, survey
from workbench.rating.player import effort
from workbench.rating.score import Features, minutes
from workbench.rating.standard import standard_form
from workbench.rating.weights import fitted
from workbench.report.rating import Level, Rating
from workbench.search import solutions
from workbench.techniques import Position, Technique
from workbench.text import counted


def rate(puzzle: Puzzle) -> Rating:
    """How hard a puzzle is. One that has not exactly one solution raises `InputError`.

    >>> rate(Puzzle("12..3..2.14.4..1")).level
    'easy'
    """
    rating = rating_or_reason(puzzle)
    if isinstance(rating, str):
        place = f"{puzzle.source}: " if puzzle.source else ""
        raise InputError(f"{place}the puzzle has no rating: {rating}")
    return rating


def rating_or_reason(puzzle: Puzzle | Unreadable) -> Rating | str:
    """The rating, or the reason why there is none. This suits a batch, which must go on."""
    if isinstance(puzzle, Unreadable):
        return puzzle.cause
    if clashes := puzzle.clashes():
        house, digit, _ = clashes[0]
        return f"its givens clash, as {digit} repeats in {names_of(puzzle.shape).house(house)}"
    found = solutions(puzzle)
    if len(found) != 1:
        return "it has several solutions" if found else "it has no solution"
    if "." not in puzzle.givens:
        return Rating("easy", 0.0, "exclusion", "Easy, because it has no blank cell.")

    weights, surveyed = fitted(), survey(puzzle)
    start = Position.of(puzzle.shape, standard_form(puzzle, found[0]).givens)
    stalls = list(climb(start))
    level, technique = surveyed.level(weights.cuts), hardest(start, stalls)
    features = Features.of(effort(start, weights.eye), stalls)
    score = round(minutes(features, weights.pace), 1)
    because = _because(puzzle, surveyed.demand, stalls, technique)
    why = f"{level.capitalize()}, because {because}{_time(level, score)}."
    return Rating(level, score, technique.id, why)


def _because(puzzle: Puzzle, demand: Demand, stalls: Sequence[Stall], needed: Technique) -> str:
    area = puzzle.shape.area
    clues = f"it has {area - puzzle.givens.count('.')} clues"
    if demand == "hidden singles":
        return f"{clues} and needs only singles, all of which scanning can find"
    if demand == "naked singles":
        return f"{clues} and needs only singles, though scanning cannot find them all"
    stall = f"singles stall with {area - stalls[0].position.solved.bit_count()} cells open"
    if demand == "basics":
        return f"{clues}, {stall}, and it needs basic patterns (its hardest: {needed.name})"
    return f"{stall} and it needs more than the basic patterns (its hardest: {needed.name})"


def _time(level: Level, score: float) -> str:
    """People have been timed on too few extreme puzzles to promise anything of those."""
    if level == "extreme":
        return ""
    span = f"about {counted(round(score), 'minute')}" if score >= 1 else "under a minute"
    return f"; people take {span}"
