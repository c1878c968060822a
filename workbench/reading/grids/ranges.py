"""Rectangles of cells: their names, and those that borders or filled cells make.

Rows and columns count from 1.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, product
from operator import itemgetter
from typing import NamedTuple

from workbench.errors import InputError
from workbench.wording.causes import reading as causes

Spot = tuple[int, int]  # A row and a column.
Cells = dict[int, str]  # The cells of a row that are not empty, by column.

_LAST_ROW = 2**31

WIDEST_GAP = 3  # A grid with one solution has at most two empty rows or columns side by side.

Border = tuple[Spot, Spot]  # It joins two corners. A corner is named by the cell below and right.


class CellRange(NamedTuple):
    """The cells where some rows cross some columns. Spacers between boxes may be left out."""

    rows: Sequence[int]
    columns: Sequence[int]

    @classmethod
    def around(cls, spots: Collection[Spot]) -> "CellRange":
        rows, columns = zip(*spots, strict=True)
        return cls(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))

    @classmethod
    def square(cls, top: int, left: int, size: int) -> "CellRange":
        return cls(range(top, top + size), range(left, left + size))

    @classmethod
    def named(cls, text: str) -> "CellRange":
        """The block of "B2:J10", "B2" or "B:C"."""
        corner = r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,8})?"
        found = re.fullmatch(rf"{corner}(?: ?: ?{corner})?", text.strip().upper())
        if not found or (not found[2] if not found[3] else bool(found[2]) != bool(found[4])):
            raise InputError(causes.BAD_RANGE(text=text))
        first = int(found[2] or 1), _number(found[1])
        return cls.around(
            [first, (int(found[4] or found[2] or _LAST_ROW), _number(found[3] or found[1]))]
        )

    @property
    def corner(self) -> Spot:
        return self.rows[0], self.columns[0]

    @property
    def is_small(self) -> bool:
        """Whether it is small enough for any kind of Sudoku, so that each cell may be looked at."""
        return max(map(len, self)) < 100

    def grown(self, by: int) -> "CellRange":
        return CellRange(*(range(lines[0] - by, lines[-1] + by + 1) for lines in self))

    def edges(self) -> list["CellRange"]:
        """The top and bottom rows, then the left and right columns."""
        rows, columns = self
        across = [CellRange(line, columns) for line in (rows[:1], rows[-1:])]
        return across + [CellRange(rows, line) for line in (columns[:1], columns[-1:])]

    def spots(self) -> Iterator[Spot]:
        return product(self.rows, self.columns)

    def texts(self, filled: Mapping[Spot, str]) -> list[str]:
        return [filled.get(spot, "") for spot in self.spots()]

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


def connected(links: Iterable[tuple[Spot, Spot]]) -> Iterator[set[Spot]]:
    """The groups of spots that links join."""
    joined: dict[Spot, list[Spot]] = {}
    for one, other in links:
        joined.setdefault(one, []).append(other)
        joined.setdefault(other, []).append(one)
    while joined:
        start, waiting = joined.popitem()
        group = {start}
        while waiting:
            group.add(spot := waiting.pop())
            waiting += joined.pop(spot, ())
        yield group


def frames(borders: Iterable[Border]) -> Iterator[CellRange]:
    """The cells inside each connected drawing of borders whose outline is a whole rectangle."""
    for corners in connected(borders):
        outline = CellRange.around(corners)
        is_closed = all(corner in corners for edge in outline.edges() for corner in edge.spots())
        if is_closed and min(map(len, outline)) > 1:
            yield CellRange(outline.rows[:-1], outline.columns[:-1])


def clusters(spots: Iterable[Spot], gap: int = WIDEST_GAP, depth: int = 8) -> list[list[Spot]]:
    """Groups of cells that no `gap` empty rows or columns, or more, divide."""
    group = list(spots)
    for axis in (0, 1) if depth else ():
        group.sort(key=itemgetter(axis))
        if cuts := [at for at, (a, b) in enumerate(pairwise(group), 1) if b[axis] - a[axis] > gap]:
            parts = (group[start:end] for start, end in pairwise([0, *cuts, len(group)]))
            return [each for part in parts for each in clusters(part, gap, depth - 1)]
    return [group] if group else []
