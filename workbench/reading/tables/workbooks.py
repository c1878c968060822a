"""Workbooks: which sheets and cells to read, and what each cell shows."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from workbench.errors import InputError
from workbench.grid import SIZES, Puzzle, names_of, shape_of
from workbench.grid.variants import EXTRA_HOUSES, RULES
from workbench.reading import limits, own_names
from workbench.reading.alphabets import symbol_of
from workbench.reading.labels import role_of
from workbench.reading.pairing import Drawn, Found, found_with_rules
from workbench.reading.rule_names import StatedRules, rules_in
from workbench.reading.tables.books import ReadableBook
from workbench.reading.tables.clutter import Clutter, without_clutter
from workbench.reading.tables.ranges import CellRange, Cells
from workbench.reading.tables.table import CellTable, in_table
from workbench.reading.variants import as_own, with_rules
from workbench.reading.xlsx.workbook import Workbook, cell_text
from workbench.text import listing

_EXACT = 10**15  # A spreadsheet keeps 15 digits of a number.
# The ends of a cell's left, right, top and bottom side, counted from its top left corner.
_SIDES = ((0, 0, 1, 0), (0, 1, 1, 1), (0, 0, 0, 1), (1, 0, 1, 1))


def in_workbook(data: bytes, name: str, sheet: str | None, cells: str | None) -> Iterator[Found]:
    """The grids of all the sheets, or of the sheet and the cells that were chosen."""
    if cells is not None and "!" in cells:
        sheet, _, cells = cells.rpartition("!")
        sheet = sheet.strip("'")
    chosen = None if cells is None else CellRange.named(cells)
    book = open_book(data, name)
    givens = book.named_cells(own_names.GIVENS) if sheet is None and not chosen else None
    if givens and len(givens[1].rows) == len(givens[1].columns) in SIZES:
        _limit_tags(book, [givens[0]])
        rules = _own_rules(book, len(givens[1].rows))
        for found in without_clutter(_in_sheet(book, name, *givens)):
            grid = replace(found.grid, label="") if isinstance(found, Drawn) else found
            yield as_own(with_rules(rules, grid))
        return
    titles = _titles(book, sheet, chosen)
    _limit_tags(book, titles, "; choose one with --sheet, or save the list as .csv")
    yield from without_clutter(_in_sheets(book, name, titles, chosen))


def open_book(data: bytes, name: str) -> ReadableBook:
    """An .xlsx, .ods or .xls workbook, told apart by its content."""
    if not data.startswith(b"PK"):
        from workbench.reading.tables.xls import load_xls

        return load_xls(data)
    if b"mimetypeapplication/vnd.oasis" in data[:100] or b"META-INF/manifest.xml" in data[-9999:]:
        from workbench.reading.tables.ods import load_ods

        return load_ods(data)
    return Workbook(data, name)


def _limit_tags(book: ReadableBook, titles: Sequence[str], advice: str = "") -> None:
    if book.tags(titles) > limits.SHEET_TAGS:
        cause = limits.too_many("the workbook", limits.SHEET_TAGS, "XML tags in its sheets")
        raise InputError(cause + advice)


def _own_rules(book: ReadableBook, size: int) -> StatedRules:
    """The houses that a variant's audit lists under its defined names."""
    houses = [
        set(row.values()) for _, row in _named_rows(book, own_names.EXTRA_HOUSES) if len(row) > 1
    ]
    cells = names_of(shape_of(size)).cells
    known = {
        rule: [{cells[cell] for cell in house.cells} for house in houses_in(size)]
        for rule, houses_in in EXTRA_HOUSES.items()
    }
    names = [rule for rule, its in known.items() if its and all(each in houses for each in its)]
    if len(houses) > sum(len(known[rule]) for rule in names):
        names.append("extra regions")
    marks = (text for _, row in _named_rows(book, own_names.REGIONS) for text in row.values())
    return StatedRules(tuple(names), "".join(map(symbol_of, marks)))


def _named_rows(book: ReadableBook, name: str) -> Iterator[tuple[int, Cells]]:
    if named := book.named_cells(name):
        _limit_tags(book, [named[0]])
        yield from _rows(book, named[0], CellTable(""), named[1])


def _in_sheets(
    book: ReadableBook, name: str, titles: Sequence[str], chosen: CellRange | None
) -> Iterator[Found | Clutter]:
    for title in titles:
        named = rules_in(f"{re.sub(r'[0-9]', '', title)} sudoku").names
        rules = rules_in(title).plus(
            StatedRules(tuple(n for n in named if n in (*RULES, "killer")))
        )
        for found in _in_sheet(book, name, title, chosen):
            found = _held(found, title) if isinstance(found, Puzzle) else found
            yield (
                found
                if isinstance(found, StatedRules | Clutter)
                else found_with_rules(rules, found)
            )


def _held(puzzle: Puzzle, sheet: str) -> Drawn:
    """A listed puzzle waits as a drawn one does, for another sheet may list the answers."""
    is_key = "key" in (role_of(sheet), role_of(puzzle.label)) and "." not in puzzle.givens
    return Drawn(puzzle, "key" if is_key else "puzzle")


def _titles(book: ReadableBook, wanted: str | None, chosen: CellRange | None) -> list[str]:
    names = listing(f'"{title}"' for title in book.sheets[:20])
    if wanted is not None:
        if found := [title for title in book.sheets if title.casefold() == wanted.casefold()]:
            return found
        raise InputError(f'there is no sheet "{wanted}"; the workbook has {names}')
    if chosen:
        used = [
            title
            for title in book.sheets
            if book.tags([title]) > limits.SHEET_TAGS or any(book.styled_rows(title))
        ]
        if len(used) > 1:
            raise InputError(f"--range needs --sheet here, since the workbook has {names}")
        return used
    is_report = book.title == own_names.BOOK_CHECK and own_names.REPORT_SHEET in book.sheets
    return [title for title in book.sheets if not (is_report and title == own_names.FAULTS_SHEET)]


def _in_sheet(
    book: ReadableBook, name: str, title: str, chosen: CellRange | None
) -> Iterator[Found | Clutter]:
    table = CellTable(name, title)
    return in_table(_rows(book, title, table, chosen), table, chosen)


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
