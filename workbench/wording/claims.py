"""What an audit workbook's Summary says of the verdict and the rules.

`verify` words all this again from the proof, and compares. So each sentence here, and each that it
is built from, is part of the workbook's format.
"""

from collections.abc import Collection

from workbench.grid import Names
from workbench.wording.key import MEANINGS, naming

UNIQUE = "Each digit is forced by the steps before it, so no other solution is possible."
NO_SOLUTION_1 = "The puzzle has no solution: its givens leave {lack}."  # In format 1.
NO_DIGIT_1, NO_PLACE_1 = "no digit for {cell}", "no place for {digit} in {house}"
START = "Start at {noun} 1 ›"
RULES = "The rules"
CLAIM = "The claim that is checked"
ALSO_FOUND = "Also found, but no part of the proof"
GRID_HEADINGS = {
    "puzzle": "The puzzle",
    "reached": "As far as logic goes",
    "solution": "The solution",
    "first": "One solution",
    "second": "Another solution",
    "so far": "Proved so far",
    "answer": "The answer that came with it",
    "entries": "The entries",
}

# What stands in their place while the proof check fails.
WITHDRAWN = "A check has failed, so do not rely on this workbook. The link above shows where."
CLAIM_WITHDRAWN = "This claim is not proved"

KEY_WORD, KEY_GAP = "Key", "  ·  "
_MARKED = {
    "differs": "White on dark: the solutions differ",
    "dead-end": "White on red: the dead end",
    "clash": "With a !: wrong, or in a clash",
}


def summary_key(names: Names, shown: Collection[str]) -> dict[str, str]:
    """The entries of the key, for the kinds of grid and the states of cell that are `shown`."""
    return {
        "preset": MEANINGS["preset"],
        "solved": "Solved",
        **({"pair": MEANINGS["pair"]} if "reached" in shown else {}),
        **{state: text for state, text in _MARKED.items() if state in shown},
        "click": "Click a solved cell for its frame",
        "naming": naming(names.shape, names.style),
    }
