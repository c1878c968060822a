import io
import json
from dataclasses import replace
from random import Random

import openpyxl
import pytest

from tests.support import random_puzzle
from workbench import InputError, Puzzle, audit, review, solve

SMALL, KEY = Puzzle("12..3..2.14.4..1"), "1234341221434321"


def grades(puzzle):
    return {row.move: row.grade for row in review(puzzle).moves()}


def test_a_right_answer_is_proved():
    found = review(replace(SMALL, key=KEY))
    assert [row.grade for row in found.moves()] == ["right"] * 8
    assert found.verdict == "unique"
    assert found.summary() == [
        "Answer: It holds: the grid is full, keeps the givens and breaks no rule."
    ]


def test_each_wrong_cell_is_named_with_its_rule_and_nothing_is_spoilt():
    found = review(replace(SMALL, entries="..4......" + "." * 7, key=f"2{KEY[1:]}"))
    assert found.summary() == [
        "Entries: They do not hold: 1 cell is wrong.",
        "  r1c3 cannot be 4: column 3 also has a 4, in r3c3, and may have only one.",
        "Answer: It does not hold: 1 cell is wrong.",
        "  r1c1 cannot be 2: it already holds a 1.",
    ]
    assert [row.move for row in found.moves()] == ["r1c3=4"]
    assert found.verdict == "open"
    assert not any(move.placed for move in found.log.moves)


def test_a_wrong_entry_may_clash_with_nothing():
    (row,) = review(replace(SMALL, entries="...3" + "." * 12)).moves()
    assert row.grade == "wrong"
    assert "it repeats no digit, but the puzzle cannot be finished" in row.reason


def test_of_two_entries_that_clash_only_the_false_one_is_wrong():
    assert grades(replace(SMALL, entries="..33" + "." * 12)) == {
        "r1c3=3": "right",
        "r1c4=3": "wrong",
    }


def test_pencil_marks_are_removals():
    marks = ("", "", "34", "3", *[""] * 12)
    assert grades(replace(SMALL, pencil_marks=marks)) == {"r1c3<>12": "right", "r1c4<>124": "wrong"}


def test_any_of_several_solutions_holds_as_guesses():
    found = review(Puzzle("12" + "." * 14, key=KEY))
    assert {row.grade for row in found.moves()} == {"guess"}
    assert found.summary()[0].endswith("more than one solution, so 14 cells are guesses.")


def test_an_audit_judges_entries_too():
    (answer,) = audit(replace(SMALL, entries="..4" + "." * 13)).answers
    assert not answer.holds


def test_there_must_be_something_to_review():
    with pytest.raises(InputError, match="no entries, pencil marks or answer"):
        review(SMALL)


WRONG = "1243341221434321"
ROWS = [WRONG[at : at + 4] for at in range(0, 16, 4)]
MATRIX = [list(map(int, row)) for row in ROWS]
BOOKS = replace(SMALL, key=KEY, entries="..3" + "." * 13)
TWO_WRONG = "Answer: It does not hold: 2 cells are wrong."


def verdicts(found):
    return [line for line in found.summary() if line.startswith(("Answer", "Entries"))]


def workbook(rows):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize("option", ["moves", "answer"])
@pytest.mark.parametrize(
    "grid",
    [
        pytest.param(WRONG, id="a line"),
        pytest.param("/".join(ROWS), id="slashes"),
        pytest.param("\n".join(ROWS), id="rows"),
        pytest.param("\n".join(["My answer", *map(" ".join, ROWS)]), id="under a title"),
        pytest.param(MATRIX, id="a matrix"),
        pytest.param("\n".join(map(",".join, ROWS)).encode(), id="CSV"),
        pytest.param(json.dumps({"puzzle": SMALL.givens, "solution": WRONG}).encode(), id="JSON"),
        pytest.param(workbook(MATRIX), id="a workbook"),
        pytest.param(f"{SMALL.givens} {WRONG}", id="after the puzzle"),
        pytest.param("..43.41.2..3.32.", id="without the givens"),
    ],
)
def test_the_grid_handed_over_is_judged_whatever_came_with_the_puzzle(option, grid):
    found = review(BOOKS, **{option: grid})
    assert verdicts(found) == [TWO_WRONG]
    assert [row.move for row in found.moves() if row.grade == "wrong"] == ["r1c3=4", "r1c4=3"]


