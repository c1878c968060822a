"""Grids and lists in sheets."""

import datetime
import io

import pytest
import xlsxwriter
from openpyxl.styles import Font

from tests.reading.samples import (
    FOUR,
    KEY,
    SIX,
    WRONG,
    P,
    Q,
    drawn,
    matrix,
    put,
    rows,
    told,
    workbook,
)


@pytest.mark.parametrize(
    ("grids", "expected"),
    [
        ([(P, 1, 1), (P, 11, 1), (KEY, 11, 11)], "P P+KEY"),
        ([(P, 1, 1), (P, 10, 1)], "P P"),
        ([(Q, 1, 1, True), (P, 1, 10, True)], "Q P"),
        ([(SIX, 2, 2), (FOUR, 2, 9), (P, 9, 2)], "SIX FOUR P"),
        ([(FOUR, top, left) for top in (1, 6) for left in (1, 6)], "FOUR FOUR FOUR FOUR"),
        ([(P, 1, 1, True), ("." * 81, 1, 12, True)], "P"),
        ([(Q, 1, 1), (P, 20, 1)], "! P"),
    ],
)
def test_grids_on_one_sheet(load, grids, expected):
    book = workbook()
    for grid in grids:
        put(book.active, *grid)
    assert told(load(book)) == expected


def test_labels_fix_a_position(load):
    book = workbook([None, *range(1, 10)], *([letter] for letter in "ABCDEFGHI"))
    put(book.active, Q, 2, 2)
    assert told(load(book)) == "Q"


@pytest.mark.parametrize("lines", [[range(1, 10)], [["Monday"], ["a", "b"]]])
def test_headings_may_touch_a_grid(load, lines):
    book = workbook(*lines)
    put(book.active, P, len(lines) + 1)
    assert told(load(book)) == "P"


def test_empty_lines_are_left_out_if_they_part_all_the_boxes(load):
    book = workbook()
    put(book.active, P)
    book.active.insert_rows(7)
    assert "delete any empty rows" in load(book)[0].cause
    book.active.insert_rows(4)
    book.active.insert_cols(7)
    book.active.insert_cols(4)
    assert told(load(book)) == "P"


def test_a_stray_digit_does_not_stand_in_for_an_empty_row(load):
    book = workbook()
    put(book.active, P[:36] + "." * 9 + P[45:])
    book.active["C10"] = 4
    assert told(load(book)) == "!"


def test_cells_merged_in_pairs_are_not_two_grids(load):
    assert told(load(workbook(*(line for row in rows(P, None) for line in (row, []))))) == "P"


def test_a_row_keeps_its_digits_beside_a_total_or_a_whole_puzzle(load):
    book = workbook(["Total"], [Q])
    put(book.active, P, 1, 3, boxed=True)
    assert told(load(book)) == "Q P"


def test_a_table_of_other_things_is_no_grid(load):
    book = workbook(*([1, "Ann", "yes", 2, 3, 71] for _ in range(9)))
    put(book.create_sheet(), P)
    assert told(load(book)) == "P"


@pytest.mark.parametrize("value", ["l", 10, 2.5, True, datetime.date(2026, 4, 8)])
def test_a_stray_value_is_named(load, value):
    book = workbook()
    put(book.active, P, 2, 2, boxed=True)
    book.active["D2"] = value
    assert "D2 (r1c3)" in load(book)[0].cause


def test_fonts_that_differ_are_noted(load):
    book = workbook()
    put(book.active, P)
    assert not load(book)[0].notes
    book.active["A1"].font = Font(color="0000FF")
    assert "fonts differ" in load(book)[0].notes[0]


@pytest.mark.parametrize(("stored", "expected"), [(0, "!"), (5, "P")])
def test_a_formula_counts_only_with_a_result(load, stored, expected):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate(rows(P, None)):
            sheet.write_row(at, 0, row)
        sheet.write_formula("A1", "=2+3", None, stored)
    assert told(load(stream.getvalue())) == expected


def test_answers_on_another_sheet(load):
    book = workbook(["No", "Puzzle"], [1, P], [2, Q])
    answers = book.create_sheet("Answers")
    answers.append([1, WRONG])
    assert told(load(book)) == "P+WRONG Q"
    assert [item.answer for item in load(book, sheet="answers")] == [WRONG]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([[line] for line in drawn(P, " ").splitlines()], "P"),
        ([[line] for line in drawn(P).splitlines()[1:]], "!"),
        ([[1, *map(int, P.replace(".", "0") + KEY)]], "P+KEY"),
        ([["Puzzle"], [P], ["=A2"], ["The end"]], "P !"),
        ([["Puzzle"], ["=B1"]], "!"),
        ([["Easy", "Hard"], [P, Q]], "P Q"),
    ],
)
def test_rows_of_text(load, lines, expected):
    assert told(load(workbook(*lines))) == expected


def test_sheet_and_range(load):
    book = workbook()
    put(book.active, Q, 3, 2)
    assert told(load(book, cells="$B$3:$J$11")) == "Q"
    assert "not a range" in load(book, cells="B3:J")[0].cause
    put(book.create_sheet("Two"), P)
    assert "needs --sheet" in load(book, cells="B3:J11")[0].cause
    assert told(load(book, cells="'Sheet'!B3:J11")) == "Q"
    assert load(book, sheet="Two")[0].source == "f:Two!A1"
    assert '"Sheet" and "Two"' in load(book, sheet="Three")[0].cause
    assert "for workbooks" in load(P, sheet="Two")[0].cause


def test_labels_do_not_stand_in_for_an_empty_row(load):
    book = workbook(range(1, 10))
    put(book.active, P[:72] + "." * 9, 2)
    assert "labels and a part of one" in load(book)[0].cause


def test_a_spacer_does_not_stand_in_for_an_empty_row(load):
    book = workbook()
    put(book.active, Q)
    for line in (7, 4):
        book.active.insert_rows(line)
        book.active.insert_cols(line)
    assert told(load(book)) == "!"


def test_a_small_grid_that_cannot_be_placed_is_reported_beside_a_puzzle(load):
    book = workbook()
    put(book.active, P)
    put(book.active, "123.3...4.1.....", 1, 15)
    assert told(load(book)) == "P !"


def test_a_bordered_6x6_with_two_empty_edges_is_no_5x5(load):
    grid = "......" + ".5.1.3" + ".3.5.4" + ".4.2.1" + "..2..5" + ".1..3."
    book = workbook()
    put(book.active, grid, 2, 2, boxed=True)
    assert told(load(book)) == grid


def test_a_column_of_matrices_keeps_its_labels(load):
    found = load(f'id,puzzle\n7,"{matrix(P)}"\n8,"{matrix(Q)}"\n')
    assert [(each.label, each.givens) for each in found] == [("7", P), ("8", Q)]
