"""The log as a table, with a row for every elimination and placement."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from workbench.grid import Names
from workbench.proof import AuditLog
from workbench.proof.record import steps_in
from workbench.proof.replay import Action, Pencilled, Taken, replay
from workbench.report.scenes import steps_taken
from workbench.wording.sentences import reason
from workbench.wording.words import Words


class Effect(NamedTuple):
    """What the evidence alone fixes of one row, and so all that `verify` can hold it to."""

    step: int
    cell: str
    digit: int | None
    action: Action
    fallback: bool
    depth: int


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


def effects(steps: Sequence[Mapping[str, Any]], names: Names) -> Iterator[Effect]:
    """The rows that the steps of a stored log make, in order, with cells called as in `names`."""
    for taken in replay(names.shape, Pencilled(0, 0), steps_in(steps, names.shape)):
        fallback = steps[taken.number - 1].get("fallback", False)
        for row in _rows(taken, names):
            yield Effect(taken.number, *row, fallback, taken.depth)


def events(log: AuditLog, words: Words) -> Iterator[Event]:
    shape, names = words.shape, words.names
    moves = ((number, move) for number, move in enumerate(log.moves, 1) for _ in move.steps)
    for taken, (number, move) in zip(steps_taken(log), moves, strict=True):
        step = taken.step
        seen = step.witnesses or (0 if step.place else taken.before.live & shape.held(step.base))
        witness = " ".join(names.cells[cell] for cell in shape.cells_in(seen))
        told = step.technique, witness, reason(words, step), move.fallback, taken.depth
        for cell, digit, action in _rows(taken, names):
            yield Event(taken.number, number, move.frame, cell, digit, action, *told)


def _rows(taken: Taken, names: Names) -> Iterator[tuple[str, int | None, Action]]:
    for action, candidate in taken.actions():
        if candidate is None:
            yield "", None, action
        else:
            yield (
                names.cells[names.shape.cell_of(candidate)],
                names.shape.digit_of(candidate),
                action,
            )
