"""Files that look as if they held another puzzle, or another key, than they do."""

import json

import pandas as pd
import pytest

from tests.reading.samples import FOUR, KEY, WRONG, P, Q, drawn, matrix, put, rows, told, workbook
from workbench.grid import Puzzle
from workbench.reading import read
from workbench.reading.assemble.keys import KEY_REACH
from workbench.search import solutions

TOPLESS = "." * 9 + KEY[9:27] + P[27:]
Q_KEY = solutions(Puzzle(Q))[0]
ZEROS = P.replace(".", "0")


def turned(grid):
    return "".join(grid[column::9] for column in range(9))


def keyed(items):
    return [(item.givens, item.key) for item in items]


@pytest.mark.parametrize(
    ("grid", "strays"),
    [
        (TOPLESS, {(12, 5): 7}),
        (TOPLESS[::-1], {(2, 3): 1}),
        (turned(TOPLESS), {(5, 12): 7}),
        (turned(TOPLESS)[::-1], {(3, 2): 1}),
        (TOPLESS, {(12, 2 + digit): 10 - digit for digit in range(1, 10)}),
    ],
)
def test_numbers_beside_a_grid_do_not_stand_in_for_its_empty_edge(load, grid, strays):
    book = workbook()
    put(book.active, grid, 3, 3)
    for (row, column), digit in strays.items():
        book.active.cell(row, column, digit)
    [refusal] = load(book)
    assert "or else C3:K11" in refusal.cause
    assert keyed(load(book, cells="C3:K11")) == [(grid, "")]


@pytest.mark.parametrize("grid", ["5" + TOPLESS[1:], "6" + TOPLESS[1:], "55" + P[2:]])
def test_a_lone_clue_on_an_edge_or_a_slip_is_no_reason_to_refuse(load, grid):
    book = workbook()
    put(book.active, grid, 3, 3)
    assert keyed(load(book)) == [(grid, "")]


@pytest.mark.parametrize(
    "content",
    [
        f"{P}\n{Q}\n\nAnswers\n{WRONG}\n{Q_KEY}\n",
        f"1 {P}\n2 {Q}\n# Solutions\n1 {WRONG}\n2 {Q_KEY}\n",
        f"Puzzle 1: {P}\nPuzzle 2: {Q}\nSolution 1: {WRONG}\nSolution 2: {Q_KEY}\n",
        f"{drawn(P)}\n{drawn(Q)}\nAnswer key\n\n{drawn(Q_KEY)}\n{drawn(WRONG)}",
        f"easy,hard,easy answer,hard answer\n{P},{Q},{WRONG},{Q_KEY}\n",
        f"no,puzzle\n1,{P}\n2,{Q}\nno,answer\n1,{WRONG}\n2,{Q_KEY}\n",
        pd.DataFrame({"puzzle": [P, Q], "solution": [WRONG, Q_KEY]}).to_json(),
        workbook(["puzzle", P, Q], ["solution", WRONG, Q_KEY]),
        workbook(["No", "Puzzle"], [1, P], [2, Q], [], ["No", "Answer"], [1, WRONG], [2, Q_KEY]),
    ],
    ids=range(9),
)
def test_keys_that_come_after_all_the_puzzles_find_their_own(load, content):
    assert keyed(load(content)) == [(P, WRONG), (Q, Q_KEY)]


def test_a_key_whose_puzzle_is_out_of_reach_is_given_to_no_other(load):
    *puzzles, key = load(f"{P}\n" + f"{Q}\n" * 3 * KEY_REACH + f"Answers\n{KEY}\n")
    assert not any(puzzle.key for puzzle in puzzles)
    assert key.answer == KEY


def test_a_count_of_solutions_is_no_heading_of_answers(load):
    assert told(load(f"{Q}\n{P}\nIt has two solutions\n{KEY}\n{WRONG}\n")) == "Q P+KEY !"


def test_a_grid_that_has_no_solution_anywhere_says_where_it_was_read(load):
    book = workbook()
    put(book.active, TOPLESS[:-9] + "99" + TOPLESS[-7:], 3, 3)
    book.active.cell(12, 5, 7)
    [puzzle] = load(book)
    assert puzzle.notes == ("the grid is read at C4:K12; if it stands elsewhere, use --range",)


def spread(*grids):
    return "".join(f"{number},{','.join(grid)}\n" for number, grid in enumerate(grids, 1))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (f"The puzzle is {ZEROS}. Any ideas?", "P"),
        (f"The puzzle is {ZEROS[:80]}. Any ideas?", "!"),
        (f"1.{ZEROS}\n**{Q}**", "P Q"),
        (drawn(P, before="  - "), "P"),
        (drawn(P, blank="⬜").replace("5", "5\ufe0f\u20e3"), "P"),
        ("".join(f"[{n},] {' '.join(row)}\n" for n, row in enumerate(rows(P, "NA"), 1)), "P"),
        ("".join(f"{n} {' '.join(row[:8])}\n" for n, row in enumerate(rows(P), 1)), "!"),
        (f"id,puzzle,solution\n1,,{KEY}\n2,{Q},\n", "! Q"),
        (spread(ZEROS, Q), "P Q"),
        (workbook([1, *ZEROS], [2, *ZEROS[:80]], [3, *Q], [4, *Q[:40], None, *Q[41:]]), "P ! Q !"),
        (json.dumps({"columns": matrix(turned(P))}), "!"),
        (json.dumps([None if mark == "." else int(mark) - 1 for mark in P]), "!"),
        (json.dumps([None if mark == "." else int(mark) for mark in FOUR]), "FOUR"),
    ],
    ids=range(13),
)
def test_what_surrounds_a_grid_is_no_part_of_it(load, content, expected):
    assert told(load(content)) == expected


def test_a_closed_standard_input_is_named(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert [str(item) for item in read("-")] == ["<stdin>: it is closed; name a file or a puzzle"]
