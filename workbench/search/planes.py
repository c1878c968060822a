"""Two ways to store many states, and the way between them.

As *planes*, a state is a *lane*: the same bit of the same word in each of 729 arrays, one array to
a candidate. One `&` then works on thousands of states. As *records*, each state has a dozen words
to itself, so that states are cheap to pick, copy and drop. Each form is the other's transpose as a
matrix of bits.
"""

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint64]
Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Numbers = NDArray[np.intp]

WORD = 64

# A step of the transposition: a distance, and the bits whose place has that binary digit clear.
_SWAPS = [
    (distance, np.uint64((2**WORD - 1) // (2**distance + 1))) for distance in (32, 16, 8, 4, 2, 1)
]


def to_planes(records: Words) -> Words:
    """Records as planes, with empty lanes to fill the last word."""
    lanes, length = records.shape
    padded = np.zeros((words_for(lanes), WORD, length), np.uint64)
    padded.reshape(-1, length)[:lanes] = records
    blocks = np.ascontiguousarray(padded.transpose(1, 2, 0))
    _transpose(blocks)
    return blocks.reshape(WORD * length, -1)


def to_records(planes: Words) -> Words:
    """The inverse of `to_planes`. The planes are spoiled."""
    blocks = planes.reshape(WORD, -1, planes.shape[-1])
    _transpose(blocks)
    return np.ascontiguousarray(blocks.transpose(2, 0, 1)).reshape(-1, blocks.shape[1])


def put(records: Words, places: Numbers, new: Words) -> None:
    """`records[places] = new`, but quicker, since each record moves as one item."""
    whole = f"V{records.shape[1] * records.itemsize}"
    records.view(whole)[places, 0] = new.view(whole)[:, 0]


def pack(flags: Flags) -> Words:
    """Planes from one flag a lane, along the last axis, which must fill whole words."""
    return np.packbits(flags, axis=-1, bitorder="little").view("<u8")


def unpack(planes: Words) -> Bytes:
    """A 0 or 1 for each lane of each plane."""
    return np.unpackbits(planes.astype("<u8", copy=False).view(np.uint8), -1, bitorder="little")


def words_for(bits: int) -> int:
    """How many words hold so many bits."""
    return -(-bits // WORD)


def _transpose(blocks: Words) -> None:
    """Exchange the first axis with the bits of the words, by swapping ever smaller corners."""
    spare = np.empty(blocks.size // 2, np.uint64)
    for distance, mask in _SWAPS:
        pairs = blocks.reshape(WORD // (2 * distance), 2, -1)
        upper, lower = pairs[:, 0], pairs[:, 1]
        change = np.right_shift(upper, np.uint64(distance), out=spare.reshape(upper.shape))
        change ^= lower
        change &= mask
        lower ^= change
        change <<= np.uint64(distance)
        upper ^= change
