"""The text of a frame: the sections beside its grid, its captions and its key."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from workbench.grid import Candidate, Cell, Mask, bits, lowest
from workbench.proof import Move, Step
from workbench.wording.key import MEANINGS
from workbench.wording.messages import Text, listing, say
from workbench.wording.patterns import three_lines
from workbench.wording.sentences import name_of, reason, sentence
from workbench.wording.words import CANDIDATES, Lines, Words

# What a frame is called in each order.
NOUNS = {"rows": Text("Frame"), "easiest": Text("Move"), "person": Text("Move")}
PENCIL_MARKS = Text("The small digits are those that each open cell can still hold.")
MARKS_WITHHELD = Text("What each open cell can still hold is left for you to work out.")
IN_ROW = Text("in row")
ALL_FILLED = Text("Its other cells are filled.")


class Section(NamedTuple):
    """A heading and its text. One without text is not shown."""

    heading: str
    text: str


class Meaning(StrEnum):
    """What an entry of a row analysis can mean. Those that least explain themselves come first."""

    NEW = Text("This cell rules it out")
    OLD = Text("Found in an earlier frame")
    DROPPED = Text("Another digit needs the cell")
    POSSIBLE = Text("Still possible")
    IN_ROW = Text("The row has this digit")
    CITED = Text("Ruled out by that step")
    FILLED = Text("Cell already filled")
    SOLVED = Text("The cell's digit")


class Role(StrEnum):
    """The part that a candidate plays in the grid of a move."""

    SOLVES = Text("Solved here")
    REMOVED = Text("Removed here")
    PATTERN = Text("Part of the pattern")
    FIN = Text("The fin")
    WITNESS = Text("Rules out a digit")
    TWO_LEFT = MEANINGS["pair"]
    MATCHING = Text("The matching pair")
    SUPPOSED = Text("Supposed, and so removed")
    FOLLOWS = Text("Would follow, in the order numbered")
    DEAD_END = Text("The dead end")


def subject(move: Move) -> str:
    """What the frame that starts with this move is about."""
    return name_of(move) if move.row is None else say("Row {number}", number=move.row + 1)


def whose(move: Move) -> str:
    """Who made a move of a person's solve."""
    return say("your line {line}", line=move.line) if move.line else say("supplied by the solver")


def outcome(words: Words, placed: Mask, removed: Mask) -> str:
    """What a frame achieves, in a few words."""
    if placed:
        return listing(map(words.filled, bits(placed)))
    if removed:
        return say("{candidates} ruled out", candidates=CANDIDATES(count=removed.bit_count()))
    return say("a dead end")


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
    cite = Text("Step {step} is in {frame} ({subject}).")
    earlier = [cite(step=step, frame=name.lower(), subject=about) for step, name, about in cited]
    later = say(
        "The row still lists {digits:and} as possible in {cells}. A cell that is solved in this "
        "frame rules nothing out until the next look at the row.",
        digits=words.shape.digits_in(stale),
        cells=words.cells(words.shape.cells_in(stale)),
    )
    return [
        Section(say("Ruled out"), _exclusions(words, steps)),
        Section(say("From earlier steps"), " ".join(earlier)),
        Section(say("Solved"), "\n".join(solved) or say("No cell this time.")),
        Section(say("For next time"), later if stale else ""),
    ]


def _exclusions(words: Words, steps: Sequence[Step]) -> str:
    if not steps:
        return say("Nothing new: the earlier frames have ruled out enough.")
    count = CANDIDATES(count=sum(step.remove.bit_count() for step in steps))
    text = Text("{candidates} in this frame. {reason}")
    if len(steps) > 1:
        text = Text("{candidates} in this frame. For example: {reason}")
    return text(candidates=count, reason=reason(words, steps[-1]))


def naked_pair(words: Words, steps: Sequence[Step], twos: Mask, result: str) -> list[Section]:
    """The four parts of a pair's frame. `twos` are the candidates of the cells with two left."""
    shape, houses = words.shape, [words.house(step.cover[0]) for step in steps]
    options = [
        words.options(cell, twos)
        for cell in shape.cells_in(twos)
        if any(shape.masks[cell] & shape.held(step.cover) for step in steps)
    ]
    listed = say("In {houses:and}: {options:and}.", houses=houses, options=options)
    same = say("{cells} have the same two.", cells=words.cells(steps[0].base))
    return [
        Section(say("1  Cells with two options"), listed),
        Section(say("2  The matching pair"), same),
        Section(say("3  The digits that it takes"), sentence(words, steps)),
        Section(say("4  What this narrows or solves"), result),
    ]


