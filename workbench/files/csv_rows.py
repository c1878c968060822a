"""Rows as CSV or JSON in which text stays text: it neither runs as a formula nor breaks a line."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import isqrt
from typing import NamedTuple

from workbench.files.safe_text import csv_text

Row = Sequence[str | int | float]

_HARMLESS = bytes(filter(lambda code: chr(code).isalnum(), range(128))) + b" .:/\\_!<>()"
_formula = re.compile(r", *[=+\-@]").search
_needs_quotes = re.compile(r'[,;\t"]').search  # `csv.writer` cannot be asked to quote ";".
_GRIDS = {"puzzle", "solution", "answer", "regions"}  # The columns that hold one.
# A full grid, or one whose blanks could pass for a decimal point or for marks between thousands.
_like_number = re.compile(r"\w+|\d*\.\d*|\d{1,3}(\.\d{3})+").fullmatch


class Lines(NamedTuple):
    """Some rows that are written as CSV already, and how many they are."""

    text: str
    rows: int


def csv_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    """The header and the rows as lines of CSV. An input that fails at once gives no header."""
    rows = iter(rows)
    first = next(rows, None)
    yield from row_lines(len(columns), chain([columns], [] if first is None else [first], rows))


def row_lines(width: int, rows: Iterable[Row]) -> Iterator[str]:
    """Rows of so many fields as lines of CSV."""
    template, commas = ",".join(["%s"] * width), b"," * (width - 1)
    for row in rows:
        # Most rows need no escaping. Seeing that takes 0.14 s for 50,000 rows of `check`, where
        # `csv.writer` with `csv_text` on each field takes 0.84 s.
        line = template % tuple(row)
        marks = line.encode(errors="replace").translate(None, _HARMLESS)
        if marks != commas and (
            marks.count(b",") > len(commas)
            or '"' in line
            or ";" in line
            or not line.isprintable()
            or _formula("," + line)
        ):
            line = ",".join(map(csv_field, row))
        yield line + "\n"


def json_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    """Each row as a JSON object on a line."""
    return (json.dumps(dict(zip(columns, row, strict=True))) + "\n" for row in rows)


def csv_file(columns: Sequence[str], rows: Iterable[Row]) -> bytes:
    """A file that a spreadsheet can open and save again with its grids whole.

    Without a byte-order mark, Excel misreads accents; other programs prefer none.
    """
    grids = [name in _GRIDS for name in columns]
    kept = (
        [_slashed(str(value)) if grid else value for grid, value in zip(grids, row, strict=True)]
        for row in rows
    )
    text = "".join(csv_lines(columns, kept))
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _slashed(grid: str) -> str:
    """A grid with "/" between its rows, if it could otherwise be taken for a number."""
    size = isqrt(len(grid))
    if size * size != len(grid) or not _like_number(grid):
        return grid
    return "/".join(grid[at : at + size] for at in range(0, len(grid), size))


def csv_field(value: str | int | float) -> str:
    """A value as it stands between commas."""
    if not isinstance(value, str) or not value:
        return str(value)
    text = csv_text(value)
    return '"' + text.replace('"', '""') + '"' if _needs_quotes(value) else text
