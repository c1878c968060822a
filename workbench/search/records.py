"""Grids as the records of the bulk search, and back again.

Text is a kind of record too, with a byte to a cell. So the same transposition that makes planes of
records makes planes of the bits of the characters, which `&` and `|` then read and write.
"""

from functools import cache, reduce
from operator import and_

import numpy as np

from workbench.grid import Shape
from workbench.search.planes import (
    WORD,
    Bytes,
    Flags,
    Words,
    pack,
    to_planes,
    to_records,
    words_for,
)

_BYTE = 8
_DIGIT_BITS = 4  # The low half of a digit's character is its value; that of a dot is 14.
_BLANK = ord(".") % 2**_DIGIT_BITS


class Records:
    """The records of one shape. Candidates are numbered as the planes of `Lanes` are."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        cells = np.array([shape.houses[box] for box in shape.boxes]).T.ravel()
        self._length = words_for(shape.size**3)
        self._text_length = words_for(shape.area * _BYTE)
        # For each bit of a digit and each cell, its plane among those of the text.
        word, bit = np.divmod(cells * _BYTE + np.arange(_DIGIT_BITS)[:, None], WORD)
        self._text_planes = bit * self._text_length + word

        itself = np.eye(shape.size**3, dtype=np.bool_)
        houses = np.array(shape.houses_of)[cells]
        peers = (houses[:, None] == houses).any(2)
        same_digit = np.eye(shape.size, dtype=np.bool_)[:, None, :, None]
        same_cell = np.eye(shape.area, dtype=np.bool_)[:, None]
        rivals = (same_digit & peers[:, None] | same_cell).reshape(itself.shape)
        # For each candidate, what stays live if it is true, and if it is false.
        self.if_true = self._from_flags(~rivals | itself)
        self.if_false = self._from_flags(~itself)

    def read(self, grids: Bytes) -> Words:
        """What is live before the search, in each grid: a row of characters."""
        size, area = self.shape.size, self.shape.area
        marks = np.zeros((len(grids), self._text_length * _BYTE), np.uint8)
        marks[:, :area] = grids
        ones = to_planes(marks.view("<u8"))[self._text_planes]
        zeros = ~ones

        def holds(value: int) -> Words:
            wanted: list[Words] = [
                (ones if value >> bit & 1 else zeros)[bit] for bit in range(_DIGIT_BITS)
            ]
            return reduce(and_, wanted)

        planes = np.zeros((self._length * WORD, ones.shape[-1]), np.uint64)
        blank = holds(_BLANK)
        for digit, live in enumerate(planes[: size**3].reshape(size, area, -1), 1):
            live |= holds(digit) | blank
        return to_records(planes)[: len(marks)]

    def spell(self, solved: Words) -> Bytes:
        """Solutions as rows of characters."""
        size, area = self.shape.size, self.shape.area
        live = to_planes(solved)[: size**3].reshape(size, area, -1)
        planes = np.zeros((self._text_length * WORD, live.shape[-1]), np.uint64)
        for bit, places in enumerate(self._text_planes):
            having = [digit - 1 for digit in self.shape.digits if digit >> bit & 1]
            planes[places] = np.bitwise_or.reduce(live[having])
        values = to_records(planes).astype("<u8", copy=False).view(np.uint8)
        return values[: len(solved), :area] | np.uint8(ord("0"))

    def _from_flags(self, live: Flags) -> Words:
        padded = np.zeros((self._length * WORD,) * 2, np.bool_)
        padded[: len(live), : len(live)] = live
        return to_records(pack(padded))[: len(live)]


@cache
def records_of(shape: Shape) -> Records:
    """The shared tables of a shape."""
    return Records(shape)
