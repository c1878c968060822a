"""Python values as puzzles: text, paths, rows of cells, and lists of these.

Nothing here knows pandas. `api` takes a Series or a DataFrame apart, and calls `puzzles_in_row`.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from workbench.files import StrPath
from workbench.grid import Puzzle, Unreadable
from workbench.reading import is_typed, read, read_text
from workbench.reading.grid_strings import plain_grid
from workbench.reading.marks import is_blank
from workbench.reading.records import attempt, grid_field, puzzles_among, word_field

Source = Puzzle | StrPath | Sequence[Sequence[int | str | None]]

_ARGUMENT = "<argument>"


def each_of(sources: Source | Iterable[Source]) -> Iterator[Puzzle | Unreadable]:
    """The puzzles of one source or of several. One that has no file is named by its place."""
    is_one = isinstance(sources, str | bytes) or hasattr(sources, "columns") or _rows(sources)
    if is_one or not isinstance(sources, Iterable):
        yield from puzzles_in(sources)
        return
    for number, source in enumerate(sources, 1):
        yield from puzzles_in_row(number, source)


def puzzles_in_row(
    number: int, source: object, label: object = None, key: object = None
) -> Iterator[Puzzle | Unreadable]:
    """The puzzles of one value of a column, with any label and key that stand beside it."""
    name = f"<item {number}>"
    # In a column, a dash stands for a missing puzzle, and never for standard input.
    for item in puzzles_in("" if isinstance(source, str) and source == "-" else source, name):
        if label is not None:
            item = replace(item, label=str(label))
        if isinstance(item, Puzzle) and key is not None and not is_blank(text := str(key).strip()):
            fields = [grid_field(item, name, "puzzle"), word_field(text, "the key", name, "key")]
            item = next(puzzles_among(fields, item.label))
        yield item


def puzzles_in(source: object, name: str = _ARGUMENT) -> Iterable[Puzzle | Unreadable]:
    """The puzzles of one source. `name` stands for it, if it is no file."""
    if isinstance(source, Puzzle):
        return [source]
    if isinstance(source, str) and (grid := plain_grid(source)):
        return [Puzzle(grid, source=name)]
    if isinstance(source, str) and is_typed(source):
        return read_text(source, name)
    if isinstance(source, str | os.PathLike):
        return read(source)
    if rows := _rows(source):
        from workbench.reading.structured.matrices import matrix_of

        grid_or_cause = attempt(lambda: matrix_of([list(map(str, row)) for row in rows]))
        return puzzles_among([grid_field(grid_or_cause, name, "")], "")
    return [Unreadable(name, _why_no_puzzle(source))]


def files_of(puzzles: Iterable[Puzzle | Unreadable]) -> set[str]:
    """The names that the puzzles' files may have. A colon ends a name, or is a part of it."""
    parts = (puzzle.source.split(":") for puzzle in puzzles)
    return {name for each in parts for name in accumulate(each, "{}:{}".format)}


def _rows(source: Any) -> list[Sequence[object]]:
    """The rows of a list of lists of cells, or of a NumPy matrix. Anything else has none."""
    is_array = getattr(source, "ndim", 0) == 2 and hasattr(source, "tolist")
    rows = source.tolist() if is_array else source
    is_matrix = isinstance(rows, list | tuple) and all(
        isinstance(row, list | tuple) and not any(isinstance(cell, list | tuple) for cell in row)
        for row in rows
    )
    return list(rows) if is_matrix else []


def _why_no_puzzle(source: object) -> str:
    if source is None or (isinstance(source, float) and str(source) == "nan"):
        from workbench.reading.missing import MISSING

        return MISSING
    cause = f"a puzzle is a Puzzle, text, a path or a list of rows, not {type(source).__name__}"
    if hasattr(source, "columns"):
        return f"{cause}; give one column of puzzles, or `to_numpy()` for one grid"
    if isinstance(source, int | float):
        return f"{cause}; have pandas read it with dtype=str"
    return cause
