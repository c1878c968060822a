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

# Latin-1 fits any bytes. It is read as Windows-1252, at the cost of a letter in a label.
_DETECTED = ["utf_8", "cp1252", "latin_1", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]

# A file that starts as ASCII may turn out to be Windows-1252, in which a blank may be a middle dot.
_STRAY = "stray bytes as cp1252"


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    stray = cast(UnicodeDecodeError, error)
    return stray.object[stray.start : stray.end].decode("cp1252", "replace"), stray.end


codecs.register_error(_STRAY, _as_cp1252)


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
    try:
        text = io.TextIOWrapper(
            cast(IO[bytes], file), encoding, errors=_STRAY if encoding == "utf-8" else "replace"
        )
    except LookupError:
        raise InputError(f'--encoding "{encoding}" is unknown; try utf-8 or cp1250') from None
    return iter(partial(text.read, PIECE), "")


def text_of(data: bytes) -> str:
    """A whole file as text."""
    return "".join(decoded(Peeked(io.BytesIO(data)), None))


def _encoding_of(head: bytes) -> str:
    if head.isascii() and b"\0" not in head:
        return "utf-8"
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(head, len(head) < PIECE)
    if "\0" not in text and text.count("\ufffd") <= len(re.findall("[^\0-\x7f\ufffd]", text)):
        # Most files, even with a stray byte. Importing the detector would add 19 ms to a command.
        return "utf-8"
    from charset_normalizer import from_bytes

    # The detector scores prose, and a grid is all punctuation: rule out no reading as too messy,
    # and take the best of those that show the most digits.
    matches = from_bytes(head, threshold=99, cp_isolation=_DETECTED, preemptive_behaviour=False)
    best = max(matches, key=lambda match: len(re.findall("[0-9](?!\0)", str(match))))
    if str(best).count("\0", 0, 256) > 2:  # An export may leave one here and there.
        raise InputError("this is neither text nor a workbook; save it as .txt, .csv or .xlsx")
    return "cp1252" if best.encoding == "latin_1" else best.encoding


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
