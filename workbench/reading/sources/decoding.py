"""Bytes to text, a piece at a time, and text to lines."""

import codecs
import io
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO, Any, cast

from workbench.errors import InputError
from workbench.reading import limits
from workbench.wording.causes import excess
from workbench.wording.causes import reading as causes

PIECE = 32_768  # Bytes or characters that are read at a time. The first show a file's form.

_KNOWN = ["utf_32", "utf_16", "utf_8", "cp1252"]  # Strictest first: the last fits most bytes.
_UNFIT = "workbench.unfit"  # Bytes that do not fit become a NUL, which no text has.
codecs.register_error(_UNFIT, lambda error: ("\0", cast(UnicodeDecodeError, error).end))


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
    """The text of a file in pieces, with "\\n" for every kind of line end.

    Raises `InputError` on reaching a byte that does not fit the encoding.
    """
    encoding = "utf-8" if file.is_text else encoding or _encoding_of(file.head)
    try:
        text = io.TextIOWrapper(cast(IO[bytes], file), encoding, _UNFIT)
    except LookupError:
        raise InputError(causes.UNKNOWN_ENCODING(encoding=encoding)) from None
    line = 1
    while piece := text.read(PIECE):
        fitting, unfit, _ = piece.partition("\0")
        line += fitting.count("\n")
        yield fitting
        if unfit:
            raise InputError(
                causes.WRONG_ENCODING(line=line, encoding=codecs.lookup(encoding).name)
            )


def text_of(data: bytes, encoding: str | None = None) -> str:
    """A whole file as text."""
    return "".join(decoded(Peeked(io.BytesIO(data)), encoding))


def _encoding_of(head: bytes) -> str:
    if head.isascii() and b"\0" not in head:
        return "utf-8"  # Most files. Importing the detector would add 19 ms to a command.
    from charset_normalizer import from_bytes

    if len(head) >= PIECE:  # Cut it between two characters, in any of the encodings.
        head = head[: next((at for at in range(PIECE, 0, -4) if head[at - 1] < 128), PIECE)]
    # The detector expects prose, and a grid is all punctuation: no reading is too messy.
    fits = from_bytes(head, threshold=99, cp_isolation=_KNOWN, preemptive_behaviour=False)
    found = min(fits, key=lambda fit: _KNOWN.index(fit.encoding), default=None)
    if found is None or "\0" in str(found):
        raise InputError(causes.NOT_TEXT())
    return found.encoding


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
            raise InputError(excess.LONG_LINE(line=done + 1, longest=longest))
        if lines:
            last = lines.pop()
            yield ["".join(started), *lines]
            started, length, done = [last], len(last), done + 1 + len(lines)
    if length:
        yield ["".join(started)]
