"""Search one puzzle.

The search branches on the constraint with the fewest live candidates, favouring constraints that
have often failed. When it fails too long without a solution it starts again, with what it has
learned and more patience. That tames sparse grids, where an early bad choice costs hours.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from workbench.errors import WorkLimitError
from workbench.grid import Constraint, Mask, Puzzle, Shape, bits, sweep_of
from workbench.search.effort import Effort

if TYPE_CHECKING:
    from random import Random

_FIRST_PATIENCE = 40


def solutions(puzzle: Puzzle, limit: int = 2) -> list[str]:
    """All the solutions in rising order, or some `limit` of them if there are more."""
    shape = puzzle.shape
    return sorted(map(shape.spell, completions(shape, shape.start(puzzle.givens), limit)))


def completions(shape: Shape, live: Mask, limit: int, effort: Effort | None = None) -> list[Mask]:
    """Up to `limit` solutions that use only live candidates. Searches may share an `effort`."""
    return _Search(shape, effort).run(live, limit)


def solutions_within_limit(puzzle: Puzzle, limit: int) -> tuple[list[str], bool]:
    """The `solutions` that the limit on work allows, and whether the search came to its end."""
    shape, search, ended = puzzle.shape, _Search(puzzle.shape), False
    with suppress(WorkLimitError):
        search.run(shape.start(puzzle.givens), limit)
        ended = True
    return sorted(map(shape.spell, search.found)), ended


def random_solution(shape: Shape, rng: "Random", effort: Effort | None = None) -> str | None:
    """A full grid, if the shape has any."""
    return next(map(shape.spell, _Search(shape, effort, rng).run(shape.everything, 1)), None)


def smallest_solution(puzzle: Puzzle) -> str | None:
    """The solution that comes first in reading order, if there is any."""
    shape, search = puzzle.shape, _Search(puzzle.shape)
    live = shape.start(puzzle.givens)
    found = search.run(live, 2)
    if len(found) < 2:
        return shape.spell(found[0]) if found else None
    best = found[0]
    for cell in shape.masks[: shape.area]:
        while (smaller := live & cell & (best & cell) - 1) and (
            better := search.run(live & ~cell | smaller, 1)
        ):
            best = better[0]
        live &= shape.spared[(best & cell).bit_length() - 1]
    return shape.spell(best)


class _Search:
    def __init__(
        self, shape: Shape, effort: Effort | None = None, rng: "Random | None" = None
    ) -> None:
        self.shape = shape
        self.effort = effort or Effort(shape)
        self.rng = rng
        self.found: dict[Mask, None] = {}
        self.sweep = sweep_of(shape)
        self.failures = [1] * len(shape.masks)

    def run(self, live: Mask, limit: int) -> list[Mask]:
        self.found = {}
        found = self.found
        patience = _FIRST_PATIENCE
        while not self._attempt(live, limit, found, patience):
            patience *= 2
        return list(found)

    def _attempt(self, start: Mask, limit: int, found: dict[Mask, None], patience: int) -> bool:
        """Add to `found`. Give False on running out of patience before the answer is known."""
        masks, spared = self.shape.masks, self.shape.spared
        stack: list[tuple[Mask, Mask, Constraint]] = [(start, 0, 0)]
        failed = 0
        while stack and len(found) < limit:
            live, solved, branch = stack.pop()
            self.effort.spend()
            if not (settled := self.sweep.settle(live, solved)):
                self.failures[branch] += 1
                failed += 1
                if stack and failed > patience:
                    return False
                continue
            live, solved = settled
            if live == solved:
                found[live] = None
                failed = 0
                continue
            branch = self._branch(live ^ solved)
            options = bits(live & masks[branch])
            if self.rng:
                self.rng.shuffle(options)
            for candidate in reversed(options):
                stack.append((live & spared[candidate], solved | 1 << candidate, branch))
        return True

    def _branch(self, undecided: Mask) -> Constraint:
        costs = [
            (undecided & mask).bit_count() ** 2 / failures or 1e9
            for mask, failures in zip(self.shape.masks, self.failures, strict=True)
        ]
        return costs.index(min(costs))
