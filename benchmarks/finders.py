"""Do the finders make the removals that HoDoKu's regression library expects?

A case passes if the moves that a family's finders offer in its position make, between them, all the
expected removals or placements, and none of them removes a digit of the solution. It needs
hodoku-reglib-1.3.txt in the data folder.
"""

from collections import Counter

from benchmarks.common import options, table
from benchmarks.data import Data
from workbench.grid import SHAPES, Position, union
from workbench.search import completions
from workbench.techniques import CATALOGUE

SHAPE = SHAPES[9]

# For each family: the library's codes, with the techniques that should answer each.
FAMILIES = {
    "Singles": {
        "0000": "naked-single",
        "0002": "hidden-single",
        "0003": "naked-single",
    },
    "Pointing and claiming": {"0100": "pointing", "0101": "claiming"},
    "Subsets": {
        "0110 0200": "naked-pair",
        "0111 0201": "naked-triple",
        "0202": "naked-quad",
        "0210": "hidden-pair",
        "0211": "hidden-triple",
        "0212": "hidden-quad",
    },
    "Basic fish": {"0300": "x-wing", "0301": "swordfish", "0302": "jellyfish"},
    "Finned and sashimi fish": {
        "0310 0320": "finned-x-wing sashimi-x-wing",
        "0311 03111 0321 03211": "finned-swordfish sashimi-swordfish",
        "0312 03121 0322 03221": "finned-jellyfish sashimi-jellyfish",
    },
    "Skyscraper, kite, empty rectangle": {
        "0400": "skyscraper",
        "0401 0404": "two-string-kite",
        "0402 0405": "empty-rectangle x-chain",
    },
    "Wings and remote pairs": {
        "0800": "xy-wing",
        "0801": "xyz-wing",
        "0803": "w-wing",
        "0703": "remote-pair",
    },
    "X-chains and XY-chains": {"0403 0701": "x-chain", "0702": "xy-chain"},
    "Alternating chains and loops": {"0706 0707 0708": "aic"},
    "Grouped chains and loops": {"0709 0710 0711": "grouped-aic als-chain"},
    "ALS-XZ": {"0901": "als-xz"},
    "ALS chains": {"0902 0903": "als-chain"},
}
BY_CODE = {
    code: (family, techniques.split())
    for family, rows in FAMILIES.items()
    for codes, techniques in rows.items()
    for code in codes.split()
}


def candidates(text):
    triples = (map(int, word) for word in text.split())
    return union(1 << SHAPE.candidate((r - 1) * 9 + c - 1, digit) for digit, r, c in triples)


def outcomes(lines):
    """The family of each case that is in scope, and whether it passes."""
    for line in lines:
        if not line.startswith(":"):
            continue
        _, code, _, grid, deleted, removed, placed, *_ = line.split(":")
        if (known := BY_CODE.get(code.partition("-")[0])) is None:
            continue
        _, live, solved = Position.of(SHAPE, grid.replace("+", ""))
        position = Position(SHAPE, live & ~candidates(deleted), solved)
        moves = [move for key in known[1] for move in CATALOGUE[key].find(position)]
        removals, placements = (union(m.removed for m in moves), union(m.placed for m in moves))
        missed = candidates(removed) & ~removals or candidates(placed) & ~placements
        yield known[0], not missed and not removals & union(completions(SHAPE, position.live, 2))


def main():
    data = Data(options(__doc__, limit=False).parse_args().data)
    (library,) = data.needed("hodoku-reglib-1.3.txt")
    lines = library.read_text("latin-1").splitlines()
    results = list(outcomes(lines))
    results += [("All", passed) for _, passed in results]
    cases = Counter(family for family, _ in results)
    passes = Counter(family for family, passed in results if passed)
    table(
        ["Family", "Cases", "Passed"],
        ([name, cases[name], f"{passes[name] / cases[name]:.1%}"] for name in [*FAMILIES, "All"]),
    )


if __name__ == "__main__":
    main()
