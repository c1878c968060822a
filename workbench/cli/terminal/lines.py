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
    is_screen = sys.stdout.isatty()
    clock, due = time.monotonic, 0.0

    def send() -> None:
        text = "".join(block)
        block.clear()
        sys.stdout.write(text)
        sys.stdout.flush()

    try:
        for line in lines:
            block.append(line)
            at_once = is_screen and not hasattr(sys.stdout, "rich_proxied_file")
            if at_once or len(block) >= _BLOCK or len(line) > _LONG or clock() > due:
                send()
                due = clock() + _FLUSH_SECONDS
    finally:
        send()
