"""Check that cells of a saved workbook are neither hidden nor formatted to show other text."""

import re

from openpyxl.styles.numbers import is_builtin

from workbench.excel.hidden_cells import SheetLayout
from workbench.proof.checker import ProofError
from workbench.reading.tables.ranges import CellRange, address
from workbench.reading.xlsx.workbook import Workbook

_MARKED_DIGIT = re.compile(r"[^\w;]*0[^\w;]*")  # Such as 0"!", which the audit uses itself.


def require_shown(
    book: Workbook, sheet: str, layout: SheetLayout, cells: CellRange, what: str
) -> None:
    """Raise `ProofError` if the cells that hold `what` are hidden, or show other text."""
    if cause := layout.hiding(cells) or _disguise(book, sheet, cells):
        raise ProofError(f"sheet {sheet}: {what} is out of sight: {cause}")


def _disguise(book: Workbook, sheet: str, cells: CellRange) -> str | None:
    """A custom number format can show any text in place of a value, or none."""
    for row, stored in book.rows(sheet):
        if row > cells.rows[-1]:
            break
        for column, value, style in stored if row in cells.rows else ():
            shown = book.style(style).number_format
            if column in cells.columns and value is not None and not _shows_value(shown):
                return f"cell {address((row, column))} has the number format {shown!r}"
    return None


def _shows_value(number_format: str) -> bool:
    return is_builtin(number_format.capitalize()) or bool(_MARKED_DIGIT.fullmatch(number_format))
