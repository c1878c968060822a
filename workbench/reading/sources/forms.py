"""Tell a file's form from its content, never from its name, and hand it to that form's reader.

To add a form, write a reader that yields records, and call it from `in_stream` if the form is
binary or from `_in_text` if it is text. Each reader is imported only when it is needed.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any, NamedTuple

from workbench.errors import InputError
from workbench.reading import limits
from workbench.reading.cells.alphabets import CHOSEN
from workbench.reading.cells.marks import Grid
from workbench.reading.records import Field, Place, Record
from workbench.reading.sources.decoding import Peeked, batches_of, decoded, pieces_of
from workbench.reading.sources.text.one_line import CODE_RECORD
from workbench.reading.sources.text.plain_lists import Stretch, plain_shape
from workbench.reading.sources.text.scanner import Scanner
from workbench.wording.causes import reading as causes

Found = Record | Stretch

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # A zip, or an .xls file.

# What opens JSON or XML: the first line but for comments, the one after a fence, or any object.
_DOCUMENT = (
    r"(?m)(?:\A(?:\s*(?:#|//).*\n)*+\s*|^(?:```|~~~)\w* *\n)(?:<(?!pre\b|code\b)[?!A-Za-z]|\[)"
    r'|^[ \t]*(?:[\w .]{1,40}= *)?(?:\[\s{0,99}){0,9}\{\s*"[^"]*"\s*:|^<\?xml'
)
_CODE = r"""(?m)^\s?\[?\{'|^[^"\t;|\n]*[\[(] ?[\[(]\d,"""
_FOREIGN = {
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis\.opendocument"
    rb"\.(text|pres|graph)": causes.OPEN_DOCUMENT,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|BM.{4}\x00{4}|RIFF.{4}WEBP"
    rb"|.{4}ftyp(hei|avif|mif)|(<\?xml[^>]*>\s*)?<svg": causes.PICTURE,
    rb"\{\\rtf": causes.RICH_TEXT,
    rb"(?i:(\xef\xbb\xbf)?\s*<(!doctype html|html))": causes.WEB_PAGE,
    rb"\x1f\x8b|BZh[1-9]1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": causes.COMPRESSED,
}


class ReadOptions(NamedTuple):
    """What a file is called, and the user's choices on how to read it."""

    name: str
    sheet: str | None = None
    cells: str | None = None
    encoding: str | None = None


def in_stream(stream: IO[Any], options: ReadOptions) -> Iterator[Found]:
    """The records of an open file."""
    file = Peeked(stream)
    _refuse_foreign(file.head)
    if file.head.startswith(b"%PDF-"):
        from workbench.reading.sources.pdf.book import in_pdf

        if options.sheet is not None or options.cells is not None:
            raise InputError(causes.PDF_HAS_NO_CELLS())
        return in_pdf(b"".join(limits.whole(file.pieces)), options.name)
    if file.head.startswith(WORKBOOK_STARTS):
        from workbench.reading.sources.workbooks.sheets import in_workbook

        data = b"".join(limits.whole(file.pieces))
        return in_workbook(data, options.name, options.sheet, options.cells)
    return _in_text(decoded(file, options.encoding), options)


def in_string(text: str, options: ReadOptions) -> Iterator[Found]:
    """The records of text in memory."""
    yield from _in_text(pieces_of(text.replace("\r\n", "\n").replace("\r", "\n")), options)


def _in_text(pieces: Iterator[str], options: ReadOptions) -> Iterator[Found]:
    name, sheet, cells, _ = options
    if sheet is not None:
        raise InputError(causes.TEXT_HAS_NO_SHEETS())
    head = next(pieces, "").removeprefix("\ufeff")
    pieces = chain([head], pieces)
    if "{'" in head and re.search(r"(?m)^(?:\w+ ?= ?)?\[?\{'.*[\]}]$", head):
        from workbench.reading.sources.text.dicts import as_json

        pieces = ("".join(f"{as_json(line)}\n" for line in lines) for lines in batches_of(pieces))
        head = next(filter(None, pieces))
        pieces = chain([head], pieces)
    start = head.lstrip()
    if len(empty := start.rstrip()) in (64, 144, 256) and not empty.strip("."):
        field = Field("", grid=Grid(empty))  # Among other lines it is a ruled line.
        return iter([Record(Place(name, 1), "line", [field])])
    if (
        "<" in head
        and len(re.findall(r"(?i)<td\b[^<>]*+>\s*+(?:[\d.]|&nbsp;)?\s*+(?=<)", head)) >= 16
    ):
        raise InputError(causes.WEB_TABLE())
    if cells is None and re.search(r"[<\[{]", head) and re.search(_DOCUMENT, head):
        from workbench.reading.sources.structured.documents import in_documents

        return in_documents(head, pieces, name)
    has_columns = re.search(r"[,;\t]|\|\W*[\d._]{16}", head) and not _is_code(head)
    if cells is not None or has_columns:
        from workbench.reading.sources.delimited import in_delimited

        if records := in_delimited(head, pieces, name, cells):
            return records
    return _in_lines(pieces, name)


def _is_code(head: str) -> bool:
    """Whether text is source code, whose commas part no columns."""
    return bool(re.search(_CODE, head) or (re.search(r"[)\]}]", head) and CODE_RECORD.search(head)))


def _in_lines(pieces: Iterator[str], name: str) -> Iterator[Found]:
    """Free text. Bare puzzles among bare puzzles take a short way, which halves `check`'s time."""
    scanner, first = Scanner(lambda line: Place(name, line)), 1
    for lines in batches_of(pieces):
        if len(lines) > 2 and not CHOSEN.get() and (shape := plain_shape("\n".join(lines))):
            yield from scanner.scan(lines[:1], first)
            yield Stretch(name, shape, first + 1, "\n".join(lines[1:-1]))
            yield from scanner.scan(lines[-1:], first + len(lines) - 1)
        else:
            yield from scanner.scan(lines, first)
        first += len(lines)
    yield from scanner.finish()


def _refuse_foreign(head: bytes) -> None:
    """Raise `InputError` if a file's first bytes show a kind that cannot be read."""
    if re.match(rb"[0-9._ |]{8}|# [A-Z][a-z]", head):  # Spare a puzzle the other patterns.
        return
    for pattern, cause in _FOREIGN.items():
        if re.match(pattern, head, re.DOTALL):
            raise InputError(cause())
