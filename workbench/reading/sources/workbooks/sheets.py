"""Workbooks: which sheets and cells to read, and what each cell shows."""

import datetime
from collections.abc import Iterator

from workbench.errors import InputError
from workbench.grid import SIZES
from workbench.reading import limits, own_names
from workbench.reading.cells.alphabets import symbol_of
from workbench.reading.cells.marks import Grid, plain
from workbench.reading.grids.clutter import Clutter, without_clutter
from workbench.reading.grids.ranges import CellRange, Cells
from workbench.reading.grids.table import CellTable, grid_at
from workbench.reading.records import HEADING, Field, Record
from workbench.reading.sources.own_files import own_record
from workbench.reading.sources.tables import in_table
from workbench.reading.sources.workbooks.books import LoadedBook
from workbench.reading.xlsx.workbook import Workbook, cell_text
from workbench.wording.causes import excess
from workbench.wording.causes import reading as causes
from workbench.wording.messages import listing

ReadableBook = Workbook | LoadedBook

_EXACT = 10**15  # A spreadsheet keeps 15 digits of a number.
# The ends of a cell's left, right, top and bottom side, counted from its top left corner.
_SIDES = ((0, 0, 1, 0), (0, 1, 1, 1), (0, 0, 0, 1), (1, 0, 1, 1))


def in_workbook(data: bytes, name: str, sheet: str | None, cells: str | None) -> Iterator[Record]:
    """The grids of all the sheets, or of the sheet and the cells that were chosen."""
    if cells is not None and "!" in cells:
        sheet, _, cells = cells.rpartition("!")
        sheet = sheet.strip("'")
    chosen = None if cells is None else CellRange.named(cells)
    book = open_book(data, name)
    givens = book.named_cells(own_names.GIVENS) if sheet is None and not chosen else None
    if givens and len(givens[1].rows) == len(givens[1].columns) in SIZES:
        yield _own_record(book, name, *givens)
        return
    titles = _titles(book, sheet)
    book.limit_tags(titles, limits.SHEET_TAGS, excess.PUZZLE_SHEET_TAGS)
    if chosen and len(titles := [title for title in titles if any(book.styled_rows(title))]) > 1:
        raise InputError(causes.RANGE_NEEDS_SHEET(sheets=_names(book)))
    yield from without_clutter(each for at in titles for each in _in_sheet(book, name, at, chosen))


def open_book(data: bytes, name: str) -> ReadableBook:
    """An .xlsx, .ods or .xls workbook, told apart by its content."""
    if not data.startswith(b"PK"):
        from workbench.reading.sources.workbooks.xls import load_xls

        return load_xls(data)
    if b"mimetypeapplication/vnd.oasis" in data[:100] or b"META-INF/manifest.xml" in data[-9999:]:
        from workbench.reading.sources.workbooks.ods import load_ods

        return load_ods(data)
    return Workbook(data, name)


def _own_record(book: ReadableBook, name: str, title: str, block: CellRange) -> Record:
    """The puzzle of an audit or a practice workbook, with the houses under its defined names."""
    table = CellTable(name, title)
    rows = _named_rows(book, own_names.GIVENS, table)
    texts = {(row, at): plain(text).strip() for row, cells in rows for at, text in cells.items()}
    extra = [
        [*row.values()] for _, row in _named_rows(book, own_names.EXTRA_HOUSES) if len(row) > 1
    ]
    marks = (text for _, row in _named_rows(book, own_names.REGIONS) for text in row.values())
    grid = grid_at(block, texts, table)
    if grid.givens and not grid.givens.strip("."):
        grid = Grid(flaw=causes.NO_PUZZLE())
    return own_record(table.place(block.corner), grid, extra, "".join(map(symbol_of, marks)))


def _named_rows(
    book: ReadableBook, name: str, table: CellTable | None = None
) -> Iterator[tuple[int, Cells]]:
    if named := book.named_cells(name):
        book.limit_tags([named[0]], limits.SHEET_TAGS)
        yield from _rows(book, named[0], table or CellTable(""), named[1])


def _names(book: ReadableBook) -> str:
    return listing(f'"{title}"' for title in book.sheets[:20])


def _titles(book: ReadableBook, wanted: str | None) -> list[str]:
    if wanted is not None:
        if found := [title for title in book.sheets if title.casefold() == wanted.casefold()]:
            return found
        raise InputError(causes.NO_SUCH_SHEET(wanted=wanted, sheets=_names(book)))
    is_report = book.title == own_names.BOOK_CHECK and own_names.REPORT_SHEET in book.sheets
    return [title for title in book.sheets if not (is_report and title == own_names.FAULTS_SHEET)]


def _in_sheet(
    book: ReadableBook, name: str, title: str, chosen: CellRange | None
) -> Iterator[Record | Clutter]:
    table, under = CellTable(name, title), (Field(HEADING, title),)
    for found in in_table(_rows(book, title, table, chosen), table, chosen):
        yield found._replace(under=under) if isinstance(found, Record) else found


def _rows(
    book: ReadableBook, title: str, table: CellTable, chosen: CellRange | None
) -> Iterator[tuple[int, Cells]]:
    """Each row's texts. Their looks go to `table`."""
    for row, stored in book.styled_rows(title):
        cells = {}
        for column, value, (sides, font, fill) in stored:
            if chosen and not (row in chosen.rows and column in chosen.columns):
                continue
            if (text := _text(value)).strip():
                cells[column] = text
                if len(text) < 4:
                    table.fonts[row, column] = font
            if fill and len(table.fills) < limits.CELLS:
                table.fills[row, column] = fill
            if any(sides) and len(text) < 12 and len(table.borders) < 4 * limits.CELLS:
                for width, (a, b, c, d) in zip(sides, _SIDES, strict=True):
                    border = (row + a, column + b), (row + c, column + d)
                    if width > table.borders.get(border, 0):
                        table.borders[border] = width
        if cells:
            yield row, cells


def _text(value: object) -> str:
    if isinstance(value, int | float) and _EXACT <= abs(value) < 1e100:
        return f"{value:.5E}"
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return cell_text(value)
