"""The level: the grade that a puzzle site would print.

What a puzzle demands of its solver leaves a range of levels, and its share of blank cells chooses
one. A demand asks only whether some techniques can finish the grid, which no disguise changes.
That was fitted on classic puzzles; any other has its level from its hardest technique alone.
"""

from bisect import bisect
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from workbench.grid import Position, Puzzle, bits, sweep_of
from workbench.rating.difficulty import LEVELS, Demand, Level
from workbench.rating.stalls import BEYOND_SINGLES, find_stalls, hardest
from workbench.rating.weights import fitted
from workbench.techniques import RANKS

_RANGES: dict[Demand, tuple[Level, Level]] = {
    "hidden singles": ("easy", "medium"),
    "naked singles": ("easy", "hard"),
    "basics": ("hard", "evil"),
    "more": ("extreme", "extreme"),
}

# Intersections, pairs and triples. Their order changes nothing here, so the quickest come first.
_BASICS = sorted(
    takewhile(lambda row: row.family != "fish", BEYOND_SINGLES),
    key=lambda row: row.family == "subset",
)

# For other shapes: the techniques at which medium, hard, evil and extreme begin.
_STEPS = [RANKS[key] for key in ("hidden-single", "naked-pair", "hidden-pair", "x-wing")]


class Survey(NamedTuple):
    """What the level rests on. `blanks` is scaled to a grid of 81 cells."""

    demand: Demand
    blanks: float

    def level(self, cuts: Sequence[int]) -> Level:
        least, most = map(LEVELS.index, _RANGES[self.demand])
        return LEVELS[min(max(bisect(cuts, self.blanks), least), most)]


def level_of(puzzle: Puzzle) -> Level:
    """The level that `rate` gives, far more quickly, of a puzzle that is known to be unique."""
    if puzzle.shape.classic:
        return survey(puzzle).level(fitted().cuts)
    start = Position.of(puzzle.shape, puzzle.givens)
    stalls = list(find_stalls(start, BEYOND_SINGLES[: len(_BASICS)]))
    if stalls and not stalls[-1].removed:
        return "extreme"
    return level_by_technique(hardest(start, stalls).id)


def level_by_technique(hardest: str) -> Level:
    """The level of a variant or a large grid whose hardest technique this is."""
    return LEVELS[bisect(_STEPS, RANKS[hardest])]


def survey(puzzle: Puzzle) -> Survey:
    """The demand and the blanks of a unique puzzle."""
    return Survey(_demand(puzzle), 81 * puzzle.givens.count(".") / puzzle.shape.area)


def _demand(puzzle: Puzzle) -> Demand:
    """People find hidden singles first, by scanning. A naked single takes more looking for."""
    shape, live, solved = Position.of(puzzle.shape, puzzle.givens)
    sweep = sweep_of(shape)
    while (singles := sweep.singles(live)) and (hidden := singles[1] & ~solved):
        solved |= hidden
        for candidate in bits(hidden):
            live &= shape.spared[candidate]
    if live == solved:
        return "hidden singles"
    stalls = list(find_stalls(Position(shape, live, solved), _BASICS))
    if not stalls:
        return "naked singles"
    return "basics" if stalls[-1].removed else "more"
