"""A grid that is a list: of rows or of cells, each bare or wrapped in an object or element."""

import re
from collections import Counter
from collections.abc import Sequence
from math import isqrt

from workbench.grid import SHAPES, SIZES, shape_of
from workbench.grid.shape import SYMBOLS
from workbench.reading.cells.maps import map_in
from workbench.reading.cells.marks import (
    AREAS,
    LARGE,
    Grid,
    flawed,
    grid_of,
    is_mark,
    mostly_marks,
    plain,
    unsupported,
)
from workbench.reading.cells.words import is_grid
from workbench.reading.records import Place
from workbench.reading.roles import role_of, stem
from workbench.reading.sources.structured.values import Members, Pairs, Tree, leaves
from workbench.reading.sources.text.lettered_rows import cells_on, rows_among
from workbench.reading.sources.values import fields_in
from workbench.wording.causes import reading as causes

_VALUE = ("value", "digit", "val", "v", "number", "num")
_REGION = ("region", "zone", "box", "block", "group")
_NO_ROWS = re.compile("(?i)(?:column|col|block|subgrid|region)[s0]?|box(?:es|0)?")
_CLUES = re.compile("(?i)cells?|clues?|givens?|fixed.*|puzzle|grid|board|sudoku")
_NO_MARK = "{…}"


def grid_listed(name: str, items: list[Tree]) -> Grid | None:
    """The grid or the map that a list of some name is meant as. None if it is something else."""
    if name.lower() == "regions" and (regions := _map_of(items)):
        return Grid(regions=regions)
    if role_of(name) in ("puzzle", "progress") or not name:
        items = _pencilled(items) or items
    grid = _whole(items, role_of(name) in ("puzzle", "key"))
    if _CLUES.fullmatch(name) and not (grid and grid.givens):
        grid = _clues_in(items) or grid
    if grid and grid.givens and _NO_ROWS.fullmatch(name):
        return Grid(flaw=causes.NOT_BY_ROWS(name=name))
    return grid


def gathered(pairs: Pairs) -> dict[str, Tree]:
    """An object's members. Those that share a name are one list, as are row1, row2 and so on."""
    members: dict[str, list[Tree]] = {}
    usual, values = _alike(pairs) if len(pairs) > 3 else ("", [])
    is_numbered = (
        usual.endswith("0")
        and len(values) > 3
        and (
            re.fullmatch("(?:row|cell|line)_?0", usual) or (_whole(values, False) or Grid()).givens
        )
    )
    for name, value in pairs:
        if not (is_numbered and stem(name) == usual):
            members.setdefault(name, []).append(value)
    if is_numbered:
        members[usual if _NO_ROWS.fullmatch(usual) else "cells"] = values
    return {name: each if len(each) > 1 else each[0] for name, each in members.items()}


def _pencilled(rows: list[Tree]) -> list[Tree]:
    """Nine rows whose cells list their candidates, as lines of a drawing. Otherwise nothing."""
    cells = [cell for row in rows if isinstance(row, list) and len(row) == 9 for cell in row]
    lengths = {len(cell) for cell in cells if isinstance(cell, list)}
    if not (len(cells) == 81 == 9 * len(rows) and len(lengths) > 1):
        return []
    marks = ["".join(leaves(cell)).strip("0") or "123456789" for cell in cells]
    return [" ".join(marks[at : at + 9]) for at in range(0, 81, 9)]


def _whole(items: list[Tree], expected: bool) -> Grid | None:
    if not min(SHAPES) <= len(items) < 700:
        return None
    if len(items) <= max(LARGE):
        items = list(map(_bare_row, _in_order(items)))
        lines = [item for item in items if isinstance(item, str)]
        if len(lines) == len(items) and _are_lines(lines):
            grids = [f.grid for f in fields_in("grid", "\n".join(lines), Place("")) if f.grid]
            return grids[0] if len(grids) == 1 else None
    if lists := [item for item in items if isinstance(item, list)]:
        is_many = len(lists[0]) == 16 != len(lists)  # Each item is a whole 4x4 grid.
        fits = len(items) <= max(LARGE) and 4 <= len(lists[0]) <= max(LARGE) and not is_many
    else:
        fits = len(items) in (16, 36, 144, 256) or 60 < len(items) < 100 or expected
    rows = (lists or [items]) if fits else []
    cells = [cell for row in rows for cell in row]
    texts = [list(map(_mark_of, row)) for row in rows]
    marks = [mark for row in texts for mark in row]
    is_large = rows and len(rows[0]) > 9 and all(map(mostly_marks, texts))
    if not (is_large or sum(map(is_mark, marks)) * 2 > len(marks) or map_in(marks)):
        return None
    if not any(isinstance(cell, Members) for cell in cells):
        return matrix_of(texts)
    if not any(marks):
        return None
    if any(_named(cell).keys() & {"row", "r", "x"} for cell in cells):  # Order may mean nothing.
        return _placed(cells)
    return _with_regions(matrix_of(texts), cells)


def _clues_in(items: Tree) -> Grid | None:
    """The grid of a list that has only the cells with digits, each with its row and column."""
    is_list = isinstance(items, list) and min(SHAPES) <= len(items) <= max(AREAS)
    cells = items if isinstance(items, list) and is_list else [None]
    are_clues = all(_place_of(cell) and _mark_of(cell).lstrip("+").isdigit() for cell in cells)
    return _placed(cells) if are_clues else None


def _alike(pairs: Pairs) -> tuple[str, list[Tree]]:
    """The name and the values of the most members that share a name, or count up as row1, row2."""
    stems = [stem(name) for name, _ in pairs]
    usual = max(Counter(stems).items(), key=lambda each: each[1], default=("", 0))[0]
    members = [pair for pair, each in zip(pairs, stems, strict=True) if each == usual]
    members.sort(key=lambda pair: (len(pair[0]), pair[0]))
    return usual, [value for _, value in members]


