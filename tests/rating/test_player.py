import random

import pytest

from tests.support import random_puzzle, sample
from workbench.grid import Position, Puzzle
from workbench.rating.player import GAMES, effort, play
from workbench.rating.weights import Eye
from workbench.search import solutions

EYE = Eye(box=1, pointed=0.25, line=2, naked=0.05, same_digit=5, floor=0.2)


def start_of(puzzle):
    return Position.of(puzzle.shape, puzzle.givens)


def test_two_blanks_of_one_digit_by_hand():
    # Both are in view at first; then the other one alone, of the digit just placed.
    start = start_of(Puzzle(".23434.221434321"))
    assert effort(start, EYE) == pytest.approx(2 / (2 + 0.2) + 1 / (5 + 0.2))


@pytest.mark.parametrize("size", [4, 6, 9])
def test_the_player_sees_only_what_is_true(size):
    rng = random.Random(size)
    for _ in range(5):
        puzzle = random_puzzle(rng, size)
        truth = puzzle.shape.mask_of(*solutions(puzzle))
        seen = {single for turn in play(start_of(puzzle), EYE) for single, _, _ in turn.sightings}
        assert all(truth >> single & 1 for single in seen)


def test_singles_fill_the_grid_in_every_game_and_are_seen_in_every_way():
    turns = list(play(start_of(sample("easy")), EYE))
    assert [turn.open_cells for turn in turns] == [*range(45, 0, -1)] * GAMES
    ways = {way for turn in turns for _, way, _ in turn.sightings}
    assert ways == {"box", "pointed", "line", "naked"}


def test_a_game_ends_where_nothing_is_in_view():
    turns = list(play(start_of(sample("chains")), EYE))
    assert [turn.open_cells for turn in turns if not turn.in_view] == [41] * GAMES
    assert min(turn.open_cells for turn in turns) == 41
