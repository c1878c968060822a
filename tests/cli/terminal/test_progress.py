import io
import re
import sys
import time

import pytest

from workbench.cli.terminal import progress as module
from workbench.cli.terminal.lines import print_lines
from workbench.cli.terminal.progress import progress

ERASE_LINE, SHOW_CURSOR = "\x1b[2K", "\x1b[?25h"


class Screen(io.StringIO):
    def isatty(self):
        return True

    def wait_for(self, text):
        for _ in range(2000):
            if text in re.sub(r"\x1b\[[\d;]*m", "", self.getvalue()):
                return
            time.sleep(0.01)
        raise AssertionError(f"{text!r} never appeared")


@pytest.fixture
def screen(monkeypatch):
    monkeypatch.setattr(module, "QUIET_SECONDS", 0)
    monkeypatch.setenv("TERM", "xterm")

    def screen(*streams):
        screen = Screen()
        for name in streams:
            monkeypatch.setattr(sys, name, screen)
        return screen

    return screen


@pytest.mark.parametrize(
    "write",
    [lambda line: print(line, end=""), lambda line: print_lines([line])],
    ids=["print", "rows"],
)
def test_output_goes_above_the_bar_unchanged(screen, write):
    shown, long = screen("stdout", "stderr"), "[bold] :smile: " * 20 + "end"
    with progress("ab", 2) as letters:
        for number, letter in enumerate(letters, 1):
            shown.wait_for(f"{number}/2 puzzles")
            write(f"{letter} {long}\n")
    assert all(f"{ERASE_LINE}{letter} {long}\n" in shown.getvalue() for letter in "ab")
    assert shown.getvalue().endswith(ERASE_LINE)


def test_piped_output_is_left_alone_and_an_error_clears_the_bar(screen, capsys):
    def interrupted():
        with progress("ab") as letters:
            first = next(letters)
            shown.wait_for("1/? puzzles")
            print(first)
            raise KeyboardInterrupt

    shown = screen("stderr")
    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert capsys.readouterr().out == "a\n"
    assert SHOW_CURSOR in shown.getvalue()
    assert shown.getvalue().endswith(ERASE_LINE)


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
