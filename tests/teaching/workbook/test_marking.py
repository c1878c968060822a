"""Marks come from what was typed. A file that cannot be trusted is refused with its cause."""

import io
import re
import zipfile
from dataclasses import replace

import openpyxl
import pytest
from openpyxl.utils import range_boundaries

from tests.support import ROOT
from tests.teaching.workbook.files import filled_workbook
from tests.teaching.workbook.pupils import named
from workbench import mark
from workbench.errors import InputError
from workbench.excel import audit_format
from workbench.grid import SHAPES
from workbench.teaching.marks.marks import COLUMNS, Marks
from workbench.teaching.marks.table import marks_workbook
from workbench.teaching.practice.work import Entries, Line, Work
from workbench.teaching.workbook.reader import read_work

WORK = Work(
    SHAPES[4],
    ".4.3.1....2.4.3.",
    (
        Entries("1", {(2, 2): "r3c3", (1, 2): "r2c2"}, {"pair": Line("", "r1c1", "")}),
        Entries(),
        Entries(lines={"single": Line("4", "row 2", "r2c3")}),
    ),
    "Zoë",
    "rc",
)
CONTENT = filled_workbook(WORK)


def edited(edit):
    book, stream = openpyxl.load_workbook(io.BytesIO(CONTENT)), io.BytesIO()
    edit(book)
    book.save(stream)
    return stream.getvalue()


def rewritten(pattern, replacement):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(CONTENT)) as source, zipfile.ZipFile(stream, "w") as copy:
        for name in source.namelist():
            copy.writestr(name, re.sub(pattern, replacement, source.read(name)))
    return stream.getvalue()


def typing(name, value):
    def edit(book):
        cells = named(book, name)
        (cells[0][0] if isinstance(cells, tuple) else cells).value = value

    return edit


def pointing(name, cells):
    return lambda book: setattr(book.defined_names[name], "value", cells)


def test_all_that_was_typed_is_read_back():
    assert read_work(CONTENT, "a.xlsx") == WORK


def test_marks_ignore_stored_results(tmp_path):
    path = tmp_path / "boast.xlsx"
    path.write_bytes(rewritten(rb"</f><v>[^<]*", b"</f><v>1"))
    assert mark(path) == Marks(
        str(path),
        "Zoë",
        "unfinished",
        solved=2,
        blanks=10,
        right=1,
        wrong=2,
        missing=2,
        frames=2,
        first_mistake="frame 1: 1 in r1c3: r2c2 does hold 1, but in another row, column and box.",
        puzzle=WORK.givens,
    )


def test_bytes_are_marked_as_a_path_is(tmp_path):
    path = tmp_path / "zoe.xlsx"
    path.write_bytes(CONTENT)
    assert mark(CONTENT) == replace(mark(path), file="<file>")
    with pytest.raises(InputError, match=r"^<file>: "):
        mark(b"not a workbook")


def test_a_file_of_format_1_is_marked_as_ever():
    """This file stands for those that pupils have kept. It is never to be made again."""
    path = ROOT / "tests" / "fixtures" / "practice-1.xlsx"
    assert mark(path) == Marks(
        str(path),
        "Format 1",
        "unfinished",
        solved=10,
        blanks=26,
        right=37,
        wrong=3,
        missing=1,
        frames=4,
        first_mistake="frame 4: 1 in 5_15: 6_66 holds 3, not 1.",
        puzzle=".3..5..5..4.....14..6...........4.23",
    )


def test_a_file_of_format_1_is_marked_by_todays_rules(tmp_path):
    """Its own formulas take no house for a reason."""
    path = ROOT / "tests" / "fixtures" / "practice-1.xlsx"
    book = openpyxl.load_workbook(path)
    (digit, column), _ = min(read_work(path.read_bytes(), path.name).frames[0].reasons.items())
    named(book, "FirstReasons")[digit - 1][column + 1].value = f"column {column + 1}"
    book.save(tmp_path / "house.xlsx")
    assert replace(mark(tmp_path / "house.xlsx"), file=str(path)) == mark(path)


