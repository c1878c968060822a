"""Read a person's own work back from the workbook that `review` wrote. Its grades are not read."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from workbench.excel import audit_format as spec
from workbench.grid import Shape
from workbench.reading import limits
from workbench.reading.xlsx.workbook import Workbook, cell_text
from workbench.reviewing.moves.tables import headed_rows, table_moves

_MISTAKE = re.compile(r"Line ([0-9]{1,6}): (.*) \(\w+\)", re.S)  # As the Summary lists one.
_OWN_LINE = re.compile("your line ([0-9]{1,6})")  # Under the Log's "By".


class OwnWork(NamedTuple):
    """A person's moves by their numbers, and the grid of their entries or answer."""

    moves: dict[int, str]
    grid: str


def own_work(book: Workbook, shape: Shape) -> OwnWork | None:
    """The person's part of an audit workbook. None if it is the solver's alone."""
    if not {spec.SUMMARY_SHEET, spec.LOG_SHEET} <= set(book.sheets):
        return None
    book.limit_tags([spec.SUMMARY_SHEET, spec.LOG_SHEET], limits.SHEET_TAGS)
    moves: dict[int, str] = {}
    for by, rows in groupby(
        headed_rows(_texts(book, spec.LOG_SHEET)) or (), lambda row: row.get("by", "")
    ):
        if line := _OWN_LINE.fullmatch(by):
            steps = [each.text.partition(": ")[2] for each in table_moves(rows, shape)]
            moves[int(line[1])] = ", ".join(filter(None, [moves.get(int(line[1])), *steps]))
    for row in _texts(book, spec.SUMMARY_SHEET):
        moves |= {int(found[1]): found[2] for found in map(_MISTAKE.fullmatch, row) if found}
    places = filter(None, map(book.named_cells, (spec.ENTRIES, spec.ANSWER)))
    grid = next(
        (
            book.texts(*place)
            for place in places
            if len(place[1].rows) == len(place[1].columns) == shape.size
        ),
        [],
    )
    marks = "".join(text if text in set(shape.symbols) else "." for row in grid for text in row)
    return OwnWork(dict(sorted(moves.items())), marks) if moves or marks else None


def _texts(book: Workbook, title: str) -> Iterator[list[str]]:
    for _, cells in book.rows(title):
        found = {column: cell_text(value) for column, value, _ in cells}
        yield [found.get(column, "") for column in range(1, max(found, default=0) + 1)]
