"""What only the lesson says of a slide. Its buttons and its Help are in its template."""

from collections.abc import Iterable

from workbench.grid import Candidate
from workbench.wording.words import Words

Linked = list[tuple[str, str]]  # Pieces of a sentence, each with the move that it links to, or "".

PHRASES = {
    "rules": "Every row, column and box must hold each digit once.",
    "question": "What is the next move?",
    "follows": "What follows?",
    "backtracking": "Trial and error, not a pattern",
    "assumption": "Try a digit and see it fail",
}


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
