"""The server's engines. Each is a process, so that a job can be stopped at any point."""

import multiprocessing
import signal
from collections.abc import Generator
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import BoundedSemaphore

MOST_JOBS = 4  # At once. Others wait.

_PATIENCE = 0.1  # Seconds.
_SILENCE = ("", False)


class _Engine:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # To fork among threads is unsafe.
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=[theirs], daemon=True)
        self.process.start()
        theirs.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    from workbench.hosting.engine import answer

    with suppress(EOFError, OSError):  # The server has gone.
        while True:
            pipe.send((answer(pipe.recv_bytes(), lambda line: pipe.send((line, False))), True))


class Engines:
    """Engines that are kept between jobs. The last to finish goes next, as its caches are warm."""

    def __init__(self) -> None:
        self._idle: list[_Engine] = []
        self._turns = BoundedSemaphore(MOST_JOBS)

    def start_one(self) -> None:
        """Have an engine ready before it is asked for."""
        self._idle.append(_Engine())

    def replies(self, request: bytes) -> Generator[str, None, None]:
        """The replies to a request, with an empty one whenever the job is silent for a moment.

        To close the generator stops the job. If its engine dies, the replies end with no answer.
        """
        with self._turns:
            engine, answered = self._take(), False
            try:
                engine.pipe.send_bytes(request)
                while not answered:
                    line, answered = engine.pipe.recv() if engine.pipe.poll(_PATIENCE) else _SILENCE
                    if not answered:
                        yield line
            except (EOFError, OSError):
                return
            finally:
                if answered:
                    self._idle.append(engine)
                else:
                    engine.stop()
                    if not self._idle:
                        self.start_one()
        yield line

    def _take(self) -> _Engine:
        try:
            return self._idle.pop()
        except IndexError:
            return _Engine()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().stop()
