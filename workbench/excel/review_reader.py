"""Read a person's own work back from the workbook that `review` wrote. Its grades are not read."""

from typing import NamedTuple

from workbench.excel import audit_format as spec
from workbench.excel.audit_format import MOVES_HEADINGS, SOLVED_BY
from workbench.grid import Shape
from workbench.reading import limits
from workbench.reading.xlsx.workbook import Workbook, cell_text
from workbench.reviewing.judgements import Stated
from workbench.reviewing.trail import ChangedTrailError, Listed, listed
from workbench.wording.causes import moves as causes
from workbench.wording.workbook import TITLE


class OwnWork(NamedTuple):
    """A person's name, their moves in their order, and the grid of their entries or answer."""

    pupil: str
    stated: list[Stated]
    grid: str


def own_work(book: Workbook, shape: Shape) -> OwnWork | None:
    """The person's part of an audit workbook. None if it is the solver's alone."""
    moves = trail_in(book, shape).moves if spec.MOVES_SHEET in book.sheets else []
    grid = _grid(book, shape)
    return OwnWork(_pupil(book), moves, grid) if moves or grid else None


def trail_in(book: Workbook, shape: Shape) -> Listed:
    """The list on the sheet of a person's moves."""
    book.limit_tags([spec.MOVES_SHEET], limits.SHEET_TAGS)
    rows = (
        {column: cell_text(value) for column, value, _ in cells}
        for _, cells in book.rows(spec.MOVES_SHEET)
    )
    first = MOVES_HEADINGS["line"], MOVES_HEADINGS["move"]
    head = next((row for row in rows if (row.get(1), row.get(2)) == first), None)
    if not head:
        raise ChangedTrailError(causes.COLUMNS_MOVED(sheet=spec.MOVES_SHEET, headings=first))
    columns = {key: at for key, title in MOVES_HEADINGS.items() for at in head if head[at] == title}
    numbered = (row for row in rows if row.get(1, "").isdecimal())
    return listed(({key: row.get(at) for key, at in columns.items()} for row in numbered), shape)


def _pupil(book: Workbook) -> str:
    """A workbook with no cell for the name goes by its title."""
    if place := book.named_cells(SOLVED_BY):
        title, cells = place
        return "".join(book.texts(title, cells)[0]) if len(cells.rows) == 1 else ""
    return "" if book.title == TITLE else book.title or ""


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
