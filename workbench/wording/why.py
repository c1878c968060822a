"""Sentences that answer "why is this cell a 7?"."""

from collections.abc import Iterator, Sequence

from workbench.grid import Position, Puzzle, bits, lowest
from workbench.proof import AuditLog, Move
from workbench.reviewing.evidence import played
from workbench.reviewing.judgements import Question
from workbench.wording.judgements import said
from workbench.wording.messages import listing
from workbench.wording.sentences import sentence
from workbench.wording.verdicts import conclusion
from workbench.wording.words import Words, one


def why_summary(words: Words, question: Question, log: AuditLog) -> Iterator[tuple[str, str]]:
    """Headings and texts for a page, which would leave out a last exclusion as routine."""
    yield "Question", _asked(words, question)
    yield "Answer", answer(words, question, log)
    if question.moves and question.moves[-1].technique == "exclusion":
        yield "Last move", sentence(words, question.moves[-1].steps)


def _asked(words: Words, question: Question) -> str:
    if not question.shown:
        return f"What goes in {words.names.cells[question.cell]}?"
    candidate, places = question.shown
    digit = one(words.shape.digit_of(candidate))
    return f"Why is {words.cell(candidate)} {digit if places else f'not {digit}'}?"


def answer(words: Words, question: Question, log: AuditLog) -> str:
    cell, claim, shown, moves = question
    shape, name = words.shape, words.names.cells[cell]
    if log.verdict == "multiple":
        first, second = (shape.digits_at(shape.mask_of(each), cell)[0] for each in log.solutions)
        return (
            f"{name} cannot be settled: the puzzle has more than one solution. "
            f"It is {first} in one, and {second} in another."
        )
    if not shown:
        return conclusion(words, log)
    start = said(words, shown) if claim in (None, shown) else f"No: {said(words, shown)}"
    if given := shape.digits_at(shape.mask_of(log.puzzle.givens), cell):
        return f"{start}. The {given[0]} in it is one of the givens."
    count = "One move shows" if len(moves) == 1 else f"{len(moves):,} moves show"
    return f"{start}. {count} it, from the givens."


def told(words: Words, puzzle: Puzzle, moves: Sequence[Move]) -> Iterator[str]:
    """Each move from the givens on. A single starts with what rules out its alternatives."""
    position = Position.of(puzzle.shape, puzzle.givens)
    for move in moves:
        grounds = _grounds(words, position, move) if move.placed else []
        yield " ".join([*grounds, sentence(words, move.steps)])
        position = played(position, move)


def _grounds(words: Words, position: Position, move: Move) -> list[str]:
    shape, solved, placed = position.shape, position.solved, lowest(move.placed)
    base = move.steps[0].base or (shape.cell_of(placed),)
    others = shape.held(base) & ~shape.held(shape.cells_in(solved)) ^ move.placed
    for witness in bits(move.steps[0].witnesses):  # The move's own sentence names these.
        others &= ~shape.rivals[witness]
    seen, earlier = [], 0
    while others:
        candidate = lowest(others)
        if witnesses := bits(solved & shape.rivals[candidate]):
            best = max(witnesses, key=lambda each: (shape.rivals[each] & others).bit_count())
            seen.append((best, others & shape.rivals[best]))
            others &= ~shape.rivals[best]
        else:
            earlier, others = earlier | 1 << candidate, others ^ 1 << candidate
    digit = shape.digit_of(placed)
    if move.steps[0].base:
        lines = [
            f"The {digit} in {words.cell(witness)} rules out {words.places(blocked, 'and')}."
            for witness, blocked in seen
        ]
        gone = words.places(earlier, "and") if earlier else ""
    else:
        holders = [f"{one(shape.digit_of(each))} in {words.cell(each)}" for each, _ in seen]
        lines = [f"{words.cell(placed)} sees {listing(holders)}."] if seen else []
        gone = listing(shape.digits_in(earlier))
    return [*lines, f"Earlier moves ruled out {gone}."] if gone else lines
