"""A progress bar for long work. It shows on standard error, and only if that is a terminal.

Whatever is printed meanwhile goes above the bar, unchanged. Rich's bar is not used because it draws
itself again for every line printed: 5,000 rows take 5.2 s under it, and 0.02 s under this one.
"""

import os
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, TypeVar

from workbench.wording.messages import counted

Item = TypeVar("Item")

QUIET_SECONDS = 0.8  # Quicker work shows no bar.
_REDRAW_SECONDS = 0.1
_LENGTH = 24
_PULSE = 6


@contextmanager
def progress(
    items: Iterable[Item],
    total: int | None = None,
    noun: str = "puzzle",
    size: Callable[[Item], int] = lambda _: 1,
) -> Iterator[Iterator[Item]]:
    """The same items, counted on a bar as they are taken. Without a `total` the bar pulses.

    An item counts as its `size`. Leaving the block closes a generator, and so stops its workers.
    """

    def counting(report: Callable[[int], None]) -> Iterator[Item]:
        done = 0
        for item in items:
            done += size(item)
            report(done)
            yield item

    with ExitStack() as stack:
        if isinstance(items, Generator):
            stack.callback(items.close)
        yield counting(stack.enter_context(progress_bar(total, noun)))


@contextmanager
def progress_bar(total: int | None, noun: str) -> Iterator[Callable[[int], None]]:
    """A bar, and the function that tells it how many are done."""
    if not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        yield lambda _: None
        return
    with ExitStack() as stack:
        bar = _Bar(sys.stderr, total, noun)
        stack.enter_context(redirect_stderr(_AboveBar(sys.stderr, bar)))
        if sys.stdout.isatty():
            stack.enter_context(redirect_stdout(_AboveBar(sys.stdout, bar)))
        stack.callback(bar.finish)
        bar.start()
        yield bar.report


def bar_text(done: int, total: int | None, seconds: float, noun: str = "puzzle") -> str:
    """One state of the bar, in ASCII so that any console can show it."""
    if total:
        filled = "#" * (_LENGTH * min(done, total) // total)
        amount = f"{done:,} of {counted(total, noun)}"
    else:
        room = _LENGTH - _PULSE
        filled = "-" * abs((int(seconds / _REDRAW_SECONDS) + room) % (2 * room) - room)
        filled += "#" * _PULSE
        amount = counted(done, noun)
    minutes, rest = divmod(int(seconds), 60)
    return f"[{filled:-<{_LENGTH}}] {amount}  {minutes}:{rest:02}"


class _Bar(threading.Thread):
    def __init__(self, screen: TextIO, total: int | None, noun: str) -> None:
        super().__init__(daemon=True)
        self.screen = screen
        self.total = total
        self.noun = noun
        self.done = 0
        self.drawn = 0  # How many characters of the bar are on the screen.
        self.line_is_free = True
        self.lock = threading.RLock()
        self.finished = threading.Event()

    def report(self, done: int) -> None:
        self.done = done

    def run(self) -> None:
        start, pause = time.monotonic(), QUIET_SECONDS
        while not self.finished.wait(pause):
            pause = _REDRAW_SECONDS
            text = bar_text(self.done, self.total, time.monotonic() - start, self.noun)
            with self.lock:
                if self.line_is_free:
                    self.draw(text[: _columns(self.screen) - 1])

    def draw(self, text: str) -> None:
        """Replace the bar with `text`, and leave the cursor at the start of the line."""
        if text or self.drawn:
            self.screen.write(f"\r{text:<{self.drawn}}\r")
            self.screen.flush()
            self.drawn = len(text)

    def finish(self) -> None:
        self.finished.set()
        if self.is_alive():
            self.join()
        self.draw("")


class _AboveBar:
    """A stream that takes the bar away before it writes."""

    def __init__(self, stream: TextIO, bar: _Bar) -> None:
        self._stream = stream
        self._bar = bar

    def write(self, text: str) -> int:
        if text:
            with self._bar.lock:
                self._bar.draw("")
                self._stream.write(text)
                self._stream.flush()
                self._bar.line_is_free = text.endswith("\n")
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _columns(screen: TextIO) -> int:
    try:
        return os.get_terminal_size(screen.fileno()).columns or 80
    except OSError:
        return 80
