"""Verify saved proofs: a JSON log, a file with a log on each line, or an audit workbook."""

import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple

from workbench.api import indexed_folders
from workbench.errors import InputError
from workbench.files.writing import LOCK_PREFIXES, StrPath
from workbench.grid import Puzzle, Shape
from workbench.proof.checker import Proof, ProofError, UnknownFormatError, check, rules_in
from workbench.proof.record import puzzle_in
from workbench.reading import limits
from workbench.reading.json_logs import EXPECTED, log_texts, parsed_log
from workbench.wording import audit_index as say
from workbench.wording.proofs import STILL_OPEN, UNCHECKED_HOUSES

if TYPE_CHECKING:
    from workbench.excel.audit_index import Listed
    from workbench.report import Report

_ZIP = b"PK"
_PAGES = (b"%pdf", b"<!do")  # How a handout and a lesson page start.
_SUFFIXES = (".xlsx", ".json", ".jsonl")
_BACKUP = re.compile(r"\.bak\d*")


class Proved(NamedTuple):
    """A proof, the houses that it is for, and what else its workbook shows.

    `trail` is what a reader must hear first of a person's solve: how many moves were wrong.
    """

    proof: Proof
    shape: Shape
    unchecked: str = ""
    trail: str = ""


class Verification(NamedTuple):
    """What came of one log. `source` is its file, with the line if there is a log on each."""

    source: str
    outcome: Proved | ProofError | UnknownFormatError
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
        raise InputError("this is the text of a log; give its path, or what `json.loads` makes")
    if isinstance(log, bytes):
        return verify_file(log, allow_open)
    if isinstance(log, str | os.PathLike | Iterable) and not isinstance(log, Mapping):
        paths: list[Any] = [log] if isinstance(log, str | os.PathLike) else list(log)
        if not paths or not all(isinstance(each, str | os.PathLike) for each in paths):
            raise InputError("verify takes one log, or the paths of files and folders")
        return _proofs(verifications_in(paths, allow_open))
    try:
        proved = _check_log(dict(log) if isinstance(log, Mapping) else log.to_dict())
        return [_closed(proved.proof, allow_open)]
    except UnknownFormatError as error:
        raise InputError(str(error)) from error


def verifications_in(
    paths: Sequence[StrPath], allow_open: bool = False
) -> Iterator[Verification | InputError]:
    """Check the logs of files and folders. Workbooks are held to an index that is beside them."""
    files = _log_files(paths)
    found = {file: indexed_folders.listed_in(Path(file)) for file in files}
    indexes = {Path(file).parent: rows for file, rows in found.items() if rows is not None}
    if len(paths) == 1 and files == list(paths):
        found, indexes = {}, {}  # An index alone is no proof.
    for file in (each for each in files if found.get(each) is None):
        path = Path(file)
        index = indexes.get(path.parent) if path.suffix.lower() == ".xlsx" else None
        try:
            for verification in verifications(file, allow_open):
                yield verification if index is None else _held_to(index, path, verification)
        except InputError as error:
            yield error
    for folder, index in indexes.items():
        for path in indexed_folders.missing(folder, index):
            yield Verification(os.fspath(path), ProofError(say.MISSING))
        if not index:
            yield InputError(f"{folder / indexed_folders.INDEX_FILE}: {say.EMPTY}")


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
    is_beside_work = path.name.startswith(LOCK_PREFIXES) or _BACKUP.fullmatch(path.suffix)
    return not (is_beside_work and os.path.lexists(path))


def verify_file(path: StrPath | bytes, allow_open: bool = False) -> list[Proof]:
    """What each log of a file proves. An error names the place and the cause."""
    return _proofs(verifications(path, allow_open))


def _proofs(found: Iterable[Verification | InputError]) -> list[Proof]:
    proofs = []
    for each in found:
        if isinstance(each, InputError):
            raise each
        source, outcome, _ = each
        if isinstance(outcome, UnknownFormatError):
            raise InputError(f"{source}: {outcome}") from outcome
        if isinstance(outcome, ProofError):
            outcome.args = (f"{source}: {outcome}",)
            raise outcome
        proofs.append(outcome.proof)
    return proofs


def verifications(path: StrPath | bytes, allow_open: bool = False) -> Iterator[Verification]:
    """Check the logs of a file, of its bytes, or of standard input for `-`, one at a time.

    The content tells the kind of file, so that a pipe or a wrong suffix does no harm.
    """
    name, source = _opened(path)
    try:
        with io.BufferedReader(source) as stream:
            head = stream.peek(4)[:4]
            if head.startswith(_ZIP):
                yield _workbook_verification(stream, name, allow_open)
                return
            if head.lower() in _PAGES:
                raise InputError(f"{name}: a PDF or a web page cannot be verified; {EXPECTED}")
            # Evidence is ASCII: a byte that cannot be decoded spoils a sentence, or fails a step.
            text = io.TextIOWrapper(stream, json.detect_encoding(head), errors="replace")
            idle = limits.Idle()
            for place, document in log_texts(text, name, idle):
                verification = _judged(place, partial(_check_json, document), allow_open)
                if not isinstance(verification.outcome, UnknownFormatError):
                    idle.reset()
                yield verification
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror or error}") from error


def _opened(path: StrPath | bytes) -> tuple[str, Any]:
    if isinstance(path, bytes):
        return "<file>", io.BytesIO(path)
    if path == "-":
        if sys.stdin is None:
            raise InputError("<stdin>: it is closed; name a file")
        return "<stdin>", sys.stdin.buffer
    if os.path.isdir(path):  # noqa: PTH112
        raise InputError(f"{os.fspath(path)}: this is a folder that holds no log; {EXPECTED}")
    try:
        return os.fspath(path), limits.open_binary(path)
    except InputError as error:
        raise InputError(f"{os.fspath(path)}: {error}") from error


def _closed(proof: Proof, allow_open: bool) -> Proof:
    if proof.verdict == "open" and not allow_open:
        raise ProofError(f"{STILL_OPEN}; --allow-open accepts that")
    return proof


def _judged(source: str, checking: Callable[[], Proved], allow_open: bool) -> Verification:
    try:
        proved = checking()
        _closed(proved.proof, allow_open)
        return Verification(source, proved)
    except (ProofError, UnknownFormatError) as error:
        return Verification(source, error)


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
