"""Paths, standard input, folders and backups.

A file is written whole or not at all, never over an input, and with a backup of anyone's work.
"""

import os
import shutil
import stat
import sys
import unicodedata
import warnings
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, Literal, Protocol, TypeVar, get_args

from workbench.errors import InputError, Notice
from workbench.files.seals import is_sealed
from workbench.wording.causes import jobs as causes

StrPath = str | os.PathLike[str]
Target = StrPath | BinaryIO
Paper = Literal["a4", "letter"]  # What a file is laid out to print on.
Named = TypeVar("Named", bound=StrPath)

STDIN = "<stdin>"  # What messages call the input "-".
# Of Excel, of LibreOffice, and macOS's file of attributes.
LOCK_PREFIXES = ("~$", ".~lock.", "._")

_LONGEST_LABEL = 40  # Characters. At four bytes each, a name still fits any file system.


class BackupWarning(Notice):
    """A file that may be someone's work was replaced, and a copy of it was kept."""


class _Read(Protocol):
    @property
    def file(self) -> str: ...


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise InputError(causes.STDIN_CLOSED(), STDIN)
    return sys.stdin.buffer


def is_lock_file(path: StrPath) -> bool:
    return Path(path).name.startswith(LOCK_PREFIXES) and os.path.lexists(path)


def is_backup(path: StrPath) -> bool:
    return Path(path).suffix.rstrip("0123456789") == ".bak" and os.path.lexists(path)


def without_lock_files(paths: Sequence[Named]) -> Sequence[Named]:
    """The inputs less the lock files that a wildcard brings in, unless there is nothing else."""
    return [path for path in paths if not is_lock_file(path)] or paths


def files_of(puzzles: Iterable[_Read]) -> set[str]:
    """The files that some puzzles were read from."""
    return {puzzle.file for puzzle in puzzles if puzzle.file}


def format_of(target: Target, formats: Collection[str], asked: str | None = None) -> str:
    """The format that is asked for, or else the one that a path's suffix names."""
    if asked is None and isinstance(target, str | os.PathLike):
        asked = Path(target).suffix.lower()[1:]
        if asked not in formats:
            raise InputError(causes.WRONG_SUFFIX(suffixes=[f".{f}" for f in formats]), Path(target))
    if asked is None or asked not in formats:
        raise InputError(causes.WRONG_FORMAT(formats=list(map(repr, formats)), asked=asked))
    return asked


def vet_paper(paper: Paper) -> None:
    if paper not in get_args(Paper):
        raise InputError(causes.WRONG_PAPER(paper=paper))


def refuse_overwrite(output: StrPath, inputs: Iterable[StrPath]) -> None:
    """Raise if `output` is one of `inputs`, under any name. Standard input may be among them."""
    if any(_is_same_file(output, source) for source in inputs):
        raise InputError(causes.IS_INPUT(), os.fspath(output))


