"""What a practice workbook holds, and what it must not."""

import io
import re
import zipfile
from dataclasses import replace

import openpyxl
import pytest

from tests.office import values
from tests.teaching.workbook import shipped
from tests.teaching.workbook.files import filled_workbook, practice_workbook
from tests.teaching.workbook.pupils import named
from tests.teaching.workbook.shipped import EXAMPLE, MAKERS
from workbench import mark
from workbench.grid import SHAPES, Puzzle
from workbench.search import solutions
from workbench.teaching.practice.work import OFFERS, Entries, Work
from workbench.teaching.workbook.layout import PracticeFrame

# All are in Excel 2010, LibreOffice and Google Sheets.
FUNCTIONS = """AND CHOOSE COLUMN COUNT COUNTA COUNTIF FIND IF IFERROR INDEX INT ISERROR ISNUMBER
LEFT LEN LOWER MAX MID MIN MOD NOT OR RIGHT ROW SIGN SMALL SUBSTITUTE SUM SUMPRODUCT VALUE"""


def parts(content):
    """The workbook unzipped, since not every system packs the same bytes alike."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def formulas(content):
    """Those of cells, of conditional formats and of drop-down lists."""
    return re.findall(r"<(?:f|formula\d?)>([^<]*)", "".join(parts(content).values()))


def substance(content):
    """Each part's cells, texts, rules, names and formats. The rest varies by XlsxWriter."""
    tags = "c|si|formula|dataValidation|definedName|font|fill|border"
    element = re.compile(rf"<(?:{tags})\b[^>]*/>|<({tags})\b.*?</\1>", re.S)
    return {
        name: sorted(found[0] for found in element.finditer(xml))
        for name, xml in parts(content).items()
    }


@pytest.fixture(scope="module")
def content():
    return practice_workbook(EXAMPLE, frames=2)


@pytest.fixture(scope="module")
def template():
    return practice_workbook(Puzzle("." * 81), frames=2)


@pytest.mark.parametrize("path", MAKERS, ids=lambda path: path.name)
def test_the_shipped_workbooks_are_current(path):
    kept, fresh = substance(path.read_bytes()), substance(MAKERS[path]())
    stale = [name for name in kept | fresh if kept.get(name) != fresh.get(name)]
    assert not stale, f"run: python -m {shipped.__name__}"


def test_the_sample_is_faultless():
    marks = mark(shipped.SAMPLE)
    assert (marks.result, marks.wrong, marks.missing) == ("solved", 0, 0)


def test_a_key_or_a_players_entries_leave_no_trace(content):
    (solution,) = solutions(EXAMPLE)
    pairs = zip(EXAMPLE.givens, solution, strict=True)
    entries = "".join(digit if mark == "." else "." for mark, digit in pairs)
    assert practice_workbook(replace(EXAMPLE, key=solution, entries=entries), frames=2) == content


def test_a_workbook_is_the_template_with_the_givens_and_nothing_more(content, template):
    """So the solution is nowhere: no formula or text knows of it, and no cell has a new digit."""
    assert formulas(content) == formulas(template)
    ours, blank = parts(content), parts(template)
    changed = {name for name in ours | blank if ours.get(name) != blank.get(name)}
    assert all(
        re.fullmatch(r"xl/(styles|sharedStrings|worksheets/sheet\d)\.xml", name) for name in changed
    )
    ours, blank = values(io.BytesIO(content)), values(io.BytesIO(template))
    # Only a template's instructions ask for a puzzle.
    fresh = [at for at in ours if ours[at] != blank.get(at) and at[0] != "Instructions"]
    *_, status = added = sorted(str(ours[at]) for at in fresh)
    givens = EXAMPLE.givens.replace(".", "")
    # The puzzle, the grid so far, the first frame's start, and four grids in each frame.
    assert added == [*sorted(givens * (3 + 4 * 2)), status]
    assert status == "Cells still to solve: 53."


