"""Text, tables, workbooks and structured files to puzzles. `docs/input.md` lists the forms.

Bytes are decoded (`decoding`) and their form is told (`forms`). Free text (`prose`), cells
(`tables`) and trees (`documents`) each have a way to find grids. What a cell's mark means is
decided in `marks`, and which grid is the key or the progress of which in `records` and `pairing`.
"""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from typing import BinaryIO

from workbench.errors import InputError
from workbench.files import StrPath
from workbench.grid import Puzzle, Unreadable
from workbench.reading import forms, limits
from workbench.reading.decoding import HEAD, PIECE, pieces_of
from workbench.reading.pairing import Found, paired

_NOTHING = "no puzzle found"


def read(
    source: StrPath, *, sheet: str | None = None, cells: str | None = None
) -> Iterator[Puzzle | Unreadable]:
    """Each puzzle of a file, of standard input ("-"), or the puzzle typed as `source`.

    `sheet` picks a sheet of a workbook, and `cells` a range such as "B2:J10" of a sheet or table.
    Bad input raises nothing: it comes as an `Unreadable`, in its place among the puzzles.
    """
    name = os.fspath(source)
    if source == "-":
        if sys.stdin is None:
            return iter([Unreadable("<stdin>", "it is closed; name a file or a puzzle")])
        return _items(_in_stream(sys.stdin.buffer, "<stdin>", sheet, cells), "<stdin>")
    if isinstance(source, str) and is_typed(source):
        return _items(_in_text(source, "<argument>", sheet, cells), "<argument>")
    return _items(_in_file(name, sheet, cells), name)


def read_text(text: str, name: str = "<text>") -> Iterator[Puzzle | Unreadable]:
    """Each puzzle of text in memory. `name` starts each puzzle's `source`."""
    return _items(_in_text(text, name, None, None), name)


def is_typed(source: str) -> bool:
    """Whether an argument is meant as a puzzle, and not as a file that may be missing."""
    if os.path.exists(source):  # noqa: PTH110 (`Path.exists` raises on a name that is too long)
        return False
    if not source.strip():
        return True
    letters = len(re.findall(r"[^\W\d_xX]", source))
    if len(source) - letters < 12:
        return False
    is_path = re.search(r"\.[a-wyzA-WYZ]\w*$|\.(?i:xls.?|xml)$|^[~.]{0,2}[/\\][^/]", source)
    return "\n" in source or "://" in source or letters < 2 or (len(source) > 36 and not is_path)


def _in_file(name: str, sheet: str | None, cells: str | None) -> Iterator[Found]:
    with limits.open_binary(name) as stream:
        yield from _in_stream(stream, name, sheet, cells)


def _in_stream(
    stream: BinaryIO, name: str, sheet: str | None, cells: str | None
) -> Iterator[Found]:
    head = stream.read(HEAD)
    ended = len(head) < HEAD  # A terminal would wait for a second Ctrl-D.
    rest = iter(partial(getattr(stream, "read1", stream.read), PIECE), b"")
    yield from forms.in_bytes(head, () if ended else rest, name, sheet, cells)


def _in_text(text: str, name: str, sheet: str | None, cells: str | None) -> Iterator[Found]:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    yield from forms.in_text(pieces_of(text), name, sheet, cells)


def _items(found: Iterable[Found], name: str) -> Iterator[Puzzle | Unreadable]:
    items = paired(_guarded(found, name))
    yield next(items, Unreadable(name, _NOTHING))
    yield from items


def _guarded(found: Iterable[Found], name: str) -> Iterator[Found]:
    """A fault that ends the reading of a file is its last item."""
    try:
        yield from found
    except InputError as error:
        yield Unreadable(name, str(error).removeprefix(f"{name}: "))
    except OSError as error:
        yield Unreadable(name, f"cannot be read: {error.strerror or error}")
