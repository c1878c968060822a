from dataclasses import replace

import pytest

from workbench import InputError, Puzzle, audit, review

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
