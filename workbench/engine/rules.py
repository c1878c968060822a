"""What follows at once from a position, by those of the simplest techniques that are allowed."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from workbench.grid import Candidate, Mask, Position, Shape, sweep_of
from workbench.search import Effort
from workbench.techniques import CATALOGUE, RANKS
from workbench.techniques.singles import groups_of_three, hidden_singles

_MORE_THAN_A_SEARCH = 3  # How many times its limit on work a solve by logic may take.


class Rules:
    """The allowed techniques for one shape of grid. A result of None is a contradiction."""

    def __init__(self, shape: Shape, allowed: frozenset[str]) -> None:
        self.shape = shape
        self.allowed = allowed
        self.effort = Effort(shape, _MORE_THAN_A_SEARCH * Effort(shape).most)
        self.sweep = sweep_of(shape)
        self.hidden = "hidden-single" in allowed
        finders = {row.id: row.find for row in CATALOGUE.values() if row.find and row.id in allowed}
        self.singles = [finders[key] for key in finders if CATALOGUE[key].family == "single"]
        self.hidden_singles = [
            find for find in (groups_of_three, hidden_singles) if find in self.singles
        ]
        self.intersections = [finders[key] for key in ("pointing", "claiming") if key in finders]
        self.patterns = [find for find in finders.values() if find not in self.singles]
        # The sweep knows groups of three only as hidden singles.
        self._groups = None if self.hidden else finders.get("group-of-three")
        self._settled = lru_cache(maxsize=512)(self.settle)  # Choosing and trimming ask twice.

    def settle(self, live: Mask, solved: Mask) -> Position | None:
        """The position once every single is placed."""
        self.effort.spend()
        while settled := self.sweep.settle(live, solved, self.hidden):
            position = Position(self.shape, *settled)
            if not (self._groups and (move := next(self._groups(position), None))):
                return position
            live, solved = position.live & ~move.removed, position.solved
        return None

    def searched(self, position: Position, technique: str) -> None:
        """Count the work of the finders up to this one: at most a position for each candidate."""
        self.effort.spend(position.undecided.bit_count() * RANKS[technique] // len(RANKS))

    def without(self, position: Position, removed: Mask) -> Position | None:
        return self._settled(position.live & ~removed, position.solved)

    def follow(self, live: Mask, solved: Mask) -> Position | None:
        """The position once singles, pointing and claiming have all stalled."""
        while position := self.settle(live, solved):
            _, live, solved = position
            pointing, claiming = self.sweep.locked(live)
            doomed = pointing if "pointing" in self.allowed else 0
            doomed |= claiming if "claiming" in self.allowed else 0
            if not doomed:
                break
            live ^= doomed
        return position

    def refuted(self, position: Position, suspects: Iterable[Candidate]) -> Iterator[Candidate]:
        """Those of the suspects that lead to a contradiction when they are supposed."""
        cleared = 0  # What follows from a harmless assumption is harmless too.
        for candidate in suspects:
            if cleared >> candidate & 1:
                continue
            if after := self.suppose(position, candidate):
                cleared |= after.solved
            else:
                yield candidate

    def suppose(self, position: Position, candidate: Candidate) -> Position | None:
        live = position.live & self.shape.spared[candidate]
        return self.follow(live, position.solved | 1 << candidate)


_shared = lru_cache(maxsize=16)(Rules)


def rules_for(shape: Shape, allowed: frozenset[str]) -> Rules:
    """The rules for one job. They can be shared only where there is no limit on work to count."""
    return (_shared if shape.classic else Rules)(shape, allowed)