def group_of_three(words: Words, steps: Sequence[Step], left: Mask, blockers: str) -> list[Section]:
    """The four parts of a group of three's frame. `left` are the places where line meets box."""
    step = steps[0]
    line, taken = three_lines(words.shape, step)
    stands = [
        say("{house:cap} has its {digit} in {cell}.", **words.constraint(at), cell=words.cell(by))
        for at, by in zip(taken, bits(step.witnesses), strict=True)
    ]
    box, house, cells = words.house(step.base[0]), words.house(line), words.places(left, "and")
    meets = say("{box:cap} meets {line} in {cells}.", box=box, line=house, cells=cells)
    return [
        Section(say("1  Where {digit} already stands", digit=words.digit(line)), "\n".join(stands)),
        Section(say("2  The cells left"), meets),
        Section(say("3  What blocks each"), blockers),
        Section(say("4  Result"), sentence(words, steps)),
    ]


def made_first(removed: Mask) -> Section:
    """That a frame starts with the exclusions that its move needs."""
    text = Text("The filled cells rule out {candidates}. The Log names a witness for each.")
    return Section(say("First"), text(candidates=CANDIDATES(count=removed.bit_count())))


def trial(steps: int) -> Section:
    """Where to find the steps of backtracking."""
    text = Text("The Log has all {count:,} steps of this trial, and the Proof checks each.")
    return Section(say("The details"), text(count=steps))


def result(words: Words, move: Move, removed: Mask, placed: Mask, live: Mask) -> str:
    """A line for each cell that a frame solves or narrows. `live` is what it leaves."""
    shape = words.shape
    if move.placed:
        seen = (removed & ~shape.held(shape.cells_in(move.placed))).bit_count()
        text = Text("{cell} is {digit}. That rules out {candidates} in the cells that it sees.")
        text = text if seen else Text("{cell} is {digit}.")
        return text(**words.candidate(lowest(move.placed)), candidates=CANDIDATES(count=seen))
    told: Lines = []
    for cell in shape.cells_in(removed):
        lost, left = shape.digits_at(removed, cell), shape.digits_at(live, cell)
        loses = Text("{cell} loses {lost:and}, leaving {left:or}.")
        if placed & shape.masks[cell]:
            loses = Text("{cell} loses {lost:and}, so it is {left:or}.")
        elif not left:
            loses = Text("{cell} loses {lost:and}, leaving nothing.")
        told.append(loses(cell=words.names.cells[cell], lost=lost, left=left))
    return "\n".join(told)


def standing(words: Words, candidate: Candidate, solved: Mask) -> str:
    """That a candidate's cell is filled, or else that it is free for the digit."""
    if held := words.shape.digits_at(solved, words.shape.cell_of(candidate)):
        return say("{cell} already holds {digit}.", cell=words.cell(candidate), digit=held[0])
    return say("{cell} is free for the {digit}.", **words.candidate(candidate))


def blocked(words: Words, candidate: Candidate, step: int, frame: str, witness: Cell | None) -> str:
    """What ruled a candidate out: a filled cell that it sees, or else a step of a frame."""
    if witness is None:
        lost = Text("{cell} lost its {digit} in {frame}, step {step}.")
        return lost(**words.candidate(candidate), frame=frame.lower(), step=step)
    kind = words.names.noun(words.shape.shared_houses([words.shape.cell_of(candidate), witness])[0])
    shares = Text("{cell} shares {kind:a} with the {digit} in {witness}.")
    return shares(**words.candidate(candidate), kind=kind, witness=words.names.cells[witness])


def grounds(
    words: Words, placed: Candidate, rivals: Iterable[tuple[Candidate, Cell | None, int]]
) -> str:
    """What rules out each rival of a placement: a filled cell, or else a step."""
    shape, names = words.shape, words.names.cells
    seen, told = [], []
    for rival, cell, step in rivals:
        digit, at = shape.digit_of(rival), shape.cell_of(rival)
        if cell is None:
            lost = Text("{cell} lost its {digit} in step {step}.")
            told.append(lost(cell=names[at], digit=digit, step=step))
        elif at == shape.cell_of(placed):
            seen.append(say("the {digit} in {cell}", digit=digit, cell=names[cell]))
        elif cell != at:
            sees = Text("{cell} sees the {digit} in {witness}.")
            told.append(sees(cell=names[at], digit=digit, witness=names[cell]))
    return " ".join([say("It sees {seen:and}.", seen=seen), *told] if seen else told) or ALL_FILLED
