"""Workbooks saved as .ods or .xls, or printed to PDF, read as the .xlsx does."""

import datetime
import io
import struct
import sys
import zipfile
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.styles import Font
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.properties import PageSetupProperties

from tests.office import converted
from tests.reading.samples import JIGSAW, KEY, P, Q, outlined, put, rows, told, workbook
from tests.support import shared
from workbench.grid import Puzzle, Unreadable
from workbench.reading import limits, read


def books():
    made = {name: workbook() for name in ("boxed", "jigsaw", "slips", "named")}
    put(made["boxed"].active, Q, 2, 1, boxed=True)
    made["boxed"].active["A1"] = "Week  3"
    made["boxed"].active["A3"].font = Font(bold=True)
    put(outlined(made["jigsaw"], JIGSAW).active, P)
    for name in ("boxed", "jigsaw"):  # A column's width follows the font, which may be any.
        made[name].active.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    for at, value in enumerate(["=1/0", True, datetime.date(2026, 4, 8), 2.5]):
        put(made["slips"].active, P, 1 + 10 * at, boxed=True)
        made["slips"].active.cell(1 + 10 * at, 3, value)
    put(made["named"].active, Q)
    made["named"].defined_names["Givens"] = DefinedName("Givens", attr_text="Sheet!$A$1:$I$9")
    return made | {"list": workbook(["Name", "Puzzle", "Answer"], ["Monday", P, KEY])}


@pytest.fixture(scope="module")
def saved_as(tmp_path_factory):
    """For each suffix, the pairs of a workbook and LibreOffice's copy."""
    folder = tmp_path_factory.mktemp("office")
    paths = []
    for name, book in books().items():
        book.save(path := folder / f"{name}.xlsx")
        paths.append(path)
    with suppress(pytest.skip.Exception):
        paths += [*shared("forms").glob("*.xlsx"), *shared("faults/files").glob("*.xlsx")]
    paths = [path for path in paths if "no_value" not in path.name]  # Saving works that out.
    return {
        suffix: list(zip(paths, converted(paths, folder, suffix), strict=True))
        for suffix in ("ods", "xls", "pdf")
    }


def readings(path):
    found = read(path, name="f")
    return [replace(each, cause="") if isinstance(each, Unreadable) else each for each in found]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["ods", "xls"])
def test_a_copy_reads_as_its_workbook(saved_as, suffix):
    for original, copy in saved_as[suffix]:
        assert readings(copy) == readings(original), copy.name


@pytest.mark.slow
def test_a_printed_workbook_gives_its_own_puzzles_or_a_refusal(saved_as):
    whole = set()
    for original, copy in saved_as["pdf"]:
        wanted, found = (
            {(each.givens, each.shape) for each in read(path) if isinstance(each, Puzzle)}
            for path in (original, copy)
        )
        assert found <= wanted, copy.name
        assert found == wanted or "!" in told(read(copy)), copy.name
        whole |= {copy.stem} if found == wanted else set()
    assert {"boxed", "jigsaw"} <= whole


def ods(content):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "content.xml", f'<spreadsheet><table name="S">{content}</table></spreadsheet>'
        )
    return stream.getvalue()


def row(*cells, times=1):
    return f'<table-row number-rows-repeated="{times}">{"".join(cells)}</table-row>'


def cell(text="", times=1, more=""):
    paragraph = f"<p>{text}</p>" if text else ""
    return f'<table-cell number-columns-repeated="{times}" {more}>{paragraph}</table-cell>'


@given(st.integers(1, 10**6), st.integers(1, 16_000))
def test_empty_repeats_only_move_a_grid(down, across):
    grid = [row(cell(times=across), *map(cell, line)) for line in rows(P, "")]
    rest = row(cell(times=16_384), times=2**20)
    (puzzle,) = read(ods(row(cell(), times=down) + "".join(grid) + rest))
    assert puzzle.givens == P
    assert puzzle.source.endswith(str(down + 1))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (row(cell("1", 16_000), times=10**6), "limit of 600,000 cells"),
        (row(cell("1" * 90_000), times=10**5), "limit of 600,000 cells"),
        (row(cell("1", 10**9)), "limit of 16,384 columns"),
        (row(cell("1"), times=10**12), "limit of 1,048,576 rows"),
        ("<a>" * 70, "nesting"),
        ("<a/>" * 2_000_001, "XML tags"),
        ('</table><table name="S">', "repeated"),
        (row(cell(P)) + row(cell(more='formula="of:=B1"')), "no stored value"),
        (row(cell(times="x")), "damaged"),
    ],
    ids=range(9),
)
def test_what_an_ods_file_is_refused_for(content, cause):
    *_, item = read(ods(content))
    assert cause in item.cause


def test_a_comment_is_no_part_of_its_cell():
    noted = f"<table-cell><annotation><p>7</p></annotation><p>{P}</p></table-cell>"
    assert told(read(ods(row(noted)))) == "P"


@pytest.mark.slow
@pytest.mark.parametrize("limit", ["XLS_BYTES", "BOOK_CELLS"])
def test_the_limits_of_an_xls_file(saved_as, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 10)
    assert "limit" in next(read(saved_as["xls"][0][1])).cause


@pytest.mark.slow
def test_sectors_in_a_loop_are_refused(saved_as):
    data = bytearray(saved_as["xls"][-1][1].read_bytes())
    (table,) = struct.unpack_from("<i", data, 60)
    struct.pack_into("<i", data, 512 * (table + 1) + 4, 0)
    assert "damaged" in next(read(bytes(data))).cause


def test_without_the_library_the_installed_workbench_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "xlrd", None)
    assert "needs the installed workbench" in next(read(b"\xd0\xcf\x11\xe0")).cause


@pytest.mark.slow
@settings(max_examples=60)
@given(st.sampled_from(["ods", "xls"]), st.floats(0, 0.999), st.integers(1, 255))
def test_a_damaged_copy_gives_puzzles_or_refusals(saved_as, suffix, share, flip):
    data = bytearray(saved_as[suffix][0][1].read_bytes())
    data[int(share * len(data))] ^= flip
    assert all(isinstance(each, Puzzle) or each.cause for each in read(bytes(data)))
