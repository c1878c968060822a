"""CSV and TSV: tell a table from text that merely has commas, and split it with `csv`.

`csv.Sniffer` goes by even counts of a delimiter, which a title row or a code fence upsets: it
changed the reading of 5 of 348 sample files. So a delimiter is known by the grids that it parts.
"""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain

from workbench.errors import InputError
from workbench.grid import SHAPES
from workbench.reading import limits
from workbench.reading.cells.marks import is_mark
from workbench.reading.cells.words import is_grid, word_of
from workbench.reading.grids.ranges import CellRange, Cells
from workbench.reading.records import Place, Record
from workbench.reading.roles import role_of
from workbench.reading.sources.decoding import lines_of
from workbench.reading.sources.text.scanner import in_lines
from workbench.reading.sources.values import fields_in
from workbench.wording.causes import reading as causes

_DELIMITERS = ",;\t|"
_END = "\0end"  # A last line, which a quotation that is still open swallows.


def in_delimited(
    head: str, pieces: Iterable[str], name: str, cells: str | None
) -> Iterator[Record] | None:
    """The records of text whose start, `head`, shows a table. Otherwise nothing is read."""
    sample = head.split("\n")[:60]
    listed = _listed([line for line in sample if line.strip()])
    delimiter = listed or max(_DELIMITERS[:3], key=head.count)
    if listed or cells is not None:
        chosen = None if cells is None else CellRange.named(cells)
        return _in_table(pieces, delimiter, name, chosen=chosen)
    widths = _widths(sample, delimiter)
    if widths and set(widths) <= {82, 162, 163}:
        return _in_table(pieces, delimiter, name)  # A column for each cell, and perhaps a name.
    if len(widths) >= min(SHAPES) and max(widths) < 81:
        return _in_drawn_grids(limits.whole(pieces), delimiter, name)
    return None


def _listed(sample: Sequence[str]) -> str:
    """The delimiter of a list: it parts a grid from headings' columns, or in most of the rows."""
    for delimiter in _DELIMITERS:
        headed: set[int] = set()
        rows = [fields for _, fields in _records(sample, delimiter)]
        is_parted = sum(len(fields) > 1 for fields in rows) * 2 > len(rows) > 1
        for fields in rows:
            if any(_has_grid(text, at in headed) for at, text in enumerate(fields)):
                if len(fields) > 1 and (headed or is_parted):
                    return delimiter
                break
            roles = {at for at, text in enumerate(fields) if role_of(text) in ("puzzle", "key")}
            headed = roles if roles and len(fields) > 1 else headed
    return ""


def _has_grid(text: str, is_headed: bool) -> bool:
    """Under a heading that promises one, a grid may also be a matrix or a drawing."""
    fields = fields_in("puzzle", text, Place("")) if is_headed else []
    return is_grid(word_of(text), is_headed) or any(f.grid and f.grid.givens for f in fields)


def _widths(lines: Iterable[str], delimiter: str) -> list[int]:
    """How many fields each line has that may be a row of a sheet, with a digit to a cell."""
    rows = (line.split(delimiter) for line in lines if not re.search(r"[\[\]{}]|[\d._]{81}", line))
    return [len(row) for row in rows if sum(is_mark(text.strip('" ')) for text in row) >= 4]


def _in_drawn_grids(pieces: Sequence[str], delimiter: str, name: str) -> Iterator[Record]:
    """Grids that fill their lines are placed by them. Others are sought as in a sheet.

    That needs lines of one length, for a missing delimiter would shift the digits after it.
    Neither way does alone: of 348 sample files, 17 need the second and 8 the first.
    """
    by_lines = list(in_lines(lines_of(pieces), lambda line: Place(name, line)))
    grids = [field.grid for record in by_lines for field in record.fields if field.grid]
    width, *others = set(_widths(lines_of(pieces), delimiter))
    is_code = any(re.search(r"[\[{] *\d? *,", piece) for piece in pieces)
    # A 12x12 with no digit above 9 may be a butterfly, which the search knows by name.
    is_doubted = any(g.flaw or (len(g.givens) == 144 and max(g.givens) <= "9") for g in grids)
    if others or is_code or (grids and not is_doubted):
        return iter(by_lines)
    by_cells = list(_in_table(pieces, delimiter, name, width))
    return iter(by_cells if any(f.grid for each in by_cells for f in each.fields) else by_lines)


def _in_table(
    pieces: Iterable[str],
    delimiter: str,
    name: str,
    width: int = 0,
    chosen: CellRange | None = None,
) -> Iterator[Record]:
    from workbench.reading.grids.clutter import without_clutter
    from workbench.reading.grids.table import CellTable
    from workbench.reading.sources.tables import in_table

    table = CellTable(name, width=width)
    return without_clutter(in_table(_rows(pieces, delimiter, chosen), table, chosen))


def _rows(
    pieces: Iterable[str], delimiter: str, chosen: CellRange | None
) -> Iterator[tuple[int, Cells]]:
    empty = limits.Idle()
    for line, fields in _records(lines_of(pieces), delimiter):
        if not fields:
            raise InputError(causes.OPEN_QUOTATION(line=line))
        cells = {column: text for column, text in enumerate(fields, 1) if text.strip()}
        if chosen:
            cells = {at: text for at, text in cells.items() if at in chosen.columns}
            if line > chosen.rows[-1]:
                return
        if not cells:
            empty.spend(line, len(fields))
        elif not chosen or line in chosen.rows:
            empty.reset()
            yield line, cells


def _records(lines: Iterable[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each record's first line and its fields. One with no fields has a quotation with no end."""
    ended = chain((f"{line}\n" for line in lines), [_END])
    reader = csv.reader(ended, delimiter=delimiter)
    line = 1
    with suppress(csv.Error):  # The quotation has outgrown the limit of a field.
        for fields in reader:
            if fields == [_END]:
                return
            if fields and fields[-1].endswith(_END):
                break
            yield line, fields or [""]
            line = reader.line_num + 1
    yield line, []
