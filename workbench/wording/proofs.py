"""The sentence on a proof that was verified."""

from workbench.proof.checker import Proof
from workbench.text import counted

_MEANINGS = {
    "unique": "exactly one solution",
    "multiple": "more than one solution",
    "none": "no solution",
    "invalid": "the givens clash",
}


def proved(proof: Proof) -> str:
    """A proof in words. Assumptions and depth come from its evidence, whatever the labels say."""
    parts = [counted(proof.steps, "step")]
    if proof.assumptions:
        parts += [counted(proof.assumptions, "assumption"), f"depth {proof.depth}"]
    else:
        parts.append("no assumptions")
    if proof.fallback_steps:
        parts.append(f"{counted(proof.fallback_steps, 'step')} flagged as backtracking")
    meaning = _MEANINGS[proof.verdict]
    return f"{proof.verdict} ({meaning}); {', '.join(parts)}; puzzle {proof.puzzle}"
