"""The score: the effort that a person needs, on a scale of minutes.

Its logarithm is a weighted sum of a few features. Searching for singles explains most of people's
times; the others matter once singles stall.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp, log, log1p

from workbench.setting.rating.ladder import RUNGS, Stall

_WHAT_IFS_IN_A_GUESS = 10  # A judgement: the data has no puzzle that needs backtracking.


def features(searching: float, stalls: Sequence[Stall]) -> dict[str, float]:
    """The features of a puzzle that has a blank, from the simulated player and from the ladder."""
    grades = Counter(stall.technique.grade for stall in stalls)
    what_ifs = grades["what-if"] + _WHAT_IFS_IN_A_GUESS * grades["backtracking"]
    chains = what_ifs + sum(stall.technique.family == "chain" for stall in stalls)
    height = max((RUNGS.index(stall.technique) + 1 for stall in stalls), default=0) / len(RUNGS)
    return {
        "constant": 1,
        "searching": log(searching),
        "height": height,
        "chains": log1p(chains),
        "what-ifs": log1p(what_ifs),
    }


def score(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """The score, to one decimal place."""
    return round(exp(sum(value * weights[name] for name, value in features.items())), 1)
