"""Exit codes, and the lines that commands print. No text of a user's can steer the terminal."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from workbench.errors import Notice
from workbench.files.safe_text import printable

__all__ = ["ANSWER_IS_NO", "UNUSABLE", "notices_shown", "printable", "remark", "show", "warn"]

ANSWER_IS_NO = 1
UNUSABLE = 2


def show(*lines: str) -> None:
    """Print lines on standard output."""
    for line in lines:
        print(printable(line))


def remark(*lines: str) -> None:
    """Print lines on standard error, beside the result."""
    for line in lines:
        print(printable(line), file=sys.stderr)


def warn(message: str, level: str = "warning") -> None:
    remark(f"{level}: {message}")


@contextmanager
def notices_shown() -> Iterator[None]:
    """Print each `Notice` as a line like the command's other warnings."""
    usual = warnings.showwarning

    def shown(message: Warning | str, *details: Any, **more: Any) -> None:
        if isinstance(message, Notice):
            warn(str(message))
        else:
            usual(message, *details, **more)

    with warnings.catch_warnings(action="always", category=Notice):
        warnings.showwarning = shown
        yield
