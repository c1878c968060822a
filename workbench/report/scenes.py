"""Walk through a log: each move with the grid before and after it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from workbench.grid import Mask, Position, Shape
from workbench.proof import AuditLog, Move, Step, parts


class Pencilled(NamedTuple):
    """A grid with its pencil marks. `solved` holds the givens and all that is placed or assumed."""

    live: Mask
    solved: Mask


class Scene(NamedTuple):
    """A move of the log, or one of the moves within an assumption.

    `number` is the log's move, and `first_step` the log's step, both from 1. `depth` counts the
    assumptions in force, with one that the scene itself opens or closes; a whole move has 0.
    """

    shape: Shape
    number: int
    first_step: int
    move: Move
    before: Pencilled
    after: Pencilled
    depth: int = 0

    @property
    def routine(self) -> bool:
        """Whether this is nothing but exclusions."""
        return self.move.technique == "exclusion" and not self.move.refutes

    def inside(self) -> Iterator["Scene"]:
        """The moves within a whole assumption, from its `assume` to its `contradiction`."""
        if self.depth or not self.move.assumes:
            return
        walk, first = Walk(self.shape, self.before), self.first_step
        for steps in parts(self.move.steps):
            before, depth = walk.marks, walk.depth
            walk.take(steps)
            move = self.move._replace(technique=steps[0].technique, steps=steps)
            depth = max(depth, walk.depth)
            yield Scene(self.shape, self.number, first, move, before, walk.marks, depth)
            first += len(steps)


class Walk:
    """The marks as steps are taken. It believes them: checking is the checker's job."""

    def __init__(self, shape: Shape, marks: Pencilled) -> None:
        self.shape = shape
        self.marks = marks
        self._resumed: list[Pencilled] = []

    @property
    def depth(self) -> int:
        return len(self._resumed)

    def take(self, steps: Iterable[Step]) -> None:
        live, solved = self.marks
        for step in steps:
            if step.candidate is None:
                live, solved = live & ~step.remove, solved | step.place
            elif step.kind == "assume":
                bit, cell = 1 << step.candidate, self.shape.cell_of(step.candidate)
                self._resumed.append(Pencilled(live ^ bit, solved))
                live, solved = live & ~self.shape.masks[cell] | bit, solved | bit
            else:
                live, solved = self._resumed.pop()
        self.marks = Pencilled(live, solved)


def start_of(log: AuditLog) -> Walk:
    shape, givens = log.puzzle.shape, log.puzzle.givens
    return Walk(shape, Pencilled(shape.start(givens), shape.mask_of(givens)))


def scenes(log: AuditLog) -> Iterator[Scene]:
    return _scenes(start_of(log), log.moves)


def scenes_from(position: Position, moves: Iterable[Move]) -> Iterator[Scene]:
    """The scenes of moves that belong to no log, such as a hint's."""
    return _scenes(Walk(position.shape, Pencilled(position.live, position.solved)), moves)


def _scenes(walk: Walk, moves: Iterable[Move]) -> Iterator[Scene]:
    first = 1
    for number, move in enumerate(moves, 1):
        before = walk.marks
        walk.take(move.steps)
        yield Scene(walk.shape, number, first, move, before, walk.marks)
        first += len(move.steps)
