"""Choose the moves beyond singles."""

from collections.abc import Callable, Iterator
from itertools import chain, takewhile
from operator import itemgetter
from typing import NamedTuple

from workbench.engine.assuming import backtrack, what_if
from workbench.engine.planned import Planned, generalised
from workbench.engine.rules import Rules, rules_for
from workbench.grid import Position
from workbench.proof import Move
from workbench.search import completions
from workbench.techniques import RANKS

_SPARE_LINKS = 2  # How much longer than the shortest a chain may be, if it does more.
_BASIC = frozenset(key for key in RANKS if RANKS[key] < RANKS["x-wing"])


class Choice(NamedTuple):
    """The move taken where singles had stalled, and the others of its technique that were open."""

    position: Position
    planned: Planned
    others: tuple[Move, ...] = ()


def choices(
    rules: Rules, start: Position | None, goal: Callable[[Position], bool] | None = None
) -> tuple[list[Choice], Position | None]:
    """The moves that take a puzzle to a goal or as far as it can go, and where they end.

    A harder technique is used only when all the easier ones stall. Backtracking can prove nothing
    of a puzzle with several solutions, so there the moves end when logic does. Above 9x9 they
    end when the basic patterns do, since the rest would search a sparse grid for minutes.
    """
    made, position, solutions = [], start, None
    if start and start.shape.size > 9:
        solutions = completions(start.shape, start.live, 2)
        if len(solutions) > 1:
            rules = rules_for(start.shape, rules.allowed & _BASIC)
    while position and position.undecided and not (goal and goal(position)):
        choice = _easiest(rules, position)
        if not choice:
            if solutions is None:
                solutions = completions(position.shape, position.live, 2)
            if len(solutions) > 1:
                break
            choice = Choice(position, backtrack(rules, position, sum(solutions)))
        made.append(choice)
        rules.searched(position, choice.planned.move.technique)
        position = rules.without(position, choice.planned.reach)
    return made, position


def _easiest(rules: Rules, position: Position) -> Choice | None:
    for find in rules.patterns:
        moves = find(position)
        if first := next(moves, None):
            best, *others = _by_use(rules, position, first, moves)
            return Choice(position, generalised(position.shape, best, position.live), tuple(others))
    story = what_if(rules, position) if "what-if" in rules.allowed else None
    return story and Choice(position, story)


def _by_use(rules: Rules, position: Position, first: Move, others: Iterator[Move]) -> list[Move]:
    """The moves that are not much longer than the first, by how little is left after each."""
    longest, left = len(first.steps[0].chain) + _SPARE_LINKS, []
    for move in chain([first], takewhile(lambda move: len(move.steps[0].chain) <= longest, others)):
        after = rules.without(position, move.removed)
        if not (after and after.undecided):
            return [move]
        left.append((after.live.bit_count(), move))
    return [move for _, move in sorted(left, key=itemgetter(0))]
