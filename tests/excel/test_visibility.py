"""`verify` fails when a reader cannot see the verdict or a grid, and only then."""

import io
import zipfile

import pytest
from openpyxl.formatting.rule import ColorScaleRule, FormulaRule, IconSetRule, Rule
from openpyxl.styles import Alignment, Color, Font, GradientFill, PatternFill
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat
from openpyxl.worksheet.dimensions import ColumnDimension

from tests.excel.proof_sheet.books import SEVERAL, SMALL, audited, named, opened, saved
from tests.reading.samples import with_part
from workbench import audit
from workbench.excel import audit_format as spec
from workbench.excel.audit import audit_workbook
from workbench.excel.verifying import check_workbook
from workbench.grid import Puzzle, shape_of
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
@pytest.mark.parametrize(("key", "value"), [("hidden", True), ("height", 0.75), ("height", 5)])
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


@pytest.mark.parametrize("number_format", [";;;", '"7"', ';;;"Unique"', '0"7"', "0,", '"0"', "0%"])
def test_a_number_format_that_shows_something_else(book, number_format):
    cell = named(book, spec.SOLUTIONS[0])[0]
    cell.number_format = number_format
    assert f"cell {cell.coordinate} has the number format" in failure(book)


@pytest.mark.parametrize("name", [spec.VERDICT, spec.SOLUTIONS[0]])
@pytest.mark.parametrize(
    ("font", "cause"),
    [
        (Font(size=1), "1-point type"),
        (Font(size=200), "200-point type"),
        (Font(name="Wingdings"), "the font 'Wingdings'"),
        (Font(color=Color(indexed=9)), "type of nearly its own colour"),
        (Font(color=Color(theme=2)), "type of nearly its own colour"),
        (Font(color=Color(theme=1, tint=0.95)), "type of nearly its own colour"),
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


WHITE, BLACK = Font(color="FFFFFF"), PatternFill(bgColor="000000")


@pytest.mark.parametrize(
    "fill",
    [
        PatternFill("solid", Color(theme=1)),
        PatternFill("solid", Color(indexed=8)),
        PatternFill("darkGray", "000000", "FFFFFF"),
        GradientFill(stop=["000000", "111111"]),
    ],
    ids=["theme", "index", "pattern", "gradient"],
)
def test_a_fill_that_swallows_automatic_type(book, fill):
    cell = named(book, spec.RULES)[0]
    cell.font, cell.fill = Font(), fill
    assert failure(book).endswith(f"cell {cell.coordinate} has type of nearly its own colour")


def test_text_that_is_indented_out_of_its_cell(book):
    named(book, spec.SOLUTIONS[1])[0].alignment = Alignment("left", indent=40)
    assert failure(book).endswith("has an indent of 40")


@pytest.mark.parametrize("font", ['<color rgb="00FFFFFF"/>', '<sz val="1"/>'])
def test_a_part_of_a_text_that_cannot_be_read(book, font):
    cell = named(book, spec.VERDICT)[0]
    start, middle, end = (
        f'<t xml:space="preserve">{part}</t>' for part in cell.value.partition("more than ")
    )
    cell.value = "@@"
    content = saved(book)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        (name,) = (each for each in archive.namelist() if b"<t>@@</t>" in archive.read(each))
        runs = f"<r>{start}</r><r><rPr>{font}</rPr>{middle}</r><r>{end}</r>"
        part = archive.read(name).decode().replace("<t>@@</t>", runs)
    with pytest.raises(ProofError, match=f"verdict is out of sight: cell {cell.coordinate} has "):
        check_workbook(with_part(content, name, part), "a.xlsx")


@pytest.mark.parametrize(
    "rules",
    [
        [FormulaRule(["TRUE"], font=WHITE)],
        [FormulaRule(["TRUE"], fill=BLACK)],
        [FormulaRule(["TRUE"], font=Font(size=1))],
        [
            FormulaRule(["TRUE"], fill=PatternFill(bgColor="FFFF00")),
            FormulaRule(["TRUE"], font=Font(color="FFFF00"), fill=BLACK),
            FormulaRule(["TRUE"], font=Font(color="FFFF00")),
        ],
        [IconSetRule("3Arrows", "num", [0, 1, 2], showValue=False)],
        [ColorScaleRule("min", None, "000000", end_type="max", end_color="000000")],
    ],
    ids=["ink", "fill", "size", "together", "icons", "scale"],
)
def test_conditional_formats_that_hide_a_digit_and_only_those(book, rules):
    cell = named(book, spec.SOLUTIONS[1])[0]
    for rule in rules:
        book["Summary"].conditional_formatting.add("AA50:AB60", rule)
    assert check_workbook(saved(book), "a.xlsx").proof.verdict == "multiple"
    for rule in rules:
        book["Summary"].conditional_formatting.add(f"AA70 {cell.coordinate}", rule)
    assert failure(book).startswith(f"the second solution is out of sight: cell {cell.coordinate}")


def test_a_part_of_a_shared_text_that_cannot_be_read():
    data, part = audited(SEVERAL)[1], "xl/sharedStrings.xml"
    white = '<r><t>The </t></r><r><rPr><color theme="0"/></rPr><t>rules</t></r>'
    xml = zipfile.ZipFile(io.BytesIO(data)).read(part).decode()
    xml = xml.replace("<t>The rules</t>", white)
    with pytest.raises(ProofError, match="cell A13 has type of nearly its own colour"):
        check_workbook(with_part(data, part, xml), "a.xlsx")


def test_a_merged_cell_over_a_digit(book):
    one, two, *_ = named(book, spec.GIVENS)
    book["Summary"].merged_cells.add(f"{one.coordinate}:{two.coordinate}")
    assert failure(book).endswith(f"cell {two.coordinate} is merged into {one.coordinate}")


@pytest.mark.parametrize("title", ["Frames", "Cells"])
def test_frames_and_solved_cells_cannot_be_hidden_for_a_copy(book, title):
    sheet, start = book[title], f"sheet {title}: a part is out of sight: "
    sheet.merged_cells.add("A3:Z4")
    assert failure(book).startswith(f"{start}cell ")
    sheet.column_dimensions["A"].hidden = True
    assert failure(book) == f"{start}column A is hidden"
    sheet.row_dimensions[4].hidden = True  # A filter may hide a row of the Cells sheet.
    assert failure(book) == start + ("row 4" if title == "Frames" else "column A") + " is hidden"


def with_rule(book, title, number_format):
    style = DifferentialStyle(numFmt=NumberFormat(200, number_format))
    rule = Rule("expression", dxf=style, formula=["TRUE"])
    book[title].conditional_formatting.add("A1:Z99", rule)
    return book


@pytest.mark.parametrize("title", ["Summary", "Frames", "Cells", "Names"])
def test_a_conditional_format_that_shows_another_digit(book, title):
    with_rule(with_rule(book, "Log", '"7"'), title, "General")
    assert check_workbook(saved(book), "a.xlsx").proof.verdict == "multiple"
    said = failure(with_rule(book, title, '"3"'))
    assert said.endswith("""a conditional format has the number format '"3"'""")


def test_rules_that_pass_over_the_house_which_makes_a_puzzle_unique():
    givens = ".2.4.4.221434321"
    assert audit(givens).verdict == "multiple"
    book = opened(audit_workbook(audit(Puzzle(givens, shape=shape_of(4, (), [(0, 1, 10, 15)])))))
    assert check_workbook(saved(book), "a.xlsx").proof.verdict == "unique"
    for cell in *named(book, spec.RULES), *named(book, spec.LEDGER_WORDS):
        cell.value = cell.value and cell.value.replace(", box and extra house", " and box")
    assert "the line of rules reads 'Sudoku: each row, column and box" in failure(book)


def test_anything_else_may_be_hidden(book):
    book["Lookup"].sheet_state = book["Frames"].sheet_state = "hidden"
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
