"""Sentences for assumptions and contradictions."""

from collections.abc import Sequence

from workbench.grid import Constraint, lowest
from workbench.proof import Step, parts
from workbench.wording.messages import counted
from workbench.wording.words import Lines, Words, one, opening


def assumption(words: Words, candidate: int) -> str:
    return f"Suppose {words.cell(candidate)} were {words.shape.digit_of(candidate)}."


def contradiction(words: Words, step: Step) -> Lines:
    if step.cover:
        (house,) = step.cover
        has = f"{opening(words.house(house))} has {one(words.digit(house))}"
        return [f"{has} in {words.cells(step.base)}, but it may have only one."]
    now = f"Now {dead_end(words, step.base[0])}"
    if step.candidate is None:
        return [f"{now}, and nothing was supposed, so this is a dead end."]
    return [f"{now}.", f"That is impossible, so {_refuted(words, step.candidate)}."]


def dead_end(words: Words, empty: Constraint) -> str:
    """That a constraint has no candidate left."""
    if words.shape.is_cell(empty):
        return f"no digit is left for {words.names.cells[empty]}"
    return f"{words.house(empty)} has no place left for {one(words.digit(empty))}"


def whole_assumption(words: Words, steps: Sequence[Step], candidate: int) -> Lines:
    """A what-if is told with a sentence for each move within it, and backtracking by its size."""
    start, inner = assumption(words, candidate), parts(steps)[1:-1]
    if steps[0].technique == "backtracking":
        guesses = sum(part[0].kind == "assume" for part in inner)
        further = f", with {counted(guesses, 'further guess', 'further guesses')},"
        leads = f"{further} leads only to dead ends" if guesses else " leads only to a dead end"
        moves = counted(len(inner) + 1, "move")
        return [
            "The allowed techniques cannot finish the puzzle, so this is trial and error.",
            start,
            f"Following that for {moves}{leads}, so {_refuted(words, candidate)}.",
        ]
    events = [f"Then {_event(words, part[0])}." for part in inner]
    return [start, *events, *contradiction(words, steps[-1])]


def _event(words: Words, step: Step) -> str:
    if not step.base:
        placed = lowest(step.place)
        return f"{words.cell(placed)} could only be {words.shape.digit_of(placed)}"
    if step.place:
        return f"{words.slot(step.base[0])} could only go in {words.places(step.place)}"
    return (
        f"{words.slot(step.base[0])} would lie in {words.house(step.cover[0])}, "
        f"and so not in {words.places(step.remove)}"
    )


def _refuted(words: Words, candidate: int) -> str:
    return f"{words.cell(candidate)} cannot be {words.shape.digit_of(candidate)}"
