"""What each placement of a log rests on."""

from collections.abc import Iterator
from typing import NamedTuple

from workbench.grid import Candidate, Cell, Mask, Shape, bits, lowest
from workbench.proof import AuditLog, Step
from workbench.report.scenes import start_of


class Ground(NamedTuple):
    """Why a rival is false: `cell` is its own filled cell or one that it sees; or see `step`."""

    rival: Candidate
    cell: Cell | None
    step: int


class Placement(NamedTuple):
    """A placed candidate. Its rivals are its cell's other digits, or its house's other places."""

    step: int
    depth: int
    candidate: Candidate
    grounds: tuple[Ground, ...]


def witness_of(shape: Shape, step: Step, solved: Mask) -> Cell | None:
    """The filled cell that is a step's only base. All that the step removes must see it."""
    base, *others = {*step.base} or [shape.area]
    is_filled = shape.is_cell(base) and solved & shape.masks[base]
    return base if is_filled and not others and step.kind == "deduce" else None


def placements(log: AuditLog) -> Iterator[Placement]:
    """Each placement in order, with those inside assumptions."""
    shape, walk = log.puzzle.shape, start_of(log)
    causes: dict[Candidate, tuple[Cell | None, int]] = {}  # The latest removal of each.
    for number, step in enumerate(log.steps(), 1):
        solved = walk.marks.solved
        walk.take([step])
        removed = bits(step.remove) if step.candidate is None else [step.candidate]
        causes |= dict.fromkeys(removed, (witness_of(shape, step, solved), number))
        if step.place:
            placed, grounds = lowest(step.place), []
            home = step.base[0] if len(step.base) == 1 else shape.cell_of(placed)
            for rival in bits(shape.masks[home] & ~step.place):
                cell = shape.cell_of(rival)
                cause = (cell, 0) if solved & shape.masks[cell] else causes[rival]
                grounds.append(Ground(rival, *cause))
            yield Placement(number, walk.depth, placed, tuple(grounds))
