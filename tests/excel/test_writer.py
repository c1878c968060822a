"""The limits that XlsxWriter would pass in silence, and the work that we take over from it."""

import io
import re
from zipfile import ZipFile

import pytest
from xlsxwriter import Workbook, worksheet
from xlsxwriter.utility import quote_sheetname, xl_col_to_name

from tests.excel.audit import reader
from workbench.errors import InputError
from workbench.excel.ranges import Range, column_name, on_sheet
from workbench.excel.worksheet import Worksheet
from workbench.excel.writer import Book

SHEET_1 = "xl/worksheets/sheet1.xml"


def test_values_keep_their_types_and_long_text_is_cut():
    book = Book("Values")
    sheet = book.sheet("Values")
    for column, value in enumerate([True, 1, "1", "x" * 40_000]):
        sheet.put(0, column, value)
    truth, number, text, long = (cell.value for cell in reader.opened(book.close()).active[1])
    assert (truth is True, number, text) == (True, 1, "1")
    assert (len(long), long[-1]) == (32_766, "…")


def test_a_formula_that_is_too_long_is_refused():
    with pytest.raises(RuntimeError, match="refused Long!A1"):
        Book("Long").sheet("Long").formula(0, 0, "=1" + "+1" * 4096, 4097)


def test_a_sheet_that_overflows_is_refused_in_words():
    with pytest.raises(InputError, match="the Log sheet would need more than 1,048,576 rows"):
        Book("Long").sheet("Log").put(1_048_576, 0, 1)


def test_a_range_spells_its_cells():
    assert Range(2, 1, 9, 9).cells() == "B3:J11"
    assert Range(2, 1).cells(fixed=True) == "$B$3"


def test_columns_and_sheets_are_named_as_xlsxwriter_names_them():
    assert all(column_name(at) == xl_col_to_name(at) for at in range(2**14))
    for name in ("Summary", "Your moves", "Report 2"):
        assert on_sheet(name, "A1") == f"{quote_sheetname(name)}!A1"


def test_our_worksheet_spells_its_cells_as_xlsxwriter_does():
    def cells(kind, write, write_formula):
        content = io.BytesIO()
        with Workbook(content, {"in_memory": True}) as book:
            sheet = book.add_worksheet("Cells", kind)
            for row, look in enumerate([None, book.add_format({"bold": True})]):
                for column, value in enumerate([None, "a<b", 7, -0.1, 10**20, True]):
                    write(sheet, row, 30 * column, value, look)
                    stored = "x" if value is None else value
                    write_formula(sheet, row, 30 * column + 1, '=IF(A9<>"",A9&">")', look, stored)
        return re.findall("<c .*?(?:/>|</c>)", ZipFile(content).read(SHEET_1).decode())

    ours = cells(Worksheet, Worksheet.write_value, Worksheet.write_plain_formula)
    assert len(ours) == 23
    original = worksheet.Worksheet
    assert ours == cells(original, original.write, original.write_formula)
