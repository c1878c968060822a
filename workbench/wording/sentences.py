"""Choose the sentence for a step or a move."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from workbench.grid import lowest
from workbench.proof import Move, Step
from workbench.techniques import CATALOGUE
from workbench.wording import assumptions, chains, patterns
from workbench.wording.messages import say
from workbench.wording.words import Lines, Words

Telling = Callable[[Words, Sequence[Step]], Lines]

_BY_FAMILY: dict[str, Telling] = {
    "intersection": patterns.intersection,
    "fish": patterns.fish,
    "wing": chains.chain,
    "chain": chains.chain,
}
_TELLINGS: dict[str, Telling] = {
    **{key: _BY_FAMILY[row.family] for key, row in CATALOGUE.items() if row.family in _BY_FAMILY},
    "exclusion": patterns.exclusion,
    "naked-single": patterns.naked_single,
    "group-of-three": patterns.group_of_three,
    "hidden-single": patterns.hidden_single,
    **dict.fromkeys(["naked-pair", "naked-triple", "naked-quad"], patterns.naked_subset),
    **dict.fromkeys(["hidden-pair", "hidden-triple", "hidden-quad"], patterns.hidden_subset),
    "xy-wing": chains.xy_wing,
    "xyz-wing": chains.xyz_wing,
    "remote-pair": chains.remote_pair,
}


def name_of(move: Move, usual: bool = False) -> str:
    """What a move is called. With `usual`, the ACBA method's own name for it is left out."""
    if move.refutes:
        return say("Contradiction")
    technique = CATALOGUE[move.technique]
    name = technique.usual_name if usual else technique.name
    return say("{name} (continuous loop)", name=name) if move.steps[0].is_loop else name


def reason(words: Words, step: Step) -> str:
    """Why one step holds."""
    if not step.remove:
        return _recurring_reason(words, step)
    if step.technique == "exclusion":  # Half of all steps.
        return patterns.one_exclusion(words, step)
    return " ".join(_TELLINGS[step.technique](words, (step,)))


@lru_cache(maxsize=2048)
def _recurring_reason(words: Words, step: Step) -> str:
    """Steps that remove nothing are few, and recur from puzzle to puzzle."""
    return sentence(words, (step,))


def sentence(words: Words, steps: Sequence[Step]) -> str:
    """The `lines` of a move as running text."""
    return " ".join(lines(words, steps))


def lines(words: Words, steps: Sequence[Step]) -> Lines:
    """Why a move, or a part of an assumption, holds. Exclusions that follow go without saying."""
    first = steps[0]
    if first.kind == "deduce":
        own = [step for step in steps if step.technique == first.technique]
        return _TELLINGS[first.technique](words, own)
    if first.kind == "contradiction" or first.candidate is None:
        return assumptions.contradiction(words, first)
    if steps[-1].kind == "contradiction":
        return assumptions.whole_assumption(words, steps, first.candidate)
    return [assumptions.assumption(words, first.candidate)]


def where_to_look(words: Words, step: Step) -> str:
    """A nudge towards the move that starts with this step, which gives neither name nor result."""
    shape = words.shape
    if step.kind == "assume" and step.candidate is not None:
        place = words.cell(step.candidate)
    elif step.chain:
        nodes = (link.off | link.on | link.rest for link in step.chain)
        place = words.cells(dict.fromkeys(cell for node in nodes for cell in shape.cells_in(node)))
    elif step.technique == "exclusion" and step.kind == "deduce":
        return say("Look at the filled cells.")
    elif not step.base:
        place = words.names.house(shape.box_of(shape.cell_of(lowest(step.place))))
    elif CATALOGUE[step.technique].family == "fish":
        digit, houses = words.digit(step.base[0]), words.lines(step.base)
        return say("Look at where {digit} can go in {houses}.", digit=digit, houses=houses)
    else:
        slots = [each for each in (*step.base, *step.cover) if not shape.is_cell(each)]
        place = words.house(slots[0]) if slots else words.cells(step.base)
    return say("Look at {place}.", place=place)
