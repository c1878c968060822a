"""The text of a frame: the sections beside its grid, its captions and its key."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from workbench.grid import Candidate, Cell, Mask, bits, lowest
from workbench.proof import Move, Step
from workbench.wording.key import MEANINGS
from workbench.wording.messages import counted, listing
from workbench.wording.patterns import three_lines
from workbench.wording.sentences import name_of, reason, sentence
from workbench.wording.words import Lines, Words, opening

NOUNS = {"rows": "Frame", "easiest": "Move", "person": "Move"}  # A frame's name in each order.
PENCIL_MARKS = "The small digits are those that each open cell can still hold."
MARKS_WITHHELD = "What each open cell can still hold is left for you to work out."
IN_ROW = "in row"
ALL_FILLED = "Its other cells are filled."


class Section(NamedTuple):
    """A heading and its text. One without text is not shown."""

    heading: str
    text: str


class Meaning(StrEnum):
    """What an entry of a row analysis can mean. Those that least explain themselves come first."""

    NEW = "This cell rules it out"
    OLD = "Found in an earlier frame"
    DROPPED = "Another digit needs the cell"
    POSSIBLE = "Still possible"
    IN_ROW = "The row has this digit"
    CITED = "Ruled out by that step"
    FILLED = "Cell already filled"
    SOLVED = "The cell's digit"


class Role(StrEnum):
    """The part that a candidate plays in the grid of a move."""

    SOLVES = "Solved here"
    REMOVED = "Removed here"
    PATTERN = "Part of the pattern"
    FIN = "The fin"
    WITNESS = "Rules out a digit"
    TWO_LEFT = MEANINGS["pair"]
    MATCHING = "The matching pair"
    SUPPOSED = "Supposed, and so removed"
    FOLLOWS = "Would follow, in the order numbered"
    DEAD_END = "The dead end"
    CLASH = "Clashes"


def subject(move: Move) -> str:
    """What the frame that starts with this move is about."""
    return name_of(move) if move.row is None else f"Row {move.row + 1}"


def whose(move: Move) -> str:
    """Who made a move of a person's solve."""
    return f"your line {move.line}" if move.line else "supplied by the solver"


def outcome(words: Words, placed: Mask, removed: Mask) -> str:
    """What a frame achieves, in a few words."""
    if placed:
        return listing(map(words.filled, bits(placed)))
    if removed:
        return f"{counted(removed.bit_count(), 'candidate')} ruled out"
    return "a dead end"


def row_notes(
    words: Words,
    moves: Sequence[Move],
    cited: Iterable[tuple[int, str, str]],
    stale: Mask,
) -> list[Section]:
    """The notes of a row analysis.

    `cited` has each earlier step that its table names, with that frame's name and subject.
    `stale` are the candidates that still stand beside a cell that has just taken their digit.
    """
    steps = [step for move in moves if move.technique == "exclusion" for step in move.steps]
    solved = [sentence(words, move.steps) for move in moves if move.technique != "exclusion"]
    earlier = [f"Step {step} is in {name.lower()} ({about})." for step, name, about in cited]
    later = (
        f"The row still lists {listing(words.shape.digits_in(stale))} as possible in "
        f"{words.cells(words.shape.cells_in(stale))}. A cell that is solved in this frame "
        "rules nothing out until the next look at the row."
    )
    return [
        Section("Ruled out", _exclusions(words, steps)),
        Section("From earlier steps", " ".join(earlier)),
        Section("Solved", "\n".join(solved) or "No cell this time."),
        Section("For next time", later if stale else ""),
    ]


def _exclusions(words: Words, steps: Sequence[Step]) -> str:
    if not steps:
        return "Nothing new: the earlier frames have ruled out enough."
    count = counted(sum(step.remove.bit_count() for step in steps), "candidate")
    lead = "For example: " if len(steps) > 1 else ""
    return f"{count} in this frame. {lead}{reason(words, steps[-1])}"


def naked_pair(words: Words, steps: Sequence[Step], twos: Mask, result: str) -> list[Section]:
    """The four parts of a pair's frame. `twos` are the candidates of the cells with two left."""
    shape, houses = words.shape, listing(words.house(step.cover[0]) for step in steps)
    options = [
        f"{words.names.cells[cell]} is {listing(shape.digits_at(twos, cell), 'or')}"
        for cell in shape.cells_in(twos)
        if any(shape.masks[cell] & shape.held(step.cover) for step in steps)
    ]
    return [
        Section("1  Cells with two options", f"In {houses}: {listing(options)}."),
        Section("2  The matching pair", f"{words.cells(steps[0].base)} have the same two."),
        Section("3  The digits that it takes", sentence(words, steps)),
        Section("4  What this narrows or solves", result),
    ]


