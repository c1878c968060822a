"""The score: the effort that a person needs, on a scale of minutes.

It is the time to search for singles, which explains most of people's times, plus the time to find
patterns where singles stall.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

from workbench.rating.stalls import BEYOND_SINGLES, Stall
from workbench.rating.weights import Pace

_CHAINS_IN_A_GUESS = 50  # A judgement: no puzzle in the data needs backtracking.


class Features(NamedTuple):
    """What the score rests on. The last two are 0 for a puzzle that needs only singles."""

    effort: float  # The simulated player's.
    height: float  # How far up the ladder the hardest technique is, from 0 to 1.
    chains: int  # The stalls that need a chain or an assumption.

    @classmethod
    def of(cls, effort: float, stalls: Sequence[Stall]) -> Self:
        needed = [stall.technique for stall in stalls]
        rung = max((BEYOND_SINGLES.index(technique) + 1 for technique in needed), default=0)
        chains = sum(technique.family in ("chain", "assumption") for technique in needed)
        guesses = sum(technique.grade == "backtracking" for technique in needed)
        return cls(effort, rung / len(BEYOND_SINGLES), chains + guesses * (_CHAINS_IN_A_GUESS - 1))


def minutes(features: Features, pace: Pace) -> float:
    """The score before rounding. It is plain arithmetic, so that the fit can pass it arrays."""
    effort, height, chains = features
    searching: float = pace.searching * effort**pace.effort
    patterns: float = pace.patterns * (pace.height**height * (1 + chains) ** pace.chains - 1)
    return searching + patterns
