"""References to cells and ranges. Rows and columns count from 0 throughout this package."""

from typing import NamedTuple

from xlsxwriter.utility import quote_sheetname, xl_rowcol_to_cell


def address(row: int, column: int, fixed: bool = False) -> str:
    """`B3`, or `$B$3` if fixed."""
    return str(xl_rowcol_to_cell(row, column, fixed, fixed))


def on_sheet(name: str, cells: str) -> str:
    """A reference to cells of the named sheet."""
    return f"{quote_sheetname(name)}!{cells}"


class Range(NamedTuple):
    """A rectangle of cells. `at()` is its first cell."""

    row: int
    column: int
    rows: int = 1
    columns: int = 1

    def at(self, down: int = 0, across: int = 0) -> tuple[int, int]:
        return self.row + down, self.column + across

    def line(self, down: int) -> "Range":
        """One of the range's rows."""
        return Range(self.row + down, self.column, 1, self.columns)

    def cells(self, fixed: bool = False) -> str:
        """`B3:J11`, or `B3` for one cell."""
        first = address(*self.at(), fixed)
        last = address(*self.at(self.rows - 1, self.columns - 1), fixed)
        return first if first == last else f"{first}:{last}"
