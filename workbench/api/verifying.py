"""Verify saved proofs: a JSON log, a file with a log on each line, or an audit workbook."""

import io
import json
import os
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, BinaryIO, NamedTuple, TextIO

from workbench.errors import InputError
from workbench.files import StrPath
from workbench.proof.checker import Proof, ProofError, UnknownFormatError, check
from workbench.reading import limits

_ZIP = b"PK"
_EXPECTED = "expected a .json log, a .jsonl file of logs, or an audit workbook saved as .xlsx"


class Verification(NamedTuple):
    """What came of one log. `source` is its file, with the line if there is a log on each."""

    source: str
    outcome: Proof | ProofError | UnknownFormatError
    notes: tuple[str, ...] = ()  # What a reader should know, whatever the outcome.


def verify_file(path: StrPath) -> list[Proof]:
    """What each log in a `.json`, `.jsonl` or audit `.xlsx` file proves.

    Raises `ProofError` at the first log that does not prove its verdict, and `InputError` if the
    file cannot be read or holds anything but logs. Both name the place and the cause.
    """
    proofs = []
    for source, outcome, _ in verifications(path):
        if isinstance(outcome, UnknownFormatError):
            raise InputError(f"{source}: {outcome}") from outcome
        if isinstance(outcome, ProofError):
            outcome.args = (f"{source}: {outcome}",)
            raise outcome
        proofs.append(outcome)
    return proofs


def verifications(path: StrPath) -> Iterator[Verification]:
    """Check the logs of a file, or of standard input for `-`, one at a time.

    The content tells the kind of file, so that a pipe or a wrong suffix does no harm.
    """
    name = "<stdin>" if path == "-" else os.fspath(path)
    if path == "-" and sys.stdin is None:
        raise InputError(f"{name}: it is closed; name a file")
    try:
        source: Any = sys.stdin.buffer if path == "-" else limits.open_binary(path)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
    try:
        with io.BufferedReader(source) as stream:
            head = stream.peek(4)[:4]
            if head.startswith(_ZIP):
                yield _workbook_verification(stream, name)
                return
            # Evidence is ASCII: a byte that cannot be decoded spoils a sentence, or fails a step.
            text = io.TextIOWrapper(stream, json.detect_encoding(head), errors="replace")
            idle = limits.Idle()
            for place, document in _documents(text, name, idle):
                verification = _judged(place, partial(_check_json, document))
                if not isinstance(verification.outcome, UnknownFormatError):
                    idle.reset()
                yield verification
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror or error}") from error


def _judged(source: str, checking: Callable[[], Proof]) -> Verification:
    try:
        return Verification(source, checking())
    except (ProofError, UnknownFormatError) as error:
        return Verification(source, error)


def _workbook_verification(stream: BinaryIO, name: str) -> Verification:
    from workbench.excel.verifying import check_workbook

    notes: list[str] = []
    checking = partial(check_workbook, stream.read(limits.FILE_BYTES + 1), name, notes.append)
    return _judged(name, checking)._replace(notes=tuple(notes))


def _check_json(document: str) -> Proof:
    log = _parsed(document.rstrip())
    if cause := limits.outsized_log(log):
        raise UnknownFormatError(cause)
    return check(log)


def _parsed(document: str) -> Any:
    """Values are counted first, since parsed they can take thirty times the room of their text."""
    if document.count(",") > limits.VALUES:
        raise UnknownFormatError(limits.too_many("the log", limits.VALUES, "values"))
    if document.count("[") + document.count("{") > limits.LOG_BRANCHES:
        cause = limits.too_many("the log", limits.LOG_BRANCHES, "lists and objects")
        raise UnknownFormatError(cause)
    try:
        return json.loads(document)
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in document else ""
        cause = f"{line}column {error.colno}: not JSON ({error.msg.removesuffix(' at')})"
    except (RecursionError, ValueError):
        cause = "its lists nest too deeply, or a number is too long"
    raise UnknownFormatError(f"{cause}; {_EXPECTED}")


def _documents(text: TextIO, name: str, idle: limits.Idle) -> Iterator[tuple[str, str]]:
    """Each log's place and text: a line at a time, or the whole file if it is one log."""
    lines = ((number, line) for number, line in _lines(text, name, idle) if line.strip())
    start = list(islice(lines, 1))
    if not start:
        raise InputError(f"{name}: the file is empty; {_EXPECTED}")
    number, first = start[0]
    if not name.lower().endswith(".jsonl"):
        if _is_json(first):
            start += islice(lines, 1)
        if len(start) == 1:
            rest = text.read(limits.FILE_BYTES)
            yield name, _within_limit("\n" * (number - 1) + first + rest, name)
            return
    for number, line in chain(start, lines):
        yield f"{name}:{number}", line


def _is_json(line: str) -> bool:
    try:
        _parsed(line)
    except UnknownFormatError:
        return False
    return True


def _lines(text: TextIO, name: str, idle: limits.Idle) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(partial(text.readline, limits.FILE_BYTES + 1), ""), 1):
        try:
            idle.spend(number)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        yield number, _within_limit(line, name)


def _within_limit(document: str, name: str) -> str:
    if len(document) > limits.FILE_BYTES:
        raise InputError(f"{name}: {limits.too_large('a log', limits.FILE_BYTES)}")
    return document
