"""Rows as CSV in which text stays text: it can neither run as a formula nor break a line."""

import re
import string
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from workbench.text import csv_text

Row = Sequence[str | int | float]

_HARMLESS = f"{string.ascii_letters}{string.digits} .:/\\_!<>()".encode()
_formula = re.compile(r", *[=+\-@]").search


def csv_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    """The header and the rows as lines of CSV. An input that fails at once gives no header."""
    rows = iter(rows)
    first = next(rows, None)
    template, commas = ",".join(["%s"] * len(columns)), b"," * (len(columns) - 1)
    for row in chain([columns], [] if first is None else [first], rows):
        # Most rows need no care, and to see that is several times quicker than the csv module.
        line = template % tuple(row)
        marks = line.encode(errors="replace").translate(None, _HARMLESS)
        if marks != commas and (
            marks.count(b",") > len(commas)
            or '"' in line
            or not line.isprintable()
            or _formula("," + line)
        ):
            line = ",".join(map(_csv_field, row))
        yield line + "\n"


def csv_file(columns: Sequence[str], rows: Iterable[Row]) -> bytes:
    """Without a byte-order mark, Excel misreads accents; other programs prefer none."""
    text = "".join(csv_lines(columns, rows))
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _csv_field(value: str | int | float) -> str:
    if not isinstance(value, str) or not value:
        return str(value)
    text = csv_text(value)
    return '"' + text.replace('"', '""') + '"' if "," in text or '"' in text else text
