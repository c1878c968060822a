"""A rule that is stated is applied. Of any other word that may name one, the puzzle decides."""

import json

import pytest

from tests.reading.samples import CAGES, P, drawn, matrix, told
from workbench.grid.variants import rules_of
from workbench.reading import read_text

J = json.dumps
DIAGONAL = "4..8..7...6.......5..3.7.......5.96...........53.1.......9.3..7.......1...5..6..9"
LOOSE = P[:40] + "." * 41  # It has several solutions, and none with any further rule.
KILLER = 'the file names "killer"'
FORMS = [
    lambda words, grid: f"{words}\n\nPuzzle 1\n{drawn(grid)}",
    lambda words, grid: f"# {words}\n{grid}",
    lambda words, grid: f"{grid} {words}",
    lambda words, grid: f"{drawn(grid)}\n{words}",
    lambda words, grid: f'name,puzzle\n"{words}",{grid}',
    lambda words, grid: f'"{words}",\nid,puzzle\n1,{grid}',
    lambda words, grid: J({"title": words, "puzzles": [{"id": 1, "grid": grid}]}),
    lambda words, grid: J({"input": [{"role": "system", "content": words}, {"content": grid}]}),
    lambda words, grid: f"{drawn(grid)[:-1]} ({words})",
    lambda words, grid: J({"q": f"{words}\n{drawn(grid)}"}),
]
STATED = {
    "Killer Sudoku": KILLER,
    "Killer 9x9 Sudoku": KILLER,
    "Anti-Knight Sudoku 12": 'the file names "anti-knight"',
    "Thermo Sudoku": 'the file names "thermometers"',
    "Skyscraper 9x9 Sudoku": 'the file names "skyscraper"',
    "Sudoku X": "diagonal",
    "Sudoku 9x9 X": "diagonal",
    "50 Diagonal Sudokus": "diagonal",
    "More Diagonal Sudoku": "diagonal",
    "Diagonal 9 x 9 Sudoku": "diagonal",
    "Hyper Sudoku": "windoku",
    "Windoku X-Wing": "windoku",
    "Diagonal and windoku sudoku": "diagonal windoku",
    "Windoku X": "diagonal windoku",
}
MAY_BE_DIAGONAL = [
    "Diagonal",
    "Sudoku No. 12 - Diagonal",
    "Diagonal symmetry",
    "Try this diagonal sudoku",
    "Normal sudoku rules apply. Both main diagonals must contain 1 to 9.",
]
MAY_BE_KILLER = [
    "Killer #12",
    "Sudoku 12 (level: killer)",
    "Difficulty: killer, 9x9 Sudoku",
    "Easy to killer: 200 Sudokus",
    "Not a killer sudoku",
    "I mostly do killer sudoku, but I am stuck on a newspaper's puzzle",
]
NO_RULE = [
    "Sudoku 12 - X-Wing",
    "Sudoku X-Chain",
    "Sudoku 12 - Skyscraper",
    "10 x Sudoku",
    "Blanks are x, rules as usual",
    "The Sudoku King",
    "Classic Sudoku",
    "Rules: each row, column and box holds 1 to 9",
]


def rules(text):
    (item,) = read_text(text)
    return getattr(item, "cause", "").partition(", and only")[0] or " ".join(rules_of(item.shape))


def each_rule(text):
    return [" ".join(rules_of(item.shape)) for item in read_text(text)]


