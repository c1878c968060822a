"""References to cells and ranges. Rows and columns count from 0 throughout this package."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple


@cache
def column_name(column: int) -> str:
    """`A` to `Z`, then `AA`."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before > 0 else "") + chr(ord("A") + last)


def address(row: int, column: int, fixed: bool = False) -> str:
    """`B3`, or `$B$3` if fixed."""
    return f"${column_name(column)}${row + 1}" if fixed else f"{column_name(column)}{row + 1}"


def on_sheet(name: str, cells: str) -> str:
    """A reference to cells of one of our sheets, whose names are plain words and numbers."""
    return f"{name}!{cells}" if name.isalpha() else f"'{name}'!{cells}"


class Range(NamedTuple):
    """A rectangle of cells. `at()` is its first cell."""

    row: int
    column: int
    rows: int = 1
    columns: int = 1

    @classmethod
    def of(cls, rows: Sequence[int], columns: Sequence[int]) -> "Range":
        """Some rows and columns as a file has them, which counts from 1."""
        top, left = rows[0] - 1, columns[0] - 1
        return cls(top, left, rows[-1] - top, columns[-1] - left)

    @property
    def down(self) -> range:
        return range(self.row, self.row + self.rows)

    @property
    def across(self) -> range:
        return range(self.column, self.column + self.columns)

    def spots(self) -> list[tuple[int, int]]:
        """The cells, in reading order."""
        return list(product(self.down, self.across))

    def at(self, down: int = 0, across: int = 0) -> tuple[int, int]:
        return self.row + down, self.column + across

    def line(self, down: int) -> "Range":
        """One of the range's rows."""
        return Range(self.row + down, self.column, 1, self.columns)

    def cells(self, fixed: bool = False) -> str:
        """`B3:J11`, or `B3` for one cell."""
        first = address(self.row, self.column, fixed)
        last = address(self.row + self.rows - 1, self.column + self.columns - 1, fixed)
        return first if first == last else f"{first}:{last}"
