"""The rules in Python, on positions that can be checked by eye."""

import random

import pytest

from tests.support import random_puzzle
from tests.teaching.workbook.pupils import careless
from workbench.grid import SHAPES, names_of
from workbench.search import solutions
from workbench.teaching.practice.board import PracticeBoard
from workbench.teaching.practice.remarks import ANSWERS, REMARKS, SIGNS, Remark, remark_sentence
from workbench.teaching.practice.rules import judge, judge_frame, score
from workbench.teaching.practice.work import Entries, Line

NINE = SHAPES[9]
NAMES = names_of(NINE, "rc")
BOARD = PracticeBoard.of(
    NINE,
    "53..7...."
    "6..195..."
    ".98....6."
    "8...6...3"
    "4..8.3..1"
    "7...2...6"
    ".6....28."
    "...419..5"
    "....8..79",
)  # fmt: skip


def at(name):
    return NAMES.cells.index(name)


def changes(outcome):
    pairs = zip(NAMES.cells, outcome.before.left, outcome.board.left, strict=True)
    return {name: now for name, was, now in pairs if now != was}


def counts(outcome):
    found = score([outcome])
    return found.right, found.wrong, found.missing


def shown(remark):
    return f"{SIGNS.get(remark.answer, '')} {remark_sentence(remark, NAMES)}".lstrip()


def mistakes(outcome):
    return [shown(remark) for remark in outcome.mistakes]


def row_five(reasons):
    return judge_frame(BOARD, Entries("5", reasons))


def test_the_rows_own_digits_are_struck_out_already():
    outcome = row_five({})
    assert changes(outcome) == dict.fromkeys(["r5c2", "r5c3", "r5c5", "r5c7", "r5c8"], "25679")
    assert counts(outcome) == (0, 0, 12)


def test_a_cell_with_one_digit_left_is_solved():
    outcome = row_five({(2, 4): "r6c5", (6, 4): "r4c5", (7, 4): "r1c5", (9, 4): "r2c5"})
    assert changes(outcome)["r5c5"] == "5"
    assert changes(outcome)["r5c2"] == "25679"  # The new 5 is no witness until the next frame.
    assert counts(outcome) == (4, 0, 8)


def test_a_digit_with_one_place_left_is_solved():
    outcome = row_five({(6, 1): "r7c2", (6, 4): "r4c5", (6, 6): "r6c9", (6, 7): "r6c9"})
    assert changes(outcome)["r5c3"] == "6"


@pytest.mark.parametrize(
    "typed", ["r1c5", "2_51", " R1 C5 ", "Row 1, column 5", "column 5", "col 5"]
)
def test_a_reason_is_taken_in_any_clear_spelling(typed):
    assert changes(row_five({(7, 4): typed}))["r5c5"] == "2569"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("r2c5", "r2c5 holds 9, not 7."),
        ("r3c5", "r3c5 is not solved in Grid before, so it rules nothing out."),
        ("r9c8", "r9c8 does hold 7, but in another row, column and box."),
        ("3", "a number alone names no cell. Type one like r1c2."),
        ("D7", "that is a spreadsheet address. Type a name like r1c2."),
        ("column 1", "that cell is not in column 1."),
        ("box 5", "box 5 has no 7 in Grid before."),
        ("*", "that is not a cell's name. Type one like r1c2."),
        ("1_51", "that is not a cell's name. Type one like r1c2."),
    ],
)
def test_a_wrong_reason_removes_nothing_and_says_why(typed, why):
    outcome = row_five({(7, 4): typed})
    assert mistakes(outcome) == [f"✗ 7 in r5c5: {why}"]
    assert outcome.board == row_five({}).board


def test_a_single_may_rest_on_its_frames_removals():
    lines = {"pair": Line("", "r1c3", "r2c2"), "single": Line("2", "row 3", "r3c4")}
    board = BLUE.without({at("r3c6"): "2", at("r3c9"): "2"})
    assert changes(judge_frame(board, Entries(lines=lines)))["r3c4"] == "2"
    alone = judge_frame(board, Entries(lines={"single": lines["single"]}))
    assert mistakes(alone) == ["✗ In row 3 the 2 could also go in r3c1."]


def test_a_judgement_is_data():
    fields = {"digit": 7, "cell": at("r5c5"), "witness": at("r2c5"), "held": 9}
    assert row_five({(7, 4): "r2c5"}).mistakes == [Remark("other digit", fields)]


def test_every_kind_of_remark_has_a_sentence():
    assert {*REMARKS, "empty"} == set(ANSWERS)  # An empty line has its own prompt.


@pytest.mark.parametrize("row", ["", "0", "10", "five"])
def test_a_reason_needs_a_row(row):
    outcome = judge_frame(BOARD, Entries(row, {(7, 4): "r1c5"}))
    assert mistakes(outcome) == ["✗ 7 in column 5: pick a row first."]
    assert outcome.board == BOARD


