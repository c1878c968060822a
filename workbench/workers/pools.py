"""Processes on this machine and a Dask cluster, behind one executor interface."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple

from workbench.errors import InputError, Notice
from workbench.wording.causes import jobs as causes

CONNECT_SECONDS = 10
PATIENT_SECONDS = 3  # After so long with no result, a cluster is asked whether it has workers.

# In a worker: held except during a task. To die halfway through a reply would hang the pool.
_between_tasks = threading.Lock()


class Pool(NamedTuple):
    """An executor's `submit`, how many tasks it can run at once just now, and how to await one."""

    submit: Callable[[Callable[[Any], Any], Any], Future[Any]]
    width: Callable[[], int]
    result: Callable[[Future[Any]], Any] = Future.result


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
        raise InputError(causes.WORKER_LOST(), f"--jobs {jobs}") from error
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
        raise InputError(causes.NO_DASK()) from error
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # Failures are told once, below.
    try:
        if not address.strip():
            raise ValueError(causes.NO_ADDRESS())
        client: Any = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError) as error:
        raise InputError(causes.UNREACHED(cause=error), f"--scheduler {address}") from error
    executor = client.get_executor(pure=False)

    def ask(request: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return request(*arguments)
        except Exception as error:  # Dask has many ways to say that the scheduler has gone.
            raise CancelledError from error

    def threads() -> int:
        return sum(ask(client.nthreads).values())

    def result(future: Future[Any]) -> Any:
        """To wait is right, since workers may be on their way, but not in silence."""
        while not future.done():
            with suppress(TimeoutError):
                future.exception(PATIENT_SECONDS)
            if not future.done() and not threads():
                warnings.warn(causes.NO_WORKERS(address=address), Notice, stacklevel=1)
                break
        return future.result()

    with client:
        try:
            yield Pool(partial(ask, executor.submit), lambda: threads() or 1, result)
        except (CancelledError, KilledWorker) as error:
            raise InputError(causes.GIVEN_UP(), f"--scheduler {address}") from error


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
