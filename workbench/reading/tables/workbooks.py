"""Workbooks: which sheets and cells to read, and what each cell shows."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from workbench.errors import InputError
from workbench.grid import SHAPES, Puzzle
from workbench.reading import limits
from workbench.reading.labels import role_of
from workbench.reading.own_names import BOOK_CHECK, FAULTS_SHEET, GIVENS, REPORT_SHEET
from workbench.reading.pairing import Drawn, Found
from workbench.reading.tables.ranges import CellRange, Cells
from workbench.reading.tables.table import CellTable, in_table
from workbench.reading.xlsx.workbook import Workbook, cell_text
from workbench.text import listing

_TOO_MANY_TAGS = "; choose one with --sheet, or save the list as .csv"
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
    book = Workbook(data, name)
    givens = book.named_cells(GIVENS) if sheet is None and not chosen else None
    if givens and len(givens[1].rows) == len(givens[1].columns) in SHAPES:
        book.limit_tags([givens[0]], limits.SHEET_TAGS)
        for found in _in_sheet(book, name, *givens):
            yield replace(found.grid, label="") if isinstance(found, Drawn) else found
        return
    titles = _titles(book, sheet, chosen)
    book.limit_tags(titles, limits.SHEET_TAGS, _TOO_MANY_TAGS)
    for title in titles:
        for found in _in_sheet(book, name, title, chosen):
            yield _held(found, title) if isinstance(found, Puzzle) else found


def _held(puzzle: Puzzle, sheet: str) -> Drawn:
    """A listed puzzle waits as a drawn one does, for another sheet may list the answers."""
    is_key = "key" in (role_of(sheet), role_of(puzzle.label)) and "." not in puzzle.givens
    return Drawn(puzzle, "key" if is_key else "puzzle")


def _titles(book: Workbook, wanted: str | None, chosen: CellRange | None) -> list[str]:
    names = listing(f'"{title}"' for title in book.sheets[:20])
    if wanted is not None:
        if found := [title for title in book.sheets if title.casefold() == wanted.casefold()]:
            return found
        raise InputError(f'there is no sheet "{wanted}"; the workbook has {names}')
    if chosen:
        used = [
            title
            for title in book.sheets
            if book.tags([title]) > limits.SHEET_TAGS or any(book.rows(title))
        ]
        if len(used) > 1:
            raise InputError(f"--range needs --sheet here, since the workbook has {names}")
        return used
    is_report = book.title == BOOK_CHECK and REPORT_SHEET in book.sheets
    return [title for title in book.sheets if not (is_report and title == FAULTS_SHEET)]


def _in_sheet(book: Workbook, name: str, title: str, chosen: CellRange | None) -> Iterator[Found]:
    table = CellTable(name, title)
    return in_table(_rows(book, title, table, chosen), table, chosen)


def _rows(
    book: Workbook, title: str, table: CellTable, chosen: CellRange | None
) -> Iterator[tuple[int, Cells]]:
    """Each row's texts. Borders and fonts go to `table`."""

    @cache
    def looks(style: int) -> tuple[list[tuple[int, int, int, int]], tuple[object, ...]]:
        font, border, *_ = book.style(style)
        sides = [ends for at, ends in _SIDES.items() if getattr(getattr(border, at), "style", None)]
        colour = font.color.value if font.color else None
        return sides, (font.b, font.i, None if colour in _BLACK else str(colour)[-6:])

    for row, stored in book.rows(title):
        cells = {}
        for column, value, style in stored:
            if chosen and not (row in chosen.rows and column in chosen.columns):
                continue
            sides, font = looks(style)
            if (text := _text(value)).strip():
                cells[column] = text
                if len(text) < 4:
                    table.fonts[row, column] = font
            if sides and len(text) < 12 and len(table.borders) < 8 * limits.CELLS:
                table.borders += [
                    ((row + a, column + b), (row + c, column + d)) for a, b, c, d in sides
                ]
        if cells:
            yield row, cells


def _text(value: object) -> str:
    if isinstance(value, int | float) and _EXACT <= abs(value) < 1e100:
        return f"{value:.5E}"
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return cell_text(value)