def refuse_existing(path: StrPath, *, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise InputError(causes.MAY_HOLD_WORK(), os.fspath(path))


def vet_output(output: StrPath, inputs: Iterable[StrPath], formats: Collection[str] = ()) -> None:
    """Refuse a name that cannot be written now, not after long work."""
    if formats:
        format_of(output, formats)
    refuse_overwrite(output, inputs)
    if not Path(output).parent.is_dir():
        raise _unwritten(output, causes.NO_FOLDER())
    if Path(output).is_dir():
        raise _unwritten(output, causes.IS_FOLDER())


def save(target: Target, content: bytes, puzzles: Iterable[_Read]) -> None:
    """Write the content, but never at the path of a file that the puzzles came from."""
    if isinstance(target, str | os.PathLike):
        refuse_overwrite(target, files_of(puzzles))
        write_file(target, content)
    else:
        target.write(content)


def write_file(path: StrPath, content: bytes) -> None:
    """Replace the file at `path` with `content`, or leave it as it was.

    The old file is first copied, with a `BackupWarning`, unless it is empty, the same as the new
    one, or a sealed audit. A pipe or a device is written to.
    """
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(content)
            return
        backup = _replace(Path(os.path.realpath(path)), content)
    except BrokenPipeError:
        raise  # The reader has gone: no fault of the file.
    except OSError as error:
        raise _unwritten(path, _cause(error)) from error
    if backup:
        shown = backup if Path(path).is_symlink() else Path(path).with_name(backup.name)
        message = causes.KEPT(path=os.fspath(path), backup=shown)
        warnings.warn(message, BackupWarning, stacklevel=_callers_level())


def set_aside(path: Path, *, remade: bool) -> None:
    """Turn an outdated file into a backup. A sealed audit that is being `remade` needs none."""
    try:
        if remade and is_sealed(path):
            path.unlink()
            return
        path.rename(backup := _backup_name(path))
    except OSError as error:
        raise InputError(causes.NOT_SET_ASIDE(cause=_cause(error)), path) from error
    message = causes.OUTDATED(path=path, backup=backup)
    warnings.warn(message, BackupWarning, stacklevel=_callers_level())


def file_stems(labels: Sequence[str]) -> list[str]:
    """A file's name, without a suffix, for each label: its number, then its letters and digits.

    The number keeps the names distinct and in order, and none can be a path or a device.

    >>> file_stems(["Zoë Li", "../Zoë Li", ""])
    ['1-Zoë-Li', '2-Zoë-Li', '3']
    """
    digits = len(str(len(labels)))
    return [
        "-".join([f"{number:0{digits}}", *_words(label)]) for number, label in enumerate(labels, 1)
    ]


def workbook_names(labels: Sequence[str]) -> list[str]:
    return [f"{stem}.xlsx" for stem in file_stems(labels)]


def vet_folder(
    folder: StrPath, names: Iterable[str], inputs: Collection[StrPath] = (), *, force: bool
) -> None:
    """Refuse a name that is one of the `inputs` or, without `force`, that exists."""
    for path in (Path(folder, name) for name in names):
        try:
            os.fsencode(path)
        except UnicodeEncodeError:
            raise _unwritten(path, causes.FOREIGN_LETTERS()) from None
        if not os.path.lexists(path):
            continue
        refuse_overwrite(path, inputs)
        if path.is_dir():
            raise _unwritten(path, causes.IS_FOLDER())
        refuse_existing(path, force=force)


def prepare_folder(
    folder: StrPath, names: Iterable[str], inputs: Collection[StrPath] = (), *, force: bool
) -> None:
    """Make the folder, and any within it that `names` have, if `vet_folder` accepts them."""
    names = list(names)
    vet_folder(folder, names, inputs, force=force)
    paths = [Path(folder, name) for name in names]
    for parent in sorted({Path(folder), *(path.parent for path in paths)}):
        try:
            parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = (error.strerror or str(error)).lower()
            raise InputError(causes.FOLDER_UNMADE(cause=cause), parent) from error


def write_folder(
    folder: StrPath, files: Mapping[str, bytes], inputs: Collection[StrPath] = (), *, force: bool
) -> None:
    """Write each content under its name, if `prepare_folder` accepts them all."""
    prepare_folder(folder, files, inputs, force=force)
    for name, content in files.items():
        write_file(Path(folder, name), content)


def _words(label: str) -> list[str]:
    """The runs of letters, accents and digits, in any script."""
    text = unicodedata.normalize("NFC", label)[:_LONGEST_LABEL]
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()


def _replace(target: Path, content: bytes) -> Path | None:
    """Write a draft beside `target` and move it into place. Returns the backup, if there is one."""
    draft, backup = target.with_name(f".{os.urandom(6).hex()}.part"), None
    try:
        with draft.open("xb") as stream:
            stream.write(content)
        if target.exists():
            shutil.copymode(target, draft)
            if _may_be_work(target, content):
                (name := _backup_name(target)).touch(0o600, exist_ok=False)
                backup = name
                shutil.copy2(target, backup)
        draft.replace(target)
    finally:
        if draft.exists():  # The old file is still in its place.
            _discard(draft)
            if backup:
                _discard(backup)
    return backup


def _may_be_work(target: Path, content: bytes) -> bool:
    size = target.stat().st_size
    if size == 0 or (size == len(content) and target.read_bytes() == content):
        return False
    return not is_sealed(target)


def _backup_name(target: Path) -> Path:
    """The first free name of `a.xlsx.bak`, `a.xlsx.bak2`, and so on."""
    names = (f"{target}.bak{number if number > 1 else ''}" for number in count(1))
    return Path(next(name for name in names if not os.path.lexists(name)))


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.chmod(stat.S_IRUSR | stat.S_IWUSR)  # Windows will not delete a read-only file.
    with suppress(OSError):
        path.unlink()


def _is_same_file(output: StrPath, source: StrPath) -> bool:
    try:
        written = Path(output).stat()
        read = os.fstat(sys.stdin.fileno()) if source in ("-", STDIN) else Path(source).stat()
    except (OSError, ValueError):  # One of them is no file, so nothing can be lost.
        return False
    if not stat.S_ISREG(written.st_mode):
        return False
    if written.st_ino and read.st_ino:
        return os.path.samestat(written, read)
    # A network drive's inodes may all be 0.
    return Path(output).resolve() == Path(source).resolve()


def _callers_level() -> int:
    """The `stacklevel` at which our caller's warning names the first line outside this package."""
    level, frame = 1, sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("workbench."):
        level, frame = level + 1, frame.f_back
    return level


def _unwritten(path: StrPath, cause: str) -> InputError:
    return InputError(causes.UNWRITTEN(cause=cause), os.fspath(path))


def _cause(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return causes.DENIED()
    if isinstance(error, FileNotFoundError):
        return causes.NO_FOLDER()
    return (error.strerror or str(error)).lower()
