"""What only the lesson says of a slide. Its buttons and its Help are in its template."""

from collections.abc import Iterable

from workbench.grid import Candidate, Shape
from workbench.proof import AuditLog, Step
from workbench.wording.rules import houses_in_words, rules_line
from workbench.wording.verdicts import conclusion_lines
from workbench.wording.words import Lines, Words

Linked = list[tuple[str, str]]  # Pieces of a sentence, each with the move that it links to, or "".

UNTITLED = "Sudoku lesson"

_WHY_UNIQUE = (
    "Each move was forced by the rules, so any solution must have these digits. "
    "They fill the grid and break no rule."
)


def phrases(shape: Shape) -> dict[str, str]:
    """What the page's script says by itself."""
    usual = "Every row, column and box must hold each digit once."
    return {
        "rules": reminder(shape) or usual,
        "untitled": UNTITLED,
        "question": "What is the next move?",
        "follows": "What follows?",
        "backtracking": "Trial and error, not a pattern",
        "assumption": "Try a digit and see it fail",
    }


def reminder(shape: Shape) -> str:
    """The rules, where they are not the usual ones."""
    return "" if shape.classic else rules_line(shape)


def naming(words: Words) -> str:
    """How cells are named, by an example, and what it means that one sees another."""
    shape, cell = words.shape, 2 * words.shape.size - 1
    numbered = "" if shape.jigsaw else " Boxes are numbered like the words on a page."
    return (
        f"{words.names.cells[cell]} is the cell in row 2 and column {shape.size}, in "
        f"{words.names.house(shape.box_of(cell))}.{numbered} "
        f"A cell sees the others in its {houses_in_words(shape)}."
    )


def example(words: Words, exclusion: Step) -> str:
    """What one given does, without a list of all the cells that it does it to."""
    given = exclusion.witnesses.bit_length() - 1
    digit = words.shape.digit_of(given)
    return f"{words.filled(given)}, so no other yellow cell can be {digit}."


def whose(line: int | None) -> str:
    """Whose move it is, in a person's solve."""
    return "Supplied by the solver" if line is None else f"Your line {line}"


def last_heading(log: AuditLog) -> str:
    return "So far" if log.verdict == "open" else "The verdict"


def ending(words: Words, log: AuditLog) -> Lines:
    """What the log proves and, for a unique solution, why."""
    return conclusion_lines(words, log) + ([_WHY_UNIQUE] if log.verdict == "unique" else [])


def abridged(last: int) -> str:
    """What stands for the middle of a long what-if."""
    return f"Then steps 2 to {last} follow, as numbered on the grid. Step into it to see each."


def supposing(words: Words, assumed: Iterable[Candidate]) -> str:
    """The assumptions in force. A line does not break within one."""
    each = (f"{words.cell(at)}\xa0is\xa0{words.shape.digit_of(at)}" for at in assumed)
    return f"Supposing that {', and '.join(each)}"


def too_many(moves: int) -> Linked:
    return [(f"Its {moves:,} moves are too many for this page. The audit log has them all.", "")]


def removed_earlier(words: Words, removals: Iterable[tuple[Candidate, str]]) -> Linked:
    """The removals that a move relies on, each with the number of the move that made it."""
    parts: Linked = []
    for candidate, move in removals:
        lead = ", " if parts else "Removed earlier: "
        removal = f"{words.shape.digit_of(candidate)} from {words.cell(candidate)}"
        parts += [(f"{lead}{removal} in ", ""), (f"move {move}", move)]
    return [*parts, (".", "")] if parts else []
