"""Write a file whole or not at all, and never over an input."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Literal

from workbench.errors import InputError

StrPath = str | os.PathLike[str]
Paper = Literal["a4", "letter"]  # What a file is laid out to print on.


@contextmanager
def writing(path: StrPath) -> Iterator[BinaryIO]:
    """Open a draft beside `path`, which takes its place only if the block ends well."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as stream:
            yield stream
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except BrokenPipeError:
        raise  # Standard output was closed while the file was in the making: no fault of the file.
    except OSError as error:
        raise InputError(f"{os.fspath(path)}: cannot be written: {_cause(error)}") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_file(path: StrPath, content: bytes) -> None:
    """Replace the file at `path` with `content`, or leave it as it was."""
    with writing(path) as stream:
        stream.write(content)


def refuse_overwrite(output: StrPath, inputs: Iterable[StrPath]) -> None:
    """Raise if `output` is one of `inputs`, under any name. "-" is standard input."""
    for source in inputs:
        try:
            theirs = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
            same = os.path.samestat(Path(output).stat(), theirs)
        except (OSError, ValueError):  # One of them is no file, so nothing can be lost.
            continue
        if same:
            raise InputError(f"{os.fspath(output)}: this is the input; choose another name")


def vet_output(output: StrPath, inputs: Iterable[StrPath]) -> None:
    """Refuse a name that cannot be written now, not after long work."""
    refuse_overwrite(output, inputs)
    if not Path(output).parent.is_dir():
        raise InputError(f"{os.fspath(output)}: cannot be written: its folder does not exist")
    if Path(output).is_dir():
        raise InputError(f"{os.fspath(output)}: cannot be written: it is a folder")


def _cause(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return "permission denied. If it is open in Excel or another program, close it first"
    if isinstance(error, FileNotFoundError):
        return "its folder does not exist"
    return (error.strerror or str(error)).lower()
