"""Read the cells, houses and technique that a person cites for a move."""

import re

from workbench.errors import InputError
from workbench.grid import House, Shape, names_of
from workbench.reviewing.judgements import Reason
from workbench.reviewing.moves.claims import CELL, cells_in
from workbench.techniques import CATALOGUE

_CHAINS = "aic grouped-aic als-chain"
# Other names, with the ids that each may stand for. Solvers differ on which fins are sashimi.
_OTHER_NAMES = {
    "naked-single hidden-single": "single, full house, last digit, last cell",
    "naked-single": "sole candidate, only digit, only candidate, only number, obvious single",
    "hidden-single": "unique candidate, only place, only spot, cross hatching",
    "naked-pair": "locked pair, obvious pair, one of two, 1 of 2",
    "naked-pair hidden-pair": "pair",
    "naked-triple": "locked triple, naked triplet, obvious triple",
    "hidden-triple": "hidden triplet",
    "naked-triple hidden-triple": "triple",
    "naked-quad": "naked quadruple",
    "hidden-quad": "hidden quadruple",
    "pointing": "pointing pair, pointing triple, locked candidates type 1, locked candidates 1",
    "claiming": "claiming pair, box line reduction, locked candidates type 2, locked candidates 2",
    "pointing claiming": "locked candidate, intersection",
    "two-string-kite": "2 string kite, kite",
    "xy-wing": "y wing",
    "x-chain": "turbot fish",
    "finned-x-wing sashimi-x-wing": "finned x wing, sashimi x wing",
    "finned-swordfish sashimi-swordfish": "finned swordfish, sashimi swordfish",
    "finned-jellyfish sashimi-jellyfish": "finned jellyfish, sashimi jellyfish",
    "grouped-aic": "grouped continuous nice loop, grouped discontinuous nice loop",
    "als-xz": "almost locked set xz",
    "als-chain": "almost locked set chain, almost locked set xy wing, als xy wing",
    "backtracking": "brute force, trial and error",
    _CHAINS: "loop, x cycle, alternating inference chain",
}
# After one of these words, a name that we know is that of a technique that we do not.
_UNKNOWN_KINDS = {"franken", "mutant", "kraken", "grouped", "almost", "unique", "uniqueness"}
_LONGEST_NAME = 6  # In words.
_HOUSE = re.compile(r"\b(row|col|column|box|block|region|window|[rcb]) ?(\d\d?)\b", re.ASCII)
_THREE_HOUSES = re.compile(r"(row ?\d+), ?(?=col\w* ?\d+(?:,|,? and) (?:box|block))")  # No cell.
_NOUNS = {"r": "row", "c": "column", "col": "column", "b": "box", "block": "box", "region": "box"}


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", text.lower())


_TECHNIQUES = {
    "".join(_words(name)): tuple(ids.split())
    for ids, names in [
        *((key, f"{key}, {row.name.partition('(')[0]}") for key, row in CATALOGUE.items()),
        *_OTHER_NAMES.items(),
    ]
    for name in names.split(",")
}


def techniques_in(text: str) -> tuple[str, ...]:
    """The ids for the longest name of a technique in the text, if it has one that we know."""
    words, best = _words(text), ""
    for start, word in enumerate(words):
        for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
            name = "".join(words[start:end])
            for each in name, name.removesuffix("s"):
                if each in _TECHNIQUES and len(each) > len(best):
                    best = each
        if word in _UNKNOWN_KINDS:
            break
    return _TECHNIQUES.get(best, ())


def read_reason(text: str, shape: Shape) -> Reason:
    """What is cited in a person's own words, in lower case. The rest is left unjudged."""
    text = _THREE_HOUSES.sub(r"\1 and ", text)
    houses = _houses(re.sub(CELL, " ", text), shape)
    try:
        cells = tuple(cells_in(text, shape))
    except InputError:  # A slip in a reason does not make its move unreadable.
        cells = ()
    return Reason(cells, houses, techniques_in(text))


def _houses(text: str, shape: Shape) -> tuple[House, ...]:
    names = names_of(shape)
    known = {
        names.house(house).removeprefix("the ").replace("region", "box"): house
        for house in range(len(shape.houses))
    }
    cited = [f"{_NOUNS.get(noun, noun)} {number}" for noun, number in _HOUSE.findall(text)]
    cited += [name for name in known if not name[-1].isdigit() and name in text]
    return tuple(known[name] for name in cited if name in known)
