"""The sentence on a proof that was verified."""

from workbench.grid import Shape
from workbench.grid.variants import rules_of
from workbench.proof.checker import Proof
from workbench.wording.messages import counted
from workbench.wording.rules import rules_in_full

_MEANINGS = {
    "unique": "exactly one solution",
    "multiple": "more than one solution",
    "none": "no solution",
    "invalid": "the givens clash",
    "open": "the steps hold, but they say nothing about the number of solutions",
}

UNCHECKED_HOUSES = "the regions and extra houses, which a log of format 1 cannot have"
STILL_OPEN = "the log is open: its steps hold, but they reach no verdict"


def proved(proof: Proof, shape: Shape, unchecked: str = "") -> str:
    """A proof in words. Assumptions and depth come from its evidence, whatever the labels say."""
    parts = [counted(proof.steps, "step")]
    if proof.assumptions:
        parts += [counted(proof.assumptions, "assumption"), f"depth {proof.depth}"]
    else:
        parts.append("no assumptions")
    if proof.fallback_steps:
        parts.append(f"{counted(proof.fallback_steps, 'step')} flagged as backtracking")
    meaning = _MEANINGS[proof.verdict]
    rules = ""
    if houses := rules_in_full(shape):
        rules = f"rules: {', '.join(rules_of(shape)) or 'custom'}, with {houses}; "
    rest = f"not checked: {unchecked}; " if unchecked else ""
    return f"{proof.verdict} ({meaning}); {rest}{', '.join(parts)}; {rules}puzzle {proof.puzzle}"
