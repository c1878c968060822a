"""Books as programs and data sets keep them: no key astray, and no record lost in silence."""

import json
import random

import pytest

from tests.support import random_puzzle
from workbench.grid import Puzzle
from workbench.reading import read_text
from workbench.search import solutions

_RNG = random.Random(7)
P, Q = (random_puzzle(_RNG).givens for _ in range(2))
A, B = (solutions(Puzzle(grid))[0] for grid in (P, Q))
NAMES = {P: "P", Q: "Q", A: "A", B: "B", "": ""}
CAGES = [{"sum": 8, "cells": [[0, 0], [0, 1]]}]
TABLE = f"id,puzzle,solution\n1,{P},{A}\n2,{Q},{B}\n"
DIAGONAL = "...7.6.....8........3..2.6...9.....3.61...82.8.....6...8.9..7........3.....4.7..."
DIAGONAL_KEY = "295746138648139275173582469729861543561394827834275691486913752957628314312457986"
MASK = "".join("01"[mark != "."] for mark in P)

BOOKS = {
    "keys numbered in another order": (
        {"puzzles": {"1": P, "2": Q}, "solutions": {"2": B, "1": A}},
        "PA QB",
    ),
    "a rounded sum of the keys": (f"{TABLE}Total,,2.01036E+81\n", "PA QB"),
    "an exact sum of the keys": (f"{TABLE}Sum,,{int(A) + int(B)}\n", "PA QB"),
    "a puzzle called Total": (f"{TABLE}Total,{P},{A}\n", "PA QB PA"),
    "a key called Total": (f"{TABLE}Total,,{A}\n", "PA QB !"),
    "a lost row whose id starts with #": (f"name,puzzle\n#a1,{P}\n#a2,\n#a3,{Q}\n", "P ! Q"),
    "a lost row with a sentence for a name": (
        f"name,puzzle\nOne,{P}\nA walk in the park.,lost\nLast,{Q}\n",
        "P ! Q",
    ),
    "a mask of the givens": (f"puzzle,solution,mask\n{P},{A},{MASK}\n", "PA"),
    "an empty list of cages": (f"puzzle,solution,cages\n{P},{A},[]\n", "PA"),
    "a puzzle in a short code": (f"id,code,grid\n1,{'5a7b18c19a42' * 4},{A}\n", "!"),
    "a puzzle in an unknown form": ([{"puzzle": {"r1c1": 5}, "grid": A}], "!"),
    "cages by another name": ([{"groups": CAGES, "board": A}], "!"),
    "a killer with no grid": ([{"id": 1, "puzzle": P}, {"id": 2, "cages": CAGES}], "P !"),
    "killers beside classics": (
        {"classic": [{"puzzle": P}], "killer": [{"cages": CAGES}, {"cages": CAGES}]},
        "P ! !",
    ),
    "a key that slipped into the puzzles' column": (f"{TABLE}3,{A}\n", "PA QB !"),
    "a last row with only its clue count": (f"puzzle,clues\n{P},27\n{Q},27\n,27\n", "P Q !"),
    "a saved game": ({"initialBoard": P, "currentBoard": A[:20] + P[20:], "solution": A}, "PA"),
}


@pytest.mark.parametrize(("book", "expected"), BOOKS.values(), ids=BOOKS)
def test_each_record_ends_where_it_belongs(book, expected):
    items = read_text(book if isinstance(book, str) else json.dumps(book))
    told = [NAMES[it.givens] + NAMES[it.key] if isinstance(it, Puzzle) else "!" for it in items]
    assert " ".join(told) == expected


@pytest.mark.parametrize(("keys", "notes"), [((A, B), 0), ((B, A), 2)], ids=["in order", "swapped"])
def test_answers_without_numbers_get_a_note_if_they_are_out_of_order(run, keys, notes):
    _, out, _ = run("check", stdin="\n".join([P, Q, "", "Answers", *keys]))
    assert out.count("its answer key is out of order") == notes


@pytest.mark.parametrize(
    "book",
    [
        f"id,is_x,puzzle\n1,true,{DIAGONAL}\n",
        json.dumps({"puzzle": DIAGONAL, "tags": ["hard", "diagonal"]}),
        f"puzzle: {DIAGONAL}\nsolution: {DIAGONAL_KEY}\nvariant: diagonal\npuzzle: {P}\n",
    ],
    ids=["a flag", "a tag", "a setting after the key"],
)
def test_a_rule_reaches_its_puzzle(book):
    assert not next(read_text(book)).shape.classic


def test_a_rule_under_its_puzzle_in_yaml_is_not_forced_on_the_next():
    book = f"- id: 1\n  puzzle: {DIAGONAL}\n  variant: diagonal\n- id: 2\n  puzzle: {P}\n"
    assert [each.shape.classic for each in read_text(book)] == [False, True]


@pytest.mark.parametrize(("key", "is_warned"), [(A, False), (B, True)], ids=["right", "wrong"])
def test_print_tells_of_a_wrong_key(run, tmp_path, key, is_warned):
    code, _, err = run("print", "-o", tmp_path / "book.pdf", stdin=f"{P},{key}\n")
    assert (code, "its answer key is wrong" in err) == (0, is_warned)
