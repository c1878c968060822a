"""Judge the cells that come with a puzzle: its answer, and a player's entries and pencil marks."""

from dataclasses import replace
from typing import Literal

from workbench.grid import Mask, Position, Puzzle, bits, lowest, names_of
from workbench.reviewing.judgements import Answer, Claim, Fault, Judgement, Stated
from workbench.reviewing.truth import Truth


def with_answer(puzzle: Puzzle, theirs: Puzzle | None) -> Puzzle:
    """The puzzle less its key, and with any grid of theirs in place of all that came with it."""
    if theirs is None:
        return replace(puzzle, key="", key_error="")
    pairs = zip(theirs.givens, puzzle.givens, strict=True)
    grid = "".join(given if mark == "." else mark for mark, given in pairs)
    entries, key = (grid, "") if theirs.pencil_marks else ("", grid)
    return replace(puzzle, entries=entries, key=key, key_error="", pencil_marks=theirs.pencil_marks)


def answers_of(puzzle: Puzzle) -> tuple[Answer, ...]:
    """The judgement of the entries and marks, then that of the answer, for those that it has."""
    found = []
    if puzzle.entries.strip(".") or puzzle.erased:
        found.append(_judged(puzzle, "entries", puzzle.entries, puzzle.erased))
    if puzzle.key.strip("."):
        found.append(_judged(puzzle, "answer", puzzle.key, 0))
    return tuple(found)


def _judged(puzzle: Puzzle, kind: Literal["answer", "entries"], grid: str, erased: Mask) -> Answer:
    shape, truth = puzzle.shape, Truth.of(puzzle)
    start = Position.of(shape, puzzle.givens)
    filled = shape.mask_of(grid) & ~start.solved
    names = names_of(shape)
    stated = {
        shape.cell_of(each): Stated(names.candidates[each], (Claim(each, True),))
        for each in bits(filled)
    }
    for cell in shape.cells_in(erased):
        claims = tuple(Claim(each, False) for each in bits(erased & shape.masks[cell]))
        digits = ("" if shape.size <= 9 else ",").join(map(str, shape.digits_at(erased, cell)))
        stated[cell] = Stated(f"{names.cells[cell]}<>{digits}", claims)

    def clash(claim: Claim) -> int | None:
        rivals = shape.rivals[claim.candidate] if claim.places else 0
        given = rivals & start.solved
        found = given & shape.masks[shape.cell_of(claim.candidate)] or given or rivals & filled
        return lowest(found) if found else None

    # Of guesses that do not fit together the later is wrong, so those that clash come last.
    lines = {cell: line for line, cell in enumerate(sorted(stated), 1)}
    judged = {}
    for cell in sorted(lines, key=lambda cell: clash(stated[cell].claims[0]) is not None):
        grade, fault, truth = truth.weigh(stated[cell].claims)
        judged[cell] = Judgement(lines[cell], stated[cell], grade, start, fault=fault)
        if fault and grade == "wrong":
            fault = Fault(fault.claim, clash(fault.claim), with_guesses=fault.with_guesses)
            judged[cell] = replace(judged[cell], fault=fault)
            if not truth.found and fault.clash is None:
                del judged[cell]
    blanks = shape.area - len(shape.cells_in(filled | start.solved))
    return Answer(kind, tuple(judged[cell] for cell in sorted(judged)), blanks, bool(truth.found))
