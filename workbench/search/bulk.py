"""Search many grids of one shape together.

The open states of all the grids wait in one list: grid by grid, and for each grid in the order of
a depth-first search. A *generation* takes the first few states of each grid, until the lanes are
full, and settles them all at once. Then a state that is solved or contradictory leaves the list,
one that is still busy stays, and one that is stuck becomes two: a candidate is true in the first
and false in the second.

A grid gets another lane for each branch that it has finished. So a grid with many solutions dives
straight to its cap, and a hard one, whose whole tree must be searched anyway, soon fills the lanes.
A grid that meets too many contradictions is given up, for a search that learns from them.
"""

from collections.abc import Sequence

import numpy as np

from workbench.grid import Shape
from workbench.search.lanes import Lanes
from workbench.search.planes import Flags, Numbers, to_planes, to_records, unpack
from workbench.search.records import records_of

_LANES = 8192  # With many more, the planes no longer fit in a core's own cache.
_FREE_LANES = 2048  # When few grids are left they share these: calls then cost more than work.
_PATIENCE = 1500  # Contradictions for each solution, after which a grid is given up.
_BUFFER = 256


def search(
    shape: Shape, grids: Sequence[str], limit: int
) -> tuple[list[tuple[int, str]], list[int]]:
    """The answers of `tally`, and the places of the grids that were given up."""
    with np.errstate():  # It restores the buffer's size.
        np.setbufsize(_BUFFER)  # Or NumPy copies strided planes to make its inner loops longer.
        return _Search(shape, grids, min(limit, 2**62)).run()


class _Search:
    def __init__(self, shape: Shape, grids: Sequence[str], limit: int) -> None:
        self.shape = shape
        self.limit = limit
        self.records = records_of(shape)
        self.states = self.records.read("".join(grids).encode())
        self.owners = np.arange(len(grids))
        self.solutions = np.zeros_like(self.states)
        self.counts = np.zeros_like(self.owners)
        self.failures = np.zeros_like(self.owners)

    def run(self) -> tuple[list[tuple[int, str]], list[int]]:
        while len(self.owners):
            self._advance(self._choose())
        counts = np.minimum(self.counts, self.limit)
        texts = np.full(len(counts), "", object)
        if (unique := counts == 1).any():
            texts[unique] = self.records.spell(self.solutions[unique])
        given_up = np.flatnonzero(self._hopeless() & (counts < self.limit))
        return list(zip(counts.tolist(), texts.tolist(), strict=True)), given_up.tolist()

    def _hopeless(self) -> Flags:
        return self.failures > _PATIENCE * (self.counts + 1)

    def _choose(self) -> Numbers:
        """The places in the list of the next generation's states."""
        waiting = np.bincount(self.owners, minlength=len(self.counts))
        share = _FREE_LANES // int(np.count_nonzero(waiting))
        width = self.counts + self.failures + max(1, share)
        ends = np.cumsum(waiting) - waiting + width
        return np.flatnonzero(np.arange(len(self.owners)) < ends[self.owners])[:_LANES]

    def _advance(self, chosen: Numbers) -> None:
        planes = to_planes(self.states.take(chosen, 0))
        lanes = Lanes(self.shape, planes)
        solved, stuck, busy = unpack(np.array(lanes.settle()))[:, : len(chosen)].view(np.bool_)
        branches = lanes.branches()[: len(chosen)]
        self.states[chosen] = to_records(planes)[: len(chosen)]
        owners = self.owners[chosen]
        self.solutions[owners[solved]] = self.states[chosen[solved]]
        self.counts += np.bincount(owners[solved], minlength=len(self.counts))
        self.failures += np.bincount(owners[~(solved | stuck | busy)], minlength=len(self.counts))

        copies = np.ones_like(self.owners)
        copies[chosen] = 2 * stuck + busy
        copies *= ((self.counts < self.limit) & ~self._hopeless())[self.owners]
        split = copies[chosen] == 2
        seconds = np.cumsum(copies)[chosen[split]] - 1
        self.owners = self.owners.repeat(copies)
        self.states = self.states.repeat(copies, 0)
        self.states[seconds - 1] &= self.records.if_true[branches[split]]
        self.states[seconds] &= self.records.if_false[branches[split]]
