"""A table to records: first the rows of its lists, then the grids that are drawn in it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from workbench.errors import InputError
from workbench.grid import SHAPES
from workbench.reading import limits
from workbench.reading.cells.marks import MARKS, is_mark, plain
from workbench.reading.grids.clutter import Clutter
from workbench.reading.grids.ranges import CellRange, Cells, Spot, clusters
from workbench.reading.grids.table import CellTable, blocks_in
from workbench.reading.records import Field, Record
from workbench.reading.sources.rows import Rows
from workbench.reading.sources.text.scanner import in_lines
from workbench.wording.causes import excess


def in_table(
    rows: Iterable[tuple[int, Cells]], table: CellTable, chosen: CellRange | None = None
) -> Iterator[Record | Clutter]:
    """The records of numbered rows. A long list streams, and only its ends are searched."""
    lists, idle = Rows(table.place), limits.Idle()
    held: list[Record] = []
    texts: dict[Spot, str] = {}
    is_long = False
    try:
        for number, cells in rows:
            if records := lists.take(number, cells):
                idle.reset()
                held += records
            else:
                idle.spend(number)
            if records and (is_long or len(texts) > limits.CELLS // 5):
                yield from _with_grids(held, texts, table, chosen) if texts else held
                held, texts, is_long = [], {}, True
                continue
            texts.update({(number, column): text for column, text in cells.items()})
            if len(texts) > limits.CELLS:
                cause = excess.SHEET_CELLS if table.sheet else excess.TABLE_CELLS
                raise InputError(cause(sheet=table.sheet, limit=limits.CELLS))
    except InputError:
        yield from held
        raise
    held += lists.finish()
    yield from _with_grids(held, texts, table, chosen)


def _with_grids(
    records: list[Record], texts: dict[Spot, str], table: CellTable, chosen: CellRange | None
) -> Iterator[Record | Clutter]:
    """The records of a table's lists, less the rows that drawn grids take, and those grids."""
    rows = {each.place.line for each in records if any(field.grid for field in each.fields)}
    columns = _list_columns(texts, rows)
    listed = {spot for spot in texts if spot[0] in rows and spot[1] in columns}
    digits = {spot[0] for spot, text in texts.items() if spot not in listed and is_mark(text)}
    is_only_list = len(rows) > 100 and len(digits) < 3  # The search is half of its reading.
    blocks, taken = ([], set()) if is_only_list else blocks_in(texts, listed, table, chosen)
    rest = {spot: text for spot, text in texts.items() if spot not in taken and spot not in listed}
    pasted, lines = _pasted(rest, table)
    rest = {spot: text for spot, text in rest.items() if spot not in lines}
    if records:
        end = max(rows, default=0) + 1
        rows |= {row for row, column in rest if column in columns and row <= end}
        drawn = {row for row, _ in taken | lines} - rows
        yield from (record for record in records if record.place.line not in drawn)
    else:
        yield from _remarks(rest, table)
    yield from blocks + pasted


def _list_columns(texts: dict[Spot, str], rows: set[int]) -> set[int]:
    """The columns that no empty one parts from those of a list's grids."""
    used = {(0, column) for row, column in texts if row in rows}
    long = {(0, at) for (row, at), text in texts.items() if row in rows and len(text) >= 16}
    runs = (run for run in clusters(used, 1) if not long or len(run) > 80 or long & set(run))
    return {column for run in runs for _, column in run}


def _remarks(texts: dict[Spot, str], table: CellTable) -> Iterator[Record]:
    """The other cells, a row at a time. Two neighbours may be a setting and its value."""
    rows: dict[int, Cells] = {}
    for (row, column), text in texts.items():
        rows.setdefault(row, {})[column] = text.strip()
    for row, cells in rows.items():
        fields = [
            Field("", f"{text}: {cells[at + 1]}" if at + 1 in cells and len(cells) == 2 else text)
            for at, text in cells.items()
            if at - 1 not in cells or len(cells) != 2
        ]
        yield Record(table.place((row, min(cells))), "comment", fields)


def _pasted(texts: dict[Spot, str], table: CellTable) -> tuple[list[Record | Clutter], set[Spot]]:
    """Text that was pasted into a table has a line in each cell of a column."""
    rows = Counter(column for (_, column), text in texts.items() if _may_be_row(text))
    records: list[Record | Clutter] = []
    columns = sorted(column for column, count in rows.items() if count >= min(SHAPES))
    for column in columns:
        last = max(row for row, at in texts if at == column)
        lines = (texts.get((row, column), "").replace("\n", " ") for row in range(1, last + 1))
        records += in_lines(lines, lambda row, column=column: table.place((row, column)))  # type: ignore[misc]
    return records, {spot for spot in texts if spot[1] in columns}


def _may_be_row(text: str) -> bool:
    """Whether a cell has digits and blanks for a row of a grid, and is no date, price or count."""
    cells = re.sub(r"[\s|!]", "", plain(text))
    is_number = re.fullmatch(r"-?\d+\.\d+|\d{4,6}|\d+-\d+-\d+", text)
    return len(cells) in SHAPES and not cells.strip(MARKS) and not is_number
