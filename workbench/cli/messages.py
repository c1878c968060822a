"""Exit codes, and the warnings and errors that commands print."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from workbench.files.safe_text import printable
from workbench.files.writing import BackupWarning

ANSWER_IS_NO = 1
UNUSABLE = 2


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
