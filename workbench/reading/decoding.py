"""Bytes to text, a piece at a time, and text to lines. Files of other kinds are named."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from workbench.errors import InputError
from workbench.reading import limits

HEAD = 16_384  # The bytes that show a file's form.
PIECE = 32_768  # How many are read at a time after that.

_TYPE_IT = "type the puzzle into a text file or a spreadsheet"
_FOREIGN = {
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls), or a workbook with a password; "
    "save it as .xlsx, without a password",
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis": "an OpenDocument file (.ods); "
    "save it as .xlsx or .csv",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|BM.{4}\x00{4}|RIFF.{4}WEBP"
    rb"|.{4}ftyp(hei|avif|mif)|(<\?xml[^>]*>\s*)?<svg": f"a picture; {_TYPE_IT}",
    rb"%PDF-": f"a PDF file; {_TYPE_IT}",
    rb"\{\\rtf": "a rich text file (.rtf); save it as plain text",
    rb"(?i:(\xef\xbb\xbf)?\s*<(!doctype html|html))": "a web page; copy the puzzle out of it",
    rb"\x1f\x8b|BZh[1-9]1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "a compressed file; "
    "unpack it first",
}
_MARKED = (  # UTF-32 comes first, as its mark starts like that of UTF-16.
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_WINDOWS = "workbench.windows"


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are most often Windows-1252, which Excel and Notepad write."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_WINDOWS, _as_windows)


def refuse_foreign(head: bytes) -> None:
    """Raise `InputError` if a file's first bytes show a kind that cannot be read."""
    if re.match(rb"[0-9._ ]{8}", head):  # Spare a plain puzzle the compiling of the patterns.
        return
    for pattern, kind in _FOREIGN.items():
        if re.match(pattern, head, re.DOTALL):
            raise InputError(f"this is {kind}")


def decoded(head: bytes, rest: Iterable[bytes]) -> Iterator[str]:
    """The text of a file in pieces, with "\\n" for every kind of line end."""
    encoding = _encoding(head)
    decoder = codecs.getincrementaldecoder(encoding)(
        _WINDOWS if encoding == "utf-8-sig" else "replace"
    )
    newlines = io.IncrementalNewlineDecoder(decoder, translate=True)
    for piece in chain([head], rest):
        yield newlines.decode(piece)
    yield newlines.decode(b"", final=True)


def _encoding(head: bytes) -> str:
    for marks, encoding in _MARKED:
        if head.startswith(marks):
            return encoding
    even, odd = head[:256:2].count(0), head[1:256:2].count(0)
    if even + odd <= 2 < len(head) // 8 or not even + odd:  # Exports leave a NUL here and there.
        return "utf-8-sig"
    if min(even, odd) * 8 < max(even, odd) > len(head[:256]) / 4:  # UTF-16 without its mark.
        return "utf-16-be" if even > odd else "utf-16-le"
    raise InputError("this is neither text nor a workbook; save it as .txt, .csv or .xlsx")


def pieces_of(text: str) -> Iterator[str]:
    """Text that is already in memory, in pieces as if it were being read."""
    return (text[at : at + PIECE] for at in range(0, len(text), PIECE))


def lines_of(pieces: Iterable[str], longest: int = limits.LINE_CHARS) -> Iterator[str]:
    """Lines without their ends. Raises `InputError` on reaching one that is too long."""
    return chain.from_iterable(batches_of(pieces, longest))


def batches_of(pieces: Iterable[str], longest: int = limits.LINE_CHARS) -> Iterator[list[str]]:
    """The lines that end in each piece.

    No piece is longer than the limit, so only a line that spans pieces needs measuring.
    """
    started: list[str] = []
    length = done = 0
    for piece in pieces:
        first, *lines = piece.split("\n")
        started.append(first)
        length += len(first)
        if length > longest:
            raise InputError(f"line {done + 1} is longer than the limit of {longest:,} characters")
        if lines:
            last = lines.pop()
            yield ["".join(started), *lines]
            started, length, done = [last], len(last), done + 1 + len(lines)
    if length:
        yield ["".join(started)]
