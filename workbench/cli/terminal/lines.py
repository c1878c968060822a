"""Stream lines to standard output."""

import sys
import time
from collections.abc import Iterable

_BLOCK = 128
_LONG = 8192  # Characters that are a block by themselves.
_FLUSH_SECONDS = 0.1


def print_lines(lines: Iterable[str]) -> None:
    """Print lines that have their ends. A pipe gets quick ones in blocks, and slow ones at once.

    So does a terminal under Rich's bar, which is drawn again at each write.
    """
    block: list[str] = []
    is_screen, clock, due = sys.stdout.isatty(), time.monotonic, 0.0
    try:
        for line in lines:
            block.append(line)
            is_full = len(block) >= _BLOCK or len(line) > _LONG
            if (not _is_under_bar() if is_screen else is_full) or clock() > due:
                _send(block)
                due = clock() + _FLUSH_SECONDS
    finally:
        _send(block)


def _is_under_bar() -> bool:
    return hasattr(sys.stdout, "rich_proxied_file")


def _send(block: list[str]) -> None:
    text = "".join(block)
    block.clear()
    if _is_under_bar():  # Rich would lay the text out, which takes 2 s for 50,000 rows.
        from rich import get_console
        from rich.segment import Segment, Segments

        get_console().print(Segments([Segment(text)]), crop=False)
    else:
        sys.stdout.write(text)
        sys.stdout.flush()