def test_formulas_use_only_functions_that_every_program_has(content):
    bare = re.sub(r'"[^"]*"', "", " ".join(formulas(content)))
    assert set(re.findall(r"([\w.]+)\(", bare)) == set(FUNCTIONS.split())


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("empty", [False, True])
def test_only_cells_that_look_like_input_can_be_typed_in(size, empty):
    puzzle = Puzzle("1."[empty].ljust(size**2, "."))
    book = openpyxl.load_workbook(io.BytesIO(practice_workbook(puzzle, frames=1)))
    assert all(sheet.protection.sheet and not sheet.protection.password for sheet in book)
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    unlocked = [cell for cell in cells if type(cell) is openpyxl.cell.Cell]
    unlocked = [cell for cell in unlocked if not cell.protection.locked]
    (refused,) = (
        rule.sqref
        for rule in book["Frames"].data_validations.dataValidation
        if (rule.type, rule.operator, rule.formula1) == ("textLength", "equal", "0")
    )
    unlocked = [
        cell for cell in unlocked if cell.parent.title != "Frames" or cell.coordinate not in refused
    ]
    assert {(cell.value, cell.fill.fgColor.rgb) for cell in unlocked} == {(None, "FFFFEFDB")}
    # The name, the row, the table and the four lines; in a template also the puzzle.
    assert len(unlocked) == 1 + 1 + size**2 + 11 + empty * size**2
    assert {cell.number_format for cell in unlocked if cell.parent.title == "Frames"} == {"@"}


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("offered", [OFFERS, ("row",), ("single",)])
def test_enter_keeps_the_cursor_on_the_screen(size, offered):
    """LibreOffice takes it down to the next unlocked cell."""
    work = Work(SHAPES[size], "." * size**2, (Entries(),) * 2, offered=offered, short=True)
    sheet = openpyxl.load_workbook(io.BytesIO(filled_workbook(work)))["Frames"]
    frame, stops = PracticeFrame(work), set()
    for column in sheet.iter_cols(max_row=frame.page.rows):
        unlocked = [cell for cell in column if not cell.protection.locked]
        stops |= {(cell.row - 1, cell.fill.fill_type) for cell in unlocked[-1:]}
    assert stops == {(frame.landing.row, None)}


def test_cutting_and_pasting_entries_cannot_move_a_reference(content):
    """Spreadsheets move a reference along with cut cells that hold all of it."""
    book = openpyxl.load_workbook(io.BytesIO(content))
    sheet = book["Frames"]
    texts = [cell.value for row in sheet.iter_rows() for cell in row if cell.data_type == "f"]
    texts += [name.value for key, name in book.defined_names.items() if key.startswith("First")]
    bare = re.sub(r'"[^"]*"|Start![\w:]+|\$', "", " ".join(texts))
    corners = set(re.findall(r"\b[A-Z]{1,2}\d+\b", bare))
    assert len(corners) > 500
    assert all(sheet[corner].protection.locked for corner in corners)


def test_a_label_stays_text():
    puzzle = Puzzle("1" + "." * 15, label="=1+1\x1b")
    book = openpyxl.load_workbook(io.BytesIO(practice_workbook(puzzle, frames=1)))
    assert book["Start"]["B1"].value == "Sudoku practice: =1+1\\x1b"
    assert named(book, "WorkbookFormat").value == "sudoku-practice/2"


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize(
    ("offered", "short"), [(OFFERS, False), (("row",), True), (("single",), True)]
)
@pytest.mark.parametrize("pencilled", [False, True])
def test_grid_entries_and_remarks_fit_a_small_screen(size, offered, short, pencilled):
    """What is left of 1366x768 inside a spreadsheet's window."""
    frame = PracticeFrame(
        Work(
            SHAPES[size],
            "." * size**2,
            pencil_marks=("12",) * size**2 * pencilled,
            offered=offered,
            short=short,
        )
    )
    last = frame.line(frame.lines[-1]).remark if frame.lines else frame.advice
    assert sum(frame.widths) <= 1170
    assert max(last.row + last.rows, frame.before.row + size) <= frame.landing.row
    assert sum(frame.heights[: frame.landing.row + 1]) <= 490
