"""Verify saved proofs: a JSON log, a file with a log on each line, or an audit workbook."""

import io
import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple

from workbench.api import indexed_folders
from workbench.errors import InputError
from workbench.files.writing import (
    STDIN,
    StrPath,
    is_backup,
    is_lock_file,
    standard_input,
)
from workbench.grid import Puzzle, Shape
from workbench.proof.checker import Proof, ProofError, UnknownFormatError, check, rules_in
from workbench.proof.record import puzzle_in
from workbench.reading import limits
from workbench.reading.json_logs import log_texts, parsed_log
from workbench.wording import audit_index as say
from workbench.wording.causes import jobs as causes
from workbench.wording.causes.reading import CANNOT_READ, LOG_EXPECTED
from workbench.wording.messages import placed
from workbench.wording.proofs import UNCHECKED_HOUSES

if TYPE_CHECKING:
    from workbench.excel.audit_index import Listed
    from workbench.report import Report

__all__ = ["ProofError", "Proved", "Verification", "verifications", "verify"]

_ZIP = b"PK"
_PAGES = (b"%pdf", b"<!do")  # How a handout and a lesson page start.
_SUFFIXES = (".xlsx", ".json", ".jsonl")


class Proved(NamedTuple):
    """A proof, the houses that it is for, and what else its workbook shows.

    `trail` is what a reader must hear first of a person's solve: how many moves were wrong.
    """

    proof: Proof
    shape: Shape
    unchecked: str = ""
    trail: str = ""


class Verification(NamedTuple):
    """What came of one log. `source` is its file, with the line if there is a log on each.

    An `InputError` is the outcome of what is no log. It names its place itself.
    """

    source: str
    outcome: Proved | ProofError | InputError
    notes: tuple[str, ...] = ()  # What a reader should know, whatever the outcome.


def verify(
    log: "StrPath | Iterable[StrPath] | bytes | Mapping[str, Any] | Report",
    *,
    allow_open: bool = False,
) -> list[Proof]:
    """What a log proves: one `Proof` for each log of a file or its bytes, or for a log in memory.

    It also takes a folder, or several files and folders, as `workbench verify` does.
    Raises `ProofError` at the first proof that fails, and `InputError` if it is given no log. An
    open log, which proves its steps but no verdict, fails unless `allow_open` is set.

    >>> from workbench import audit
    >>> log = audit("12..3..2.14.4..1").to_dict()
    >>> verify(log | {"steps": log["steps"][:-1]})
    Traceback (most recent call last):
    workbench.proof.checker.ProofError: ...
    """
    if isinstance(log, str) and log.lstrip().startswith('{"'):
        raise InputError(causes.LOG_AS_TEXT())
    if isinstance(log, bytes):
        found = verifications(log, allow_open)
    elif isinstance(log, str | os.PathLike | Iterable) and not isinstance(log, Mapping):
        paths: list[Any] = [log] if isinstance(log, str | os.PathLike) else list(log)
        if not paths or not all(isinstance(each, str | os.PathLike) for each in paths):
            raise InputError(causes.NO_LOGS())
        found = verifications(paths, allow_open)
    else:
        data = dict(log) if isinstance(log, Mapping) else log.to_dict()
        found = iter([_judged("", lambda: _check_log(data), allow_open)])
    proofs = []
    for source, outcome, _ in found:
        if isinstance(outcome, ProofError):
            outcome.args = (placed(source, str(outcome)),)
        if isinstance(outcome, Exception):
            raise outcome
        proofs.append(outcome.proof)
    return proofs


def verifications(
    given: Sequence[StrPath] | bytes, allow_open: bool = False, name: str = "<file>"
) -> Iterator[Verification]:
    """Check, one at a time, the logs of files and folders, or of the bytes that have this `name`.

    "-" is standard input. Workbooks are held to an index that is beside them.
    """
    if isinstance(given, bytes):
        yield from _in_file(given, name, allow_open)
        return
    files = _log_files(given)
    found = {file: indexed_folders.listed_in(Path(file)) for file in files}
    indexes = {Path(file).parent: rows for file, rows in found.items() if rows is not None}
    if len(given) == 1 and files == list(given):
        found, indexes = {}, {}  # An index alone is no proof.
    for file in (each for each in files if found.get(each) is None):
        path = Path(file)
        index = indexes.get(path.parent) if path.suffix.lower() == ".xlsx" else None
        for verification in _in_file(file, STDIN if file == "-" else os.fspath(file), allow_open):
            yield verification if index is None else _held_to(index, path, verification)
    for folder, index in indexes.items():
        for path in indexed_folders.missing(folder, index):
            yield Verification(os.fspath(path), ProofError(say.MISSING))
        if not index:
            name = os.fspath(folder / indexed_folders.INDEX_FILE)
            yield Verification(name, InputError(say.EMPTY, name))


