"""The digits that a pupil has not yet ruled out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from workbench.grid import Cell, Shape


@dataclass(frozen=True)
class PracticeBoard:
    """Each cell's digits left, as text such as "148", just as the sheet keeps them.

    A cell with one digit left is solved. Solving it removes nothing elsewhere: that is the pupil's
    work.
    """

    shape: Shape
    left: tuple[str, ...]

    @classmethod
    def of(cls, shape: Shape, givens: str, pencil_marks: Sequence[str] = ()) -> "PracticeBoard":
        """The board at the start. A blank with no pencil marks has every digit left."""
        cells = zip(givens, pencil_marks or [""] * shape.area, strict=True)
        left = (given.strip(".") or marks or shape.symbols for given, marks in cells)
        return cls(shape, tuple(left))

    @cached_property
    def grid(self) -> str:
        """The solved cells, with dots for the others."""
        return "".join(left if len(left) == 1 else "." for left in self.left)

    @property
    def broken(self) -> bool:
        """Whether a house repeats a digit or a cell has none. Sound steps cannot cause that."""
        return any(map(self.faulty, self.shape.cells))

    @property
    def unsolved(self) -> int:
        return self.grid.count(".")

    def faulty(self, cell: Cell) -> bool:
        left = self.left[cell]
        return set(self.witnesses(cell, int(left))) != {cell} if len(left) == 1 else not left

    def witnesses(self, cell: Cell, digit: int) -> list[Cell]:
        """The solved cells that hold the digit in the cell's row, column or box."""
        houses, mark = self.shape.houses, str(digit)
        return [
            other
            for house in self.shape.houses_of[cell]
            for other in houses[house]
            if self.left[other] == mark
        ]

    def holders(self, house: int, digit: int) -> int:
        """How many cells of the house are solved with the digit."""
        return sum(self.left[cell] == str(digit) for cell in self.shape.houses[house])

    def allows(self, cell: Cell, digit: int) -> bool:
        """Whether the digit is left in the cell and no solved cell blocks it."""
        return str(digit) in self.left[cell] and not self.witnesses(cell, digit)

    def changed(self, cells: Mapping[Cell, str]) -> "PracticeBoard":
        """The board with new digits left in some cells. A solved cell stays as it is."""
        left = (now if len(now) == 1 else cells.get(at, now) for at, now in enumerate(self.left))
        return replace(self, left=tuple(left))

    def without(self, gone: Mapping[Cell, str]) -> "PracticeBoard":
        """The board with some digits taken from some cells."""
        return self.changed({cell: without(self.left[cell], gone[cell]) for cell in gone})


def without(left: str, digits: str) -> str:
    return "".join(digit for digit in left if digit not in digits)
