"""What candidates and constraints there are. A new kind of either is added here.

Each is known by its place in its table. `Shape` works out all that finders, the search and the
replay ask from these rows, and `Names` takes the log's names from them. The checker, a workbook's
formulas and the sweeps have their own account of the rules.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

Cell = int
House = int
Candidate = int
Constraint = int
Mask = int
HouseKind = Literal["row", "column", "box", "extra"]

_LETTERS = {"row": "r", "column": "c", "box": "b", "extra": "x"}


class CandidateRow(NamedTuple):
    """A digit in a cell, such as `r2c7=5`."""

    name: str
    cell: Cell
    digit: int


class ConstraintRow(NamedTuple):
    """Candidates of which a solution holds exactly one.

    They are those of a cell (`r2c7`), which has 0 for its `digit`, or of a digit in a house
    (`b3#5`). `owner` is that cell or house.
    """

    name: str
    kind: Literal["cell", HouseKind]
    owner: Cell | House
    digit: int
    members: tuple[Candidate, ...]
    mask: Mask


@cache
def candidate_table(size: int) -> tuple[CandidateRow, ...]:
    """Cell by cell, so that the candidates of a cell stand side by side in a mask."""
    return tuple(
        CandidateRow(f"{cell.name}={digit}", cell.owner, digit)
        for cell in _of_cells(size)
        for digit in range(1, size + 1)
    )


def constraint_table(
    size: int, houses: Sequence[tuple[HouseKind, int, tuple[Cell, ...]]]
) -> tuple[ConstraintRow, ...]:
    """The cells first, so that a cell is its own constraint's number. Then house by house.

    Each of the `houses` has its kind, its number among that kind, and its cells.
    """
    rows = list(_of_cells(size))
    for house, (kind, number, cells) in enumerate(houses):
        rows += _of_house(size, house, kind, number, cells)
    return tuple(rows)


@cache
def _of_cells(size: int) -> tuple[ConstraintRow, ...]:
    names = [f"r{row + 1}c{column + 1}" for row in range(size) for column in range(size)]
    return tuple(
        _row(name, "cell", cell, 0, tuple(range(cell * size, (cell + 1) * size)))
        for cell, name in enumerate(names)
    )


@lru_cache(maxsize=128)  # Jigsaws share their rows and columns.
def _of_house(
    size: int, house: House, kind: HouseKind, number: int, cells: tuple[Cell, ...]
) -> tuple[ConstraintRow, ...]:
    by_digit = zip(*(_of_cells(size)[cell].members for cell in cells), strict=True)
    return tuple(
        _row(f"{_LETTERS[kind]}{number}#{digit}", kind, house, digit, members)
        for digit, members in enumerate(by_digit, 1)
    )


def _row(
    name: str, kind: Literal["cell", HouseKind], owner: int, digit: int, members: tuple[int, ...]
) -> ConstraintRow:
    return ConstraintRow(name, kind, owner, digit, members, sum([1 << each for each in members]))
