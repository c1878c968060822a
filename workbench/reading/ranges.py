"""Rectangles of cells, and what a spreadsheet calls them. Rows and columns count from 1."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from workbench.errors import InputError

Spot = tuple[int, int]  # A row and a column.
Cells = dict[int, str]  # The cells of a row that are not empty, by column.

_LAST_ROW = 2**31


class Block(NamedTuple):
    """The cells where some rows cross some columns. Spacers between boxes may be left out."""

    rows: Sequence[int]
    columns: Sequence[int]

    @classmethod
    def around(cls, spots: Collection[Spot]) -> "Block":
        rows, columns = zip(*spots, strict=True)
        return cls(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))

    @classmethod
    def square(cls, top: int, left: int, size: int) -> "Block":
        return cls(range(top, top + size), range(left, left + size))

    @classmethod
    def named(cls, text: str) -> "Block":
        """The block of "B2:J10", "B2" or "B:C"."""
        corner = r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,8})?"
        found = re.fullmatch(rf"{corner}(?: ?: ?{corner})?", text.strip().upper())
        if not found or (not found[2] if not found[3] else bool(found[2]) != bool(found[4])):
            raise InputError(f'--range "{text}" is not a range of cells such as B2:J10')
        first = int(found[2] or 1), _number(found[1])
        return cls.around(
            [first, (int(found[4] or found[2] or _LAST_ROW), _number(found[3] or found[1]))]
        )

    @property
    def corner(self) -> Spot:
        return self.rows[0], self.columns[0]

    def grown(self, by: int) -> "Block":
        return Block(*(range(lines[0] - by, lines[-1] + by + 1) for lines in self))

    def edges(self) -> list["Block"]:
        """The top and bottom rows, then the left and right columns."""
        rows, columns = self
        return [
            Block(rows[:1], columns),
            Block(rows[-1:], columns),
            Block(rows, columns[:1]),
            Block(rows, columns[-1:]),
        ]

    def spots(self) -> Iterator[Spot]:
        return product(self.rows, self.columns)

    def __str__(self) -> str:
        return f"{address(self.corner)}:{address((self.rows[-1], self.columns[-1]))}"


def address(spot: Spot) -> str:
    """A cell's name, such as "B7"."""
    row, column = spot
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


def _number(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**at for at, letter in enumerate(letters[::-1]))
