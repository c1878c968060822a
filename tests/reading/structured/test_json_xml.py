"""JSON and XML."""

import json

import pytest

from tests.reading.samples import FOUR, KEY, PLAYED, P, Q, drawn, matrix, told
from workbench.reading import read_text

CELLS = [
    {"value": int(mark) if mark != "." else None, "isGiven": given != "."}
    for given, mark in zip(P, PLAYED, strict=True)
]
TREES = [
    ({"puzzle": P, "solution": KEY, "time": 1712345678901234}, "P+KEY"),
    ({"puzzles": [P, Q], "solutions": [KEY, KEY]}, "P+KEY Q+KEY"),
    ({"puzzles": [P, Q], "solutions": []}, "P Q"),
    ({"easy": P, "hard": Q}, "P Q"),
    ({"puzzle": int(P.replace(".", "0"))}, "P"),
    ({"start": matrix(P), "current": matrix(PLAYED), "solution": matrix(KEY)}, "P+KEY+entries"),
    ({"givens": matrix(P), "pencilMarks": [[[1, 2]] * 9] * 9, "colors": [[0] * 9] * 9}, "P"),
    ({"board": CELLS}, "P+entries"),
    ({"format": "sudoku-audit/1", "puzzle": P, "solutions": [KEY]}, "P"),
    ([{"puzzle": P[1:], "solution": KEY}, {"puzzle": "oops"}, {"puzzle": Q}], "! ! Q"),
    ([P, P, "oops", Q], "P P ! Q"),
    ([[P, KEY], [Q]], "P+KEY Q"),
    ([matrix(FOUR)] * 4, "FOUR FOUR FOUR FOUR"),
    ([list(FOUR)] * 4, "FOUR FOUR FOUR FOUR"),
    ([FOUR] * 4, "FOUR FOUR FOUR FOUR"),
]
REFUSALS = [
    (json.dumps(matrix(P)[1:]), "8 rows, 9 needed"),
    (json.dumps([[1], *matrix(P)][::-1]), "row 10 has 1 cell, 9 needed"),
    (json.dumps([[0] * 25] * 25), "25x25"),
    (json.dumps(list(P[1:])), "80 cells"),
    (json.dumps({"board": [{"row": 0, "value": 1}, *CELLS[1:]]}), "lacks its row and column"),
    (json.dumps({"puzzle": P, "cages": [[1, 2]]}), "killer"),
    (f'{{"puzzle": "{P}",\n', "the JSON is broken at line 2"),
    ("<games><game></games>", "the XML is broken"),
    ("<a>\ud800</a>", "the XML is broken"),
    ('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "entities"),
]


@pytest.mark.parametrize(("tree", "expected"), TREES, ids=range(len(TREES)))
@pytest.mark.parametrize("indent", [None, 1])
def test_reading(tree, expected, indent):
    assert told(read_text(json.dumps(tree, indent=indent))) == expected


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=range(len(REFUSALS)))
def test_refusal(text, cause):
    (refusal,) = read_text(text)
    assert cause in refusal.cause


def test_a_broken_line_spares_the_others():
    items = list(read_text(f'{{"puzzle": "{P}"}}\n{{"puzzle": \n\n{{"puzzle": "{Q}"}}', "f"))
    assert told(items) == "P ! Q"
    assert items[1].source == "f:2"


def test_values_may_follow_one_another():
    assert told(read_text(f"{matrix(P)}\n{matrix(Q)}")) == "P Q"
    assert told(read_text(drawn(P, ", ", "0", "[", "]"))) == "P"


def test_place_and_label():
    (puzzle,) = read_text(json.dumps({"book": [{"id": 4, "title": "May", "grid": P}]}), "f")
    assert (puzzle.source, puzzle.label) == ("f:1:book/1/grid", "May")


def test_a_saved_game_keeps_entries_apart():
    marks = zip(P, PLAYED.replace(".", "0"), strict=True)
    cells = "".join(f"{mark}|-|{int(given == '.')}|" for given, mark in marks)
    game = f'<game created="1712345678901" data="version: 1&#10;{cells}"/>'
    (puzzle,) = read_text(f'<opensudoku version="2"><folder name="a">{game}</folder></opensudoku>')
    assert (puzzle.givens, puzzle.entries[:9]) == (P, "..46.8912")
