"""Bytes to text."""

import pytest

from tests.reading.samples import P, drawn, told
from workbench.reading.sources.decoding import PIECE

DETECTED = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"]


@pytest.mark.parametrize("encoding", DETECTED)
@pytest.mark.parametrize("text", [f"{P} Café", f"Café\n{drawn(P, ' ', '–')}"], ids=["line", "grid"])
def test_an_encoding_is_detected(load, text, encoding):
    (puzzle,) = load(text.encode(encoding))
    assert (puzzle.givens, puzzle.label) == (P, "Café")


@pytest.mark.parametrize("encoding", ["cp1250", "cp1251"])
def test_another_encoding_costs_only_the_label_unless_it_is_named(load, encoding):
    label = "Łódź" if encoding == "cp1250" else "Судоку"
    data = f"{P} {label}\n".encode(encoding)
    assert told(load(data)) == "P"
    assert load(data, encoding=encoding)[0].label == label


@pytest.mark.parametrize("encoding", ["klingon", "base64"])
def test_an_unknown_encoding_is_named(load, encoding):
    assert f'--encoding "{encoding}" is unknown' in load(P, encoding=encoding)[0].cause


def test_the_head_may_end_inside_a_character(load):
    text = "\n" * (PIECE - 83) + f"{P} é"
    assert load(text)[0].label == "é"


def test_a_late_byte_that_does_not_fit_is_reported_with_its_line(load):
    data = f"{P}\r\n".encode() * 500 + f"{P} Rätsel\n".encode("cp1252")
    *puzzles, fault = load(data)
    assert told(puzzles) == told(load(f"{P}\n" * 500))
    assert "line 501 is not utf-8 text" in fault.cause
    assert "--encoding" in fault.cause
    assert load(data, encoding="cp1252")[-1].label == "Rätsel"


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_a_named_encoding_that_does_not_fit_is_refused(load, encoding):
    (fault,) = load(f"\n{P} Rätsel".encode("cp1252"), encoding=encoding)
    assert f"line 2 is not {encoding} text" in fault.cause


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_wide_text_without_its_mark_must_be_named(load, encoding):
    data = f"{P} Café".encode(encoding)
    assert "--encoding" in load(data)[0].cause
    assert load(data, encoding=encoding)[0].label == "Café"


@pytest.mark.parametrize("label", ["Ñ", "é ± ½ ° §", "李明", "Судоку", "😀"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_unicode_is_never_taken_for_windows_text(load, label, encoding):
    for count in 1, 600:
        assert {each.label for each in load((f"{P} {label}\n" * count).encode(encoding))} == {label}


@pytest.mark.parametrize("data", [bytes(range(256)), b"\x7fELF\2\1\0\0"], ids=["noise", "program"])
def test_a_binary_file_is_refused(load, data):
    assert "neither text nor a workbook" in load(data)[0].cause
