"""What only the lesson says of a slide. Its buttons and its Help are in `pages/lesson.py`."""

from collections.abc import Sequence
from functools import reduce
from itertools import zip_longest

from workbench.grid import Candidate, Shape
from workbench.proof import AuditLog, Step
from workbench.wording.messages import say, say_counted
from workbench.wording.rules import kinds_of_house, rules_line
from workbench.wording.verdicts import conclusion_lines
from workbench.wording.words import Lines, Words

Linked = list[tuple[str, str]]  # Pieces of a sentence, each with the move that it links to, or "".

_LINK = "\0"  # Stands for a link while the sentence around it is worded.


def rules(shape: Shape) -> str:
    return reminder(shape) or say("Every row, column and box must hold each digit once.")


def reminder(shape: Shape) -> str:
    """The rules, where they are not the usual ones."""
    return "" if shape.classic else rules_line(shape)


def naming(words: Words) -> str:
    """How cells are named, by an example, and what it means that one sees another."""
    shape, cell = words.shape, 2 * words.shape.size - 1
    named = say(
        "{cell} is the cell in row 2 and column {column}, in {box}.",
        cell=words.names.cells[cell],
        column=shape.size,
        box=words.names.house(shape.box_of(cell)),
    )
    numbered = [] if shape.jigsaw else [say("Boxes are numbered like the words on a page.")]
    sees = say("A cell sees the others in its {kinds:and}.", kinds=kinds_of_house(shape))
    return " ".join([named, *numbered, sees])


def example(words: Words, exclusion: Step) -> str:
    """What one given does, without a list of all the cells that it does it to."""
    given = exclusion.witnesses.bit_length() - 1
    cell, digit = words.cell(given), words.shape.digit_of(given)
    return say("{cell} is {digit}, so no other yellow cell can be {digit}.", cell=cell, digit=digit)


def whose(line: int | None) -> str:
    """Whose move it is, in a person's solve."""
    return say("Supplied by the solver") if line is None else say("Your line {line}", line=line)


def last_heading(log: AuditLog) -> str:
    return say("So far") if log.verdict == "open" else say("The verdict")


def ending(words: Words, log: AuditLog) -> Lines:
    """What the log proves and, for a unique solution, why."""
    why = say(
        "Each move was forced by the rules, so any solution must have these digits. "
        "They fill the grid and break no rule."
    )
    return conclusion_lines(words, log) + ([why] if log.verdict == "unique" else [])


def abridged(last: int) -> str:
    """What stands for the middle of a long what-if."""
    return say(
        "Then steps 2 to {last} follow, as numbered on the grid. Step into it to see each.",
        last=last,
    )


def supposing(words: Words, assumed: Sequence[Candidate]) -> str:
    """The assumptions in force. A line does not break within one."""
    each = (
        say("{cell}\xa0is\xa0{digit}", cell=words.cell(at), digit=words.shape.digit_of(at))
        for at in assumed
    )
    listed = reduce(lambda some, more: say("{some}, and {more}", some=some, more=more), each)
    return say("Supposing that {assumptions}", assumptions=listed)


def too_many(moves: int) -> Linked:
    text = say_counted(
        "Its {count:,} move is too many for this page. The audit log has it.",
        "Its {count:,} moves are too many for this page. The audit log has them all.",
        moves,
    )
    return [(text, "")]


def removed_earlier(words: Words, removals: Sequence[tuple[Candidate, str]]) -> Linked:
    """The removals that a move relies on, each with the number of the move that made it."""
    if not removals:
        return []
    digit, cell = words.shape.digit_of, words.cell
    each = (
        say("{digit} from {cell} in {move}", digit=digit(at), cell=cell(at), move=_LINK)
        for at, _ in removals
    )
    between = say("Removed earlier: {removals}.", removals=", ".join(each)).split(_LINK)
    links = [(say("move {number}", number=move), move) for _, move in removals]
    pairs = zip_longest([(text, "") for text in between], links)
    return [piece for pair in pairs for piece in pair if piece]
