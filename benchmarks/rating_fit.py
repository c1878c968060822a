"""Fit the rating's weights to graded, timed and rated puzzles."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares
from scipy.stats import zscore

from workbench.grid import Position
from workbench.rating.player import GAMES, play
from workbench.rating.score import Features, minutes
from workbench.rating.weights import Eye, Pace

WAYS = ("box", "pointed", "line", "naked")

# Round numbers from trials. This eye steers the games that the fit weighs. `box` sets the scale,
# and `same_digit` matters most by steering, which recorded games cannot show: so both are held.
FIRST_EYE = Eye(box=1, pointed=0.25, line=2, naked=0.05, same_digit=6, floor=0.15)
FREE = ("pointed", "line", "naked", "floor")
FIRST_PACE = Pace(searching=0.5, effort=0.5, patterns=1, height=10, chains=0.5)

# The worth of agreeing with Sudoku Explainer, against the mean squared error of log times.
EXPLAINER = 0.07


class Example(NamedTuple):
    """A puzzle with the minutes that some players took, or with Sudoku Explainer's rating."""

    start: Position
    features: Features  # All but the effort, which depends on the eye.
    target: float
    players: int = 0


def agrees(level, printed):
    return printed == ("evil" if level == "extreme" else level)


def fit_cuts(graded):
    """The cuts that get most levels right; of equally good ones, the highest."""
    counts = Counter(graded)

    def right(cuts):
        return sum(n for (found, level), n in counts.items() if agrees(found.level(cuts), level))

    return max(combinations(range(40, 61), 3), key=lambda cuts: (right(cuts), cuts))


def record(example, eye):
    """For each turn: the open cells, then what each way shows of the last digit and of others."""
    turns = []
    for turn in play(example.start, eye):
        row = [turn.open_cells] + [0] * 2 * len(WAYS)
        for single, way, share in turn.sightings:
            row[1 + WAYS.index(way) + len(WAYS) * (not turn.last_digit >> single & 1)] += share
        turns.append(row)
    return np.array(turns)


def efforts_in(games):
    """What `player.effort` would make of these games, as a function of the eye."""
    firsts = np.cumsum([0, *map(len, games[:-1])])
    turns = np.concatenate(games)
    cells, shown = turns[:, 0].copy(), turns[:, 1:].copy()

    def efforts(eye):
        weights = np.outer([eye.same_digit, 1], [getattr(eye, way) for way in WAYS]).ravel()
        return np.add.reduceat(cells / (shown @ weights + eye.floor), firsts) / GAMES

    return efforts


def fit_score(examples, games):
    """The eye and the pace that best explain the examples, given their recorded games."""
    efforts = efforts_in(games)
    _, features, targets, players = zip(*examples, strict=True)
    features, targets, players = Features(*np.transpose(features)), *np.array([targets, players])
    timed = players > 0
    trust = np.sqrt(players[timed] / players.sum())
    pull = np.sqrt(EXPLAINER / 2 / (~timed).sum())  # The squares then add up to 1 - correlation.

    def unpack(numbers):
        eye = FIRST_EYE._replace(**dict(zip(FREE, numbers, strict=False)))
        return eye, Pace(*numbers[len(FREE) :])

    def errors(logarithms):
        eye, pace = unpack(np.exp(logarithms))
        scores = np.log(minutes(features._replace(effort=efforts(eye)), pace))
        people = scores[timed] - np.log(targets[timed])
        explainer = zscore(scores[~timed]) - zscore(targets[~timed])
        return np.concatenate([trust * people, pull * explainer])

    first = [*(getattr(FIRST_EYE, name) for name in FREE), *FIRST_PACE]
    best = least_squares(errors, np.log(first), bounds=(-6, 6), ftol=1e-5).x
    return unpack([float(f"{number:.3g}") for number in np.exp(best)])
