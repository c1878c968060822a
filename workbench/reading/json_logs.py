"""Split a file of JSON into its logs, and parse each within the limits."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, TextIO

from workbench.errors import InputError
from workbench.proof.checker import UnknownFormatError
from workbench.reading import limits
from workbench.wording.causes import excess
from workbench.wording.causes import reading as causes


def parsed_log(document: str) -> Any:
    """Values are counted first, since parsed they can take thirty times the room of their text."""
    if document.count(",") > limits.VALUES:
        raise UnknownFormatError(excess.LOG_VALUES(limit=limits.VALUES))
    if document.count("[") + document.count("{") > limits.LOG_BRANCHES:
        cause = excess.LOG_BRANCHES(limit=limits.LOG_BRANCHES)
        raise UnknownFormatError(cause)
    try:
        return json.loads(document)
    except json.JSONDecodeError as error:
        sentence = causes.NOT_JSON_ON_LINE if "\n" in document else causes.NOT_JSON
        cause = sentence(line=error.lineno, column=error.colno, cause=error.msg.removesuffix(" at"))
    except (RecursionError, ValueError):
        cause = causes.UNPARSABLE()
    raise UnknownFormatError(causes.LOG_EXPECTED(cause=cause))


def log_texts(text: TextIO, name: str, idle: limits.Idle) -> Iterator[tuple[str, str]]:
    """Each log's place and text: a line at a time, or the whole file if it is one log."""
    lines = ((number, line) for number, line in _lines(text, name, idle) if line.strip())
    start = list(islice(lines, 1))
    if not start:
        raise InputError(causes.LOG_EXPECTED(cause=causes.EMPTY_FILE()), name)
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
        parsed_log(line)
    except UnknownFormatError:
        return False
    return True


def _lines(text: TextIO, name: str, idle: limits.Idle) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(partial(text.readline, limits.FILE_BYTES + 1), ""), 1):
        try:
            idle.spend(number)
        except InputError as error:
            raise InputError(error.cause, name) from None
        yield number, _within_limit(line, name)


def _within_limit(document: str, name: str) -> str:
    if len(document) > limits.FILE_BYTES:
        raise InputError(excess.LOG(megabytes=limits.FILE_BYTES // limits.MB), name)
    return document
