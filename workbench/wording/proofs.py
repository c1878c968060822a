"""The sentence on a proof that was verified."""

from workbench.grid import Shape
from workbench.grid.variants import rules_of
from workbench.proof.checker import Proof
from workbench.wording.messages import Text, say, say_counted
from workbench.wording.rules import rules_in_full

_MEANINGS = {
    "unique": Text("exactly one solution"),
    "multiple": Text("more than one solution"),
    "none": Text("no solution"),
    "invalid": Text("the givens clash"),
    "open": Text("the steps hold, but they say nothing about the number of solutions"),
}

UNCHECKED_HOUSES = Text("the regions and extra houses, which a log of format 1 cannot have")


def proved(proof: Proof, shape: Shape, unchecked: str = "") -> str:
    """A proof in words. Assumptions and depth come from its evidence, whatever the labels say."""
    steps = Text("{count:,} step", "{count:,} steps")
    sizes = [steps(count=proof.steps)]
    if count := proof.assumptions:
        sizes.append(say_counted("{count:,} assumption", "{count:,} assumptions", count))
    sizes.append(say("depth {depth}", depth=proof.depth) if count else say("no assumptions"))
    if count := proof.fallback_steps:
        sizes.append(say("{steps} flagged as backtracking", steps=steps(count=count)))
    rules, houses = ", ".join(rules_of(shape)) or say("custom"), rules_in_full(shape)
    parts = [
        f"{proof.verdict} ({_MEANINGS[proof.verdict]})",
        unchecked and say("not checked: {parts}", parts=unchecked),
        ", ".join(sizes),
        houses and say("rules: {rules}, with {houses}", rules=rules, houses=houses),
        say("puzzle {givens}", givens=proof.puzzle),
    ]
    return "; ".join(filter(None, parts))
