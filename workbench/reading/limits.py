"""How much input is accepted. Each limit is far above real use, and the manual states it."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, AnyStr, BinaryIO

from workbench.errors import InputError
from workbench.files.writing import StrPath
from workbench.wording.causes import excess
from workbench.wording.causes import reading as causes

MB = 1_000_000

FILE_BYTES = 64 * MB  # A file that is read whole. Lists of puzzles stream, and may be any length.
LINE_CHARS = 100_000  # A line of text, unless it is JSON or XML.
IDLE_LINES = 100_000  # Between one puzzle and the next.
IDLE_CHARS = 2_000_000  # The same, for text.
NESTING = 64  # Brackets or elements, one inside another.
VALUES = 4_000_000  # In one JSON document.
BRANCHES = 300_000  # Lists and objects in one JSON document, or tags in an XML one.
LOG_BRANCHES = 1_500_000  # The same in a log. A real one of `FILE_BYTES` has about a million.
ASSUMPTIONS = 1_000  # Open at once in a log. The checker keeps a copy of the grid for each.
CELLS = 150_000  # That are held at once, to look for the grids of one sheet or table.
SHEET_TAGS = 2_000_000  # In all the sheets that are searched for puzzles, or marked.
AUDIT_TAGS = 15_000_000  # In an audit's sheets. A real one passes `UNZIPPED_BYTES` first.
STRING_TAGS = 1_200_000  # In a workbook's table of texts.
PART_TAGS = 100_000  # In a part of a workbook that cannot be streamed, such as its styles.
PART_BYTES = 16 * MB  # The same.
UNZIPPED_BYTES = 256 * MB  # All the parts of a workbook.
BOOK_CELLS = 600_000  # That are filled or formatted, in an .ods or .xls file.
XLS_BYTES = 16 * MB  # An .xls file. A sheet of it is parsed whole.
PAGES = 2_000  # In a PDF.
PAGE_BYTES = 4 * MB  # What draws one page of it, unpacked.
PAGE_MARKS = 50_000  # Characters and shapes on one page.
PDF_MARKS = 2_000_000  # The same, on all.
PACKING = 100  # How many times a large part of a workbook may grow when it is unzipped.


class Idle:
    """How much has gone by since the last puzzle. A stream that holds none must end somewhere."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.lines = self.chars = 0

    def spend(self, number: int, chars: int = 0) -> None:
        """Count the line or row `number`, or raise `InputError` if that passes a limit."""
        self.lines += 1
        self.chars += chars
        if self.chars > IDLE_CHARS:
            raise InputError(excess.IDLE_CHARS(line=number, limit=IDLE_CHARS))
        if self.lines > IDLE_LINES:
            raise InputError(excess.IDLE_LINES(line=number, limit=IDLE_LINES))


def audit_tags(file_bytes: int) -> int:
    """The most tags in an audit's sheets. A real audit, however long, has under one a byte."""
    return min(max(SHEET_TAGS, file_bytes), AUDIT_TAGS)


def outsized_log(log: Any) -> str | None:
    """The limit that a log passes, if any. What is malformed is left to the checker."""
    steps = log.get("steps") if isinstance(log, dict) else None
    depth = values = 0
    for step in steps if isinstance(steps, list) else ():
        if not isinstance(step, dict):
            break
        depth += (step.get("kind") == "assume") - (step.get("kind") == "contradiction")
        values += sum(len(each) for each in step.values() if isinstance(each, list))
        if depth > ASSUMPTIONS:
            return excess.ASSUMPTIONS(limit=ASSUMPTIONS)
        if values > VALUES:
            return excess.LOG_VALUES(limit=VALUES)
    return None


def open_binary(path: StrPath) -> BinaryIO:
    """Open a file to read, or raise `InputError` with the cause alone."""
    try:
        return Path(path).open("rb")
    except (OSError, ValueError) as error:
        if os.path.isdir(path):  # noqa: PTH112 (`Path.is_dir` raises on a name that is too long)
            raise InputError(causes.IS_FOLDER()) from error
        if isinstance(error, PermissionError):
            raise InputError(causes.NO_PERMISSION()) from error
        raise InputError(causes.NO_SUCH_FILE()) from error


def load_bytes(path: StrPath) -> bytes:
    """A whole file. Raises `InputError`, naming it, if it is missing, unreadable or too large."""
    try:
        with open_binary(path) as stream:
            data = stream.read(FILE_BYTES + 1)
    except InputError as error:
        raise InputError(error.cause, os.fspath(path)) from error
    except OSError as error:
        raise InputError(str(error), os.fspath(path)) from error
    if len(data) > FILE_BYTES:
        raise InputError(excess.FILE(megabytes=FILE_BYTES // MB), os.fspath(path))
    return data


def whole(pieces: Iterable[AnyStr]) -> list[AnyStr]:
    """All the pieces of a file that cannot be streamed, or `InputError` if it is too large."""
    kept, size = [], 0
    for piece in pieces:
        size += len(piece)
        if size > FILE_BYTES:
            raise InputError(excess.FILE(megabytes=FILE_BYTES // MB))
        kept.append(piece)
    return kept