@pytest.mark.parametrize(
    "handed",
    [
        {"moves": "r2c2=4", "answer": WRONG},
        {"moves": f"r2c2=4; {WRONG}"},
        {"moves": f"{WRONG} r2c2=4"},
        {"moves": [f"{SMALL.givens} #1 Easy", "r2c2=4", "", *ROWS]},
        {"moves": [WRONG, "cell,digit", "r2c2,4"]},
        {"moves": ["r2c2=4", WRONG], "answer": WRONG},
    ],
)
def test_moves_and_a_grid_are_both_judged(handed):
    found = review(BOOKS, **handed)
    assert [(row.move, row.grade) for row in found.moves()] == [("r2c2=4", "forced")]
    assert verdicts(found) == [TWO_WRONG]


@pytest.mark.parametrize("option", ["moves", "answer"])
@pytest.mark.parametrize(
    ("grid", "verdict"),
    [
        ("12343..2.14.4..1", "It holds so far, with 6 cells still empty."),
        (SMALL.givens, "It holds so far, with 8 cells still empty."),
        ("12433..2.14.4..1", "It does not hold: 2 cells are wrong."),
        ("22..3..2.14.4..1", "It does not hold: 1 cell is wrong."),
        ("2134342112434312", "It does not hold: 8 cells are wrong."),
    ],
)
def test_a_grid_may_be_unfinished_or_change_a_given(option, grid, verdict):
    assert verdicts(review(BOOKS, **{option: grid})) == [f"Answer: {verdict}"]


@pytest.mark.parametrize("moves", ["", "# nothing yet", "r1c3=4"])
def test_a_books_key_is_never_judged_in_place_of_moves(moves):
    assert not verdicts(review(replace(SMALL, key=KEY), moves))


@pytest.mark.parametrize(
    ("handed", "cause"),
    [
        ({"moves": [KEY, WRONG]}, "<moves>:2: a second grid"),
        ({"moves": [WRONG, "r2c2=4", KEY]}, "<moves>:3: a second grid"),
        ({"answer": f"{KEY} {WRONG}"}, "a second grid"),
        ({"moves": KEY, "answer": WRONG}, "a second grid"),
        ({"answer": "1" * 36}, "this grid is 6x6, but the puzzle is 4x4"),
        ({"moves": ["r2c2=4", "1" * 81]}, "<moves>:2: this grid is 9x9"),
        ({"moves": WRONG[1:]}, "15 cells"),
        ({"answer": f"{SMALL.givens} {WRONG[1:]}"}, "is not a whole grid"),
        ({"moves": ["r2c2=4", SMALL.givens]}, "line 2 starts a second solve"),
        ({"moves": ["2" + "." * 15, "r2c2=4"]}, "line 1: these moves are for another puzzle"),
    ],
)
def test_a_grid_that_cannot_be_judged_is_refused(handed, cause):
    with pytest.raises(InputError, match=cause):
        review(BOOKS, **handed)


@pytest.mark.parametrize("seed", range(20))
def test_an_answer_with_one_cell_spoilt_no_longer_holds(seed):
    rng = Random(seed)
    puzzle = random_puzzle(rng, rng.choice([4, 6, 9]))
    key, option = solve(puzzle), rng.choice(["moves", "answer"])
    puzzle, at = replace(puzzle, key=key), rng.choice(puzzle.shape.cells)
    spoilt = key[:at] + rng.choice(puzzle.shape.symbols.replace(key[at], "")) + key[at + 1 :]
    assert verdicts(review(puzzle, **{option: key}))[0].startswith("Answer: It holds:")
    assert verdicts(review(puzzle, **{option: spoilt})) == [
        "Answer: It does not hold: 1 cell is wrong."
    ]
