"""Cross-validate the rating. With --write, also fit it to all the data and save the weights.

It needs websudoku.tsv, human-times.tsv and se-ratings.tsv in the data folder, and SciPy from the
`test` extra. It takes a few minutes.
"""

import json
import random

import numpy as np
from scipy.stats import bootstrap, spearmanr

from benchmarks.common import options, table
from benchmarks.data import Data, read_collection
from benchmarks.rating_fit import FIRST_EYE, Example, agrees, fit_cuts, fit_score, record
from workbench.grid import Position, Puzzle
from workbench.rating.level import survey
from workbench.rating.player import effort
from workbench.rating.score import Features, minutes
from workbench.rating.stalls import find_stalls
from workbench.rating.standard import standard_form
from workbench.rating.weights import FILE
from workbench.search import solutions

FOLDS = 5


def folds(groups):
    """Places to train on and places to test on, in turn. No group is ever in both."""
    names = sorted(set(groups))
    random.Random(1).shuffle(names)
    for fold in range(FOLDS):
        held = set(names[fold::FOLDS])
        test = [at for at, group in enumerate(groups) if group in held]
        yield sorted(set(range(len(groups))) - set(test)), test


def pick(items, places):
    return [items[at] for at in places]


def example(grid, target, players=0):
    puzzle = Puzzle(grid)
    start = Position.of(puzzle.shape, standard_form(puzzle, *solutions(puzzle)).givens)
    return Example(start, Features.of(0, list(find_stalls(start))), target, players)


def levels_right(graded, groups):
    right = 0
    for train, test in folds(groups):
        cuts = fit_cuts(pick(graded, train))
        right += sum(agrees(found.level(cuts), level) for found, level in pick(graded, test))
    return right


def unseen_scores(examples, games):
    """Each puzzle's score, by weights that were fitted without it or any disguise of it."""
    scores = np.zeros(len(examples))
    for train, test in folds([each.start.solved for each in examples]):
        eye, pace = fit_score(pick(examples, train), pick(games, train))
        scores[test] = [
            round(minutes(features._replace(effort=effort(start, eye)), pace), 1)
            for start, features, _, _ in pick(examples, test)
        ]
    return scores


def spearman(scores, examples):
    pair = scores, [each.target for each in examples]

    def rho(ours, theirs):
        return spearmanr(ours, theirs).statistic

    low, high = bootstrap(pair, rho, paired=True, n_resamples=1000, rng=1).confidence_interval
    return f"Spearman {rho(*pair):.3f} (95% interval {low:.3f} to {high:.3f})"


def main():
    parser = options(__doc__, limit=False)
    parser.add_argument("--write", action="store_true", help=f"replace {FILE.name}")
    arguments = parser.parse_args()
    paths = Data(arguments.data).needed("websudoku.tsv", "human-times.tsv", "se-ratings.tsv")
    printed, times, ratings = (read_collection(path).rows for path in paths)

    graded = [(survey(Puzzle(row["puzzle"])), row["level"].lower()) for row in printed]
    timed = [
        example(row["puzzle"], float(row["mean_seconds"]) / 60, int(row["players"]))
        for row in times
    ]
    rated = [example(row["puzzle"], float(row["se"])) for row in ratings]
    examples = timed + rated
    games = [record(each, FIRST_EYE) for each in examples]

    if arguments.write:
        eye, pace = fit_score(examples, games)
        weights = {"cuts": fit_cuts(graded), "eye": eye._asdict(), "pace": pace._asdict()}
        FILE.write_text(json.dumps(weights, indent=2) + "\n", "utf-8")

    right = levels_right(graded, [row["group"] for row in printed])
    for_timed, for_rated = np.split(unseen_scores(examples, games), [len(timed)])
    error = np.median(abs(for_timed / [each.target for each in timed] - 1))
    table(
        ["Measure", "Against", "Puzzles", "Cross-validated"],
        [
            ["level", "Web Sudoku's levels", len(graded), f"{right / len(graded):.1%} exact"],
            ["score", "People's times", len(timed), spearman(for_timed, timed)],
            ["score", "People's times", len(timed), f"median error {error:.0%}"],
            ["score", "Sudoku Explainer", len(rated), spearman(for_rated, rated)],
        ],
    )


if __name__ == "__main__":
    main()
