"""Read a person's own work back from the workbook that `review` wrote. Its grades are not read."""

from typing import NamedTuple

from workbench.errors import InputError
from workbench.excel import audit_format as spec
from workbench.grid import Shape
from workbench.reading import limits
from workbench.reading.xlsx.workbook import Workbook, cell_text


class OwnWork(NamedTuple):
    """A person's moves in their order, and the grid of their entries or answer."""

    moves: list[str]
    grid: str


def own_work(book: Workbook, shape: Shape) -> OwnWork | None:
    """The person's part of an audit workbook. None if it is the solver's alone."""
    moves, grid = _moves(book), _grid(book, shape)
    return OwnWork(moves, grid) if moves or grid else None


def _moves(book: Workbook) -> list[str]:
    """The rows may have been sorted, so their numbers give the order."""
    if spec.MOVES_SHEET not in book.sheets:
        return []
    book.limit_tags([spec.MOVES_SHEET], limits.SHEET_TAGS)
    texts = (
        {column: cell_text(value) for column, value, _ in cells}
        for _, cells in book.rows(spec.MOVES_SHEET)
    )
    rows = [(row.get(1, ""), row.get(2, "")) for row in texts]
    if spec.MOVES_HEADINGS not in rows:
        headings = " and ".join(spec.MOVES_HEADINGS)
        raise InputError(f"sheet {spec.MOVES_SHEET}: its first columns are no longer {headings}")
    numbered = sorted((float(line), move) for line, move in rows if line.isdecimal())
    return [move for _, move in numbered]


def _grid(book: Workbook, shape: Shape) -> str:
    book.limit_tags({spec.SUMMARY_SHEET} & set(book.sheets), limits.SHEET_TAGS)
    places = filter(None, map(book.named_cells, (spec.ENTRIES, spec.ANSWER)))
    grid = next(
        (
            book.texts(*place)
            for place in places
            if len(place[1].rows) == len(place[1].columns) == shape.size
        ),
        [],
    )
    return "".join(text if text in set(shape.symbols) else "." for row in grid for text in row)
