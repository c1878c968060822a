"""Shorten a plan: drop the moves that it can spare, and trade two moves for one."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from workbench.engine.plan import Choice
from workbench.engine.planned import Planned, generalised
from workbench.engine.rules import Rules
from workbench.grid import Mask, Position
from workbench.proof import Move
from workbench.techniques import CATALOGUE, RANKS

Goal = Callable[[Position | None], bool]


class _Entry(NamedTuple):
    """A move, with what was live where it was found. No easier move was open there."""

    planned: Planned
    found_in: Mask


Path = list[tuple[Position, _Entry]]  # Each move with the position before it.


def trimmed(rules: Rules, start: Position, choices: Sequence[Choice], goal: Goal) -> list[Planned]:
    """A short plan that reaches the goal, from the moves that were taken or passed over."""
    trimmer = _Trimmer(rules, start, goal)
    path = trimmer.pruned([_Entry(each.planned, each.position.live) for each in choices]) or []
    tried = {_evidence(each.planned.move) for each in choices}
    for (shape, live, _), _, others in choices:
        for other in others:
            if len(path) > 1 and _evidence(other) not in tried:
                tried.add(_evidence(other))
                guest = _Entry(generalised(shape, other, live), live)
                path = trimmer.traded(path, guest) or path
    return [entry.planned for _, entry in path]


def _evidence(move: Move) -> object:
    """What is the same about a move at each stall where it is open."""
    first = move.steps[0]
    return first.chain or (first.base, first.cover)


class _Trimmer(NamedTuple):
    rules: Rules
    start: Position
    goal: Goal

    def pruned(self, entries: list[_Entry], guest: _Entry | None = None) -> Path | None:
        """Try the plan without each move but the guest, hardest first, and keep what succeeds.

        Fewer moves leave more candidates live, which seldom helps another. So one pass is enough.
        """
        path = self._replay(self.start, entries)
        if path is None:  # The guest has spoilt the pattern of a later move.
            return None
        easiest_first = sorted(entries, key=lambda entry: RANKS[entry.planned.move.technique])
        for suspect in reversed(easiest_first):
            for index, (before, entry) in enumerate(path):
                if entry is suspect and entry is not guest:
                    rest = self._replay(before, [later for _, later in path[index + 1 :]])
                    path = path if rest is None else path[:index] + rest
                    break
        return path

    def traded(self, path: Path, guest: _Entry) -> Path | None:
        """A shorter path that takes a move which was passed over, if there is one."""
        entries = [guest, *(entry for _, entry in path)]
        entries.sort(key=lambda entry: -entry.found_in.bit_count())
        shorter = self.pruned(entries, guest)
        if shorter is None or len(shorter) >= len(path):
            return None
        return None if any(self._too_hard(*each) for each in shorter) else shorter

    def _replay(self, position: Position | None, entries: list[_Entry]) -> Path | None:
        """Play the first move that applies, again and again. None if the moves fall short."""
        path, waiting = [], list(entries)
        while not self.goal(position):
            if position is None:
                return None
            _, live, solved = position
            for index, (planned, _) in enumerate(waiting):
                if planned.applies(live, solved):
                    path.append((position, waiting.pop(index)))
                    position = self.rules.without(position, planned.reach)
                    break
            else:
                return None
        return path

    def _too_hard(self, position: Position, entry: _Entry) -> bool:
        """Whether an easier move would do the same."""
        if not entry.found_in & ~position.live:  # With no less live, none can have opened.
            return False
        own, removed = CATALOGUE[entry.planned.move.technique], entry.planned.reach & position.live
        easier = takewhile(lambda find: find is not own.find, self.rules.patterns)
        return any(not removed & ~move.removed for find in easier for move in find(position))
