"""The log as a table, with a row for every elimination and placement."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, Literal, NamedTuple

from workbench.grid import Names
from workbench.proof import AuditLog
from workbench.proof.record import record
from workbench.report.scenes import start_of
from workbench.wording import Words, reason

Action = Literal["remove", "place", "assume", "refute", "contradiction"]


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


def effects(steps: Iterable[Mapping[str, Any]], names: Names) -> Iterator[Effect]:
    """The rows that steps of format 1 make, in order, with cells called as in `names`."""
    shape = names.shape
    parts = {
        name: (names.cells[shape.cell_of(at)], shape.digit_of(at))
        for at, name in enumerate(names.candidates)
    }
    assumed: list[str] = []
    for number, step in enumerate(steps, 1):
        actions: list[tuple[Action, str]]
        if step["kind"] == "deduce":
            actions = [("remove", candidate) for candidate in step.get("remove", ())]
            actions += [("place", candidate) for candidate in step.get("place", ())]
        elif step["kind"] == "assume":
            assumed.append(step["candidate"])
            actions = [("assume", step["candidate"])]
        else:
            actions = [("refute", assumed.pop())] if assumed else [("contradiction", "")]
        for action, candidate in actions:
            cell, digit = parts.get(candidate, (candidate, None))
            yield Effect(number, cell, digit, action, step.get("fallback", False), len(assumed))


def events(log: AuditLog, words: Words) -> Iterator[Event]:
    names = words.names
    steps, witnesses = record(log, partial(reason, words))["steps"], list(_witnesses(log, names))
    for number, cell, digit, action, fallback, depth in effects(steps, names):
        step = steps[number - 1]
        told = step["technique"], witnesses[number - 1], step["reason"]
        where = step["move"], step.get("frame"), cell, digit
        yield Event(number, *where, action, *told, fallback, depth)


def _witnesses(log: AuditLog, names: Names) -> Iterator[str]:
    shape, walk = names.shape, start_of(log)
    for step in log.steps():
        pattern = 0 if step.place else walk.marks.live & shape.held(step.base)
        yield " ".join(names.cells[cell] for cell in shape.cells_in(step.witnesses or pattern))
        walk.take([step])
