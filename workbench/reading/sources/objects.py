"""Python values to records: rows of cells, and the rows of a pandas table."""

from collections.abc import Iterable, Sequence
from typing import Any

from workbench.grid import Puzzle, Unreadable
from workbench.grid.variants import region_map, rules_of
from workbench.reading.cells.marks import Grid
from workbench.reading.records import Field, Place
from workbench.reading.sources.values import fields_in
from workbench.wording.causes import reading as causes


def rows_of(source: Any) -> list[Sequence[object]]:
    """The rows of a list of lists of cells, or of a NumPy matrix. Anything else has none."""
    is_array = getattr(source, "ndim", 0) == 2 and hasattr(source, "tolist")
    rows = source.tolist() if is_array else source
    is_matrix = isinstance(rows, list | tuple) and all(
        isinstance(row, list | tuple) and not any(isinstance(cell, list | tuple) for cell in row)
        for row in rows
    )
    return list(rows) if is_matrix else []


def grid_from(source: object) -> Grid:
    """The grid of a value that is no text."""
    if rows := rows_of(source):
        from workbench.reading.sources.structured.matrices import matrix_of

        return matrix_of([list(map(str, row)) for row in rows])
    if source is None or (isinstance(source, float) and str(source) == "nan"):
        return Grid(flaw=causes.MISSING())
    other = causes.IS_A_NUMBER if isinstance(source, int | float) else causes.NOT_A_PUZZLE
    cause = causes.IS_A_FRAME if hasattr(source, "columns") else other
    return Grid(flaw=cause(kind=type(source).__name__))


def fields_beside(values: Iterable[tuple[str, object]], place: Place) -> list[Field]:
    """The fields of a row's other columns, by their names. A missing value is `None`."""
    return [
        field
        for name, value in values
        for field in (
            [Field(name, "", grid_from(value))]
            if rows_of(value)
            else fields_in(name, "" if value is None else str(value), place)
        )
    ]


def fields_of(item: Puzzle | Unreadable) -> list[Field]:
    """What has been read already, as fields again, to be joined to those of its row."""
    if isinstance(item, Unreadable):
        return [Field("puzzle", grid=Grid(flaw=item.cause))]
    shape = item.shape
    regions = region_map(shape) if shape.jigsaw else ""
    grid = Grid(
        item.givens, item.entries, item.pencil_marks, item.notes, (), rules_of(shape), regions
    )
    key = [Field("solution", grid=Grid(item.key, flaw=item.key_error))]
    return [Field("puzzle", grid=grid), *(key if item.key or item.key_error else ())]
