"""A grid that is a list: of rows or of cells, each bare or wrapped in an object or element."""

import re
from collections import Counter
from collections.abc import Sequence
from math import isqrt

from workbench.errors import InputError
from workbench.grid import SHAPES, SIZES, Puzzle, shape_of
from workbench.reading.grid_strings import is_grid
from workbench.reading.maps import map_in
from workbench.reading.marks import (
    AREAS,
    LARGE,
    is_mark,
    mostly_marks,
    plain,
    puzzle_of,
    unsupported,
)
from workbench.reading.missing import stem
from workbench.reading.records import attempt
from workbench.reading.rule_names import StatedRules
from workbench.reading.structured.values import Members, Pairs, Tree
from workbench.reading.text.lettered_rows import cells_on, rows_among
from workbench.reading.text.lists import only_grid
from workbench.reading.variants import with_rules
from workbench.text import counted, listing

_VALUE = ("value", "digit", "val", "v", "number", "num")
_REGION = ("region", "zone", "box", "block", "group")
_NO_MARK = "{…}"


def grid_in(items: list[Tree], expected: bool) -> Puzzle | str | None:
    """The grid that a list is meant as, or why it cannot be read. None if it is something else."""
    if not min(SHAPES) <= len(items) < 700:
        return None
    if len(items) <= max(LARGE):
        items = list(map(bare_row, _in_order(items)))
        lines = [item for item in items if isinstance(item, str)]
        if len(lines) == len(items) and _are_lines(lines):
            return only_grid("\n".join(lines))
    if lists := [item for item in items if isinstance(item, list)]:
        is_many = len(lists[0]) == 16 != len(lists)  # Each item is a whole 4x4 grid.
        fits = len(items) <= max(LARGE) and 4 <= len(lists[0]) <= max(LARGE) and not is_many
    else:
        fits = len(items) in (16, 36, 144, 256) or 60 < len(items) < 100 or expected
    rows = (lists or [items]) if fits else []
    cells = [cell for row in rows for cell in row]
    texts = [list(map(mark_of, row)) for row in rows]
    marks = [mark for row in texts for mark in row]
    is_large = rows and len(rows[0]) > 9 and all(map(mostly_marks, texts))
    if not (is_large or sum(map(is_mark, marks)) * 2 > len(marks) or map_in(marks)):
        return None
    if not any(isinstance(cell, Members) for cell in cells):
        return attempt(lambda: matrix_of(texts))
    if not any(marks):
        return None
    if any(_named(cell).keys() & {"row", "r", "x"} for cell in cells):  # Order may mean nothing.
        return attempt(lambda: _placed(cells))
    return attempt(lambda: _with_regions(matrix_of(texts), cells))


def clues_in(items: Tree) -> Puzzle | str | None:
    """The grid of a list that has only the cells with digits, each with its row and column."""
    is_list = isinstance(items, list) and min(SHAPES) <= len(items) <= max(AREAS)
    cells = items if isinstance(items, list) and is_list else [None]
    are_clues = all(place_of(cell) and mark_of(cell).lstrip("+").isdigit() for cell in cells)
    return attempt(lambda: _placed(cells)) if are_clues else None


def alike(pairs: Pairs) -> tuple[str, list[Tree]]:
    """The name and the values of the most members that share a name, or count up as row1, row2."""
    stems = [stem(name) for name, _ in pairs]
    usual = max(Counter(stems).items(), key=lambda each: each[1], default=("", 0))[0]
    members = [pair for pair, each in zip(pairs, stems, strict=True) if each == usual]
    members.sort(key=lambda pair: (len(pair[0]), pair[0]))
    return usual, [value for _, value in members]


def _in_order(rows: list[Tree]) -> list[Tree]:
    """Rows by their numbers, if each has one."""
    if bare_row(rows[0]) is rows[0]:
        return rows
    named = list(map(_named, rows))
    for name in ("row", "r", "n", "", "id", "number", "y"):  # "" is what is left of "index".
        numbers = [str(row.get(name)) for row in named]
        if all(re.fullmatch("[0-9]{1,2}", each) for each in numbers):
            return [rows[at] for at in sorted(range(len(rows)), key=lambda at: int(numbers[at]))]
    return rows


