"""Bytes to text."""

import pytest

from tests.reading.samples import P, drawn, told
from workbench.reading.sources.decoding import PIECE

DETECTED = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", DETECTED)
@pytest.mark.parametrize("text", [f"{P} Café", f"Café\n{drawn(P, ' ', '–')}"], ids=["line", "grid"])
def test_an_encoding_is_detected(load, text, encoding):
    (puzzle,) = load(text.encode(encoding))
    assert (puzzle.givens, puzzle.label) == (P, "Café")


@pytest.mark.parametrize("encoding", ["cp850", "cp1251", "shift_jis"])
def test_another_encoding_costs_only_the_label_unless_it_is_named(load, encoding):
    label = "Müller" if encoding == "cp850" else "Судоку"
    data = f"{P} {label}\n".encode(encoding)
    assert told(load(data)) == "P"
    assert load(data, encoding=encoding)[0].label == label


@pytest.mark.parametrize("encoding", ["klingon", "base64"])
def test_an_unknown_encoding_is_named(load, encoding):
    assert f'--encoding "{encoding}" is unknown' in load(P, encoding=encoding)[0].cause


def test_the_head_may_end_inside_a_character(load):
    text = "\n" * (PIECE - 83) + f"{P} é"
    assert load(text)[0].label == "é"


def test_a_stray_byte_after_the_head_is_read_as_windows_1252(load):
    puzzles = load(f"{P}\n".encode() * 500 + f"{P} Rätsel\n".encode("cp1252"))
    assert (len(puzzles), puzzles[-1].label) == (501, "Rätsel")


def test_a_stray_byte_in_utf_8_costs_no_puzzle(load):
    assert told(load(b"R\xe4tsel\n" + drawn(P, " ", "·").encode("utf-8"))) == "P"
