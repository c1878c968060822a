"""The one replay of a log's steps, for all that shows or compares them.

It believes the steps. The checker and a workbook's formulas judge them, each with its own replay.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from workbench.grid import Candidate, Cell, Mask, Puzzle, Shape, bits
from workbench.proof.log import Step

Action = Literal["remove", "place", "assume", "refute", "contradiction"]


class Pencilled(NamedTuple):
    """A grid with its pencil marks. `solved` holds the givens and all that is placed or assumed."""

    live: Mask
    solved: Mask

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Pencilled":
        """The grid before the first step."""
        return cls(puzzle.shape.start(puzzle.givens), puzzle.shape.mask_of(puzzle.givens))


class Cause(NamedTuple):
    """The step that removed a candidate. A `witness` is a filled cell that was its only base."""

    witness: Cell | None
    step: int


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


class Taken(NamedTuple):
    """A step, numbered from 1, and what it does.

    `assumed` has the assumptions that are open after it, outermost first, and `refuted` the one
    that it closes. `causes` has all that is removed under those assumptions, up to where the replay
    has got: outside any assumption, that ends as all that the log removes for good.
    """

    shape: Shape
    number: int
    step: Step
    before: Pencilled
    after: Pencilled
    assumed: tuple[Candidate, ...]
    refuted: Candidate | None
    causes: Mapping[Candidate, Cause]

    @property
    def depth(self) -> int:
        return len(self.assumed)

    def actions(self) -> list[tuple[Action, Candidate | None]]:
        """What becomes of each candidate. A contradiction outside any assumption names none."""
        if self.step.kind == "assume":
            return [("assume", self.step.candidate)]
        if self.step.kind == "contradiction":
            return [("contradiction" if self.refuted is None else "refute", self.refuted)]
        return [
            *(("remove", each) for each in bits(self.step.remove)),
            *(("place", each) for each in bits(self.step.place)),
        ]

    def placements(self) -> Iterator[Placement]:
        """What the step places, and what that rests on."""
        shape, base = self.shape, self.step.base
        for placed in bits(self.step.place):
            home = base[0] if len(base) == 1 else shape.cell_of(placed)
            grounds = map(self._ground, bits(shape.masks[home] & ~(1 << placed)))
            yield Placement(self.number, self.depth, placed, tuple(grounds))

    def _ground(self, rival: Candidate) -> Ground:
        cell = self.shape.cell_of(rival)
        if self.before.solved & self.shape.masks[cell]:
            return Ground(rival, cell, 0)
        return Ground(rival, *self.causes.get(rival, (None, 0)))


def replay(shape: Shape, marks: Pencilled, steps: Iterable[Step]) -> Iterator[Taken]:
    """Take the steps in turn, starting from these marks."""
    assumed: tuple[Candidate, ...] = ()
    causes: dict[Candidate, Cause] = {}
    outside = []  # The marks and the causes before each open assumption.
    for number, step in enumerate(steps, 1):
        before, refuted = marks, None
        live, solved = marks
        if step.kind == "deduce":
            marks = Pencilled(live & ~step.remove, solved | step.place)
            cause = Cause(_witness(shape, step, solved), number)
            causes.update(dict.fromkeys(bits(step.remove), cause))
        elif step.kind == "assume" and step.candidate is not None:
            outside.append((marks, causes))
            assumed, causes = (*assumed, step.candidate), dict(causes)
            bit, cell = 1 << step.candidate, shape.cell_of(step.candidate)
            marks = Pencilled(live & ~shape.masks[cell] | bit, solved | bit)
        elif assumed:
            assumed, refuted = assumed[:-1], assumed[-1]
            (live, solved), causes = outside.pop()
            marks = Pencilled(live & ~(1 << refuted), solved)
            causes[refuted] = Cause(None, number)
        yield Taken(shape, number, step, before, marks, assumed, refuted, causes)


def _witness(shape: Shape, step: Step, solved: Mask) -> Cell | None:
    if len({*step.base}) != 1:
        return None
    base = step.base[0]
    return base if shape.is_cell(base) and solved & shape.masks[base] else None
