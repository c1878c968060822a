"""Every ratio to a peer, then time and memory at one and ten times the usual size."""

from itertools import chain

from benchmarks import explaining, scale, search
from benchmarks.common import table

if __name__ == "__main__":
    table(search.HEADER, chain(search.lines(), explaining.lines()))
    scale.main()
