"""A log move by move, each with the grid before and after it."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from workbench.grid import Candidate, Position, Shape
from workbench.proof import AuditLog, Move, parts
from workbench.proof.replay import Pencilled, Taken, replay

__all__ = ["Pencilled", "Scene", "marks_after", "scenes", "scenes_from", "steps_taken"]


class Scene(NamedTuple):
    """A move of the log, or one of the moves within an assumption.

    `number` is the log's move, and `first_step` the log's step, both from 1. `assumed` has the
    assumptions in force, with one that the scene itself opens or closes; a whole move has none.
    """

    shape: Shape
    number: int
    first_step: int
    move: Move
    before: Pencilled
    after: Pencilled
    assumed: tuple[Candidate, ...] = ()

    @property
    def depth(self) -> int:
        return len(self.assumed)

    @property
    def routine(self) -> bool:
        """Whether this is nothing but exclusions."""
        return self.move.technique == "exclusion" and not self.move.refutes

    def inside(self) -> Iterator["Scene"]:
        """The moves within a whole assumption, from its `assume` to its `contradiction`."""
        if self.depth or not self.move.assumes:
            return
        replayed = replay(self.shape, self.before, self.move.steps)
        for steps in parts(self.move.steps):
            taken = list(islice(replayed, len(steps)))
            first, number = taken[0], self.first_step + taken[0].number - 1
            move = self.move._replace(technique=steps[0].technique, steps=steps)
            assumed = first.assumed if first.refuted is None else (*first.assumed, first.refuted)
            yield Scene(
                self.shape, self.number, number, move, first.before, taken[-1].after, assumed
            )


def steps_taken(log: AuditLog) -> Iterator[Taken]:
    """The log step by step, with those inside assumptions."""
    return replay(log.puzzle.shape, Pencilled.of(log.puzzle), log.steps())


def scenes(log: AuditLog) -> Iterator[Scene]:
    return _scenes(log.puzzle.shape, Pencilled.of(log.puzzle), log.moves)


def scenes_from(position: Position, moves: Iterable[Move]) -> Iterator[Scene]:
    """The scenes of moves that belong to no log, such as a hint's."""
    return _scenes(position.shape, Pencilled(position.live, position.solved), moves)


def marks_after(log: AuditLog, moves: int | None = None) -> Pencilled:
    """The grid after so many moves of a log, or after all of them."""
    return [Pencilled.of(log.puzzle), *(each.after for each in islice(scenes(log), moves))][-1]


def _scenes(shape: Shape, before: Pencilled, moves: Iterable[Move]) -> Iterator[Scene]:
    """A whole move closes any assumption that it opens, so its steps need no replay."""
    first = 1
    for number, move in enumerate(moves, 1):
        after = Pencilled(before.live & ~move.removed, before.solved | move.placed)
        yield Scene(shape, number, first, move, before, after)
        before, first = after, first + len(move.steps)
