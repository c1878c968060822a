"""What a technique is shown: the candidates that are live, and those already placed."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from workbench.grid import Constraint, Mask, Shape, bits, union
from workbench.proof import Move, Step, weigh


class Position(NamedTuple):
    """A grid with pencil marks. The rivals of every candidate in `solved` are dead."""

    shape: Shape
    live: Mask
    solved: Mask

    @classmethod
    def of(cls, shape: Shape, grid: str) -> "Position":
        """The position once the digits of a grid have excluded their rivals."""
        solved = shape.mask_of(grid)
        excluded = union(shape.rivals[given] for given in bits(solved))
        return cls(shape, shape.everything ^ excluded, solved)

    @property
    def undecided(self) -> Mask:
        return self.live ^ self.solved

    def propose(
        self, technique: str, base: tuple[Constraint, ...], cover: tuple[Constraint, ...]
    ) -> Step:
        """The step that removes all that this base and cover allow."""
        return Step(technique, base, cover, weigh(self.shape, base, cover)[1] & self.live)


Finder = Callable[[Position], Iterator[Move]]


def move_of(steps: Iterable[Step]) -> Iterator[Move]:
    """Yield the steps as one move, without repeated removals. Yield nothing if none removes any."""
    kept, gone = [], 0
    for step in steps:
        if fresh := step.remove & ~gone:
            kept.append(step._replace(remove=fresh))
            gone |= fresh
    if kept:
        yield Move(kept[0].technique, tuple(kept))
