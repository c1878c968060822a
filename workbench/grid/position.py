"""A grid in the middle of a solve."""

from typing import NamedTuple

from workbench.grid.shape import Shape
from workbench.grid.tables import Mask


class Position(NamedTuple):
    """A grid with pencil marks. The rivals of every candidate in `solved` are dead."""

    shape: Shape
    live: Mask
    solved: Mask

    @classmethod
    def of(cls, shape: Shape, grid: str) -> "Position":
        """The position once the digits of a grid have excluded their rivals."""
        return cls(shape, shape.everything, 0).after(shape.mask_of(grid), 0)

    def after(self, place: Mask, remove: Mask) -> "Position":
        """The position once some candidates are placed, with their exclusions, and others gone."""
        gone = remove | self.shape.excluded_by(place)
        return Position(self.shape, self.live & ~gone, self.solved | place)

    @property
    def undecided(self) -> Mask:
        return self.live ^ self.solved
