"""The geometry of a grid, as numbers and bit masks.

Everything is counted from 0, except digits. With `n` for the grid's size:

- a *cell* is `row * n + column`;
- a *house* is a row (`0..n-1`), a column (`n..2n-1`), a box (`2n..3n-1`) or an extra one;
- a *candidate* and a *constraint* are places in the tables of `tables.py`;
- a *mask* is a set of candidates, one to a bit.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cache, cached_property
from itertools import permutations
from typing import get_args
from weakref import WeakValueDictionary

from workbench.grid.caches import make_room
from workbench.grid.tables import (
    Candidate,
    CandidateRow,
    Cell,
    Constraint,
    ConstraintRow,
    House,
    HouseKind,
    Mask,
    candidate_table,
    constraint_table,
)

SYMBOLS = "123456789ABCDEFG"
_BOX_ROWS = {4: 2, 6: 2, 8: 2, 9: 3, 12: 3, 16: 4}
SIZES = tuple(_BOX_ROWS)
_KINDS: tuple[HouseKind, ...] = get_args(HouseKind)


def bits(mask: int) -> list[int]:
    """The members of a mask, in rising order."""
    members = []
    while mask:
        top = mask.bit_length() - 1
        members.append(top)
        mask ^= 1 << top
    members.reverse()
    return members


def digit_for(symbol: str) -> int:
    """The digit that a mark of a grid stands for: "A" is 10."""
    return SYMBOLS.index(symbol) + 1


def lowest(mask: int) -> int:
    """The first member of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def union(masks: Iterable[int]) -> int:
    """Everything that is in any of the masks."""
    total = 0
    for mask in masks:
        total |= mask
    return total