def _held_to(index: "list[Listed]", path: Path, verification: Verification) -> Verification:
    proved = verification.outcome
    if not isinstance(proved, Proved):
        return verification
    puzzle = Puzzle(proved.proof.puzzle, shape=proved.shape)
    if cause := indexed_folders.disagreement(path, puzzle, proved.proof.verdict, index):
        return verification._replace(outcome=ProofError(cause))
    if index[0].puzzle is None and index[0].file == path.name:  # Said once for a folder.
        return verification._replace(notes=(*verification.notes, say.NO_PUZZLES))
    return verification


def _log_files(paths: Sequence[StrPath]) -> list[StrPath]:
    """The files to verify, with a folder's logs and workbooks, at any depth, in its place.

    Lock files and backups are left out, unless nothing else is named.
    """
    found: list[StrPath] = []
    for path in paths:
        if path != "-" and os.path.isdir(path):  # noqa: PTH112 - Path("") is a folder.
            within = (each for each in Path(path).rglob("*") if each.suffix.lower() in _SUFFIXES)
            logs = sorted(each for each in within if each.is_file() and _may_be_log(each))
            found += logs or [path]  # To find nothing is no pass.
        elif _may_be_log(Path(path)):
            found.append(path)
    return found or list(paths)


def _may_be_log(path: Path) -> bool:
    return not (is_lock_file(path) or is_backup(path))


def _in_file(file: StrPath | bytes, name: str, allow_open: bool) -> Iterator[Verification]:
    """The content tells the kind of file, so that a pipe or a wrong suffix does no harm."""
    try:
        with io.BufferedReader(_opened(file, name)) as stream:
            head = stream.peek(4)[:4]
            if head.startswith(_ZIP):
                yield _workbook_verification(stream, name, allow_open)
                return
            if head.lower() in _PAGES:
                raise InputError(LOG_EXPECTED(cause=causes.IS_PAGE()), name)
            # Evidence is ASCII: a byte that cannot be decoded spoils a sentence, or fails a step.
            text = io.TextIOWrapper(stream, json.detect_encoding(head), errors="replace")
            idle = limits.Idle()
            for place, document in log_texts(text, name, idle):
                verification = _judged(place, partial(_check_json, document), allow_open)
                if not isinstance(verification.outcome, InputError):
                    idle.reset()
                yield verification
    except OSError as error:
        yield Verification(name, InputError(CANNOT_READ(cause=error.strerror or error), name))
    except InputError as error:
        yield Verification(name, error)


def _opened(file: StrPath | bytes, name: str) -> Any:
    if isinstance(file, bytes):
        return io.BytesIO(file)
    if file == "-":
        return standard_input()
    if os.path.isdir(file):  # noqa: PTH112
        raise InputError(LOG_EXPECTED(cause=causes.FOLDER_WITHOUT_LOGS()), name)
    try:
        return limits.open_binary(file)
    except InputError as error:
        raise InputError(error.cause, name) from error


def _judged(source: str, checking: Callable[[], Proved], allow_open: bool) -> Verification:
    try:
        proved = checking()
    except ProofError as error:
        return Verification(source, error)
    except UnknownFormatError as error:
        return Verification(source, InputError(error.args[0], source))
    if proved.proof.verdict == "open" and not allow_open:
        return Verification(source, ProofError(causes.STILL_OPEN()))
    return Verification(source, proved)


def _workbook_verification(stream: BinaryIO, name: str, allow_open: bool) -> Verification:
    from workbench.api import trail_verifying
    from workbench.excel.verifying import check_workbook

    notes: list[str] = []

    def checking() -> Proved:
        data = stream.read(limits.FILE_BYTES + 1)
        proof, shape, unchecked = check_workbook(data, name, notes.append)
        trail = trail_verifying.in_workbook(data, name, Puzzle(proof.puzzle, shape=shape))
        return Proved(proof, shape, unchecked, trail)

    return _judged(name, checking, allow_open)._replace(notes=tuple(notes))


def _check_json(document: str) -> Proved:
    log = parsed_log(document.rstrip())
    if cause := limits.outsized_log(log):
        raise UnknownFormatError(cause)
    return _check_log(log)


def _check_log(log: Any) -> Proved:
    proof, ignored = check(log), ({"regions", "extra"} & log.keys()) - rules_in(log).keys()
    puzzle, trail = puzzle_in(log), ""
    if "trail" in log or log.get("order") == "person":
        from workbench.api import trail_verifying

        trail = trail_verifying.in_log(log, puzzle)
    return Proved(proof, puzzle.shape, UNCHECKED_HOUSES if ignored else "", trail)
