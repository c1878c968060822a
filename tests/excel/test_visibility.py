"""`verify` fails when a reader cannot see the verdict or a grid, and only then."""

import io
import zipfile

import pytest
from openpyxl.styles import Color, Font
from openpyxl.worksheet.dimensions import ColumnDimension

from tests.excel.proof_sheet.books import SEVERAL, SMALL, audited, named, opened, saved
from tests.reading.samples import with_part
from workbench.excel import audit_format as spec
from workbench.excel.verifying import check_workbook
from workbench.proof.checker import ProofError


@pytest.fixture
def book():
    return opened(audited(SEVERAL)[1])


def failure(book):
    with pytest.raises(ProofError) as caught:
        check_workbook(saved(book), "a.xlsx")
    return str(caught.value).removeprefix("sheet Summary: ")


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_summary(book, state):
    book.active, book["Summary"].sheet_state = 1, state
    assert failure(book) == "the verdict is out of sight: the sheet is hidden"


@pytest.mark.parametrize(
    ("name", "what"),
    [
        (spec.VERDICT, "the verdict"),
        (spec.GIVENS, "the puzzle"),
        (spec.BANNER, "the banner"),
    ],
)
@pytest.mark.parametrize(("key", "value"), [("hidden", True), ("height", 0.75)])
def test_a_hidden_row(book, name, what, key, value):
    row = named(book, name)[-1].row
    setattr(book["Summary"].row_dimensions[row], key, value)
    assert failure(book) == f"{what} is out of sight: row {row} is hidden"


@pytest.mark.parametrize("hiding", [{"hidden": True}, {"width": 0.1}])
def test_a_hidden_run_of_columns(book, hiding):
    sheet = book["Summary"]
    sheet.column_dimensions.clear()
    sheet.column_dimensions["P"] = ColumnDimension(sheet, "P", min=16, max=18, **hiding)
    assert failure(book) == "the second solution is out of sight: column Q is hidden"


def test_a_row_of_no_height(book):
    """openpyxl does not write a height of 0."""
    row, part = named(book, spec.VERDICT)[0].row, "xl/worksheets/sheet1.xml"
    book["Summary"].row_dimensions[row].height = 123
    data = saved(book)
    xml = zipfile.ZipFile(io.BytesIO(data)).read(part).replace(b'ht="123"', b'ht="0"')
    with pytest.raises(ProofError, match=f"row {row} is hidden"):
        check_workbook(with_part(data, part, xml), "a.xlsx")


def test_columns_with_no_width_by_default(book):
    book["Summary"].column_dimensions.clear()
    book["Summary"].sheet_format.defaultColWidth = 0
    assert failure(book) == "the verdict is out of sight: column G is hidden"


def test_a_group_of_rows_hides_only_when_folded(book):
    rows, row = book["Summary"].row_dimensions, named(book, spec.VERDICT)[0].row
    rows.group(row, row + 1)
    assert check_workbook(saved(book), "a.xlsx").proof.verdict == "multiple"
    rows[row + 2].collapsed = True
    assert failure(book) == f"the verdict is out of sight: row {row} is hidden"


@pytest.mark.parametrize("number_format", [";;;", '"7"', ';;;"Unique"', '0"7"'])
def test_a_number_format_that_shows_something_else(book, number_format):
    cell = named(book, spec.SOLUTIONS[0])[0]
    cell.number_format = number_format
    assert f"cell {cell.coordinate} has the number format" in failure(book)


@pytest.mark.parametrize("name", [spec.VERDICT, spec.SOLUTIONS[0]])
@pytest.mark.parametrize(
    ("font", "cause"),
    [
        (Font(size=1), "1-point type"),
        (Font(color="FFFFFF"), "type of nearly its own colour"),
        (Font(color=Color(theme=0)), "type of nearly its own colour"),
    ],
)
def test_type_that_cannot_be_read(book, name, font, cause):
    cell = named(book, name)[0]
    cell.font = font
    assert failure(book).endswith(f"cell {cell.coordinate} has {cause}")


@pytest.mark.parametrize("colour", [None, "0000FF", Color(theme=1), Color(theme=0, tint=-0.5)])
def test_type_may_be_changed(book, colour):
    named(book, spec.VERDICT)[0].font = Font(size=8, color=colour)
    assert check_workbook(saved(book), "a.xlsx").proof.verdict == "multiple"


def test_a_merged_cell_over_a_digit(book):
    one, two, *_ = named(book, spec.GIVENS)
    book["Summary"].merged_cells.add(f"{one.coordinate}:{two.coordinate}")
    assert failure(book).endswith(f"cell {two.coordinate} is merged into {one.coordinate}")


def test_anything_else_may_be_hidden(book):
    book["Lookup"].sheet_state = "hidden"
    book["Log"].row_dimensions[5].hidden = True
    book["Summary"].row_dimensions[1].hidden = True
    book["Summary"].sheet_format.zeroHeight = True
    assert check_workbook(saved(book), "a.xlsx").proof.verdict == "multiple"


@pytest.mark.parametrize("order", ["rows", "easiest"])
def test_only_added_sheets_are_named(order):
    book, notes = opened(audited(SMALL, order=order)[1]), []
    book.create_sheet("Round 1 (2)").sheet_state = "hidden"
    book.create_sheet("Notes")
    check_workbook(saved(book), "a.xlsx", notes.append)
    assert [note.split('"')[1] for note in notes] == ["Round 1 (2)", "Notes"]


@pytest.mark.parametrize(
    ("order", "title"), [("rows", "Moves"), ("rows", "Round 2"), ("easiest", "Round 1")]
)
def test_an_added_sheet_is_named_though_an_audit_might_have_its_title(order, title):
    book, notes = opened(audited(SMALL, order=order)[1]), []
    book.create_sheet(title, 0)
    check_workbook(saved(book), "a.xlsx", notes.append)
    assert [note.split('"')[1] for note in notes] == [title]
