"""XlsxWriter's worksheet, mended where programs would misread it, and quicker with each cell.

This goes beyond XlsxWriter's documented API, so a test holds its cells to those of the original.
With the original's methods, `audit samples/pairs.txt` takes 1.5 times the instructions.
"""

from collections.abc import Mapping
from typing import Any

from xlsxwriter import worksheet

from workbench.excel.ranges import address

_IGNORABLE = {  # XlsxWriter's names for the warnings that we turn off, and the file format's.
    "number_stored_as_text": "numberStoredAsText",
    "formula_differs": "formula",
    "formula_range": "formulaRange",
}


class Worksheet(worksheet.Worksheet):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._ignored: dict[str, set[str]] = {}

    def write_value(self, row: int, column: int, value: Any, look: Any) -> Any:
        """`write`, for text that stays text, and with no search for a handler or an `A1` name."""
        if value is None or value == "":
            return self._write_blank(row, column, None, look)
        if isinstance(value, str):
            return self._write_string(row, column, value, look)
        if isinstance(value, bool):
            return self._write_boolean(row, column, value, look)
        return self._write_number(row, column, value, look)

    def write_plain_formula(self, row: int, column: int, text: str, look: Any, value: Any) -> int:
        """`write_formula`, less its slow searches for functions that are newer than Excel 2010."""
        outcome: int = self._write_formula(row, column, "0", look, value)
        if not outcome:
            cells = self.table[row]
            cells[column] = cells[column]._make((text.removeprefix("="), look, value))
        return outcome

    def ignore_errors(self, options: Mapping[str, str]) -> None:
        """Add to the ranges whose warnings are off. XlsxWriter would forget the earlier calls."""
        for kind, cells in options.items():
            self._ignored.setdefault(cells, set()).add(_IGNORABLE[kind])

    def _write_ignored_errors(self) -> None:
        """One tag for each range, since Excel obeys only the last."""
        if self._ignored:
            self._xml_start_tag("ignoredErrors")
            for cells, kinds in self._ignored.items():
                flags = [(kind, 1) for kind in sorted(kinds)]
                self._xml_empty_tag("ignoredError", [("sqref", cells), *flags])
            self._xml_end_tag("ignoredErrors")

    def _calculate_spans(self) -> None:
        """Rows may go without this hint, which takes a pass over every cell."""

    def _write_cell(self, row: int, column: int, cell: Any) -> None:
        """Spell the usual cells in one go. They take no format from their row or column."""
        match type(cell).__name__:
            case "String":
                rest = f' t="s"><v>{cell.string}</v></c>'
            case "Number":
                rest = f"><v>{cell.number:.16G}</v></c>"
            case "Blank":
                rest = "/>"
            case "Formula" if isinstance(cell.value, str):  # Even "", or a previewer may show 0.
                rest = f' t="str"><f>{_escaped(cell.formula)}</f><v>{_escaped(cell.value)}</v></c>'
            case _:
                super()._write_cell(row, column, cell)
                return
        style = f' s="{cell.format._get_xf_index()}"' if cell.format else ""
        self.fh.write(f'<c r="{address(row, column)}"{style}{rest}')


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
