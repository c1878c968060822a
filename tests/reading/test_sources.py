"""Where input comes from, the workbench's own files among them."""

import io
import subprocess
import sys

import pytest

from tests.reading.samples import KEY, P, Q, drawn, saved, told, workbook
from tests.support import ROOT
from workbench import InputError, solve
from workbench.reading import read


@pytest.mark.parametrize(
    "typed", [P, P.replace(".", "x"), drawn(P), f"Monday: {P}", f"https://example.org/?p={P}&a=b.c"]
)
def test_a_typed_puzzle(typed):
    (puzzle,) = read(typed)
    assert (puzzle.givens, puzzle.source[:10]) == (P, "<argument>")


@pytest.mark.parametrize("name", ["book", "puzzles_2026-12-25_001.txt", "20261225123000.xlsx"])
def test_a_missing_file(name):
    assert [str(item) for item in read(name)] == [f"{name}: no such file"]


def test_a_folder(tmp_path):
    assert "folder" in next(read(tmp_path)).cause


def test_standard_input_may_be_a_workbook(run):
    assert run("solve", stdin=saved(workbook([P]))).out.replace(" ", "").split()[0] == KEY[:9]


@pytest.mark.parametrize("opened", [bytes, io.BytesIO, lambda data: io.StringIO(data.decode())])
def test_bytes_and_open_files(opened):
    (puzzle,) = read(opened(f"\ufeff{P} Rätsel\r\n".encode()))
    assert (puzzle.givens, puzzle.label, puzzle.source) == (P, "Rätsel", "<file>:1")


def test_an_open_file_keeps_its_name_and_stays_open(tmp_path):
    (tmp_path / "f").write_bytes(saved(workbook([P])))
    with (tmp_path / "f").open("rb") as file:
        assert [puzzle.source for puzzle in read(file)] == [f"{tmp_path / 'f'}:Sheet!A1"]
        assert not file.closed


def test_a_text_file_that_was_opened_in_the_wrong_encoding():
    (item,) = read(io.TextIOWrapper(io.BytesIO(b"\xff"), "utf-8"))
    assert "can't decode" in item.cause


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls"),
        (b"PK\x03\x04" + bytes(26) + b"mimetypeapplication/vnd.oasis.opendocument", ".ods"),
        (b"\x89PNG\r\n", "a picture"),
        (b"%PDF-1.7", "PDF"),
        (b"<!DOCTYPE html>", "web page"),
        (b"PK\x03\x04", "not an .xlsx workbook"),
        (bytes(64), "neither text nor a workbook"),
    ],
)
def test_other_kinds_are_named(load, content, kind):
    assert kind in load(content)[0].cause


@pytest.mark.parametrize(
    ("command", "name"),
    [("audit", f"a.{suffix}") for suffix in ("json", "csv", "xlsx")] + [("practice", "p.xlsx")],
)
def test_own_files_on_one_puzzle_load(run, tmp_path, command, name):
    assert run(command, P, "-o", tmp_path / name).code == 0
    assert told(read(tmp_path / name)) == "P"


@pytest.mark.parametrize("name", ["r.csv", "r.xlsx"])
def test_own_reports_load(run, tmp_path, name):
    faulty = "55" + Q[2:]
    run("check", "-o", tmp_path / name, stdin=f"name,puzzle\n=a,{P}\nb,{faulty}")
    assert {(each.label, each.givens) for each in read(tmp_path / name)} == {
        ("=a", P),
        ("b", faulty),
    }


@pytest.mark.parametrize(
    ("command", "form"), [("explain", "json"), ("check", "json"), ("check", "csv"), ("rate", "csv")]
)
def test_own_output_loads(run, load, command, form):
    printed = run(command, "--format", form, stdin=f"{P}\n{P}").out
    assert [puzzle.givens for puzzle in load(printed)] == [P, P]


def test_one_puzzle_imports_little():
    code = f"import sys, workbench.reading as r; next(r.read({P!r})); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "workbench.reading.assemble" in loaded
    assert not {"openpyxl", "zipfile", "csv", "numpy"} & set(loaded)


def test_a_typed_row_of_dots_is_refused():
    with pytest.raises(InputError, match="no puzzle found"):
        solve("." * 20)
