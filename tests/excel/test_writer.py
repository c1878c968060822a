"""The limits that XlsxWriter would pass in silence."""

import pytest

from tests.excel.audit import reader
from workbench.errors import InputError
from workbench.excel.ranges import Range
from workbench.excel.writer import Book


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
