"""The geometry of a grid, as numbers and bit masks.

Everything is counted from 0, except digits. With `n` for the grid's size:

- a *cell* is `row * n + column`;
- a *house* is a row (`0..n-1`), a column (`n..2n-1`) or a box (`2n..3n-1`);
- a *candidate* is `cell * n + digit - 1`, and a *mask* is a set of them, one to a bit;
- a *constraint* is a cell, or `n * n + house * n + digit - 1` for a digit in a house.
  A solution holds exactly one candidate of every constraint.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

Cell = int
House = int
Candidate = int
Constraint = int
Mask = int
HouseKind = Literal["row", "column", "box"]

_KINDS: tuple[HouseKind, ...] = ("row", "column", "box")


def bits(mask: int) -> list[int]:
    """The members of a mask, in rising order."""
    members = []
    while mask:
        top = mask.bit_length() - 1
        members.append(top)
        mask ^= 1 << top
    members.reverse()
    return members


def lowest(mask: int) -> int:
    """The first member of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def union(masks: Iterable[int]) -> int:
    """Everything that is in any of the masks."""
    total = 0
    for mask in masks:
        total |= mask
    return total


class Shape:
    """A size of grid with its boxes. Each table is worked out once, when first needed."""

    def __init__(self, box_rows: int, box_columns: int) -> None:
        self.box_rows = box_rows
        self.box_columns = box_columns
        self.size = size = box_rows * box_columns
        self.area = size * size
        self.cells = range(self.area)
        self.digits = range(1, size + 1)
        self.rows = range(size)
        self.columns = range(size, 2 * size)
        self.boxes = range(2 * size, 3 * size)
        self.everything: Mask = (1 << size**3) - 1

    def __repr__(self) -> str:
        return f"Shape({self.box_rows}, {self.box_columns})"

    def __reduce__(self) -> tuple[object, tuple[int]]:
        return _shape_of_size, (self.size,)  # Another process uses its own tables.

    def candidate(self, cell: Cell, digit: int) -> Candidate:
        return cell * self.size + digit - 1

    def cell_of(self, candidate: Candidate) -> Cell:
        return candidate // self.size

    def digit_of(self, candidate: Candidate) -> int:
        return candidate % self.size + 1

    def digit_in(self, house: House, digit: int) -> Constraint:
        """The constraint that `house` holds `digit` once."""
        return self.area + house * self.size + digit - 1

    def is_cell(self, constraint: Constraint) -> bool:
        return constraint < self.area

    def house_and_digit(self, constraint: Constraint) -> tuple[House, int]:
        """The inverse of `digit_in`."""
        house, offset = divmod(constraint - self.area, self.size)
        return house, offset + 1

    def kind(self, house: House) -> HouseKind:
        return _KINDS[house // self.size]

    def shared_houses(self, cells: Iterable[Cell]) -> list[House]:
        """The houses that hold all of the cells."""
        first, *others = (self.houses_of[cell] for cell in cells)
        return [house for house in first if all(house in theirs for theirs in others)]

    def digits_at(self, mask: Mask, cell: Cell) -> list[int]:
        """The digits that a mask has in one cell."""
        return [offset + 1 for offset in bits(mask >> cell * self.size & (1 << self.size) - 1)]

    def cells_in(self, mask: Mask) -> list[Cell]:
        """The cells in which a mask has a candidate."""
        return list(dict.fromkeys([candidate // self.size for candidate in bits(mask)]))

    def digits_in(self, mask: Mask) -> list[int]:
        """The digits that a mask has anywhere."""
        return [digit for digit, plane in enumerate(self.planes, 1) if mask & plane]

    def held(self, constraints: Iterable[Constraint]) -> Mask:
        """The candidates of any of the constraints."""
        return union(map(self.masks.__getitem__, constraints))

    def mask_of(self, grid: str) -> Mask:
        """The candidates that a grid's digits stand for."""
        return int("".join(map(self._bit_patterns.__getitem__, reversed(grid))) or "0", 2)

    def spell(self, solved: Mask) -> str:
        """The inverse of `mask_of`: a grid as text, with dots for blanks."""
        marks = ["."] * self.area
        for candidate in bits(solved):
            marks[candidate // self.size] = str(candidate % self.size + 1)
        return "".join(marks)

    def start(self, grid: str) -> Mask:
        """What is live before the first step: a given removes its own cell's other digits."""
        filled = self.held([cell for cell, mark in enumerate(grid) if mark != "."])
        return self.everything ^ filled | self.mask_of(grid)

    @cached_property
    def _bit_patterns(self) -> dict[str, str]:
        """A cell's part of a mask, in binary, for each mark."""
        marks = ".123456789"[: self.size + 1]
        return {mark: f"{1 << digit >> 1:0{self.size}b}" for digit, mark in enumerate(marks)}

    @cached_property
    def houses_of(self) -> tuple[tuple[House, House, House], ...]:
        """Each cell's row, column and box."""
        size, tall, wide = self.size, self.box_rows, self.box_columns
        return tuple(
            (row, size + column, 2 * size + row // tall * tall + column // wide)
            for row in range(size)
            for column in range(size)
        )

    @cached_property
    def houses(self) -> tuple[tuple[Cell, ...], ...]:
        """Each house's cells, in reading order."""
        members: list[list[Cell]] = [[] for _ in range(3 * self.size)]
        for cell, houses in enumerate(self.houses_of):
            for house in houses:
                members[house].append(cell)
        return tuple(map(tuple, members))

    @cached_property
    def constraints_of(self) -> tuple[tuple[Constraint, ...], ...]:
        """Each candidate's constraints: its cell, then its digit in its row, column and box."""
        return tuple(
            (cell, *[self.digit_in(house, digit) for house in houses])
            for cell, houses in enumerate(self.houses_of)
            for digit in self.digits
        )

    @cached_property
    def masks(self) -> tuple[Mask, ...]:
        """Each constraint's candidates."""
        masks = [0] * (4 * self.area)
        for candidate, constraints in enumerate(self.constraints_of):
            for constraint in constraints:
                masks[constraint] |= 1 << candidate
        return tuple(masks)

    @cached_property
    def house_masks(self) -> tuple[Mask, ...]:
        """All the candidates of each house."""
        return tuple(self.held(cells) for cells in self.houses)

    @cached_property
    def planes(self) -> tuple[Mask, ...]:
        """All the candidates of each digit; digit 1 is at index 0."""
        ones = union(1 << cell * self.size for cell in self.cells)
        return tuple(ones << offset for offset in range(self.size))

    @cached_property
    def rivals(self) -> tuple[Mask, ...]:
        """For each candidate, those that cannot be true with it."""
        return tuple(self.held(ours) ^ 1 << at for at, ours in enumerate(self.constraints_of))

    @cached_property
    def spared(self) -> tuple[Mask, ...]:
        """For each candidate, those that stay live when it is true."""
        return tuple(self.everything ^ rivals for rivals in self.rivals)


SHAPES = {4: Shape(2, 2), 6: Shape(2, 3), 9: Shape(3, 3)}


def _shape_of_size(size: int) -> Shape:
    return SHAPES[size]
