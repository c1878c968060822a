"""An edit of one cell of a puzzle."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Repair:
    """Write `mark`, a digit or a dot, in one cell. Rows and columns count from 1.

    `symmetric` says that the pattern of clues is symmetric afterwards.

    >>> str(Repair(8, 9, "3", "add", symmetric=True))
    'r8c9=3'
    """

    row: int
    column: int
    mark: str
    kind: Literal["add", "change", "remove"]
    symmetric: bool

    def __str__(self) -> str:
        return f"r{self.row}c{self.column}={self.mark}"


def repaired_cell(repair: Repair, size: int) -> int:
    """The cell that a repair edits, counted from 0 in reading order."""
    return (repair.row - 1) * size + repair.column - 1
