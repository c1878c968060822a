import io
import json
import re
import sys

import pytest

from workbench.cli.terminal import tables
from workbench.cli.terminal.lines import print_lines
from workbench.cli.terminal.tables import print_rows
from workbench.errors import InputError

TONES = {"verdict": {"unique": "good"}}


@pytest.fixture
def screen(monkeypatch):
    """Call it to make standard output a colour terminal of some width."""

    def screen(columns):
        stream = io.StringIO()
        stream.isatty = lambda: True
        monkeypatch.setattr(sys, "stdout", stream)
        monkeypatch.setenv("COLUMNS", str(columns))
        monkeypatch.setenv("TERM", "xterm-256color")
        monkeypatch.setenv("NO_COLOR", "1")
        return stream

    return screen


def test_no_rows_leave_a_header_but_an_input_that_fails_leaves_nothing(capsys):
    def failing():
        raise InputError("broken")
        yield

    for form in ("csv", "table", "json"):
        with pytest.raises(InputError):
            print_rows("ab", failing(), form)
        assert capsys.readouterr().out == ""
    print_rows("ab", [], "csv")
    assert capsys.readouterr().out == "a,b\n"


def test_json_keeps_text_exactly_and_numbers_as_numbers(capsys):
    print_rows(["label", "score"], [("=é\x1b", 1.5), ("", 2)], "json")
    lines = capsys.readouterr().out.splitlines()
    assert list(map(json.loads, lines)) == [
        {"label": "=é\x1b", "score": 1.5},
        {"label": "", "score": 2},
    ]
    assert all(line.isprintable() for line in lines)


def test_a_piped_table_is_plain_and_in_line(capsys):
    rows = [("数独", "unique", ""), ("\x1b[2J", "none", "long " * 30), ("x" * 90, 3, "end")]
    print_rows(["label", "verdict", "note"], rows, tones=TONES)
    assert capsys.readouterr().out.splitlines() == [
        "label    verdict  note",
        "数独     unique",
        "\\x1b[2J  none     " + ("long " * 30).rstrip(),
        "x" * 90 + "  3        end",
    ]


def test_columns_grow_for_rows_that_come_late(capsys, monkeypatch):
    monkeypatch.setattr(tables, "_ROWS_TO_MEASURE", 1)
    print_rows("ab", [(1, 1), (100, 2), (3, 3)])
    assert capsys.readouterr().out == "a  b\n1  1\n100  2\n3    3\n"


def test_only_a_terminal_is_in_too_much_of_a_hurry_to_measure(capsys, monkeypatch, screen):
    monkeypatch.setattr(tables, "_SECONDS_TO_MEASURE", -1)
    print_rows("ab", [(1, 1), (100, 2)])
    assert capsys.readouterr().out == "a    b\n1    1\n100  2\n"
    stream = screen(80)
    print_rows("ab", [(1, 1), (100, 2)])
    assert stream.getvalue() == "a  b\n1  1\n100  2\n"


@pytest.mark.parametrize(("columns", "indent"), [(60, 12), (35, 4)])
def test_on_a_terminal_the_last_column_wraps(screen, columns, indent):
    stream = screen(columns)
    print_rows(["source", "note"], [("book.txt:1", "word " * 30)])
    lines = stream.getvalue().splitlines()
    assert stream.getvalue().count("word") == 30
    assert max(map(len, lines)) < columns
    assert all(line.startswith(" " * indent + "word") for line in lines[2:])


def test_tones_colour_only_their_own_column(screen, monkeypatch):
    stream = screen(80)
    monkeypatch.delenv("NO_COLOR")
    print_rows(["label", "verdict"], [("unique", "unique")], tones=TONES)
    assert re.fullmatch(r"unique  \x1b\[[\d;]+munique\x1b\[0m", stream.getvalue().splitlines()[1])


def test_lines_stream_and_none_is_lost_to_an_error(capsys):
    def lines():
        yield from ["line\n"] * 1000
        assert capsys.readouterr().out.count("\n") > 800
        yield "last\n"
        raise InputError("broken")

    with pytest.raises(InputError):
        print_lines(lines())
    assert capsys.readouterr().out.endswith("last\n")
