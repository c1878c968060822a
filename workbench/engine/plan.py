"""Choose the moves beyond singles, and drop those that turn out not to be needed."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, takewhile
from operator import itemgetter

from workbench.engine.assuming import backtrack, what_if
from workbench.engine.planned import Planned, generalised
from workbench.engine.rules import Rules
from workbench.proof import Move
from workbench.search import completions
from workbench.techniques import CATALOGUE, Position

Goal = Callable[[Position | None], bool]

_RANKS = {technique: rank for rank, technique in enumerate(CATALOGUE)}


def advance(rules: Rules, start: Position | None) -> Iterator[tuple[Planned, Position | None]]:
    """Yield each next move with the position after it, as far as the puzzle can be taken.

    A harder technique is used only when all the easier ones stall. Backtracking can prove nothing
    of a puzzle with several solutions, so there the moves end when logic does.
    """
    position, solutions = start, None
    while position and position.undecided:
        planned = _easiest(rules, position)
        if not planned:
            if solutions is None:
                solutions = completions(position.shape, position.live, 2)
            if len(solutions) > 1:
                return
            planned = backtrack(rules, position, sum(solutions))
        position = rules.without(position, planned.reach)
        yield planned, position


def _easiest(rules: Rules, position: Position) -> Planned | None:
    for find in rules.patterns:
        moves = find(position)
        if first := next(moves, None):
            best = _most_useful(rules, position, first, moves)
            return generalised(position.shape, best, position.live)
    return what_if(rules, position) if "what-if" in rules.allowed else None


def _most_useful(rules: Rules, position: Position, first: Move, others: Iterator[Move]) -> Move:
    """Of the moves that are no longer than the first, the one after which least is left."""
    length, left = len(first.steps[0].chain), []
    for move in chain([first], takewhile(lambda move: len(move.steps[0].chain) <= length, others)):
        after = rules.without(position, move.removed)
        if not (after and after.undecided):
            return move
        left.append((after.live.bit_count(), move))
    return min(left, key=itemgetter(0))[1]


def trimmed(rules: Rules, start: Position, plan: Sequence[Planned], goal: Goal) -> list[Planned]:
    """Try the plan without each move in turn, the hardest first, and keep what still succeeds.

    Fewer moves leave more candidates live, which never helps another move. So one pass is enough.
    """
    path = _replay(rules, start, plan, goal)
    easiest_first = sorted(plan, key=lambda each: _RANKS[each.move.technique])
    for suspect in reversed(easiest_first):
        for index, (before, planned) in enumerate(path or []):
            if path and planned is suspect:
                rest = _replay(rules, before, [later for _, later in path[index + 1 :]], goal)
                path = path if rest is None else path[:index] + rest
                break
    return [planned for _, planned in path or []]


def _replay(
    rules: Rules, start: Position, plan: Sequence[Planned], goal: Goal
) -> list[tuple[Position, Planned]] | None:
    """The moves that still apply, each with the position before it; None if they fall short."""
    path = []
    position: Position | None = start
    for planned in plan:
        if position is None or goal(position):
            break
        if planned.applies(position.live, position.solved):
            path.append((position, planned))
            position = rules.without(position, planned.reach)
    return path if goal(position) else None
