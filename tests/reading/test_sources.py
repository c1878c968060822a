"""Where input comes from, the workbench's own files among them, and how much is accepted."""

import json
import subprocess
import sys
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from tests.reading.samples import KEY, P, Q, drawn, saved, told, with_part, workbook
from tests.support import ROOT
from workbench.errors import InputError
from workbench.excel.table import Column, table_workbook
from workbench.reading import limits, read

SHEET = "xl/worksheets/sheet1.xml"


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


def test_windows_text(load):
    assert load(f"{P} Rätsel".encode("cp1252"))[0].label == "Rätsel"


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


@pytest.mark.parametrize(
    ("limit", "content"),
    [
        ("IDLE_LINES", "a\n" * 60),
        ("IDLE_LINES", '{"a": 1}\n' * 60),
        ("IDLE_LINES", f"a,puzzle\n1,{P}\n" + "a\n" * 60),
        ("IDLE_LINES", f"a,puzzle\n1,{P}\n" + "\n" * 60),
        ("IDLE_CHARS", "word " * 60),
        ("FILE_BYTES", json.dumps([P])),
        ("FILE_BYTES", workbook([P])),
        ("VALUES", json.dumps([0] * 60)),
        ("BRANCHES", json.dumps([[[1]]] * 60)),
        ("BRANCHES", "<a>" + "<b/>" * 60 + "</a>"),
        ("CELLS", workbook(range(60))),
        ("SHEET_TAGS", workbook(range(60))),
        ("STRING_TAGS", table_workbook("a", [Column("b")], [[str(n)] for n in range(60)])),
        ("PART_TAGS", workbook([P])),
        ("PART_BYTES", workbook([P])),
        ("UNZIPPED_BYTES", workbook([P])),
    ],
    ids=lambda value: value if str(value).isupper() else "",
)
def test_each_limit_refuses(load, monkeypatch, limit, content):
    assert "limit" not in str(load(content)[-1]).partition(":")[2]
    monkeypatch.setattr(limits, limit, 50)
    assert "limit" in load(content)[-1].cause


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"{P}\n" + "1" * 200_000, "line 2 is longer than the limit"),
        ("[" * 70 + "1" + "]" * 70, "nesting"),
        ("[" * 100_000, "nesting"),
        ('{"a": 1}\n' + "[" * 100_000, "nesting"),
        ("<a>" * 70, "nesting"),
        (with_part(saved(workbook()), SHEET, " " * 5_000_000), "grows more than the limit"),
        (with_part(saved(workbook()), SHEET, "<worksheet><row"), "damaged"),
    ],
    ids=range(7),
)
def test_outsized_input_is_refused(load, content, cause):
    assert cause in load(content)[-1].cause


def test_an_unusual_zip_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "f", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a", "b")
    assert "zipped in a way" in next(read(tmp_path / "f")).cause


def test_load_bytes_names_the_file(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="gone: no such file"):
        limits.load_bytes(tmp_path / "gone")
    assert limits.load_bytes(__file__) == Path(__file__).read_bytes()
    monkeypatch.setattr(limits, "FILE_BYTES", 50)
    with pytest.raises(InputError, match="larger than the limit"):
        limits.load_bytes(__file__)


@pytest.mark.parametrize(("head", "line"), [("", P), ("", f"{P} a"), ("id,puzzle\n", f"1,{P}")])
def test_a_list_streams_in_constant_memory(tmp_path, monkeypatch, head, line):
    monkeypatch.setattr(limits, "CELLS", 500)
    peaks = []
    for count in (10, 2_000, 8_000):
        (tmp_path / "f").write_text(head + f"{line}\n" * count)
        tracemalloc.start()
        assert sum(1 for _ in read(tmp_path / "f")) == count
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] * 1.3


def test_one_puzzle_imports_little():
    code = f"import sys, workbench.reading as r; next(r.read({P!r})); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "workbench.reading.text.lists" in loaded
    assert not {"workbench.reading.text.free_text", "openpyxl", "zipfile", "csv", "numpy"} & set(
        loaded
    )
