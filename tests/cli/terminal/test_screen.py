import io
import os
import re
import subprocess
import sys

import pytest

from tests.support import ROOT
from workbench.cli import main

SAMPLES = ROOT / "samples"
ESCAPE = re.compile("\x1b\\[[0-9;]*m")


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def shown(monkeypatch):
    """What a command puts on a terminal, at which the user presses `keys`."""

    def shown(*arguments, keys="", encoding="utf-8", **environment):
        for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
            monkeypatch.delenv(name, raising=False)
        usual = {"TERM": "xterm", "COLORTERM": "truecolor", "COLUMNS": "100"}
        for name, value in (usual | environment).items():
            monkeypatch.setenv(name, value)
        screen = Terminal(io.BytesIO(), encoding)
        monkeypatch.setattr(sys, "stdout", screen)
        monkeypatch.setattr(sys, "stdin", Terminal(io.BytesIO(keys.encode())))
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        assert not stop.value.code
        return screen.buffer.getvalue().decode(encoding)

    return shown


def test_explain_draws_presets_red_solved_cells_green_and_pairs_blue(monkeypatch):
    # In a process of its own, since Rich's styles keep the codes of the first terminal they meet.
    script = "import sys, workbench.cli; sys.stdout.isatty = lambda: True; workbench.cli.main()"
    monkeypatch.delenv("NO_COLOR", raising=False)
    text = subprocess.check_output(
        [sys.executable, "-c", script, "explain", SAMPLES / "pairs.txt"],
        env=os.environ | {"TERM": "xterm", "COLORTERM": "truecolor"},
        encoding="utf-8",
    )
    assert re.search("38;2;179;38;30;[0-9;]*m [1-9] ", text)
    assert re.search(r"38;2;0;117;58;[0-9;]*m\[[1-9]\]", text)
    assert re.search('38;2;11;79;196;[0-9;]*m"1 of 2" pair', text)


def test_a_terminal_gets_every_sentence_that_a_pipe_gets(run, shown):
    plain = run("explain", SAMPLES / "what-if.txt", "--all").out
    drawn = "".join(ESCAPE.sub("", shown("explain", SAMPLES / "what-if.txt", "--all")).split())
    assert all("".join(line.split()) in drawn for line in plain.splitlines())


def test_no_color_leaves_the_second_cues(shown):
    text = shown("explain", SAMPLES / "chains.txt", NO_COLOR="1")
    assert "\x1b" not in text
    assert re.search(r"379\* +1 +23-7", text)


def test_a_console_without_box_characters_gets_ascii(shown):
    text = shown("explain", SAMPLES / "several.txt", encoding="ascii", NO_COLOR="1")
    assert "+---" in text
    assert "\\u" not in text
    assert re.search(">[1-9]<", text)


@pytest.mark.parametrize("columns", [40, 53])
def test_pencil_marks_are_never_wrapped(shown, columns):
    text = shown("explain", SAMPLES / "chains.txt", COLUMNS=str(columns), NO_COLOR="1")
    assert "need a window" in text
    assert all(line.count("│") in (0, 4) for line in text.splitlines())


def test_a_label_is_not_markup(shown):
    text = shown("explain", "-", keys="12..3..2.14.4..1 A [bold]b :smile: c\n")
    assert "A [bold]b :smile: c" in text


@pytest.mark.parametrize(("keys", "stages"), [("q\n", 1), ("\nq\n", 2), ("\n\n", 3), ("", 1)])
def test_a_hint_waits_between_its_stages(shown, keys, stages):
    text = shown("hint", SAMPLES / "easy.txt", keys=keys)
    assert (
        re.findall("^(Where|Technique|Answer):", text, re.MULTILINE)
        == [
            "Where",
            "Technique",
            "Answer",
        ][:stages]
    )


def test_a_hint_draws_a_hard_move_and_marks_a_wrong_entry(shown):
    stalled = "5..4..6...1..68..56.425.83.1..5.69....5..216...61...52.4.6.57..26.93.584.59..4..6"
    assert "23-7" in shown("hint", stalled, "--stage", 3, NO_COLOR="1")
    assert ">5<" in shown("hint", stalled, "--entries", "r1c2=5")
