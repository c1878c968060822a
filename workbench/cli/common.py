"""What every command does alike: take its input, warn, and exit."""

import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from workbench.errors import InputError
from workbench.files import BackupWarning
from workbench.grid import Puzzle, Unreadable
from workbench.reading import read
from workbench.text import counted, printable

ANSWER_IS_NO = 1
UNUSABLE = 2

_LOCK_PREFIXES = (
    "~$",
    ".~lock.",
    "._",
)  # Of Excel, of LibreOffice, and macOS's file of attributes.


def warn(message: str, level: str = "warning") -> None:
    """Print one line on standard error."""
    print(f"{level}: {printable(message)}", file=sys.stderr)


@contextmanager
def backups_announced() -> Iterator[None]:
    """Print each `BackupWarning` as a line like the command's other warnings."""
    usual = warnings.showwarning

    def show(message: Warning | str, *details: Any, **more: Any) -> None:
        if isinstance(message, BackupWarning):
            warn(str(message))
        else:
            usual(message, *details, **more)

    with warnings.catch_warnings(action="always", category=BackupWarning):
        warnings.showwarning = show
        yield


def without_lock_files(sources: Sequence[str]) -> Sequence[str]:
    """The inputs less the lock files that a wildcard brings in, unless there is nothing else."""
    others = [
        source
        for source in sources
        if not (Path(source).name.startswith(_LOCK_PREFIXES) and os.path.lexists(source))
    ]
    return others or sources


def each_puzzle(
    sources: Sequence[str] | None,
    number: int | None = None,
    sheet: str | None = None,
    cells: str | None = None,
) -> Iterator[Puzzle | Unreadable]:
    """Stream the puzzles of all the inputs, or only the one that `--puzzle` picks."""
    sources = without_lock_files(sources or ["-"])
    if "-" in sources and sys.stdin and sys.stdin.isatty():
        warn("type or paste a puzzle, then press Ctrl-D (on Windows, Ctrl-Z and Enter)", "note")
    items = (item for source in sources for item in read(source, sheet=sheet, cells=cells))
    if number is None:
        yield from items
        return
    seen = 0
    for seen, item in enumerate(items, 1):
        if seen == number:
            yield item
            return
    raise InputError(f"--puzzle {number}: the input holds only {counted(seen, 'puzzle')}")


def one_puzzle(source: str, number: int | None, sheet: str | None, cells: str | None) -> Puzzle:
    """The input's only puzzle, or the one that `--puzzle` picks. The reader's notes are shown."""
    first, *others = islice(each_puzzle([source], number, sheet, cells), 2)
    for item in (first, *others):
        if isinstance(item, Unreadable):
            raise InputError(str(item))
    if others:
        raise InputError(f"{others[0].source}: a second puzzle; choose one with --puzzle N")
    assert isinstance(first, Puzzle)
    for note in first.notes:
        warn(f"{first.source}: {note}", "note")
    return first
