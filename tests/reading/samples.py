"""Grids, ways to write them down, and a short way to say what was read."""

import io
import zipfile
from itertools import product
from math import isqrt

import openpyxl
from openpyxl.styles import Border, Side

from workbench.grid import Unreadable, shape_of

P = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
KEY = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
WRONG = "544" + KEY[3:]
PLAYED = KEY[:9] + P[9:]
Q = ".........58....1.91.2.3.46..5...984.8.......7.476...2..78.1.3.64.6....81........."
FOUR = "1.....3..4.....2"
SIX = "1.3..6.5..2.2..5.45.4..1.1..4.6..3.2"
CAGES = "aabbccddeffggchhdeiijjkkllmnnooppqqmrrssttuuvwwxxyyzzvAABBCCDDEFFGGHHIIEJJKKLLMMM"
JIGSAW = "111122333111222333112222333444455666444555666445555666777788999777888999778888999"
_NAMES = {P: "P", KEY: "KEY", WRONG: "WRONG", PLAYED: "PLAYED", Q: "Q", FOUR: "FOUR", SIX: "SIX"}
_BOX = Border(*[Side("thin")] * 4)


def rows(grid, blank="."):
    size = isqrt(len(grid))
    cells = [blank if mark == "." else mark for mark in grid]
    return [cells[at : at + size] for at in range(0, len(grid), size)]


def patterned(size):
    """A sound grid of any size, less every third digit."""
    shape = shape_of(size)
    cells = (divmod(at, size) for at in range(shape.area))
    return "".join(
        shape.symbols[(row * shape.box_columns + row // shape.box_rows + column) % size]
        if (row + column * 2) % 3
        else "."
        for row, column in cells
    )


def matrix(grid):
    return [list(map(int, row)) for row in rows(grid, "0")]


def drawn(grid, gap="", blank=".", before="", after=""):
    return "".join(f"{before}{gap.join(row)}{after}\n" for row in rows(grid, blank))


def told(items):
    """Such as "P+KEY ! Q": P with its key, something unreadable, and Q."""
    return " ".join("!" if isinstance(item, Unreadable) else _told(item) for item in items)


def _told(puzzle):
    parts = [_NAMES.get(grid, grid) for grid in (puzzle.givens, puzzle.key) if grid]
    return "+".join(parts + ["entries"] * bool(puzzle.entries))


def put(sheet, grid, top=1, left=1, boxed=False):
    for row, marks in enumerate(rows(grid), top):
        for column, mark in enumerate(marks, left):
            cell = sheet.cell(row, column, None if mark == "." else int(mark))
            if boxed:
                cell.border = _BOX


def outlined(book, regions):
    for row, column in product(range(9), repeat=2):
        at = row * 9 + column
        right, below = regions[at + 1 : at + 2], regions[at + 9 : at + 10]
        sides = ["thin" if other == regions[at] else "medium" for other in (right, below)]
        border = Border(Side("thin"), Side(sides[0]), Side("thin"), Side(sides[1]))
        book.active.cell(row + 1, column + 1).border = border
    return book


def saved(book):
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def workbook(*lines):
    book = openpyxl.Workbook()
    for line in lines:
        book.active.append(line)
    return book


def with_part(data, name, content):
    """A workbook with one part replaced."""
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(stream, "w", 8) as new:
        for each in old.namelist():
            new.writestr(each, content if each == name else old.read(each))
    return stream.getvalue()