def test_a_file_of_format_2_is_marked_as_ever():
    """A short exercise from a pack. It too is never to be made again."""
    path = ROOT / "tests" / "fixtures" / "practice-2.xlsx"
    assert mark(path) == Marks(
        str(path),
        "Format 2",
        "unfinished",
        solved=0,
        blanks=1,
        right=1,
        wrong=1,
        missing=0,
        frames=2,
        first_mistake="frame 1: Name two different cells.",
        puzzle="54.6..62.5...6........36..4.6...6..1",
    )
    work = read_work(path.read_bytes(), path.name)
    assert (work.technique, work.short, work.seat) == ("naked-pair", True, (1, 2))
    assert work.pencil_marks[:6] == ("", "", "13", "", "12", "23")


def test_a_repeated_digit_is_no_solution(tmp_path):
    path = tmp_path / "clash.xlsx"
    path.write_bytes(edited(typing("Givens", 4)))
    assert mark(path).result == "no solution"


def test_a_whole_number_may_be_saved_with_a_point():
    content = rewritten(rb'(s="\d+"><v>\d)<', rb"\1.0<")
    assert read_work(content, "a.xlsx") == WORK


@pytest.mark.parametrize("number", [2, "2"])
def test_a_pasted_number_reads_as_if_typed(number):
    def paste(book):
        named(book, "FirstRow")[0][1].value = number

    assert read_work(edited(paste), "a.xlsx").frames[0].row == "2"


def test_a_typed_formula_stands_for_its_result_as_in_the_sheet():
    content = rewritten(rb'(s="\d+"(?: t="\w+")?>)(<v>\d)<', rb"\1<f>1+1</f>\2<")
    assert read_work(content, "a.xlsx") == WORK


def test_a_formula_in_a_frame_that_has_no_result_is_not_judged():
    def paste(book):
        named(book, "FirstRow")[0][1].value = "=1+1"

    with pytest.raises(InputError, match="frame 1 holds a formula with no result"):
        read_work(edited(paste), "a.xlsx")


def test_a_sheet_may_be_renamed():
    def rename(book):
        book["Frames"].title = "Zoë's work"
        for name in book.defined_names.values():
            name.value = name.value.replace("Frames!", "'Zoë''s work'!")

    assert read_work(edited(rename), "a.xlsx") == WORK


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda book: book.defined_names.clear(), "this is not a practice workbook"),
        (typing("WorkbookFormat", audit_format.FORMAT), "this is an audit workbook"),
        (typing("WorkbookFormat", "sudoku-practice/3"), "sudoku-practice/3, needs a newer version"),
        (typing("NameStyle", "chess"), "NameStyle is neither acba nor rc"),
        (typing("Givens", "=1+1"), "Start!B7 holds a formula"),
        (lambda book: book["Frames"].insert_rows(5), "frame 2 is not in its place"),
        (lambda book: book.remove(book["Frames"]), "the cells named AllFrames are gone"),
        (pointing("Pupil", "Start!#REF!"), "the cells named Pupil are gone"),
        (pointing("Pupil", "Start!Name"), "the cells named Pupil are gone"),
        (pointing("Givens", "Start!$B$7:$E$11"), "Givens is not a 4x4, 6x6 or 9x9 grid"),
        (pointing("FirstReasons", "Frames!$H$4:$L$7"), "FirstReasons is not in its place"),
        (pointing("AllFrames", "Frames!$A$1:$XFD$1048576"), "AllFrames is not in its place"),
    ],
)
def test_an_altered_workbook_is_refused(edit, cause):
    with pytest.raises(InputError, match=f"^a.xlsx: .*{re.escape(cause)}"):
        read_work(edited(edit), "a.xlsx")


def test_the_marks_print_without_the_puzzle():
    """Its 81 characters would shrink the whole page."""
    sheet = openpyxl.load_workbook(io.BytesIO(marks_workbook([Marks("ann.xlsx")]))).active
    *_, last, _ = range_boundaries(sheet.print_area.partition("!")[2])
    assert COLUMNS[last:] == ("puzzle",)