@dataclass(frozen=True, eq=False)
class Shape:
    """A size of grid and its houses: rows, columns, boxes, and any extra ones.

    `regions` gives each cell's box, and `extra` the cells of each further house. Get a shape from
    `shape_of`, which makes equal ones the same object, so that its tables are worked out once.
    """

    size: int
    regions: tuple[int, ...]
    extra: tuple[tuple[Cell, ...], ...]

    def __repr__(self) -> str:
        houses = f", {self.regions}, {self.extra}" if self.jigsaw or self.extra else ""
        return f"shape_of({self.size}{houses})"

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return shape_of, (self.size, self.regions, self.extra)  # The tables stay behind.

    def _forget(self) -> None:
        for table in vars(self).keys() - {field.name for field in fields(self)}:
            del vars(self)[table]

    @cached_property
    def classic(self) -> bool:
        """Whether this is a 4x4, 6x6 or 9x9 grid with the usual houses and no others."""
        return SHAPES.get(self.size) is self

    @cached_property
    def jigsaw(self) -> bool:
        """Whether the boxes are other than the usual ones."""
        return self.regions != _usual_boxes(self.size)

    @cached_property
    def symbols(self) -> str:
        """The mark for each digit in a grid as text."""
        return SYMBOLS[: self.size]

    @cached_property
    def box_rows(self) -> int:
        """The height of a usual box."""
        return _BOX_ROWS[self.size]

    @cached_property
    def box_columns(self) -> int:
        return self.size // self.box_rows

    @cached_property
    def area(self) -> int:
        return self.size**2

    @cached_property
    def everything(self) -> Mask:
        return (1 << len(self.candidates)) - 1

    @property
    def cells(self) -> range:
        return range(self.area)

    @property
    def digits(self) -> range:
        return range(1, self.size + 1)

    @property
    def rows(self) -> range:
        return range(self.size)

    @property
    def columns(self) -> range:
        return range(self.size, 2 * self.size)

    @property
    def boxes(self) -> range:
        return range(2 * self.size, 3 * self.size)

    def row_of(self, cell: Cell) -> House:
        return cell // self.size

    def column_of(self, cell: Cell) -> House:
        return self.size + cell % self.size

    def box_of(self, cell: Cell) -> House:
        return 2 * self.size + self.regions[cell]

    @cached_property
    def candidates(self) -> tuple[CandidateRow, ...]:
        """What each candidate stands for."""
        return candidate_table(self.size)

    @cached_property
    def constraints(self) -> tuple[ConstraintRow, ...]:
        """What each constraint stands for, and its candidates."""
        houses = [(self.kind(at), self.number(at), cells) for at, cells in enumerate(self.houses)]
        return constraint_table(self.size, houses)

    def candidate(self, cell: Cell, digit: int) -> Candidate:
        return cell * self.size + digit - 1

    def cell_of(self, candidate: Candidate) -> Cell:
        return self.candidates[candidate].cell

    def digit_of(self, candidate: Candidate) -> int:
        return self.candidates[candidate].digit

    def symbol_of(self, candidate: Candidate) -> str:
        """The mark for a candidate's digit."""
        return SYMBOLS[self.candidates[candidate].digit - 1]

    def digit_in(self, house: House, digit: int) -> Constraint:
        """The constraint that `house` holds `digit` once."""
        return self.area + house * self.size + digit - 1

    def in_house(self, candidate: Candidate, house: House) -> Constraint:
        """The constraint that `house` holds the candidate's digit once."""
        return self.area + house * self.size + candidate % self.size

    def is_cell(self, constraint: Constraint) -> bool:
        return constraint < self.area

    def house_and_digit(self, constraint: Constraint) -> tuple[House, int]:
        """The inverse of `digit_in`."""
        row = self.constraints[constraint]
        return row.owner, row.digit

    def number(self, house: House) -> int:
        """A house's place among those of its kind, from 1."""
        return house + 1 - self.size * _KINDS.index(self.kind(house))

    def kind(self, house: House) -> HouseKind:
        return _KINDS[min(house // self.size, len(_KINDS) - 1)]

    def is_line(self, house: House) -> bool:
        return house < 2 * self.size

    def shared_houses(self, cells: Iterable[Cell]) -> list[House]:
        """The houses that hold all of the cells."""
        first, *others = (self.houses_of[cell] for cell in cells)
        return [house for house in first if all(house in theirs for theirs in others)]

    def digits_at(self, mask: Mask, cell: Cell) -> list[int]:
        """The digits that a mask has in one cell."""
        return [offset + 1 for offset in bits(mask >> cell * self.size & (1 << self.size) - 1)]

    def marks_at(self, mask: Mask, cell: Cell) -> str:
        """The same as text, with a mark for each."""
        return "".join([SYMBOLS[digit - 1] for digit in self.digits_at(mask, cell)])

    def digit_masks(self, mask: Mask) -> list[int]:
        """For each cell, the digits that a mask has there, with the digit 1 in the lowest bit."""
        size, digits = self.size, (1 << self.size) - 1
        return [mask >> first & digits for first in range(0, size**3, size)]

    def cells_in(self, mask: Mask) -> list[Cell]:
        """The cells in which a mask has a candidate."""
        candidates = self.candidates
        return list(dict.fromkeys([candidates[each].cell for each in bits(mask)]))

    def digits_in(self, mask: Mask) -> list[int]:
        """The digits that a mask has anywhere."""
        return [digit for digit, plane in enumerate(self.planes, 1) if mask & plane]

    def held(self, constraints: Iterable[Constraint]) -> Mask:
        """The candidates of any of the constraints."""
        return union(map(self.masks.__getitem__, constraints))

    def whole_cells(self, mask: Mask) -> Mask:
        """All the candidates of the cells in which a mask has any."""
        return self.held(self.cells_in(mask))

    def excluded_by(self, mask: Mask) -> Mask:
        """The candidates that cannot be true with one or another of these."""
        return union(map(self.rivals.__getitem__, bits(mask)))

    def mask_of(self, grid: str) -> Mask:
        """The candidates that a grid's digits stand for."""
        return int("".join(map(self._bit_patterns.__getitem__, reversed(grid))) or "0", 2)

    def spell(self, solved: Mask) -> str:
        """The inverse of `mask_of`: a grid as text, with dots for blanks."""
        marks = ["."] * self.area
        for candidate in bits(solved):
            marks[candidate // self.size] = SYMBOLS[candidate % self.size]
        return "".join(marks)

    def start(self, grid: str) -> Mask:
        """What is live before the first step: a given removes its own cell's other digits."""
        filled = self.held([cell for cell, mark in enumerate(grid) if mark != "."])
        return self.everything ^ filled | self.mask_of(grid)

    @cached_property
    def _bit_patterns(self) -> dict[str, str]:
        """A cell's part of a mask, in binary, for each mark."""
        marks = "." + self.symbols
        return {mark: f"{1 << digit >> 1:0{self.size}b}" for digit, mark in enumerate(marks)}

    @cached_property
    def houses_of(self) -> tuple[tuple[House, ...], ...]:
        """The houses that each cell is in, in rising order."""
        if not self.classic:  # The other large tables are all built from this one.
            make_room(self._forget)
        extra = list(enumerate(self.extra, 3 * self.size))
        return tuple(
            (
                self.row_of(cell),
                self.column_of(cell),
                self.box_of(cell),
                *(house for house, cells in extra if cell in cells),
            )
            for cell in self.cells
        )

    @cached_property
    def houses(self) -> tuple[tuple[Cell, ...], ...]:
        """Each house's cells, in reading order."""
        members: list[list[Cell]] = [[] for _ in range(3 * self.size + len(self.extra))]
        for cell, houses in enumerate(self.houses_of):
            for house in houses:
                members[house].append(cell)
        return tuple(map(tuple, members))

    @cached_property
    def constraints_of(self) -> tuple[tuple[Constraint, ...], ...]:
        """Each candidate's constraints: its cell, then its digit in each of its houses."""
        found: list[list[Constraint]] = [[] for _ in self.candidates]
        for constraint, row in enumerate(self.constraints):
            for member in row.members:
                found[member].append(constraint)
        return tuple(map(tuple, found))

    @cached_property
    def masks(self) -> tuple[Mask, ...]:
        """Each constraint's candidates."""
        return tuple([row.mask for row in self.constraints])

    @cached_property
    def crossings(self) -> tuple[tuple[House, House], ...]:
        """The pairs of houses that share several cells, each pair in both orders."""
        houses = enumerate(map(set, self.houses))
        pairs = permutations(houses, 2)
        return tuple((one, other) for (one, ours), (other, its) in pairs if len(ours & its) > 1)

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
        found = [0] * len(self.candidates)
        for *_, members, mask in self.constraints:
            for member in members:
                found[member] |= mask
        return tuple([mask ^ 1 << candidate for candidate, mask in enumerate(found)])

    @cached_property
    def spared(self) -> tuple[Mask, ...]:
        """For each candidate, those that stay live when it is true."""
        return tuple(map(self.everything.__xor__, self.rivals))


def shape_of(size: int, regions: Iterable[int] = (), extra: Iterable[Iterable[Cell]] = ()) -> Shape:
    """The shape with these houses. Without `regions` its boxes are the usual ones."""
    key = size, tuple(regions) or _usual_boxes(size), tuple(tuple(sorted(each)) for each in extra)
    return _IN_USE.setdefault(key, Shape(*key))


@cache
def _usual_boxes(size: int) -> tuple[int, ...]:
    tall = _BOX_ROWS[size]
    lines = range(size)
    return tuple(row // tall * tall + column * tall // size for row in lines for column in lines)


_IN_USE: WeakValueDictionary[object, Shape] = WeakValueDictionary()

SHAPES = {size: shape_of(size) for size in (4, 6, 9)}  # The classic ones.