def group_of_three(words: Words, steps: Sequence[Step], left: Mask, blockers: str) -> list[Section]:
    """The four parts of a group of three's frame. `left` are the places where line meets box."""
    step = steps[0]
    line, taken = three_lines(words.shape, step)
    stands = [
        f"{opening(words.house(house))} has its {words.digit(house)} in {words.cell(witness)}."
        for house, witness in zip(taken, bits(step.witnesses), strict=True)
    ]
    meets = f"{opening(words.house(step.base[0]))} meets {words.house(line)}"
    return [
        Section(f"1  Where {words.digit(line)} already stands", "\n".join(stands)),
        Section("2  The cells left", f"{meets} in {words.places(left, 'and')}."),
        Section("3  What blocks each", blockers),
        Section("4  Result", sentence(words, steps)),
    ]


def made_first(removed: Mask) -> Section:
    """That a frame starts with the exclusions that its move needs."""
    count = counted(removed.bit_count(), "candidate")
    return Section("First", f"The filled cells rule out {count}. The Log names a witness for each.")


def trial(steps: int) -> Section:
    """Where to find the steps of backtracking."""
    text = f"The Log has all {steps:,} steps of this trial, and the Proof checks each."
    return Section("The details", text)


def result(words: Words, move: Move, removed: Mask, placed: Mask, live: Mask) -> str:
    """A line for each cell that a frame solves or narrows. `live` is what it leaves."""
    shape = words.shape
    if move.placed:
        seen = (removed & ~shape.held(shape.cells_in(move.placed))).bit_count()
        sequel = f" That rules out {counted(seen, 'candidate')} in the cells that it sees."
        return f"{words.filled(lowest(move.placed))}.{sequel if seen else ''}"
    told: Lines = []
    for cell in shape.cells_in(removed):
        lost, left = shape.digits_at(removed, cell), listing(shape.digits_at(live, cell), "or")
        then = f"so it is {left}" if placed & shape.masks[cell] else f"leaving {left or 'nothing'}"
        told.append(f"{words.names.cells[cell]} loses {listing(lost)}, {then}.")
    return "\n".join(told)


def standing(words: Words, candidate: Candidate, solved: Mask) -> str:
    """That a candidate's cell is filled, or else that it is free for the digit."""
    if held := words.shape.digits_at(solved, words.shape.cell_of(candidate)):
        return f"{words.cell(candidate)} already holds {held[0]}."
    return f"{words.cell(candidate)} is free for the {words.shape.digit_of(candidate)}."


def blocked(words: Words, candidate: Candidate, step: int, frame: str, witness: Cell | None) -> str:
    """What ruled a candidate out: a filled cell that it sees, or else a step of a frame."""
    shape, cell, digit = words.shape, words.cell(candidate), words.shape.digit_of(candidate)
    if witness is None:
        return f"{cell} lost its {digit} in {frame.lower()}, step {step}."
    house = shape.shared_houses([shape.cell_of(candidate), witness])[0]
    noun = words.names.noun(house)
    kind = f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"
    return f"{cell} shares {kind} with the {digit} in {words.names.cells[witness]}."


def grounds(
    words: Words, placed: Candidate, rivals: Iterable[tuple[Candidate, Cell | None, int]]
) -> str:
    """What rules out each rival of a placement: a filled cell, or else a step."""
    shape, names = words.shape, words.names.cells
    seen, told = [], []
    for rival, cell, step in rivals:
        digit, here = shape.digit_of(rival), shape.cell_of(rival) == shape.cell_of(placed)
        if cell is None:
            told.append(f"{words.cell(rival)} lost its {digit} in step {step}.")
        elif here:
            seen.append(f"the {digit} in {names[cell]}")
        elif cell != shape.cell_of(rival):
            told.append(f"{words.cell(rival)} sees the {digit} in {names[cell]}.")
    return " ".join([f"It sees {listing(seen)}.", *told] if seen else told) or ALL_FILLED
