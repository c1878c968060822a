"""Every ratio to a peer, then time and memory at one and ten times the usual size."""

from itertools import chain

from benchmarks import explaining, scale, search
from benchmarks.common import PEER_HEADER, options, table
from benchmarks.data import Data

if __name__ == "__main__":
    data = Data.of(options(__doc__).parse_args())
    table(PEER_HEADER, chain(search.lines(data), explaining.lines(data)))
    scale.tables(data)
