"""Grids as the records of the bulk search, and back again."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from workbench.grid import Shape
from workbench.search.planes import (
    WORD,
    Flags,
    Words,
    pack,
    to_planes,
    to_records,
    unpack,
    words_for,
)


class Records:
    """The records of one shape. Candidates are numbered as the planes of `Lanes` are."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self._cells = np.array([shape.houses[box] for box in shape.boxes]).T.ravel()
        self._digits = np.array(shape.digits, np.uint8)[:, None, None]
        itself = np.eye(shape.size**3, dtype=np.bool_)
        rivals = np.zeros_like(itself)
        digit, cell = np.divmod(np.arange(shape.size**3), shape.area)
        houses = np.array(shape.houses_of)[self._cells]
        peers = (houses[:, None] == houses).any(2)
        rivals = np.kron(np.eye(shape.size, dtype=np.bool_), peers) | (cell[:, None] == cell)
        # For each candidate, what stays live if it is true, and if it is false.
        self.if_true = self._from_flags(~rivals | itself)
        self.if_false = self._from_flags(~itself)

    def read(self, grids: Sequence[str]) -> Words:
        """What is live in each grid before the search."""
        text = np.frombuffer("".join(grids).encode("ascii"), np.uint8)
        marks = text.reshape(len(grids), -1).T[self._cells]
        live = (marks == self._digits + ord("0")) | (marks == ord("."))
        return self._from_flags(live.reshape(-1, len(grids)))

    def spell(self, solved: Words) -> list[str]:
        """Solutions as text."""
        size, area = self.shape.size, self.shape.area
        live = to_planes(solved)[: size**3].reshape(size, area, -1)
        marks = np.full((area + 1, live.shape[-1] * WORD), ord(" "), np.uint8)
        marks[self._cells] = (unpack(live) * self._digits).sum(0, np.uint8) + ord("0")
        return marks.T[: len(solved)].tobytes().decode("ascii").split()

    def _from_flags(self, live: Flags) -> Words:
        candidates, lanes = live.shape
        padded = np.zeros((words_for(candidates) * WORD, words_for(lanes) * WORD), np.bool_)
        padded[:candidates, :lanes] = live
        return to_records(pack(padded))[:lanes]


@cache
def records_of(shape: Shape) -> Records:
    """The shared tables of a shape."""
    return Records(shape)
