"""Processes on this machine and a Dask cluster, behind one executor interface."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple

from workbench.errors import InputError

CONNECT_SECONDS = 10

# In a worker: held except during a task. To die halfway through a reply would hang the pool.
_between_tasks = threading.Lock()


class Pool(NamedTuple):
    """An executor's `submit`, and how many tasks it can run at once just now."""

    submit: Callable[[Callable[[Any], Any], Any], Future[Any]]
    width: Callable[[], int]


@contextmanager
def processes(jobs: int) -> Iterator[Pool]:
    """Spawned processes. They end with the block, even in mid-task, or if this process dies."""
    jobs = min(jobs, 61) if sys.platform == "win32" else jobs  # The most that Windows allows.
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(jobs, context, _start_worker, (lifeline,))

    def submit(work: Callable[[Any], Any], task: Any) -> Future[Any]:
        with _interrupts_held():  # This may start a worker, which inherits the hold.
            return executor.submit(_run, work, task)

    try:
        yield Pool(submit, lambda: jobs)
    except BrokenExecutor as error:
        raise InputError(
            f"--jobs {jobs}: a worker process was lost, perhaps for lack of memory; try fewer"
        ) from error
    finally:
        our_end.close()
        executor.shutdown(cancel_futures=True)
        lifeline.close()


@contextmanager
def cluster(address: str) -> Iterator[Pool]:
    """A Dask cluster. Its scheduler gives the tasks of a lost worker to the others."""
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise InputError(
            "--scheduler needs Dask: install the `cluster` extra, as in pip install '.[cluster]'"
        ) from error
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # Failures are told once, below.
    try:
        if not address.strip():
            raise ValueError("the address is empty")
        client: Any = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"--scheduler {address}: cannot reach the scheduler: {error}") from error
    executor = client.get_executor(pure=False)

    def ask(request: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return request(*arguments)
        except Exception as error:  # Dask has many ways to say that the scheduler has gone.
            raise CancelledError from error

    with client:
        try:
            yield Pool(
                partial(ask, executor.submit), lambda: sum(ask(client.nthreads).values()) or 1
            )
        except (CancelledError, KilledWorker) as error:
            raise InputError(f"--scheduler {address}: the cluster gave up the work") from error


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Put off Ctrl-C until the block ends, where the system can."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Connection) -> None:  # pragma: no cover (runs in the workers)
    def end_when_cut() -> None:
        wait([lifeline])
        _between_tasks.acquire(timeout=2)
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's business.
    _between_tasks.acquire()
    threading.Thread(target=end_when_cut, daemon=True).start()


def _run(work: Callable[[Any], Any], task: Any) -> Any:  # pragma: no cover (runs in the workers)
    _between_tasks.release()
    try:
        return work(task)
    finally:
        _between_tasks.acquire()
