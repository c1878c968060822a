import numpy as np
import pytest

from workbench.search.planes import WORD, pack, to_planes, to_records, unpack


@pytest.mark.parametrize(("lanes", "length"), [(1, 1), (64, 4), (65, 12), (200, 11)])
def test_planes_are_the_transpose_of_records(lanes, length):
    records = np.random.default_rng(1).integers(0, 2**WORD, (lanes, length), np.uint64)
    planes = to_planes(records)
    by_bit_and_word = unpack(records).reshape(lanes, length, WORD).T.reshape(-1, lanes)
    assert (unpack(planes)[:, :lanes] == by_bit_and_word).all()
    assert not unpack(planes)[:, lanes:].any()
    assert (pack(unpack(planes)) == planes).all()
    assert (to_records(planes)[:lanes] == records).all()
