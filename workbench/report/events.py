"""The log as a table, with a row for every elimination and placement."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from workbench.grid import Candidate, NameStyle, bits
from workbench.proof import AuditLog, Step
from workbench.report.scenes import start_of
from workbench.wording import reason, words_of

Action = Literal["remove", "place", "assume", "refute", "contradiction"]


class Event(NamedTuple):
    """One row. `step`, `move` and `frame` count from 1.

    An assumption has an `assume` row, and the contradiction that closes it a `refute` row, which
    is the removal of the candidate assumed. A contradiction outside any assumption has no cell.
    `depth` counts the assumptions that are open after the step, so the rows of depth 0 hold for
    good. `witness` names the cells that a removal rests on.
    """

    step: int
    move: int
    frame: int | None
    cell: str
    digit: int | None
    action: Action
    technique: str
    witness: str
    reason: str
    fallback: bool
    depth: int


def events(log: AuditLog, style: NameStyle) -> Iterator[Event]:
    shape, walk = log.puzzle.shape, start_of(log)
    words = words_of(shape, style)
    numbered = ((at, move, step) for at, move in enumerate(log.moves, 1) for step in move.steps)
    for number, (move_number, move, step) in enumerate(numbered, 1):
        pattern = 0 if step.place else walk.marks.live & shape.held(step.base)
        cells = shape.cells_in(step.witnesses or pattern)
        witness = " ".join(words.names.cells[cell] for cell in cells)
        walk.take([step])
        rest = step.technique, witness, reason(words, step), move.fallback, walk.depth
        for action, at in _actions(step):
            cell, digit = ("", None) if at is None else (words.cell(at), shape.digit_of(at))
            yield Event(number, move_number, move.frame, cell, digit, action, *rest)


def _actions(step: Step) -> Iterator[tuple[Action, Candidate | None]]:
    if step.kind == "deduce":
        yield from (("remove", candidate) for candidate in bits(step.remove))
        yield from (("place", candidate) for candidate in bits(step.place))
    elif step.kind == "assume":
        yield "assume", step.candidate
    else:
        yield "contradiction" if step.candidate is None else "refute", step.candidate
