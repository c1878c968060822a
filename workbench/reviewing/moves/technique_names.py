"""Find the names of techniques in a person's words."""

import re
from itertools import islice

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
    "als-xz": "almost locked set xz, almost locked set xz rule",
    "als-chain": "almost locked set chain, almost locked set xy wing, als xy wing",
    "backtracking": "brute force, trial and error",
    _CHAINS: "nice loop, continuous nice loop, discontinuous nice loop, "
    "alternating inference chain",
    f"x-chain xy-chain {_CHAINS}": "loop, continuous loop, x cycle",
}
# After one of these words, a name that we know is that of a technique that we do not.
UNKNOWN_KINDS = {"franken", "mutant", "kraken", "grouped", "almost", "unique", "uniqueness"}
_LONGEST_NAME = 6  # In words.
_WORD = re.compile(r"[a-z]+|\d+")

_TECHNIQUES = {
    "".join(_WORD.findall(name.lower())): tuple(ids.split())
    for ids, names in [
        *(
            (key, f"{key}, {row.name}, {row.name.partition('(')[0]}")
            for key, row in CATALOGUE.items()
        ),
        *_OTHER_NAMES.items(),
    ]
    for name in names.split(",")
}


def name_at(text: str, start: int) -> tuple[tuple[str, ...], int]:
    """The ids for the longest name that starts here in lower-case text, and where it ends."""
    name = ""
    found: tuple[tuple[str, ...], int] = (), start
    for word in islice(_WORD.finditer(text, start), _LONGEST_NAME):
        name += word[0]
        if ids := _TECHNIQUES.get(name) or _TECHNIQUES.get(name.removesuffix("s")):
            found = ids, word.end()
    return found


def techniques_in(text: str) -> tuple[str, ...]:
    """The ids for the first name of a technique in lower-case text, if it has one that we know."""
    for word in _WORD.finditer(text):
        if (ids := name_at(text, word.start())[0]) or word[0] in UNKNOWN_KINDS:
            return ids
    return ()
