"""Rich's progress bar for long work. It shows on standard error, and only if that is a terminal."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

Item = TypeVar("Item")

QUIET_SECONDS = 0.8  # Quicker work shows no bar.


@contextmanager
def progress(
    items: Iterable[Item],
    total: int | None = None,
    noun: str = "puzzle",
    size: Callable[[Item], int] = lambda _: 1,
) -> Iterator[Iterator[Item]]:
    """The same items, counted on a bar as they are taken. Without a `total` the bar pulses.

    An item counts as its `size`. Leaving the block closes the items, and so stops their workers.
    """

    def counting(report: Callable[[int], None]) -> Iterator[Item]:
        done = 0
        for item in items:
            report(done := done + size(item))
            yield item

    with ExitStack() as stack:
        stack.callback(getattr(items, "close", tuple))
        yield counting(stack.enter_context(progress_bar(total, noun)))


@contextmanager
def progress_bar(total: int | None, noun: str = "puzzle") -> Iterator[Callable[[int], None]]:
    """A bar, and the function that tells it how many are done. What is printed goes above it."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from threading import Event, Thread

    from rich import get_console, reconfigure
    from rich import progress as rich

    reconfigure(stderr=True, soft_wrap=True)  # The bar is on Rich's shared console.
    bar = rich.Progress(
        *(rich.BarColumn(), rich.MofNCompleteColumn(), f"{noun}s", rich.TimeElapsedColumn()),
        transient=True,
        disable=not get_console().is_interactive,
        redirect_stdout=sys.stdout.isatty(),
    )
    task, done_with = bar.add_task(noun, total=total), Event()

    def show_later() -> None:
        # Ctrl-C must reach the main thread, which puts it off while it starts its workers.
        if hasattr(signal, "pthread_sigmask"):
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        if not done_with.wait(QUIET_SECONDS):
            bar.start()

    (start := Thread(target=show_later)).start()
    try:
        yield lambda done: bar.update(task, completed=done)
    finally:
        done_with.set()
        start.join()
        bar.live.stop()
