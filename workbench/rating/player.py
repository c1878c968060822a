"""A simulated player, who fills the grid a cell at a time and is slow where little can be seen.

The player keeps no pencil marks, and takes any single in view, the plainer the likelier. A game
ends when the grid is full or no single is in view.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from workbench.grid import Candidate, Mask, Position, Shape, bits, sweep_of
from workbench.rating.weights import Eye

GAMES = 8

# A single; the way to see it, which is a field of `Eye`; and how much of that way's weight it gets.
Sighting = tuple[Candidate, str, float]


class Turn(NamedTuple):
    """What the player faces before a move."""

    open_cells: int
    last_digit: Mask  # All the candidates of the digit that was placed last.
    sightings: list[Sighting]
    in_view: float  # The sum of the sightings' weights.


def effort(start: Position, eye: Eye) -> float:
    """The work of a mean game. Each turn costs the cells to search, over how much is in view."""
    return sum(turn.open_cells / (turn.in_view + eye.floor) for turn in play(start, eye)) / GAMES


def play(start: Position, eye: Eye) -> Iterator[Turn]:
    """The turns of all the games, which are the same each time."""
    shape, dice, weight = start.shape, Random(0), eye._asdict()
    seen: dict[Mask, list[Sighting]] = {}  # Games often pass through the same position.
    for _ in range(GAMES):
        _, live, solved = start
        last_digit = 0
        for open_cells in range(shape.area - solved.bit_count(), 0, -1):
            if solved not in seen:
                seen[solved] = _look(shape, live, solved)
            sightings = seen[solved]
            weights = [
                weight[way] * share * (eye.same_digit if last_digit >> single & 1 else 1)
                for single, way, share in sightings
            ]
            yield Turn(open_cells, last_digit, sightings, sum(weights))
            if not sightings:
                break
            choice = dice.choices(sightings, weights)[0][0]
            live, solved = live & shape.spared[choice], solved | 1 << choice
            last_digit = shape.planes[shape.digit_of(choice) - 1]


def _look(shape: Shape, live: Mask, solved: Mask) -> list[Sighting]:
    """The ways to see each single. One that scanning a box reveals needs no other."""
    sweep, masks = sweep_of(shape), shape.masks
    pointed = live ^ sweep.locked(live)[0]
    naked, hidden = sweep.singles(pointed) or (0, 0)
    found: list[Sighting] = []
    for single in bits((naked | hidden) & ~solved):
        cell, bit = shape.cell_of(single), 1 << single
        in_box = shape.in_house(single, shape.box_of(cell))
        if live & masks[in_box] == bit:
            found.append((single, "box", 1))
            continue
        if pointed & masks[in_box] == bit:
            found.append((single, "pointed", 1))
        if live & masks[cell] == bit:
            found.append((single, "naked", 1))
        for line in shape.row_of(cell), shape.column_of(cell):
            if live & masks[shape.in_house(single, line)] == bit:
                gaps = shape.size - (solved & shape.house_masks[line]).bit_count()
                found.append((single, "line", 1 / gaps**2))
    return found
