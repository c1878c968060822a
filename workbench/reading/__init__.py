"""Text, tables, workbooks and structured files to puzzles."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from workbench.errors import InputError
from workbench.files import StrPath
from workbench.grid import Puzzle, Unreadable

_BLANKS = str.maketrans("0_", "..", " |")


def read(
    source: StrPath, *, sheet: str | None = None, cells: str | None = None
) -> Iterator[Puzzle | Unreadable]:
    """Each puzzle of a file, of standard input ("-"), or the puzzle typed as `source`."""
    name = os.fspath(source)
    if name == "-":
        return read_text(sys.stdin.buffer.read().decode("utf-8-sig", "replace"), "<stdin>")
    if os.path.isfile(name):  # noqa: PTH113
        return read_text(Path(name).read_text("utf-8-sig", "replace"), name)
    if re.match(r"[\d._ \n]{12}", name):
        return read_text(name, "<argument>")
    return iter([Unreadable(name, "no such file")])


def read_text(text: str, name: str = "<text>") -> Iterator[Puzzle | Unreadable]:
    """Each puzzle of text in memory."""
    rows: list[str] = []
    found = False
    for number, line in enumerate(text.splitlines(), 1):
        row = line.translate(_BLANKS)
        if re.fullmatch(r"[\d.]{4,9}", row):
            rows.append(row)
            if len(rows) < len(row):
                continue
            word, rows = "".join(rows), []
        elif match := re.search(r"[\d._]{16,}", line):
            word = match[0].translate(_BLANKS)
        else:
            continue
        found = True
        try:
            yield Puzzle(word, source=f"{name}:{number}")
        except InputError as error:
            yield Unreadable(f"{name}:{number}", str(error))
    if not found:
        yield Unreadable(name, "no puzzle found")
