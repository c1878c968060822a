"""A thin, strict layer over XlsxWriter.

It keeps text as text, stores a value with every formula, raises where XlsxWriter would only return
a negative number, and makes the same bytes from the same content.
"""

import io
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from xlsxwriter import Workbook

from workbench.errors import InputError
from workbench.excel.ranges import Range, address, on_sheet
from workbench.excel.worksheet import Worksheet
from workbench.files.safe_text import printable
from workbench.files.writing import Paper
from workbench.wording.causes import excess
from workbench.wording.sheets import PAGE

Style = Mapping[str, Any]  # XlsxWriter's format properties; a later style overrides an earlier.
Value = str | int | float | bool | None
Run = tuple[str, Style]  # A piece of a cell's text, with a font of its own.

_PAPER_CODES = {"a4": 9, "letter": 1}
_LONGEST_FORMULA = 8192
_LONGEST_TEXT = 32767
_MOST_ROWS = 1_048_576
_MOST_LINKS = 65_530  # On one sheet.


class Book:
    """A workbook in memory. `raw` is XlsxWriter's own object."""

    def __init__(self, title: str, paper: Paper = "a4") -> None:
        self._buffer = io.BytesIO()
        self._formats: dict[tuple[Any, ...], Any] = {}
        self.paper = paper
        self.raw = Workbook(self._buffer, {"in_memory": True})
        self.raw.set_properties({"title": printable(title)[:255], "created": datetime(2000, 1, 1)})

    def sheet(self, name: str, landscape: bool = True) -> "Sheet":
        """Add a sheet that prints one page wide."""
        raw = self.raw.add_worksheet(name, Worksheet)
        raw.set_paper(_PAPER_CODES[self.paper])
        raw.set_margins(0.45, 0.45, 0.45, 0.6)
        raw.set_footer("&L&8&A&R&8" + PAGE(number="&P", total="&N"), {"margin": 0.3})
        raw.fit_to_pages(1, 0)
        raw.hide_gridlines(2)
        if landscape:
            raw.set_landscape()
        return Sheet(self, raw)

    def format(self, *styles: Style) -> Any:
        merged: dict[str, Any] = {}
        for style in styles:
            merged |= style
        key = (*merged, *merged.values())  # XlsxWriter unites those that differ only in order.
        if not (found := self._formats.get(key)):
            found = self._formats[key] = self.raw.add_format(merged)
        return found

    def define(self, name: str, sheet: "Sheet", cells: str) -> None:
        if self.raw.define_name(name, "=" + on_sheet(sheet.name, cells)):
            raise RuntimeError(f"XlsxWriter refused name {name}")

    def close(self) -> bytes:
        """Finish the workbook and give its content."""
        self.raw.close()
        return self._buffer.getvalue()


class Sheet:
    """One worksheet. To fill a merged block, `merge` it and then write to its first cell."""

    def __init__(self, book: Book, raw: Any) -> None:
        self.book = book
        self.raw = raw
        self.name: str = raw.name

    def put(self, row: int, column: int, value: Value, *styles: Style) -> None:
        look = self.book.format(*styles) if styles else None
        value = _as_text(value) if isinstance(value, str) else value
        self._ensure(self.raw.write_value(row, column, value, look), row, column)

    def rich(self, row: int, column: int, runs: Sequence[Run], *styles: Style) -> None:
        """Write two or more runs of the program's own text, none of them empty."""
        pieces = [piece for text, font in runs for piece in (self.book.format(font), text)]
        look = self.book.format(*styles)
        self._ensure(self.raw.write_rich_string(row, column, *pieces, look), row, column)

    def formula(self, row: int, column: int, formula: str, value: Value, *styles: Style) -> None:
        """Write a formula with its true value, for viewers that do not calculate."""
        if len(formula) > _LONGEST_FORMULA:
            self._ensure(-1, row, column)
        look = self.book.format(*styles) if styles else None
        stored = "" if value is None else value
        self._ensure(self.raw.write_plain_formula(row, column, formula, look, stored), row, column)

    def link(self, row: int, column: int, target: str, text: str | int, *styles: Style) -> None:
        """Write a link to a place in this workbook, as `on_sheet` spells it.

        Google Sheets shows the link's own text in place of the cell's, so both get it. It also
        rewrites a linked cell, so put no formula there. Past the limit, the text stands alone.
        """
        if self.raw.hlink_count < _MOST_LINKS:
            shown = _as_text(str(text))
            outcome = self.raw.write_url(row, column, f"internal:{target}", string=shown)
            self._ensure(outcome, row, column)
        self.put(row, column, text, *styles)

    def merge(self, row: int, column: int, rows: int, columns: int, *styles: Style) -> None:
        if rows * columns > 1:
            corners = (row, column, row + rows - 1, column + columns - 1)
            self._ensure(self.raw.merge_range(*corners, "", self.book.format(*styles)), row, column)

    def put_merged(self, block: Range, value: Value, *styles: Style) -> None:
        self.merge(*block, *styles)
        self.put(*block.at(), value, *styles)

    def span(self, row: int, column: int, rows: int, columns: int) -> None:
        """Merge a block that has no borders, without a blank for each cell that it covers."""
        if rows * columns > 1:
            self.raw.merge.append([row, column, row + rows - 1, column + columns - 1])

    def set_widths(self, pixels: Sequence[int]) -> None:
        for column, width in enumerate(pixels):
            self.raw.set_column_pixels(column, column, width)

    def _ensure(self, outcome: int | None, row: int, column: int) -> None:
        if outcome and row >= _MOST_ROWS:
            raise InputError(excess.SHEET_ROWS(sheet=self.name, limit=_MOST_ROWS))
        if outcome:
            place = on_sheet(self.name, address(row, column))
            raise RuntimeError(f"XlsxWriter refused {place} (code {outcome})")


def _as_text(text: str) -> str:
    """Fit text to a cell. XlsxWriter takes `<r>...</r>` for its own markup, so spoil that form."""
    if len(text) > _LONGEST_TEXT - 1:
        text = text[: _LONGEST_TEXT - 2] + "…"
    text = text if text.isprintable() else "\n".join(map(printable, text.split("\n")))
    return text + " " if text.startswith("<r>") and text.endswith("</r>") else text
