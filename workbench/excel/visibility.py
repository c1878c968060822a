"""What a reader of an audit workbook sees, wherever its format puts things."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from openpyxl.styles.numbers import is_builtin

from workbench.proof.checker import ProofError
from workbench.reading.tables.ranges import CellRange
from workbench.reading.xlsx.sheet import SheetLayout

_MARKED_DIGIT = re.compile(r"[^\w;]*0[^\w;]*")  # Such as 0"!", which the audit uses itself.


def require_shown(sheet: Any, layout: SheetLayout, cells: CellRange, what: str) -> None:
    """Raise `ProofError` if the cells that hold `what` are hidden, or show other text."""
    if cause := layout.hiding(cells) or _disguise(sheet, cells):
        raise ProofError(f"sheet {sheet.title}: {what} is out of sight: {cause}")


def _disguise(sheet: Any, cells: CellRange) -> str | None:
    """A custom number format can show any text in place of a value, or none."""
    rows, columns = cells
    for row in sheet.iter_rows(rows[0], rows[-1], columns[0], columns[-1]):
        for cell in row:
            if cell.value is not None and not _shows_value(cell.number_format):
                return f"cell {cell.coordinate} has the number format {cell.number_format!r}"
    return None


def _shows_value(number_format: str) -> bool:
    return is_builtin(number_format.capitalize()) or bool(_MARKED_DIGIT.fullmatch(number_format))


def foreign_sheet_notes(titles: Iterable[str], is_own: Callable[[str], object]) -> list[str]:
    """A note on each sheet that the audit did not write."""
    return [
        f'the audit did not write the sheet "{title}", so nothing on it is proved'
        for title in titles
        if not is_own(title)
    ]
