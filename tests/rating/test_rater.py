import random
import subprocess
import sys
from itertools import pairwise
from statistics import mean

import pytest

from benchmarks.puzzles import disguised
from tests.support import random_puzzle, sample, shared_puzzles, shared_rows
from workbench.errors import InputError
from workbench.grid import Puzzle, Unreadable
from workbench.rating import LEVELS
from workbench.rating.level import level_of
from workbench.report.rating import rate, rating_or_reason
from workbench.search import solutions

EASTER_MONSTER = Puzzle(
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
)


@pytest.mark.parametrize(
    ("name", "level", "hardest", "cause"),
    [
        ("small", "medium", "naked-single", "6 clues and needs only singles, all of which"),
        ("six", "medium", "naked-single", "12 clues and needs only singles, all of which"),
        ("easy", "easy", "hidden-single", "36 clues and needs only singles, though"),
        ("pairs", "evil", "pointing", "stall with 49 cells open, and it needs basic patterns"),
        ("chains", "extreme", "aic", "more than the basic patterns (its hardest: Alternating"),
        ("what-if", "extreme", "what-if", "stall with 54 cells open"),
    ],
)
def test_samples(name, level, hardest, cause):
    rating = rate(sample(name))
    assert (rating.level, rating.hardest) == (level, hardest)
    assert rating.why.startswith(f"{level.capitalize()}, because ")
    assert cause in rating.why
    assert "on Web Sudoku's scale" in rating.why


def test_scores_rise_from_a_small_grid_to_one_that_needs_backtracking():
    puzzles = [*map(sample, ["small", "six", "easy", "pairs", "chains", "what-if"]), EASTER_MONSTER]
    ratings = list(map(rate, puzzles))
    assert all(0 < one.score < other.score for one, other in pairwise(ratings))
    assert ratings[-1].hardest == "backtracking"


def test_the_sentence_gives_a_time_unless_the_puzzle_is_extreme():
    rating = rate(sample("pairs"))
    assert rating.why.endswith(f"people take about {round(rating.score)} minutes.")
    assert rate(Puzzle("123434122143432.")).why.endswith("people take under a minute.")
    assert "minute" not in rate(sample("chains")).why


def test_a_full_grid_takes_no_time():
    assert rate(Puzzle("1234341221434321"))[:3] == ("easy", 0, "exclusion")


@pytest.mark.parametrize("size", [4, 6, 9])
def test_no_disguise_changes_the_rating(size):
    rng = random.Random(size)
    for _ in range(12):
        puzzle = random_puzzle(rng, size)
        rating, upside_down = rate(puzzle), Puzzle(puzzle.givens[::-1])
        assert rate(disguised(rng, puzzle)) == rate(upside_down) == rating
        assert level_of(disguised(rng, upside_down)) == rating.level


@pytest.mark.parametrize("size", [6, 9])
def test_giving_away_half_the_answer_lowers_the_score(size):
    rng = random.Random(size)
    for _ in range(5):
        puzzle = random_puzzle(rng, size)
        half = puzzle.shape.area // 2
        helped = rate(Puzzle(solutions(puzzle)[0][:half] + puzzle.givens[half:]))
        assert helped.score < rate(puzzle).score


def test_another_process_gives_the_same_rating_without_numpy():
    puzzle = sample("chains")
    script = (
        "import sys; from workbench.grid import Puzzle; from workbench import rate;"
        f"print(rate(Puzzle({puzzle.givens!r})), 'numpy' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == f"{rate(puzzle)} False\n"


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (Puzzle("." * 81), "it has several solutions"),
        (Puzzle("12....3....4..4."), "its givens clash, as 4 repeats in box 4"),
        (Puzzle("123....4........"), "it has no solution"),
        (Unreadable("book.txt:3", "it has 80 cells"), "it has 80 cells"),
    ],
)
def test_only_a_unique_puzzle_is_rated(puzzle, reason):
    assert rating_or_reason(puzzle) == reason


@pytest.mark.parametrize(("source", "place"), [("", ""), ("book.txt:3", "book.txt:3: ")])
def test_rate_raises_the_reason_with_the_place(source, place):
    with pytest.raises(InputError) as caught:
        rate(Puzzle("." * 16, source=source))
    assert str(caught.value) == f"{place}the puzzle has no rating: it has several solutions"


# The shipped weights were fitted to these puzzles: the tests guard against drift, and
# `python -m benchmarks.rating` measures accuracy.


def test_levels_still_agree_with_web_sudoku():
    rows = shared_rows("data/websudoku.tsv")
    right = [level_of(Puzzle(row["puzzle"])) == row["level"].lower() for row in rows]
    assert mean(right) >= 0.95


def test_scores_rise_with_web_sudokus_levels():
    rows = shared_rows("data/websudoku.tsv")[::3]
    means = [
        mean(rate(Puzzle(row["puzzle"])).score for row in rows if row["level"].lower() == level)
        for level in LEVELS[:4]
    ]
    assert means == sorted(means)


@pytest.mark.parametrize(
    ("name", "column", "step", "least"),
    [("human-times", "mean_seconds", 6, 0.65), ("se-ratings", "se", 25, 0.8)],
)
def test_scores_still_follow_the_data(name, column, step, least):
    import pandas as pd

    rows = shared_rows(f"data/{name}.tsv")[::step]
    pairs = pd.DataFrame((rate(Puzzle(row["puzzle"])).score, float(row[column])) for row in rows)
    assert pairs.corr("spearman")[0][1] >= least


def test_hard_puzzles_keep_their_rating_in_disguise():
    rng = random.Random(1)
    for puzzle in shared_puzzles("data/top1465.txt", 6):
        assert rate(disguised(rng, puzzle)) == rate(puzzle)
