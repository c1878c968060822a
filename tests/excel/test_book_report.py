import io

import openpyxl
import pytest

from tests.support import ROOT
from workbench.books.checking import check
from workbench.excel import table
from workbench.excel.book_report import book_report
from workbench.excel.table import Column, table_workbook
from workbench.grid import Puzzle, Unreadable
from workbench.reading import read
from workbench.report import book as module
from workbench.report.rating import rate

SOUND = Puzzle("12..3..2.14.4..1", source="here")


@pytest.fixture(scope="module")
def findings():
    book = [*read(ROOT / "samples" / "book.csv"), Unreadable("page 9", "torn")]
    return list(check(book, doubt=True, repairs=True, rate=rate, duplicates=True))


def opened(content):
    return openpyxl.load_workbook(io.BytesIO(content))


def rows_of(sheet):
    header, *rows = sheet.iter_rows(min_row=table.HEADER_ROW + 1, values_only=True)
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_faults_come_first_with_their_places(findings):
    sheet = opened(book_report(findings))["Report"]
    rows = rows_of(sheet)
    assert [row["#"] for row in rows] == [2, 4, 5, 8, 7, 1, 3, 6]
    assert [row["Source"] for row in rows] == [findings[row["#"] - 1].puzzle.source for row in rows]
    assert sheet["A2"].value.startswith("8 puzzles checked, 5 faulty: 1 unreadable, ")
    assert sheet.auto_filter.ref == f"A3:O{3 + len(rows)}"
    assert sheet.print_area.endswith("$A$1:$K$11")


def test_a_row_has_the_rating_the_repairs_and_the_cells(findings):
    rows = {row["Label"]: row for row in rows_of(opened(book_report(findings, "rc"))["Report"])}
    rating = rate(findings[0].puzzle)
    assert (rows["Monday"]["Level"], rows["Monday"]["Score"]) == (rating.level, rating.score)
    assert rows["Tuesday"]["Level"] is None
    assert rows["Tuesday"]["Repairs"].split() == list(map(str, findings[1].repairs))
    assert len(rows["Tuesday"]["Cells in doubt"].split()) == len(findings[1].doubt)
    assert rows["Friday"]["Cells where the key does not fit"].split() == [
        f"r5c{cell - 35}" for cell in findings[4].wrong_cells
    ]


def test_a_wrong_key_is_drawn_beside_the_solution(findings):
    friday = findings[4]
    sheet = opened(book_report([friday]))["Faults"]
    captions = {cell.value: cell for row in sheet for cell in row}
    for caption, grid in (("Answer key", friday.puzzle.key), ("Solution", friday.solution)):
        corner = captions[caption]
        cells = [corner.offset(1 + cell // 9, cell % 9) for cell in range(81)]
        assert "".join(str(cell.value) for cell in cells) == grid
        assert tuple(at for at, cell in enumerate(cells) if cell.font.u) == friday.wrong_cells


def test_no_fault_is_split_across_pages_and_very_many_are_cut_short(findings, monkeypatch):
    monkeypatch.setattr(module, "MOST_DRAWN", 7)
    sheet = opened(book_report(findings * 2))["Faults"]
    assert sheet["A1"].value == "Faults: the first 7 of 8"
    tops = [sheet.cell(each.id + 1, 1).value for each in sheet.row_breaks.brk]
    assert tops
    assert all("book.csv:" in top for top in tops)


def test_a_sound_book_has_no_empty_column_or_sheet():
    book = opened(book_report(list(check([SOUND]))))
    assert book.sheetnames == ["Report"]
    assert book["Report"]["A2"].value == "1 puzzle checked: no faults. 0 keys checked."
    assert {"Label", "Repairs", "Level"}.isdisjoint(rows_of(book["Report"])[0])


def test_a_long_table_goes_on_in_another_sheet(monkeypatch):
    monkeypatch.setattr(table, "ROWS_A_SHEET", 2)
    book = opened(table_workbook("Title", [Column("Text")], [["=1"], ["007"], ["word " * 99]]))
    assert [[row["Text"][:4] for row in rows_of(sheet)] for sheet in book] == [
        ["=1", "007"],
        ["word"],
    ]
    assert book["Report 2"].row_dimensions[4].height > 100
