"""CSV and its kin: tell a table from text that merely has commas, and split it into cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from workbench.errors import InputError
from workbench.grid import SHAPES, Unreadable
from workbench.reading import limits
from workbench.reading.columns import Cells
from workbench.reading.decoding import lines_of
from workbench.reading.lists import in_lines
from workbench.reading.marks import is_mark
from workbench.reading.pairing import Found
from workbench.reading.ranges import Block
from workbench.reading.roles import role_of
from workbench.reading.words import is_grid, word_of

_DELIMITERS = ",;\t|"


def in_delimited(head: str, pieces: Iterable[str], name: str, cells: str | None) -> Iterator[Found]:
    """The grids of text that may be a table. `head` is its start."""
    sample = [line for line in head.split("\n")[:60] if line.strip(" ")]
    if cells is not None:
        delimiter = _headed(sample) or max(_DELIMITERS[:3], key=head.count)
        return _in_table(pieces, delimiter, name, chosen=Block.named(cells))
    if delimiter := _headed(sample):
        return _in_table(pieces, delimiter, name)
    delimiter = max(_DELIMITERS[:3], key=head.count)
    if width := _width(sample, delimiter):
        return _drawn(limits.whole(pieces), delimiter, name, width)
    return in_lines(pieces, name)


def _headed(sample: Sequence[str]) -> str:
    """The delimiter of a table in which a puzzle's or key's heading has a grid under it."""
    for delimiter in _DELIMITERS:
        headed: set[int] = set()
        for fields in (_fields(line, delimiter) for line in sample if delimiter in line):
            grids = {at for at, text in enumerate(fields) if is_grid(word_of(text), at in headed)}
            if grids and headed:
                return delimiter
            if grids:
                break
            if any(role_of(text) in ("puzzle", "key") for text in fields):
                headed = {at for at, text in enumerate(fields) if role_of(text)}
    return ""


def _fields(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace='"' in line))


def _width(sample: Sequence[str], delimiter: str) -> int:
    """How many fields the lines have, if they are rows of a sheet with a digit to a cell."""
    rows = [_fields(line, delimiter) for line in sample if not re.search(r"[\[\]{}]", line)]
    widths = [len(row) for row in rows if sum(is_mark(text.strip()) for text in row) >= 4]
    if len(widths) < 4 or any(len(text) > 60 and is_grid(text) for row in rows for text in row):
        return 0
    width = Counter(widths).most_common(1)[0][0]
    return width if width < 81 else 0


def _drawn(pieces: Sequence[str], delimiter: str, name: str, width: int) -> Iterator[Found]:
    """Grids that fill their lines are placed by them. Others are sought as in a sheet."""
    by_lines = list(in_lines(pieces, name))
    if by_lines and not any(isinstance(found, Unreadable) for found in by_lines):
        return iter(by_lines)
    by_cells = list(_in_table(pieces, delimiter, name, width))
    placed = any(not isinstance(found, Unreadable) for found in by_cells)
    return iter(by_cells if placed or (by_cells and width not in SHAPES) else by_lines)


def _in_table(
    pieces: Iterable[str], delimiter: str, name: str, width: int = 0, chosen: Block | None = None
) -> Iterator[Found]:
    from workbench.reading.tables import Table, in_table

    return in_table(_rows(pieces, delimiter, chosen), Table(name, width=width), chosen)


def _rows(
    pieces: Iterable[str], delimiter: str, chosen: Block | None
) -> Iterator[tuple[int, Cells]]:
    reader = csv.reader((f"{line}\n" for line in lines_of(pieces)), delimiter=delimiter)
    line = 1
    try:
        for fields in reader:
            cells = {column: text for column, text in enumerate(fields, 1) if text.strip()}
            if chosen:
                cells = {at: text for at, text in cells.items() if at in chosen.columns}
            if cells and (not chosen or line in chosen.rows):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(f"line {line} opens a quotation that is never closed") from None