def _in_order(rows: list[Tree]) -> list[Tree]:
    """Rows by their numbers, if each has one."""
    if _bare_row(rows[0]) is rows[0]:
        return rows
    named = list(map(_named, rows))
    for name in ("row", "r", "n", "", "id", "number", "y"):  # "" is what is left of "index".
        numbers = [str(row.get(name)) for row in named]
        if all(re.fullmatch("[0-9]{1,2}", each) for each in numbers):
            return [rows[at] for at in sorted(range(len(rows)), key=lambda at: int(numbers[at]))]
    return rows


def _bare_row(item: Tree) -> Tree:
    """A row without the object or element around it."""
    if not isinstance(item, Members) or _place_of(item):
        return item
    _, cells = _alike(item.pairs)
    if len(cells) >= min(SHAPES):
        return cells
    named = _named(item)
    row = item.text or next(
        (named[at] for at in ("cells", "values", "data", "digits", *_VALUE) if at in named), ""
    )
    return row if isinstance(row, list | str) and len(row) >= min(SHAPES) else item


def _are_lines(texts: Sequence[str]) -> bool:
    """Whether texts are the rows of a drawing, and not whole grids."""
    if all((4 <= len(text) < 36 or text.count(" ") == 8) and not is_grid(text) for text in texts):
        return True
    return len(texts) in LARGE and all(rows_among(list(map(cells_on, texts)), False))


def _named(cell: Tree) -> dict[str, Tree]:
    pairs = cell.pairs if isinstance(cell, Members) else ()
    return {re.sub("^is|_|index$", "", name.lower()): value for name, value in pairs}


def _mark_of(cell: Tree) -> str:
    """A cell's mark. An object gives its value, which is an entry if it is said to be no given."""
    if not isinstance(cell, Members):
        return "[…]" if isinstance(cell, list) else plain(str(cell)).strip()
    named = _named(cell)
    value = cell.text or next((named[name] for name in _VALUE if name in named), "")
    mark = _NO_MARK if isinstance(value, Members) else _mark_of(value)
    fixed = [named[name] for name in ("given", "fixed", "readonly") if name in named]
    entered = fixed in ([False], ["false"]) or named.get("editable") in (True, "true")
    return f"+{mark}" if entered and mark.isdigit() and mark != "0" else mark


def _place_of(cell: Tree) -> tuple[int, int] | None:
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


def _placed(cells: Sequence[Tree]) -> Grid:
    """Read cells by their rows and columns, which may count from 0 or from 1."""
    placed = {place: cell for cell in cells if (place := _place_of(cell))}
    if len(placed) < len(cells):
        return Grid(flaw=causes.UNPLACED_CELL())
    if "x" in _named(cells[0]) and list(placed) != sorted(placed):
        return Grid(flaw=causes.X_AND_Y())
    numbers = [number for place in placed for number in place]
    lines = range(min(numbers), max(numbers) + 1)
    if lines[0] > 1 or len(lines) not in SIZES:
        return Grid(flaw=causes.ODD_NUMBERING(first=lines[0], last=lines[-1]))
    ordered = [placed.get((row, column), "") for row in lines for column in lines]
    return _with_regions(grid_of(list(map(_mark_of, ordered))), ordered)


def _with_regions(grid: Grid, cells: Sequence[Tree]) -> Grid:
    """Cells may name their regions. Where only some do, the others are in their usual boxes."""
    if not grid.givens:
        return grid
    named = list(map(_named, cells))
    name = next((name for name in _REGION if any(name in cell for cell in named)), "")
    usual = shape_of(isqrt(len(cells))).regions
    regions = [_mark_of(cell.get(name) or str(box)) for cell, box in zip(named, usual, strict=True)]
    is_told = name == "region" or all(name in cell for cell in named)
    return grid._replace(regions=map_in(regions)) if is_told else grid


def _map_of(regions: list[Tree]) -> str:
    """The map of regions that each list their cells: by number, or by row and column."""
    owners: dict[tuple[int, ...], str] = {}
    for symbol, region in zip(SYMBOLS, regions, strict=False):
        for cell in region if isinstance(region, list) else ():
            numbers = re.findall("[0-9]{1,3}", " ".join(leaves(cell)))
            owners[_place_of(cell) or tuple(map(int, numbers))] = symbol
    is_whole = len(regions) in SIZES and len(owners) == len(regions) ** 2
    return "".join(owners[cell] for cell in sorted(owners)) if is_whole else ""


def matrix_of(rows: list[list[str]]) -> Grid:
    """Read rows of marks, or one row of them all."""
    cells = [cell for row in rows for cell in row]
    cause = _why_no_matrix(rows)
    return flawed(cause, cells) if cause else grid_of(cells)


def _why_no_matrix(rows: list[list[str]]) -> str:
    height, width = len(rows), Counter(map(len, rows)).most_common(1)[0][0]
    if height == 1:
        return "" if width in AREAS else causes.LIST_LENGTH(count=width)
    if width == height not in SIZES:
        return unsupported(height)
    size = width if width in SHAPES or (width in LARGE and height > 9) else height
    if wrong := [(at, len(row)) for at, row in enumerate(rows, 1) if len(row) != size]:
        counts = [causes.ROW_LENGTH(row=at, count=length) for at, length in wrong[:3]]
        return causes.ROW_LENGTHS(rows=counts, size=size)
    return "" if height == size else causes.MATRIX_HEIGHT(height=height, size=size)
