"""Search many grids of one shape together.

The open states of all the grids wait in one list: grid by grid, and for each grid in the order of
a depth-first search. A *generation* takes the first few states of each grid, fills any spare lanes
with new grids, and settles them all at once. Then a state that is solved or contradictory leaves
the list, one that is still busy stays, and one that is stuck becomes two: a candidate is true in
the first and false in the second.

A grid gets another lane for each branch that it has finished. So a grid with many solutions dives
straight to its cap, and a hard one, whose whole tree must be searched anyway, soon fills the lanes.
A grid that meets too many contradictions is given up, for a search that learns from them.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.grid import Shape
from workbench.search.lanes import Lanes
from workbench.search.planes import Bytes, Flags, Numbers, Words, put, to_planes, to_records, unpack
from workbench.search.records import records_of

_LANES = 12288  # Fewer spend longer in calls, and many more no longer fit in the cache.
_FREE_LANES = 16384  # When few grids are left they share these, as calls then cost more than work.
_MOST_FREE = 32  # For one grid. More would only be wasted on sparse ones.
_PATIENCE = 1500  # Contradictions for each solution, after which a grid is given up.
_BUFFER = 256
_HEAP = 2**24


class Counted(NamedTuple):
    """For each grid its count, and a row of characters: its solution, if that count is 1."""

    counts: Numbers
    solutions: Bytes
    given_up: list[int]  # The places of the grids for which neither holds.


def search(
    shape: Shape, grids: Sequence[str], limit: int
) -> tuple[list[tuple[int, str]], list[int]]:
    """The answers of `tally`, and the places of the grids that were given up."""
    area = shape.area
    counts, solutions, given_up = search_rows(shape, as_rows("".join(grids), area), limit)
    text = solutions.tobytes().decode("latin-1")
    numbered = zip(range(0, len(text), area), counts.tolist(), strict=True)
    return [(count, text[at : at + area] if count == 1 else "") for at, count in numbered], given_up


def as_rows(text: str, width: int) -> Bytes:
    """ASCII text as rows of so many characters."""
    return np.frombuffer(text.encode(), np.uint8).reshape(-1, width)


def search_rows(shape: Shape, grids: Bytes, limit: int) -> Counted:
    """`search`, for grids that are rows of characters, with no object for any one of them."""
    np.empty(_HEAP, np.uint8)  # Once it has freed so large a block, glibc reuses smaller ones.
    with np.errstate():  # It restores the buffer's size.
        np.setbufsize(_BUFFER)  # Or NumPy copies strided planes to make its inner loops longer.
        return _Search(shape, grids, min(limit, 2**62)).run()


class _Search:
    def __init__(self, shape: Shape, grids: Bytes, limit: int) -> None:
        self.shape = shape
        self.limit = limit
        self.records = records_of(shape)
        # For each grid. Its record is first the puzzle, and later a solution.
        self.grids = np.concatenate([self.records.read(some) for some in _pieces(grids)])
        self.counts = np.zeros(len(grids), np.intp)
        self.failures = np.zeros_like(self.counts)
        # The list, and the grid that each of its states belongs to.
        self.states = self.grids[:0]
        self.owners = self.counts[:0]
        self.admitted = 0

    def run(self) -> Counted:
        while len(chosen := self._choose()):
            self._advance(chosen)
        counts = np.minimum(self.counts, self.limit)
        solutions = np.concatenate([self.records.spell(some) for some in _pieces(self.grids)])
        given_up = np.flatnonzero(_hopeless(self.counts, self.failures) & (counts < self.limit))
        return Counted(counts, solutions, given_up.tolist())

    def _choose(self) -> Numbers:
        """The places in the list of the next generation's states. New grids fill spare lanes."""
        owners = self.owners
        firsts = np.flatnonzero(np.diff(owners, prepend=-1))
        waiting, active = np.diff(firsts, append=len(owners)), owners[firsts]
        share = _FREE_LANES // max(1, len(active) + len(self.grids) - self.admitted)
        ends = firsts + self.counts[active] + self.failures[active] + min(share + 1, _MOST_FREE)
        chosen = np.flatnonzero(np.arange(len(owners)) < ends.repeat(waiting))[:_LANES]
        fresh = self.grids[self.admitted :][: _LANES - len(chosen)]
        if not len(fresh):
            return chosen
        places = np.arange(len(fresh))
        self.states = np.concatenate((self.states, fresh))
        self.owners = np.concatenate((owners, self.admitted + places))
        self.admitted += len(fresh)
        return np.concatenate((chosen, len(owners) + places))

    def _advance(self, chosen: Numbers) -> None:
        planes = to_planes(self.states.take(chosen, 0))
        outcome = Lanes(self.shape, planes).settle()
        solved, stuck, busy = unpack(np.array(outcome))[:, : len(chosen)].view(np.bool_)
        settled, owners = to_records(planes)[: len(chosen)], self.owners[chosen]
        put(self.grids, owners[solved], settled.compress(solved, 0))
        np.add.at(self.counts, owners[solved], 1)
        np.add.at(self.failures, owners[~(solved | stuck | busy)], 1)

        copies = np.ones_like(self.owners)
        copies[chosen] = 2 * stuck + busy
        counts = self.counts[self.owners]
        copies *= (counts < self.limit) & ~_hopeless(counts, self.failures[self.owners])
        put(self.states, chosen, settled)
        self.owners = self.owners.repeat(copies)
        self.states = self.states.repeat(copies, 0)
        split = np.flatnonzero(copies[chosen] == 2)
        if len(split):
            self._branch(np.cumsum(copies)[chosen[split]] - 2, settled.take(split, 0))

    def _branch(self, places: Numbers, parents: Words) -> None:
        """Put the two branches of each stuck state at its place in the list, and at the next."""
        branches = Lanes(self.shape, to_planes(parents)).branches()[: len(parents)]
        put(self.states, places, parents & self.records.if_true.take(branches, 0))
        put(self.states, places + 1, parents & self.records.if_false.take(branches, 0))


def _hopeless(counts: Numbers, failures: Numbers) -> Flags:
    return failures > _PATIENCE * (counts + 1)


def _pieces(items: NDArray[Any]) -> Iterator[NDArray[Any]]:
    return (items[start : start + _LANES] for start in range(0, len(items), _LANES))
