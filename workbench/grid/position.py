"""A grid in the middle of a solve."""

from typing import NamedTuple

from workbench.grid.shape import Shape, bits, union
from workbench.grid.tables import Mask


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
