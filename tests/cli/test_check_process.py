"""`check` as a real process: on a terminal, interrupted, and with its pipe closed."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.support import ROOT

pty = pytest.importorskip("pty", reason="these tests need a Unix system")

EASY = "12..3..2.14.4..1\n"
ENDLESS = ["--count-to", str(10**15)]  # On an empty grid.


@contextmanager
def started(*arguments, stderr=subprocess.PIPE):
    """The command in a process group of its own, as a shell starts it."""
    with subprocess.Popen(
        [sys.executable, "-m", "workbench", "check", *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=stderr,
        cwd=ROOT,
        env={**os.environ, "TERM": "xterm"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


def ending(process):
    """The exit code and standard error. Workers hold that pipe too, so this waits for them all."""
    _, errors = process.communicate(timeout=60)
    return process.returncode, errors


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_closed_pipe_ends_quietly(tmp_path, jobs):
    (book := tmp_path / "book.txt").write_text(EASY * 20_000)
    with started(book, "--format", "csv", "--jobs", jobs) as process:
        assert process.stdout.readline().startswith(b"source,")
        process.stdout.close()
        assert ending(process) == (141, b"")


def test_a_closed_pipe_does_not_cost_the_report(tmp_path):
    (book := tmp_path / "book.txt").write_text(EASY * 3)
    with started(book, "-o", tmp_path / "report.csv") as process:
        process.stdout.close()
        assert ending(process) == (141, b"")
    assert len((tmp_path / "report.csv").read_text().splitlines()) == 4


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_terminal_shows_a_bar_and_ctrl_c_leaves_nothing(tmp_path, jobs):
    (report := tmp_path / "report.xlsx").write_text("the old report")
    ours, theirs = pty.openpty()
    arguments = ("." * 81, *ENDLESS, "-o", report, "--jobs", jobs)
    with started(*arguments, stderr=theirs) as process, os.fdopen(ours, "rb", 0) as screen:
        os.close(theirs)
        shown = b""
        while b"0/1" not in shown:
            assert len(shown) < 100_000, "the bar never showed its count"
            shown += screen.read(1000)
        os.killpg(process.pid, signal.SIGINT)
        reader = ThreadPoolExecutor(1)  # A terminal that nobody reads fills up, and stops the bar.
        rest = reader.submit(read_to_the_end, screen)
        assert ending(process) == (130, None)
        shown += rest.result()
        reader.shutdown()
    assert shown.count(b"\n") == 1  # Rich ends the bar's line, then goes up and erases it.
    assert shown.endswith(b"\x1b[1A\x1b[2K")
    assert b"\x1b[?25h" in shown  # The cursor is back.
    assert list(tmp_path.iterdir()) == [report]
    assert report.read_text() == "the old report"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_busy_workers_end_with_the_command(tmp_path, stop):
    (book := tmp_path / "book.txt").write_text(EASY * 100_000 + "." * 81)
    with started(book, *ENDLESS, "--format", "csv", "--jobs", 2) as process:
        for _ in range(1000):
            assert process.stdout.readline()
        process.send_signal(stop)
        code, errors = ending(process)
    assert (code, errors) == (130, b"") if stop == signal.SIGINT else code == -stop


def read_to_the_end(screen):
    rest = b""
    try:
        while more := screen.read(1000):
            rest += more
    except OSError:  # So Linux says that every process has let go of the terminal.
        pass
    return rest
