"""Sentences for assumptions and contradictions."""

from collections.abc import Sequence

from workbench.grid import Candidate, Constraint, lowest
from workbench.proof import Step, parts
from workbench.wording.messages import Text, say
from workbench.wording.words import MOVES, Lines, Words

# For a cell, and for a digit in a house.
_DEAD_END = (
    Text("Now no digit is left for {place}."),
    Text("Now {place} has no place left for {digit:a}."),
)
_LAST_DEAD_END = (
    Text("Now no digit is left for {place}, and nothing was supposed, so this is a dead end."),
    Text(
        "Now {place} has no place left for {digit:a}, and nothing was supposed, "
        "so this is a dead end."
    ),
)
_ONE_TRY = Text("Following that for {moves} leads only to a dead end, so {cell} cannot be {digit}.")
_MORE_TRIES = Text(
    "Following that for {moves}, with {count:,} further guess, leads only to dead ends, "
    "so {cell} cannot be {digit}.",
    "Following that for {moves}, with {count:,} further guesses, leads only to dead ends, "
    "so {cell} cannot be {digit}.",
)


def assumption(words: Words, candidate: Candidate) -> str:
    return say("Suppose {cell} were {digit}.", **words.candidate(candidate))


def contradiction(words: Words, step: Step) -> Lines:
    if step.cover:
        twice = Text("{house:cap} has {digit:a} in {cells}, but it may have only one.")
        return [twice(**words.constraint(step.cover[0]), cells=words.cells(step.base))]
    place, digit = dead_end(words, step.base[0])
    if step.candidate is None:
        return [_LAST_DEAD_END[bool(digit)](place=place, digit=digit)]
    return [
        _DEAD_END[bool(digit)](place=place, digit=digit),
        say("That is impossible, so {cell} cannot be {digit}.", **words.candidate(step.candidate)),
    ]


def dead_end(words: Words, empty: Constraint) -> tuple[str, int]:
    """A constraint with no candidate left: its house and digit, or else its cell and 0."""
    if words.shape.is_cell(empty):
        return words.names.cells[empty], 0
    return words.house(empty), words.digit(empty)


def whole_assumption(words: Words, steps: Sequence[Step], candidate: Candidate) -> Lines:
    """A what-if is told with a sentence for each move within it, and backtracking by its size."""
    start, inner = assumption(words, candidate), parts(steps)[1:-1]
    if steps[0].technique == "backtracking":
        guesses = sum(part[0].kind == "assume" for part in inner)
        end = _MORE_TRIES if guesses else _ONE_TRY
        return [
            say("The allowed techniques cannot finish the puzzle, so this is trial and error."),
            start,
            end(moves=MOVES(count=len(inner) + 1), count=guesses, **words.candidate(candidate)),
        ]
    return [start, *(_event(words, part[0]) for part in inner), *contradiction(words, steps[-1])]


def _event(words: Words, step: Step) -> str:
    if not step.base:
        return say("Then {cell} could only be {digit}.", **words.candidate(lowest(step.place)))
    slot, cells = words.slot(step.base[0]), words.places(step.place or step.remove)
    if step.place:
        return say("Then {slot} could only go in {cell}.", slot=slot, cell=cells)
    text = Text("Then {slot} would lie in {house}, and so not in {cells}.")
    return text(slot=slot, house=words.house(step.cover[0]), cells=cells)
