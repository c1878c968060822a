"""What an audit workbook's Summary says of the verdict and the rules.

`verify` words all this again from the proof, and compares. So each sentence here, and each that it
is built from, is part of the workbook's format.
"""

from collections.abc import Collection

from workbench.grid import Names
from workbench.wording.key import MEANINGS, naming
from workbench.wording.messages import Text, say

UNIQUE = Text("Each digit is forced by the steps before it, so no other solution is possible.")
# Format 1 is only read, and is always in English.
NO_SOLUTION_1 = "The puzzle has no solution: its givens leave {lack}."
NO_DIGIT_1, NO_PLACE_1 = "no digit for {cell}", "no place for {digit} in {house}"
START = Text("Start at {noun} 1 ›")
RULES = Text("The rules")
CLAIM = Text("The claim that is checked")
ALSO_FOUND = Text("Also found, but no part of the proof")
GRID_HEADINGS = {
    "puzzle": Text("The puzzle"),
    "reached": Text("As far as logic goes"),
    "solution": Text("The solution"),
    "first": Text("One solution"),
    "second": Text("Another solution"),
    "so far": Text("Proved so far"),
    "answer": Text("The answer that came with it"),
    "entries": Text("The entries"),
}

# What stands in their place while the proof check fails.
WITHDRAWN = Text("A check has failed, so do not rely on this workbook. The link above shows where.")
CLAIM_WITHDRAWN = Text("This claim is not proved")

KEY_WORD, KEY_GAP = Text("Key"), "  ·  "
_MARKED = {
    "differs": Text("White on dark: the solutions differ"),
    "dead-end": Text("White on red: the dead end"),
    "clash": Text("With a !: wrong, or in a clash"),
}


def summary_key(names: Names, shown: Collection[str]) -> dict[str, str]:
    """The entries of the key, for the kinds of grid and the states of cell that are `shown`."""
    return {
        "preset": MEANINGS["preset"],
        "solved": say("Solved"),
        **({"pair": MEANINGS["pair"]} if "reached" in shown else {}),
        **{state: text for state, text in _MARKED.items() if state in shown},
        "click": say("Click a solved cell for its frame"),
        "naming": naming(names.shape, names.style),
    }
