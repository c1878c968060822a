"""A workbook writes the characters that XML cannot hold as escapes, such as `_x000D_`."""

import io
import zipfile

import pytest
import xlsxwriter

from workbench.reading.xlsx.workbook import Workbook


@pytest.mark.parametrize("kind", ["shared", "inline", "result"])
@pytest.mark.parametrize(
    ("stored", "expected"),
    [
        ("Ann_x000D_\nLee", "Ann\r\nLee"),
        ("a_x000d__x0009_b", "a\r\tb"),
        ("_x005F_x000D_", "_x000D_"),
        ("_xD83D__xDE00_", "\U0001f600"),
        ("a_xD83D_", "a\ufffd"),
        ("_x0000_=", "="),
        ("_x00D_ _xZZZZ_", "_x00D_ _xZZZZ_"),
    ],
)
def test_escapes_are_decoded_once(kind, stored, expected):
    written, changed = io.BytesIO(), io.BytesIO()
    with xlsxwriter.Workbook(written, {"constant_memory": kind == "inline"}) as book:
        sheet = book.add_worksheet("One")
        if kind == "result":
            sheet.write_formula("A1", "=B1", None, "HERE")
        else:
            sheet.write_string("A1", "HERE")
    with zipfile.ZipFile(written) as old, zipfile.ZipFile(changed, "w") as new:
        for path in old.namelist():
            new.writestr(path, old.read(path).replace(b"HERE", stored.encode()))
    assert list(Workbook(changed.getvalue(), "f").rows("One")) == [(1, [(1, expected, 0)])]
