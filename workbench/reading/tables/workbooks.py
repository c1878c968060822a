"""Workbooks: which sheets and cells to read, and what each cell shows."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from workbench.errors import InputError
from workbench.grid import SHAPES, Puzzle
from workbench.reading import limits
from workbench.reading.labels import role_of
from workbench.reading.marks import UNCALCULATED
from workbench.reading.own_names import BOOK_CHECK, FAULTS_SHEET, GIVENS, REPORT_SHEET
from workbench.reading.pairing import Drawn, Found
from workbench.reading.tables.ranges import CellRange, Cells
from workbench.reading.tables.table import Table, in_table
from workbench.reading.xlsx.parts import Parts
from workbench.reading.xlsx.workbook import (
    Stored,
    cell_text,
    named_cells,
    open_workbook,
    stored_rows,
)
from workbench.text import listing

if TYPE_CHECKING:
    from openpyxl import Workbook

_EXACT = 10**15  # A spreadsheet keeps 15 digits of a number.
_BLACK = (None, 1, 8, "FF000000", "00000000")  # Automatic, by theme, by index and by value.
# The ends of each side of a cell, counted from its top left corner.
_SIDES = {"left": (0, 0, 1, 0), "right": (0, 1, 1, 1), "top": (0, 0, 0, 1), "bottom": (1, 0, 1, 1)}


def in_workbook(data: bytes, name: str, sheet: str | None, cells: str | None) -> Iterator[Found]:
    """The grids of all the sheets, or of the sheet and the cells that were chosen."""
    if cells is not None and "!" in cells:
        sheet, _, cells = cells.rpartition("!")
        sheet = sheet.strip("'")
    chosen = None if cells is None else CellRange.named(cells)
    with open_workbook(data, name) as (book, parts):
        if sheet is None and not chosen and (givens := _givens(book)):
            parts.layouts([givens[0]], limits.SHEET_TAGS)
            for found in _in_sheet(book, parts, name, *givens):
                yield replace(found.grid, label="") if isinstance(found, Drawn) else found
            return
        titles = _titles(book, parts, sheet, chosen)
        advice = "choose one with --sheet, or save the list as .csv"
        parts.layouts(titles, limits.SHEET_TAGS, advice)
        for title in titles:
            for found in _in_sheet(book, parts, name, title, chosen):
                yield _held(found, title) if isinstance(found, Puzzle) else found


def _held(puzzle: Puzzle, sheet: str) -> Drawn:
    """A listed puzzle waits as a drawn one does, for another sheet may list the answers."""
    is_key = "key" in (role_of(sheet), role_of(puzzle.label)) and "." not in puzzle.givens
    return Drawn(puzzle, "key" if is_key else "puzzle")


def _givens(book: "Workbook") -> tuple[str, CellRange] | None:
    """The sheet and the cells of the grid that is named as the workbook's puzzle."""
    found = named_cells(book, GIVENS)
    return found if found and len(found[1].rows) == len(found[1].columns) in SHAPES else None


def _titles(
    book: "Workbook", parts: Parts, wanted: str | None, chosen: CellRange | None
) -> list[str]:
    titles = [sheet.title for sheet in book.worksheets]
    names = listing(f'"{title}"' for title in titles[:20])
    if wanted is not None:
        if found := [title for title in titles if title.casefold() == wanted.casefold()]:
            return found
        raise InputError(f'there is no sheet "{wanted}"; the workbook has {names}')
    if chosen:
        used = [
            title
            for title in titles
            if parts.tags([title]) > limits.SHEET_TAGS or any(stored_rows(book[title]))
        ]
        if len(used) > 1:
            raise InputError(f"--range needs --sheet here, since the workbook has {names}")
        return used
    is_report = book.properties.title == BOOK_CHECK and REPORT_SHEET in titles
    return [title for title in titles if not (is_report and title == FAULTS_SHEET)]


def _in_sheet(
    book: "Workbook", parts: Parts, name: str, title: str, chosen: CellRange | None
) -> Iterator[Found]:
    table = Table(name, title)
    rows = _rows(book[title], parts.asks_recalculation, table, chosen)
    return in_table(rows, table, chosen)


def _rows(
    sheet: Any, stale: bool, table: Table, chosen: CellRange | None
) -> Iterator[tuple[int, Cells]]:
    """Each row's texts. Borders and fonts go to `table`."""
    from openpyxl.cell.read_only import ReadOnlyCell

    @cache
    def looks(style: int) -> tuple[list[tuple[int, int, int, int]], tuple[object, ...]]:
        cell: Any = ReadOnlyCell(sheet, 1, 1, None, style_id=style)
        sides = [
            ends
            for side, ends in _SIDES.items()
            if getattr(getattr(cell.border, side), "style", None)
        ]
        colour = cell.font.color.value if cell.font.color else None
        return sides, (cell.font.b, cell.font.i, None if colour in _BLACK else str(colour)[-6:])

    for row, stored in stored_rows(sheet, stale):
        if chosen and row > chosen.rows[-1]:
            return
        cells = {}
        for cell in stored:
            column = cell.column
            if chosen and not (row in chosen.rows and column in chosen.columns):
                continue
            sides, font = looks(cell.style)
            if (text := _text(cell)).strip():
                cells[column] = text
                if len(text) < 4:
                    table.fonts[row, column] = font
            if len(text) < 12 and len(table.borders) < 8 * limits.CELLS:
                table.borders += [
                    ((row + a, column + b), (row + c, column + d)) for a, b, c, d in sides
                ]
        if cells:
            yield row, cells


def _text(cell: Stored) -> str:
    value = cell.value
    if cell.uncalculated:
        return UNCALCULATED
    if isinstance(value, int | float) and _EXACT <= abs(value) < 1e100:
        return f"{value:.5E}"
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return cell_text(value)
