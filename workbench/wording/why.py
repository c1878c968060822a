"""Sentences that answer "why is this cell a 7?"."""

from collections.abc import Iterator, Sequence

from workbench.grid import Position, Puzzle, bits, lowest
from workbench.proof import AuditLog, Move
from workbench.reviewing.evidence import played
from workbench.reviewing.judgements import Question
from workbench.wording.messages import Text, say
from workbench.wording.sentences import sentence
from workbench.wording.verdicts import conclusion
from workbench.wording.words import Words

_NO = {True: Text("No: {cell} is {digit}."), False: Text("No: {cell} is not {digit}.")}


def why_summary(words: Words, question: Question, log: AuditLog) -> Iterator[tuple[str, str]]:
    """Headings and texts for a page, which would leave out a last exclusion as routine."""
    yield say("Question"), _asked(words, question)
    yield say("Answer"), answer(words, question, log)
    if question.moves and question.moves[-1].technique == "exclusion":
        yield say("Last move"), sentence(words, question.moves[-1].steps)


def _asked(words: Words, question: Question) -> str:
    if not question.shown:
        return say("What goes in {cell}?", cell=words.names.cells[question.cell])
    candidate, places = question.shown
    text = Text("Why is {cell} {digit:a}?") if places else Text("Why is {cell} not {digit:a}?")
    return text(**words.candidate(candidate))


def answer(words: Words, question: Question, log: AuditLog) -> str:
    cell, claim, shown, moves = question
    shape, name = words.shape, words.names.cells[cell]
    if log.verdict == "multiple":
        first, second = (shape.digits_at(shape.mask_of(each), cell)[0] for each in log.solutions)
        text = Text(
            "{cell} cannot be settled: the puzzle has more than one solution. "
            "It is {first} in one, and {second} in another."
        )
        return text(cell=name, first=first, second=second)
    if not shown:
        return conclusion(words, log)
    start = Text("{cell} is {digit}.") if shown.places else Text("{cell} is not {digit}.")
    if claim not in (None, shown):
        start = _NO[shown.places]
    end = Text("One move shows it, from the givens.", "{count:,} moves show it, from the givens.")
    told = end(count=len(moves))
    if given := shape.digits_at(shape.mask_of(log.puzzle.givens), cell):
        told = say("The {digit} in it is one of the givens.", digit=given[0])
    return f"{start(**words.candidate(shown.candidate))} {told}"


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
    if move.steps[0].base:
        text = Text("The {digit} in {cell} rules out {cells}.")
        lines = [text(**words.candidate(by), cells=words.places(out, "and")) for by, out in seen]
        gone: Sequence[object] = [words.cell(each) for each in bits(earlier)]
    else:
        held = [say("{digit:a} in {cell}", **words.candidate(each)) for each, _ in seen]
        lines = [say("{cell} sees {held:and}.", cell=words.cell(placed), held=held)] if seen else []
        gone = shape.digits_in(earlier)
    return [*lines, say("Earlier moves ruled out {gone:and}.", gone=gone)] if gone else lines
