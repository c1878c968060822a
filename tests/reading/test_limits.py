"""How much input is accepted."""

import json
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from tests.reading.samples import P, saved, with_part, workbook
from workbench.errors import InputError
from workbench.excel.table import Column, table_workbook
from workbench.reading import limits, read

SHEET = "xl/worksheets/sheet1.xml"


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
