import pytest

from tests.office import Difference, differences, recalculated
from workbench.excel.writer import Book


@pytest.mark.slow
def test_a_wrong_stored_value_is_found(tmp_path):
    """The canary: were LibreOffice to trust stored values, no comparison with it could fail."""
    book = Book("Canary")
    sheet = book.sheet("Sums")
    sheet.formula(0, 0, "=1+1", 2)
    sheet.formula(1, 0, "=A1+1", 99)
    sheet.formula(2, 0, '=IF(A1=2,"two","")', "")
    sheet.formula(3, 0, '=IF(A1=2,"","other")', "")
    path = tmp_path / "canary.xlsx"
    path.write_bytes(book.close())
    (copy,) = recalculated([path], tmp_path)
    assert differences(path, copy) == [
        Difference("Sums", "A2", 99, 3),
        Difference("Sums", "A3", None, "two"),
    ]
