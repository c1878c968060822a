"""A simulated player, who fills the grid a cell at a time and is slow where little can be seen."""

from collections.abc import Iterator, Sequence
from random import Random

from workbench.grid import Candidate, Mask, Shape, bits, sweep_of, union
from workbench.setting.rating.ladder import Stall
from workbench.setting.rating.weights import Eye
from workbench.techniques import Position

GAMES = 12


def searching(start: Position, stalls: Sequence[Stall], eye: Eye) -> float:
    """The mean effort of a few seeded games.

    The search for a move costs the number of open cells, over how visible all the singles are.
    """
    dice = Random(0)
    return sum(sum(_game(start, stalls, eye, dice)) for _ in range(GAMES)) / GAMES


def _game(start: Position, stalls: Sequence[Stall], eye: Eye, dice: Random) -> Iterator[float]:
    """The cost of each move. Singles stall in the same positions, in whatever order they come."""
    shape, live, solved = start
    sweep, ways_on, digit = sweep_of(shape), iter(stalls), None
    for left in range(shape.area - solved.bit_count(), 0, -1):
        stuck = False
        while not (singles := bits(union(sweep.singles(live) or ()) & ~solved)):
            stuck, live = True, live & ~next(ways_on).removed
        sights = [
            _visibility(shape, live, solved, single, eye)
            * (eye.same_digit if single % shape.size == digit else 1)
            for single in singles
        ]
        yield left / (eye.stuck + (0 if stuck else sum(sights)))
        (choice,) = dice.choices(singles, sights)
        live, solved, digit = live & shape.spared[choice], solved | 1 << choice, choice % shape.size


def _visibility(shape: Shape, live: Mask, solved: Mask, single: Candidate, eye: Eye) -> float:
    """Add up the ways to see a single. The fewer gaps a line has, the more it draws the eye."""
    masks, bit = shape.masks, 1 << single
    cell, in_row, in_column, in_box = shape.constraints_of[single]
    row, column, _ = shape.houses_of[cell]
    sight = (live & masks[in_box] == bit) + (live & masks[cell] == bit) * eye.naked
    for line, in_line in (row, in_row), (column, in_column):
        if live & masks[in_line] == bit:
            sight += eye.line / (shape.size - (solved & shape.house_masks[line]).bit_count())
    return sight
