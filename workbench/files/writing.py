"""Write a file whole or not at all, never over an input, and with a backup of anyone's work."""

import os
import shutil
import stat
import sys
import warnings
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal

from workbench.errors import InputError
from workbench.files.seals import is_sealed

StrPath = str | os.PathLike[str]
Paper = Literal["a4", "letter"]  # What a file is laid out to print on.

# Of Excel, of LibreOffice, and macOS's file of attributes.
LOCK_PREFIXES = ("~$", ".~lock.", "._")


class BackupWarning(UserWarning):
    """A file that may be someone's work was replaced, and a copy of it was kept."""


def write_file(path: StrPath, content: bytes) -> None:
    """Replace the file at `path` with `content`, or leave it as it was.

    The old file is first copied, with a `BackupWarning`, unless it is empty, the same as the new
    one, or a sealed audit. A pipe or a device is written to.
    """
    name, target = os.fspath(path), Path(os.path.realpath(path))
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(content)
            return
        backup = _replace(target, content)
    except BrokenPipeError:
        raise  # The reader has gone: no fault of the file.
    except OSError as error:
        raise InputError(f"{name}: cannot be written: {_cause(error)}") from error
    if backup:
        shown = backup if Path(path).is_symlink() else Path(path).with_name(backup.name)
        message = f"{name}: the old file may hold someone's work, so it is kept as {shown}"
        warnings.warn(message, BackupWarning, stacklevel=_callers_level())


def set_aside(path: Path, *, remade: bool) -> None:
    """Turn an outdated file into a backup. A sealed audit that is being `remade` needs none."""
    try:
        if remade and is_sealed(path):
            path.unlink()
            return
        path.rename(backup := _backup_name(path))
    except OSError as error:
        raise InputError(f"{path}: cannot be set aside: {_cause(error)}") from error
    message = f"{path}: this file is out of date, so it is kept as {backup}"
    warnings.warn(message, BackupWarning, stacklevel=_callers_level())


def refuse_overwrite(output: StrPath, inputs: Iterable[StrPath]) -> None:
    """Raise if `output` is one of `inputs`, under any name. "-" is standard input."""
    if any(_is_same_file(output, source) for source in inputs):
        raise InputError(f"{os.fspath(output)}: this is the input; choose another name")


def vet_output(output: StrPath, inputs: Iterable[StrPath]) -> None:
    """Refuse a name that cannot be written now, not after long work."""
    refuse_overwrite(output, inputs)
    if not Path(output).parent.is_dir():
        raise InputError(f"{os.fspath(output)}: cannot be written: its folder does not exist")
    if Path(output).is_dir():
        raise InputError(f"{os.fspath(output)}: cannot be written: it is a folder")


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
        read = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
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


def _cause(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return (
            "permission denied. If it is open in Excel or another program, close it first; "
            "if it is read-only, choose another name"
        )
    if isinstance(error, FileNotFoundError):
        return "its folder does not exist"
    return (error.strerror or str(error)).lower()
