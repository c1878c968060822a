"""Singles, pointing and claiming in thousands of states at once, and where each should branch.

The live candidates are planes (see `planes`) on the axes *digit, place in the box, box*, then
words. In that order naked and hidden singles are one operation, with the first two axes exchanged.

Rows and columns are handled through *triads*, the cells that a line shares with a box. In a band,
a digit takes one triad of each row and one of each box, so its triads form a permutation. Removing
the triads that lie on no live permutation does all of pointing and claiming. It also clears a
single's row, turns a row's hidden single into a box's, and empties a band that has no room for the
digit. Stacks are treated alike.

Nothing looks for contradictions as such: they spread until some cell is empty.
"""

from functools import cache, reduce
from itertools import permutations
from operator import iand, ior
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.grid import Shape
from workbench.search.planes import Bytes, Numbers, Words, pack, unpack

# Rounds go on while more than this share of the lanes is still solving cells.
_BUSY_SHARE = 0.5

_any = np.bitwise_or.reduce
_all = np.bitwise_and.reduce


class LaneStates(NamedTuple):
    """One plane each. A lane that is in none of them has met a contradiction."""

    solved: Words
    stuck: Words
    busy: Words


class Lanes:
    """A view of some planes as states of one shape. The planes are changed in place."""

    def __init__(self, shape: Shape, planes: Words) -> None:
        self.shape = shape
        size, tall, wide = shape.size, shape.box_rows, shape.box_columns
        self.live = planes[: size**3].reshape(size, size, size, -1)
        self._spare = np.empty_like(self.live)
        # Digit, row in the box, column in the box, band, stack.
        self._grid = self.live.reshape(size, tall, wide, wide, tall, -1)

    def settle(self) -> LaneStates:
        """Remove candidates, round after round, until few lanes are getting anywhere."""
        live, spare, area = self.live, self._spare, self.shape.area
        by_house = live.swapaxes(0, 1), spare.swapaxes(0, 1)
        bands = self._grid.transpose(2, 1, 4, 0, 3, 5)
        stacks = self._grid.transpose(1, 2, 3, 0, 4, 5)
        filled, was_open = self._place_singles(live, spare)
        few = _BUSY_SHARE * np.bitwise_count(filled[0, 0]).sum()
        while True:
            _keep_permutations(bands)
            _keep_permutations(stacks)
            housed, _ = self._place_singles(*by_house)
            filled, is_open = self._place_singles(live, spare)
            alive = _all((filled & housed).reshape(area, -1))
            busy = alive & _any((was_open ^ is_open).reshape(area, -1))
            if np.bitwise_count(busy).sum() <= few:
                break
            was_open = is_open
        # A full grid counts as solved only when it has come through a whole round unharmed.
        unfinished = _any(was_open.reshape(area, -1))
        return LaneStates(alive & ~unfinished, alive & unfinished & ~busy, busy)

    def branches(self) -> Numbers:
        """For each stuck lane, the plane of the candidate to branch on.

        Its cell has two digits, if any has, and of such cells it sees the most open ones.
        """
        size, area = self.shape.size, self.shape.area
        live = self.live.reshape(size, area, -1)
        one, two, three = live[0].copy(), np.zeros_like(live[0]), np.zeros_like(live[0])
        for digit in live[1:]:
            three |= two & digit
            two |= one & digit
            one |= digit
        is_open = unpack(two)
        score = self._seen(is_open)
        score += unpack(~three) * np.uint8(3 * size)
        score *= is_open
        ranks = _ranks(score == score.max(0))
        cell = ranks.max(0)
        digit = _ranks(unpack(_any(live & pack(ranks == cell), 1))).max(0)
        plane: Numbers = (digit.astype(np.intp) - 1) * area + cell - 1
        return plane

    def _seen(self, marked: Bytes) -> Bytes:
        """For each cell, how many marked cells share a house with it."""
        grid = marked.reshape(*self._grid.shape[1:-1], -1)
        across, down = _total(grid, 1), _total(grid, 0)
        row_and_box = _total(across, 3) - across + _total(across, 0)
        seen: Bytes = row_and_box + (_total(down, 2) - down)
        return seen.reshape(marked.shape)

    def _place_singles(self, live: Words, spare: Words) -> tuple[Words, Words]:
        """Where a candidate is alone along the first axis, remove its rivals along the second.

        Gives where the first axis had at least one candidate, and where at least two.
        """
        some, many = _fold(live)
        singles = np.bitwise_and(live, ~many, out=spare)
        live &= ~_any(singles, 1, keepdims=True)
        live |= singles
        return some, many


def _fold(pieces: Words) -> tuple[Words, Words]:
    """Where at least one of the pieces is set, and where at least two are."""
    first, second, *others = pieces
    some, many = first | second, first & second
    for piece in others:
        many |= some & piece
        some |= piece
    return some, many


def _keep_permutations(live: Words) -> None:
    """Remove the triads that no permutation uses. The axes begin: cell of the triad, line, box."""
    triads = np.bitwise_or(live[0], live[1], order="C")
    for cell in live[2:]:
        triads |= cell
    members, users = _permutations(len(triads))
    listed = triads.reshape(len(triads) ** 2, -1)
    possible = reduce(iand, (listed.take(member, 0) for member in members))
    live &= reduce(ior, (possible.take(user, 0) for user in users)).reshape(triads.shape)


@cache
def _permutations(lines: int) -> tuple[Numbers, Numbers]:
    """In columns: the triads of each permutation, and the permutations that use each triad."""
    members = np.array(list(permutations(range(lines)))) + lines * np.arange(lines)
    users = [np.nonzero(members == triad)[0] for triad in range(lines * lines)]
    return members.T.copy(), np.array(users).T.copy()


def _total(counts: Bytes, axis: int) -> Bytes:
    total: Bytes = np.add.reduce(counts, axis, np.uint8, keepdims=True)
    return total


def _ranks(flags: NDArray[np.bool_ | np.uint8]) -> Bytes:
    """Each set flag becomes the number of its row, from 1. The largest is a quick `argmax`."""
    return flags.view(np.uint8) * np.arange(1, len(flags) + 1, dtype=np.uint8)[:, None]
