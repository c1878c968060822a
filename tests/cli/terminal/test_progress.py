import io
import sys
import threading
import time

import pytest

from workbench.cli.terminal import progress as module
from workbench.cli.terminal.progress import bar_text, progress


class Screen(io.StringIO):
    def isatty(self):
        return True

    def wait_for(self, text):
        for _ in range(2000):
            if text in self.getvalue():
                return
            time.sleep(0.01)
        raise AssertionError(f"{text!r} never appeared")

    def lines(self):
        """What a person sees, once each carriage return has had its effect."""
        seen = []
        for line in self.getvalue().split("\n"):
            shown = ""
            for part in line.split("\r"):
                shown = part + shown[len(part) :]
            seen.append(shown.rstrip())
        return seen


@pytest.fixture
def screen(monkeypatch):
    monkeypatch.setattr(module, "QUIET_SECONDS", 0)
    monkeypatch.setattr(module, "_REDRAW_SECONDS", 0.002)
    monkeypatch.setenv("TERM", "xterm")

    def screen(*streams):
        screen = Screen()
        for name in streams:
            monkeypatch.setattr(sys, name, screen)
        return screen

    return screen


def test_the_bar_shows_the_share_done_or_pulses():
    assert bar_text(500, 2000, 65) == "[######------------------] 500 of 2,000 puzzles  1:05"
    assert bar_text(9, 3, 0, "file").startswith("[" + "#" * 24 + "] 9 of 3 files")
    assert bar_text(1, None, 0) == "[######------------------] 1 puzzle  0:00"
    assert bar_text(2, None, 1.85) == "[------------------######] 2 puzzles  0:01"


def test_output_goes_above_the_bar_which_leaves_no_trace(screen):
    shown = screen("stdout", "stderr")
    with progress("ab", 2) as letters:
        for number, letter in enumerate(letters, 1):
            shown.wait_for(f"{number} of 2 puzzles")
            print(letter, end="")
            time.sleep(0.02)  # The bar must not draw over half a line.
            print("!", file=sys.stderr)
            assert sys.stdout.isatty()
    assert shown.lines() == ["a!", "b!", ""]


def test_piped_output_is_left_alone_and_an_error_clears_the_bar(screen, capsys):
    def interrupted():
        with progress("ab") as letters:
            print(next(letters))
            shown.wait_for("1 puzzle")
            raise KeyboardInterrupt

    shown, threads = screen("stderr"), set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert capsys.readouterr().out == "a\n"
    assert shown.lines() == [""]
    assert set(threading.enumerate()) <= threads


@pytest.mark.parametrize("reason", ["pipe", "dumb terminal", "quick work"])
def test_there_is_no_bar_for_a(screen, monkeypatch, reason):
    shown = screen("stderr")
    if reason == "pipe":
        shown.isatty = lambda: False
    elif reason == "dumb terminal":
        monkeypatch.setenv("TERM", "dumb")
    else:
        monkeypatch.setattr(module, "QUIET_SECONDS", 3600)
    with progress("ab") as letters:
        time.sleep(0.05)
        assert list(letters) == ["a", "b"]
    assert shown.getvalue() == ""