def bare_row(item: Tree) -> Tree:
    """A row without the object or element around it."""
    if not isinstance(item, Members) or place_of(item):
        return item
    _, cells = alike(item.pairs)
    if len(cells) >= min(SHAPES):
        return cells
    named = _named(item)
    row = item.text or next(
        (named[at] for at in ("cells", "values", "data", "digits", *_VALUE) if at in named), ""
    )
    return row if isinstance(row, list | str) and len(row) >= min(SHAPES) else item


def _are_lines(texts: Sequence[str]) -> bool:
    """Whether texts are the rows of a drawing, and not whole grids."""
    if all(4 <= len(text) < 36 and not is_grid(text) for text in texts):
        return True
    return len(texts) in LARGE and all(rows_among(list(map(cells_on, texts)), False))


def _named(cell: Tree) -> dict[str, Tree]:
    pairs = cell.pairs if isinstance(cell, Members) else ()
    return {re.sub("^is|_|index$", "", name.lower()): value for name, value in pairs}


def mark_of(cell: Tree) -> str:
    """A cell's mark. An object gives its value, which is an entry if it is said to be no given."""
    if not isinstance(cell, Members):
        return "[…]" if isinstance(cell, list) else plain(str(cell)).strip()
    named = _named(cell)
    value = cell.text or next((named[name] for name in _VALUE if name in named), "")
    mark = _NO_MARK if isinstance(value, Members) else mark_of(value)
    fixed = [named[name] for name in ("given", "fixed", "readonly") if name in named]
    entered = fixed in ([False], ["false"]) or named.get("editable") in (True, "true")
    return f"+{mark}" if entered and mark.isdigit() and mark != "0" else mark


def place_of(cell: Tree) -> tuple[int, int] | None:
    """The row and the column that a cell says it has, counted as the file counts."""
    named = _named(cell)
    for names in ("row", "col"), ("row", "column"), ("r", "c"), ("y", "x"):
        row, column = (named.get(name) for name in names)
        if (
            isinstance(row, str)
            and isinstance(column, str)
            and re.fullmatch(r"(\d\d?,){2}", f"{row},{column},")
        ):
            return int(row), int(column)
    return None


def _placed(cells: Sequence[Tree]) -> Puzzle:
    """Read cells by their rows and columns, which may count from 0 or from 1."""
    placed = {place: cell for cell in cells if (place := place_of(cell))}
    if len(placed) < len(cells):
        raise InputError("a cell lacks its row and column, or has those of another")
    if "x" in _named(cells[0]) and list(placed) != sorted(placed):
        raise InputError("the cells have x and y, and are not listed row by row")
    numbers = [number for place in placed for number in place]
    lines = range(min(numbers), max(numbers) + 1)
    if lines[0] > 1 or len(lines) not in SIZES:
        raise InputError(f"the rows and columns run from {lines[0]} to {lines[-1]}, as in no grid")
    ordered = [placed.get((row, column), "") for row in lines for column in lines]
    return _with_regions(puzzle_of(list(map(mark_of, ordered))), ordered)


def _with_regions(grid: Puzzle, cells: Sequence[Tree]) -> Puzzle:
    """Cells may name their regions. Where only some do, the others are in their usual boxes."""
    named = list(map(_named, cells))
    name = next((name for name in _REGION if any(name in cell for cell in named)), "")
    usual = shape_of(isqrt(len(cells))).regions
    regions = [mark_of(cell.get(name) or str(box)) for cell, box in zip(named, usual, strict=True)]
    is_told = name == "region" or all(name in cell for cell in named)
    return with_rules(StatedRules((), map_in(regions)), grid) if is_told else grid


def matrix_of(rows: list[list[str]]) -> Puzzle:
    """Read rows of marks, or one row of them all, or raise `InputError`."""
    height, width = len(rows), Counter(map(len, rows)).most_common(1)[0][0]
    if height == 1 and width not in AREAS:
        raise InputError(f"the list has {counted(width, 'cell')}; 16, 36 or 81 are needed")
    if height > 1:
        if width == height not in SIZES:
            raise InputError(unsupported(height))
        size = width if width in SHAPES or (width in LARGE and height > 9) else height
        if wrong := [(at, len(row)) for at, row in enumerate(rows, 1) if len(row) != size]:
            counts = [f"row {at} has {counted(length, 'cell')}" for at, length in wrong[:3]]
            raise InputError(f"{listing(counts)}, {size} needed")
        if height != size:
            raise InputError(f"the grid has {height} rows, {size} needed")
    return puzzle_of([cell for row in rows for cell in row])
