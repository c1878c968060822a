"""Rows as CSV or JSON in which text stays text: it neither runs as a formula nor breaks a line."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from workbench.text import csv_text

Row = Sequence[str | int | float]

_HARMLESS = bytes(filter(lambda code: chr(code).isalnum(), range(128))) + b" .:/\\_!<>()"
_formula = re.compile(r", *[=+\-@]").search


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
            or not line.isprintable()
            or _formula("," + line)
        ):
            line = ",".join(map(csv_field, row))
        yield line + "\n"


def json_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    """Each row as a JSON object on a line."""
    return (json.dumps(dict(zip(columns, row, strict=True))) + "\n" for row in rows)


def csv_file(columns: Sequence[str], rows: Iterable[Row]) -> bytes:
    """Without a byte-order mark, Excel misreads accents; other programs prefer none."""
    text = "".join(csv_lines(columns, rows))
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def csv_field(value: str | int | float) -> str:
    """A value as it stands between commas."""
    if not isinstance(value, str) or not value:
        return str(value)
    text = csv_text(value)
    return '"' + text.replace('"', '""') + '"' if "," in text or '"' in text else text
