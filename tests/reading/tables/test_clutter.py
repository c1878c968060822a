"""What people keep around a grid is passed over, and what makes it a variant is not."""

import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl.styles import Border, PatternFill, Side

from tests.reading.samples import (
    CAGES,
    JIGSAW,
    KEY,
    SIX,
    P,
    Q,
    matrix,
    outlined,
    patterned,
    put,
    rows,
    told,
    workbook,
)
from tests.support import shared, shared_rows
from workbench.grid import shape_of
from workbench.grid.variants import rules_of, variant_shape
from workbench.reading import read

NINE = range(9)
NEEDS_DIAGONALS = (
    "4..8..7...6.......5..3.7.......5.96...........53.1.......9.3..7.......1...5..6..9"
)


def candidates(cell):
    shape = shape_of(9)
    seen = {P[peer] for house in shape.houses_of[cell] for peer in shape.houses[house]}
    return "".join(digit for digit in "123456789" if digit not in seen) if P[cell] == "." else ""


def table(value):
    return [[value(row * 9 + column) for column in NINE] for row in NINE]


HELPERS = {
    "mask": table(lambda at: int(P[at] != ".")),
    "one digit's places": table(lambda at: int(KEY[at] == "5")),
    "one digit's candidates": table(lambda at: 4 if "4" in candidates(at) else None),
    "zeros": table(lambda at: 0),
    "counts of candidates": table(lambda at: len(candidates(at))),
    "candidates": table(lambda at: candidates(at) or None),
    "candidates and givens": table(lambda at: int(candidates(at) or P[at])),
    "all candidates": table(lambda at: 123456789),
    "spaced candidates": table(lambda at: " ".join(candidates(at)) or None),
    "box numbers": table(lambda at: at // 27 + at % 9 // 3 * 3 + 1),
    "row numbers": table(lambda at: at // 9 + 1),
    "cell numbers": table(lambda at: at + 1),
    "checks": table(lambda at: P[at] == "."),
    "box sums": [[45] * 3] * 3,
    "digit counts": [[digit, P.count(str(digit)), 9 - P.count(str(digit))] for digit in NINE],
    "keypad": [[1, 2, 3], [4, 5, 6], [7, 8, 9]],
    "binary model": [[at + 1, *(int(KEY[at] == str(d + 1)) for d in NINE), 1] for at in range(81)],
    "keypads": [
        [
            digit
            if str(digit := r % 3 * 3 + c % 3 + 1) in candidates(r // 3 * 9 + c // 3)
            else None
            for c in range(27)
        ]
        for r in range(27)
    ],
}
BOX = Border(*[Side("thin")] * 4)


def write(sheet, lines, top, left, boxed=False):
    for row, line in enumerate(lines, top):
        for column, value in enumerate(line, left):
            cell = sheet.cell(row, column, value)
            if boxed:
                cell.border = BOX


def test_the_shared_workbooks():
    for row in shared_rows("faults/files/expected.tsv"):
        if row["file"].endswith(".xlsx"):
            (item,) = read(shared("faults/files") / row["file"])
            assert row["expected"] in (item.givens, f"SIZE:{item.size}x{item.size}")


@pytest.mark.parametrize("boxed", [False, True])
@pytest.mark.parametrize("helper", HELPERS)
def test_a_helper_table_is_no_puzzle(load, helper, boxed):
    book = workbook()
    put(book.active, P, 2, 2, boxed=True)
    write(book.active, HELPERS[helper], 2, 12, boxed)
    write(book.create_sheet("Model", 0), HELPERS[helper], 1, 1, boxed)
    (puzzle,) = load(book)
    assert (told([puzzle]), puzzle.shape) == ("P", shape_of(9))


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(list(HELPERS)), max_size=3), st.integers(1, 4), st.booleans())
def test_any_helpers_leave_the_puzzles_as_they_are(load, helpers, gap, boxed):
    book, left = workbook(), 11
    put(book.active, P, 2, 2, boxed=True)
    put(book.active, Q, 13, 2, boxed=True)
    for helper in helpers:
        write(book.active, HELPERS[helper], 2, left + gap, boxed)
        left += gap + len(HELPERS[helper][0])
    assert told(load(book)) == "P Q"


@pytest.mark.parametrize("first", [0, 1])
def test_labels_and_counts_on_every_side(load, first):
    book = workbook()
    put(book.active, Q, 2, 2, boxed=True)
    write(book.active, [range(first, first + 9)], 1, 2)
    write(book.active, [[at + first] for at in NINE], 2, 1)
    write(book.active, [[9 - line.count("."), 45] for line in rows(Q)], 2, 11)
    write(book.active, [[9 - Q[at::9].count(".") for at in NINE]], 11, 2)
    assert told(load(book)) == "Q"


def test_sums_may_touch_a_grid_without_a_border(load):
    book = workbook(*([*line, 45] for line in matrix(KEY)), [45] * 9)
    put(book.create_sheet("Start", 0), P)
    assert told(load(book)) == "P+KEY"


def test_a_second_puzzle_is_never_clutter(load):
    book = workbook()
    put(book.active, P, boxed=True)
    put(book.active, "555" + P[3:], 1, 11, boxed=True)
    put(book.active, Q, 12, 1)
    assert told(load(book)) == f"P 555{P[3:]} !"


def test_a_table_alone_is_still_judged(load):
    assert load(workbook(*HELPERS["mask"]))[0].clashes()


@pytest.mark.parametrize("size", [8, 12, 16])
@pytest.mark.parametrize("form", ["numbers", "letters", "boxed", "labelled"])
def test_larger_grids(load, size, form):
    grid, book = patterned(size), workbook()
    lines = rows(grid, None)
    if form != "letters":
        lines = [[mark and int(mark, 17) for mark in line] for line in lines]
    write(book.active, lines, 2, 2, form == "boxed")
    if form == "labelled":
        write(book.active, [range(1, size + 1)], 1, 2)
        write(book.active, [[at + 1] for at in range(size)], 2, 1)
    assert told(load(book)) == grid
    assert told(load(book, cells=f"B2:{chr(65 + size)}{size + 1}")) == grid


def test_a_9x9_with_two_empty_edges_is_no_8x8(load):
    grid = "".join("." if at < 9 or at % 9 == 0 or d == "9" else d for at, d in enumerate(KEY))
    book = workbook()
    put(book.active, grid)
    assert told(load(book)) == "!"


@pytest.mark.parametrize(
    ("cells", "title", "expected"),
    [
        ({"A1": "Diagonal Sudoku"}, "Sheet", "diagonal"),
        ({"M20": "Both diagonals must contain 1 to 9."}, "Sheet", "diagonal"),
        ({"M1": "Variant", "N1": "windoku"}, "Sheet", "windoku"),
        ({}, "Diagonal 2", "diagonal"),
        ({"B5": "Killer Sudoku"}, "Sheet", '"killer"'),
        ({"M1": "Anti-knight", "N1": True}, "Sheet", '"anti-knight"'),
        ({"A1": "Jigsaw sudoku"}, "Sheet", "needs a map"),
        ({"M1": "King", "N1": 5}, "King", ""),
    ],
)
def test_a_rule_that_a_sheet_names(load, cells, title, expected):
    book = workbook()
    put(book.active, NEEDS_DIAGONALS if expected == "diagonal" else P, 6, 2)
    book.active.title = title
    for name, value in cells.items():
        book.active[name] = value
    (item,) = load(book)
    assert (
        expected in item.cause if told([item]) == "!" else expected == "".join(rules_of(item.shape))
    )


def test_a_caption_names_the_rule_of_its_own_grid(load):
    book = workbook(["Sudoku X", *[None] * 9, "Monday"])
    put(book.active, P, 2, 1)
    put(book.active, Q, 2, 11, boxed=True)
    assert [rules_of(each.shape) for each in load(book)] == [("diagonal",), ()]
    book.active["K1"] = None
    assert [rules_of(each.shape) for each in load(book)] == [("diagonal",)] * 2


def test_a_sheet_of_rules_holds_for_the_others(load):
    book = workbook(["This is an anti-knight sudoku."])
    put(book.create_sheet(), P)
    assert "anti-knight" in load(book)[0].cause


@pytest.mark.parametrize("form", ["123456789", "012345678", "ABCDEFGHI", "borders", "colours"])
def test_a_map_of_regions(load, form):
    book = workbook()
    put(book.active, P, boxed=True)
    if form == "borders":
        outlined(book, JIGSAW)
    elif form == "colours":
        for at, mark in enumerate(JIGSAW):
            book.active.cell(at // 9 + 1, at % 9 + 1).fill = PatternFill("solid", mark * 6)
    else:
        write(book.active, rows([form[int(mark) - 1] for mark in JIGSAW]), 1, 12)
    (puzzle,) = load(book)
    assert (puzzle.givens, puzzle.key, puzzle.shape) == (P, "", variant_shape(9, (), JIGSAW))


def test_a_jigsaw_with_a_border_missing_is_refused(load):
    book = workbook()
    put(book.active, P)
    assert "jigsaw" in load(outlined(book, JIGSAW.replace("9", "8")))[0].cause


def test_borders_that_were_pasted_about_leave_a_puzzle_classic(load):
    book, rng = workbook(), random.Random(1)
    put(book.active, P)
    outlined(book, "".join(map(str, shape_of(9).regions)))
    for _ in range(8):
        book.active.cell(rng.randint(1, 9), rng.randint(1, 9)).border = Border(
            *[Side("medium")] * 4
        )
    assert load(book)[0].shape == shape_of(9)


def test_shaded_windows_are_a_rule(load):
    book = workbook()
    put(book.active, P)
    for row, column in product((2, 3, 4, 6, 7, 8), repeat=2):
        book.active.cell(row, column).fill = PatternFill("solid", "DDDDDD")
    assert rules_of(load(book)[0].shape) == ("windoku",)


def test_a_list_of_cells_with_a_flag_for_each_digit_is_no_grid(load):
    book = workbook()
    put(book.active, P, 2, 2)
    sheet = book.create_sheet()
    for at, digit in enumerate(KEY):
        sheet.append(
            [
                at,
                *divmod(at, 9),
                at // 27 * 3 + at % 9 // 3,
                *(int(digit == d) for d in "123456789"),
            ]
        )
    assert told(load(book)) == "P"


def test_a_map_of_cages_beside_a_grid_is_refused_by_name(load):
    book = workbook()
    put(book.active, P, 2, 2)
    for at, letter in enumerate(CAGES):
        book.active.cell(2 + at // 9, 14 + at % 9, letter)
    assert '"killer"' in load(book)[0].cause


@pytest.mark.parametrize("base", [None, 17])
def test_a_12x12_may_have_few_digits_above_9(load, base):
    givens = patterned(12)
    givens = givens[:36] + givens[36:].translate(str.maketrans("ABC", "..."))
    book = workbook()
    for at, mark in enumerate(givens):
        if mark != ".":
            book.active.cell(2 + at // 12, 2 + at % 12, int(mark, base) if base else mark)
    assert sum(map(str.isalpha, givens)) < 10
    assert told(load(book)) == givens


def test_a_word_in_a_sheets_name_leaves_a_unique_puzzle_classic(load):
    book = workbook()
    put(book.active, P)
    book.active.title = "Diagonal 2"
    assert load(book)[0].shape == shape_of(9)


OTHER = P.translate(str.maketrans("123456789", "234567891"))
SPOILT = {
    "random digits": table(lambda at: random.Random(at).randint(1, 9)),
    "letters for blanks": rows(OTHER, "o"),
    "errors for blanks": rows(OTHER, "#REF!"),
    "half is junk": table(lambda at: "abc" if at % 2 else OTHER[at].strip(".") or None),
    "a row is lost": rows(OTHER, None)[:8],
    "a row too many": [*rows(OTHER, None), [1, 2, 3]],
    "a 6x6 has lost a row": rows(SIX, None)[:5],
    "pencil marks and gaps": table(lambda at: OTHER[at].strip(".") or (at % 2 and 128) or None),
    "a line to a cell": [[" ".join(line)] for line in rows(OTHER)],
}


@pytest.mark.parametrize("boxed", [False, True])
@pytest.mark.parametrize("other", SPOILT)
def test_a_spoilt_grid_beside_a_good_one_is_not_left_out(load, other, boxed):
    book = workbook()
    put(book.active, P, 2, 2, boxed=True)
    write(book.active, SPOILT[other], 2, 13, boxed)
    first, *others = load(book)
    assert first.givens == P
    assert others or first.key


@pytest.mark.parametrize("length", [12, 200, 16_000])
def test_a_grid_beside_a_list_and_a_gap_in_that_list_both_come_back(load, length):
    lines = [[f"No {at}", Q if at != 4 else None] for at in range(1, length + 1)]
    book = workbook(["Name", "Puzzle"], *lines)
    put(book.active, P, 2, 5)
    assert Counter(told(load(book)).split()) == {"Q": length - 1, "!": 1, "P": 1}


def test_a_grid_under_a_long_list_comes_back(load):
    book = workbook(["Name", "Puzzle"], *([f"No {at}", Q] for at in range(16_000)))
    put(book.active, P, 16_005)
    assert Counter(told(load(book)).split()) == {"Q": 16_000, "P": 1}