@pytest.mark.parametrize("form", FORMS, ids=range(len(FORMS)))
class TestWords:
    def test_a_sure_name_is_applied(self, form):
        assert {words: rules(form(words, P)) for words in STATED} == STATED

    def test_a_puzzle_that_is_unique_as_it_stands_is_classic(self, form):
        for words in *MAY_BE_DIAGONAL, *MAY_BE_KILLER:
            assert rules(form(words, P)) == "", words

    def test_a_possible_rule_is_applied_if_it_makes_the_puzzle_unique(self, form):
        for words in MAY_BE_DIAGONAL:
            assert rules(form(words, DIAGONAL)) == "diagonal", words

    def test_otherwise_the_message_asks_what_would_settle_it(self, form):
        for words in MAY_BE_DIAGONAL:
            assert "add --rules diagonal" in rules(form(words, LOOSE)), words
        for words in MAY_BE_KILLER:
            assert "killer, which is not supported" in rules(form(words, LOOSE)), words
        assert "--regions" in rules(form("Jigsaw 12", LOOSE))

    def test_other_words_raise_no_doubt(self, form):
        for words in NO_RULE:
            assert rules(form(words, DIAGONAL)) == "", words


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        ({"diagonal+": True, "diagonal-": True}, "diagonal"),
        ({"diagonal+": True}, 'the file names "one diagonal"'),
        ({"diagonal": False, "antiKnight": False, "cages": [], "symmetry": "diagonal"}, ""),
        ({"difficulty": "killer", "variant": "classic", "rules": ["rows", "boxes"]}, ""),
        ({"isDiagonal": 1}, "diagonal"),
        ({"type": "X"}, "diagonal"),
        ({"mode": "diagonal", "category": "daily"}, "diagonal"),
        ({"difference": [{"cells": ["R1C1", "R1C2"]}]}, 'the file names "difference"'),
        ({"ratio": 0.4, "odd": [1, 3], "even": []}, ""),
        ({"meta": {"variant": "windoku"}}, "windoku"),
        ({"constraints": {"antiKing": True}}, 'the file names "anti-king"'),
        ({"constraints": {"antiKing": False}}, ""),
        ({"rules": [{"type": "arrow", "cells": [[1, 2]] * 9}]}, 'the file names "arrow"'),
        ({"rules": ["row", "column", "diagonal"]}, "diagonal"),
        ({"killercage": [{"cells": ["R1C1"], "value": "5"}]}, 'the file names "killer"'),
        ({"thermos": [[1, 2, 3, 4]] * 4}, 'the file names "thermometers"'),
    ],
)
def test_members_name_rules(members, expected):
    assert rules(J({"grid": P, **members})) == expected
    assert rules(J({**members, "puzzles": [{"grid": matrix(P)}]}, indent=1)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"<a><grid>{P}</grid><antiknight/></a>", 'the file names "anti-knight"'),
        (f"<a><rules><diagonal/></rules><grid>{P}</grid></a>", "diagonal"),
        (f"<a><grid>{P}</grid><cages/><variant/><map/></a>", ""),
        (f"https://example.org/sudokux.aspx?bd={P}", "diagonal"),
        (f"https://example.org/killersudoku.aspx?bd={P}", 'the file names "killer"'),
        (f"https://example.org/sudoku.htm?bd={P}", ""),
        (f"Jigsaw Sudoku\n{P}", "a jigsaw needs a map of its regions; give it with --regions"),
        (f"{drawn(P)}\n{drawn(CAGES, ' ')}", 'the file names "killer"'),
        (f"{drawn(CAGES)}\n{drawn(P)}", 'the file names "killer"'),
        (f"{P}\n{CAGES}", 'the file names "killer"'),
        ("Wednesday\n" * 9 + drawn(P), ""),
    ],
    ids=range(11),
)
def test_a_flag_a_link_or_a_map_of_cages_names_a_rule(text, expected):
    assert rules(text) == expected


def test_a_rule_holds_for_its_own_record_or_up_to_the_next_heading():
    book = J([{"p": P, "variant": "diagonal"}, {"p": P}])
    for text in book, f"Sudoku X\n{P}\nClassic Sudoku\n{P}":
        assert [rules_of(item.shape) for item in read_text(text)] == [("diagonal",), ()]


def test_the_rule_of_a_title_that_labels_a_puzzle_is_only_possible_under_the_next():
    titles = "Sudoku 1", "Diagonal Sudoku 2", "Sudoku 3"
    for last, expected in (P, ""), (DIAGONAL, "diagonal"):
        text = "".join(
            f"{title}\n{drawn(grid)}\n" for title, grid in zip(titles, (P, P, last), strict=True)
        )
        assert each_rule(text) == ["", "diagonal", expected]


def test_a_level_in_one_title_raises_no_doubt_about_the_next_puzzle():
    assert each_rule(f"Puzzle 1 (killer)\n{P}\nPuzzle 2\n{LOOSE}") == ["", ""]


def test_a_label_on_a_line_is_that_line_s_alone():
    assert each_rule(f"{P} diagonal sudoku\n{P}\n{P} windoku sudoku") == ["diagonal", "", "windoku"]


def test_a_heading_holds_for_a_long_list():
    assert set(each_rule("# Diagonal\n" + f"{DIAGONAL}\n" * 900)) == {"diagonal"}


def test_a_list_under_the_name_of_a_rule():
    book = {"classic": [P], "diagonal": [DIAGONAL], "killer": [P]}
    assert each_rule(J(book)) == ["", "diagonal", ""]


def test_what_the_user_says_settles_it(load):
    assert load(f"Killer Sudoku\n{P}", rules="classic")[0].shape.classic
    assert told(load(f"Killer\n{LOOSE}", rules="classic")) == LOOSE


def test_only_a_puzzle_that_is_unique_as_it_stands_is_offered_as_classic():
    advice = ["--rules classic" in next(read_text(f"Killer Sudoku\n{g}")).cause for g in (P, LOOSE)]
    assert advice == [True, False]
