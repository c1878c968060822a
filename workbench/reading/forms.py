"""Tell a file's form from its content, never from its name, and hand it to that form's reader.

To add a form, write a reader that yields `Found` items, and call it from `in_stream` if the form is
binary or from `_in_text` if it is text. Each reader is imported only when it is needed.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any, NamedTuple

from workbench.errors import InputError
from workbench.grid import Puzzle
from workbench.reading import limits
from workbench.reading.pairing import Found
from workbench.reading.text.decoding import Peeked, decoded, pieces_of
from workbench.reading.text.lists import in_lines
from workbench.reading.text.usual_grid import usual_grid

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # A zip, or an .xls file.

_TYPE_IT = "type the puzzle into a text file or a spreadsheet"
_FOREIGN = {
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis\.opendocument\.(text|pres|graph)": "an "
    "OpenDocument file that is no spreadsheet; export it as a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|BM.{4}\x00{4}|RIFF.{4}WEBP"
    rb"|.{4}ftyp(hei|avif|mif)|(<\?xml[^>]*>\s*)?<svg": f"a picture; {_TYPE_IT}",
    rb"\{\\rtf": "a rich text file (.rtf); save it as plain text",
    rb"(?i:(\xef\xbb\xbf)?\s*<(!doctype html|html))": "a web page; copy the puzzle out of it",
    rb"\x1f\x8b|BZh[1-9]1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "a compressed file; "
    "unpack it first",
}


class ReadOptions(NamedTuple):
    """What a file is called, and the user's choices on how to read it."""

    name: str
    sheet: str | None = None
    cells: str | None = None
    encoding: str | None = None


def in_stream(stream: IO[Any], options: ReadOptions) -> Iterator[Found]:
    """The grids of an open file."""
    file = Peeked(stream)
    _refuse_foreign(file.head)
    if file.head.startswith(b"%PDF-"):
        from workbench.reading.pdf.book import in_pdf

        if options.sheet is not None or options.cells is not None:
            raise InputError("--sheet and --range are for tables, and this is a PDF")
        return in_pdf(b"".join(limits.whole(file.pieces)), options.name)
    if file.head.startswith(WORKBOOK_STARTS):
        from workbench.reading.tables.workbooks import in_workbook

        data = b"".join(limits.whole(file.pieces))
        return in_workbook(data, options.name, options.sheet, options.cells)
    return _in_text(decoded(file, options.encoding), options)


def in_string(text: str, options: ReadOptions) -> Iterator[Found]:
    """The grids of text in memory."""
    yield from _in_text(pieces_of(text.replace("\r\n", "\n").replace("\r", "\n")), options)


def _in_text(pieces: Iterator[str], options: ReadOptions) -> Iterator[Found]:
    name, sheet, cells, _ = options
    if sheet is not None:
        raise InputError("--sheet is for workbooks, and this is text")
    head = next(pieces, "").removeprefix("\ufeff")
    pieces = chain([head], pieces)
    start = head.lstrip()
    if len(empty := start.rstrip()) in (64, 144, 256) and not empty.strip("."):
        return iter([Puzzle(empty, source=f"{name}:1")])  # Among other lines it is a ruled line.
    if re.match(r"<(?!pre\b|code\b)[?!A-Za-z]", start) and cells is None:
        from workbench.reading.structured.json_xml import in_xml

        return in_xml("".join(limits.whole(pieces)), name)
    if start.startswith(("{", "[")) and cells is None:
        from workbench.reading.structured.json_xml import in_json

        return in_json(start, pieces, name)
    if ("```" in head or "~~~" in head) and cells is None:
        from workbench.reading.structured.fences import FENCED, in_markdown

        if FENCED.search(head):
            return in_markdown("".join(limits.whole(pieces)), name)
    if cells is not None or re.search(r"[,;\t]|\|\W*[\d._]{16}", head):
        from workbench.reading.tables.delimited import in_delimited

        return in_delimited(head, pieces, name, cells)
    grid = usual_grid(head, name)
    return iter([grid]) if grid else in_lines(pieces, name)


def _refuse_foreign(head: bytes) -> None:
    """Raise `InputError` if a file's first bytes show a kind that cannot be read."""
    if re.match(rb"[0-9._ |]{8}|# [A-Z][a-z]", head):  # Spare a puzzle the other patterns.
        return
    for pattern, kind in _FOREIGN.items():
        if re.match(pattern, head, re.DOTALL):
            raise InputError(f"this is {kind}")
