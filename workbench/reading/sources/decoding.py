"""Bytes to text, a piece at a time, and text to lines."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO, Any, cast

from workbench.errors import InputError
from workbench.reading import limits

PIECE = 32_768  # Bytes or characters that are read at a time. The first show a file's form.

_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]

# The bytes that are not UTF-8, as `surrogateescape` leaves them, and what Windows-1252 means by
# them. A list may be joined from files of both kinds, and its blanks may be middle dots.
_STRAYS = dict(enumerate(bytes(range(128, 256)).decode("cp1252", "replace"), 0xDC80))


class Peeked(io.BufferedIOBase):
    """An open file or pipe whose first bytes, `head`, can be looked at before it is read."""

    def __init__(self, stream: IO[Any]) -> None:
        self.is_text = isinstance(stream.read(0), str)
        read = partial(getattr(stream, "read1", stream.read), PIECE)
        rest = map(str.encode, iter(read, "")) if self.is_text else iter(read, b"")
        self.head = b""
        while len(self.head) < PIECE and (piece := next(rest, b"")):
            self.head += piece
        self.pieces = chain([self.head], rest)

    def readable(self) -> bool:
        return True

    def read1(self, size: int = -1) -> bytes:
        """The next piece. `io.TextIOWrapper` takes one of any size."""
        return next(self.pieces, b"")


def decoded(file: Peeked, encoding: str | None) -> Iterator[str]:
    """The text of a file in pieces, with "\\n" for every kind of line end."""
    encoding = "utf-8" if file.is_text else encoding or _encoding_of(file.head[:PIECE])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    try:
        text = io.TextIOWrapper(cast(IO[bytes], file), encoding, errors)
    except LookupError:
        raise InputError(f'--encoding "{encoding}" is unknown; try utf-8 or cp1250') from None
    pieces = iter(partial(text.read, PIECE), "")
    return (piece if piece.isascii() else piece.translate(_STRAYS) for piece in pieces)


def text_of(data: bytes) -> str:
    """A whole file as text."""
    return "".join(decoded(Peeked(io.BytesIO(data)), None))


def _encoding_of(head: bytes) -> str:
    if b"\0" not in head and not head.startswith((codecs.BOM_LE, codecs.BOM_BE)):
        return "utf-8"  # Most files. Importing the detector would add 19 ms to a command.
    from charset_normalizer import from_bytes

    # The detector scores prose, and a grid is all punctuation: rule out no reading as too messy,
    # and take the best of those that show the most digits. Latin-1 fits any bytes.
    known = ["latin_1", *_WIDE]
    matches = from_bytes(head, threshold=99, cp_isolation=known, preemptive_behaviour=False)
    best = max(matches, key=lambda match: len(re.findall("[0-9](?!\0)", str(match))))
    if str(best).count("\0", 0, 256) > 2:  # An export may leave one here and there.
        raise InputError("this is neither text nor a workbook; save it as .txt, .csv or .xlsx")
    return best.encoding if best.encoding in _WIDE else "utf-8"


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