def test_a_needless_reason_earns_nothing_but_can_be_wrong():
    outcome = row_five({(4, 1): "r5c1", (8, 1): "r1c1"})
    assert (counts(outcome)[0], mistakes(outcome)) == (0, ["✗ 8 in r5c2: r1c1 holds 5, not 8."])


BLUE = BOARD.changed(
    {at("r1c3"): "24", at("r2c2"): "24", at("r6c7"): "24", at("r2c3"): "47", at("r3c1"): "12"}
)


@pytest.mark.parametrize(
    ("kind", "line", "changed"),
    [
        ("group", ("5", "rows 1-3", "r3c7"), {"r3c7": "5"}),
        ("group", ("8", "c4-6", "r1c6"), {"r1c6": "8"}),
        ("single", ("6", "row 5", "r5c3"), {"r5c3": "6"}),
        ("single", ("5", "B3", "3_73"), {"r3c7": "5"}),
        (
            "locked",
            ("7", "box 1", "row 2"),
            dict.fromkeys(["r2c7", "r2c8", "r2c9"], "12345689"),
        ),
        (
            "locked",
            ("7", "row 3", "box 3"),
            dict.fromkeys(["r1c7", "r1c8", "r1c9", "r2c7", "r2c8", "r2c9"], "12345689"),
        ),
        ("pair", ("", "r1c3", "r2c2"), {"r2c3": "7", "r3c1": "1"}),
    ],
)
def test_a_right_line_changes_just_what_it_should(kind, line, changed):
    outcome = judge_frame(BLUE, Entries(lines={kind: Line(*line)}))
    assert changes(outcome) == changed
    assert counts(outcome) == (1, 0, 0)


@pytest.mark.parametrize(
    ("kind", "line", "remark"),
    [
        ("group", ("5", "rows 4-6", "r3c7"), "✗ r3c7 is not in rows 4-6."),
        ("group", ("4", "rows 1-3", "r3c7"), "✗ The 4 is missing from more than one box of"),
        ("group", ("5", "row 3", "r3c7"), "✗ That is not a group of rows or columns."),
        ("single", ("5", "row 1", "r1c3"), "✗ The 5 of row 1 is placed already."),
        ("single", ("5", "row 1", "r1c1"), "Not needed: r1c1 holds 5 already."),
        ("single", ("6", "row 5", "r5c2"), "✗ r5c2 cannot be 6"),
        ("single", ("5", "row 5", "r5c7"), "✗ In row 5 the 5 could also go in r5c8."),
        ("single", ("0", "row 5", "r5c3"), "✗ The digit must be from 1 to 9."),
        ("single", ("6", "5", "r5c3"), "✗ That is not a row, column or box."),
        ("single", ("6", "row 5", "five"), "✗ That is not a cell's name."),
        ("single", ("6", "row 5", "r5"), "✗ That is a whole row, column or box."),
        ("single", ("6", "row 5", "3"), "✗ A number alone names no cell."),
        ("pair", ("", "D7", "row 1"), "✗ That is a spreadsheet address."),
        ("single", ("6", "row 5", ""), "… Fill in the rest of this line."),
        ("locked", ("7", "box 1", "row 3"), "✗ In box 1 the 7 could also go in r2c3."),
        ("locked", ("7", "row 2", "column 3"), "✗ Name one box, and one row or column"),
        ("locked", ("7", "box 1", "box 1"), "✗ Name one box, and one row or column"),
        ("locked", ("5", "box 1", "row 1"), "Not needed: the 5 of box 1 is placed already."),
        ("pair", ("", "r1c3", "r1c3"), "✗ Name two different cells."),
        ("pair", ("", "r1c3", "r1c1"), "Not needed: r1c3 or r1c1 is solved already."),
        ("pair", ("", "r1c3", "r1c4"), "✗ r1c4 is not a blue 1 of 2 cell"),
        ("pair", ("", "r1c3", "r2c3"), "✗ r1c3 and r2c3 do not have the same two digits."),
        ("pair", ("", "r1c3", "r6c7"), "✗ r1c3 and r6c7 share no row, column or box."),
    ],
)
def test_any_other_line_changes_nothing_and_says_why(kind, line, remark):
    outcome = judge_frame(BLUE, Entries(lines={kind: Line(*line)}))
    assert shown(outcome.rulings[kind].remark).startswith(remark)
    assert outcome.board == BLUE
    assert counts(outcome) == (0, "✗" in remark, "…" in remark)


@pytest.mark.parametrize(("size", "pupils"), [(4, 6), (6, 4), (9, 2)])
def test_nothing_that_is_typed_can_remove_a_true_digit(size, pupils):
    rng = random.Random(size)
    for _ in range(pupils):
        puzzle = random_puzzle(rng, size)
        outcomes = judge(careless(rng, puzzle, 10))
        assert score(outcomes).right
        assert score(outcomes).wrong
        assert all(map(str.__contains__, outcomes[-1].board.left, solutions(puzzle)[0]))
