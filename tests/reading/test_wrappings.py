"""What stands around a grid changes nothing: structure, decoration, and talk of other rules."""

import json
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reading.samples import CAGES, KEY, WRONG, P, Q, drawn, matrix, rows, told
from tests.reading.test_properties import boxed
from tests.reading.test_variants import MAP
from workbench.grid.variants import region_map, rules_of
from workbench.reading import read_text

J = json.dumps
TEXTS = [
    str,
    drawn,
    boxed,
    lambda grid: drawn(grid, ",", "?"),
    lambda grid: J(matrix(grid)),
    lambda grid: f"Please see to this one: {matrix(grid)} Thanks",
    lambda grid: f"Here it is: {grid}",
    lambda grid: f"```json\n{J({'grid': matrix(grid)}, indent=1)}\n```",
]
DOCUMENTS = [
    lambda puzzle, key: J({"puzzle": puzzle, "solution": key}),
    lambda puzzle, key: J({"q": puzzle, "a": key}),
    lambda puzzle, key: J({"input": [{"content": "Hello"}, {"content": puzzle}], "ideal": key}),
    lambda puzzle, key: J({"answer": key, "task": {"data": puzzle}}, indent=1),
    lambda puzzle, key: J({"grid": puzzle, "meta": {"solution": key}}),
    lambda puzzle, key: J({"puzzle": puzzle, "solution": {"grid": key}}),
    lambda puzzle, key: J({"puzzle": {"grid": puzzle}, "solution": {"grid": key}}),
    lambda puzzle, key: J({"messages": [{"content": puzzle}, {"content": key}]}),
    lambda puzzle, key: (
        f"<a><b n='1'><c>{escape(puzzle)}</c></b><answer>{escape(key)}</answer></a>"
    ),
    lambda puzzle, key: f"Notes\n\n```json\n{J({'q': puzzle, 'a': key}, indent=1)}\n```\nThe end",
]


@settings(max_examples=200)
@given(*map(st.sampled_from, (DOCUMENTS, TEXTS, TEXTS, [KEY, WRONG])))
def test_text_in_a_document_is_read_as_text_and_keeps_its_key(document, one, other, key):
    items = list(read_text(document(one(P), other(key))))
    assert [(item.givens, item.key) for item in items] == [(P, key)]


def cells(form, grid=P, start=0):
    places = ((at // 9 + start, at % 9 + start, mark.strip(".")) for at, mark in enumerate(grid))
    return [form.format(*place, region=MAP[at]) for at, place in enumerate(places)]


def numbered(form, grid=P):
    return "".join(form.format(at, "".join(row)) for at, row in enumerate(rows(grid), 1))


def nested(tag, grid=P):
    inner = ("".join(f'<c kind="a">{mark}</c>' for mark in row) for row in rows(grid, "0"))
    return "".join(f'<{tag} n="{at}">{row}</{tag}>' for at, row in enumerate(inner))


ROW = '<row n="{}">{}</row>'
CELL = '<cell row="{}" column="{}" value="{}"/>'
CLUES = [{"row": at // 9, "col": at % 9, "value": int(m)} for at, m in enumerate(P) if m != "."]
READINGS = [
    (f'<board id="1">{numbered(ROW)}</board>', "P"),
    (f"<board>{numbered(ROW)}</board>", "P"),
    (f'<board id="1"><by>Ada</by>{numbered("<row{0}>{1}</row{0}>")}</board>', "P"),
    (
        f'<a><puzzle n="1">{numbered(ROW)}</puzzle><key n="1">{numbered(ROW, WRONG)}</key></a>',
        "P+WRONG",
    ),
    (f'<board size="9">{nested("row")}</board>', "P"),
    (f'<board size="9">{nested("box")}</board>', "!"),
    (f"<board>{nested('column')}</board>", "!"),
    (f"<board>{''.join(cells(CELL, start=1)[::-1])}</board>", "P"),
    (f"<board n='1'>{''.join(c for c in cells(CELL) if chr(34) * 2 not in c)}</board>", "P"),
    (f"<board>{''.join(cells(CELL)[:-1] + cells(CELL)[:1])}</board>", "!"),
    (
        "<board>" + "".join(numbered(ROW + "\n").splitlines()[::-1]) + "</board>",
        "P",
    ),
    ("<board>" + numbered('<row n="{}" data="{}"/>') + "</board>", "P"),
    (f"<p>{drawn(P, after='<br/>')}</p>", "P"),
    (f'[{{"p": "{P}"}}, {"[" * 80}{"]" * 80}, {{"p": "{Q}"}}]', "P ! Q"),
    (f"~~~json\n{J({'grid': matrix(P)}, indent=1)}\n~~~", "P"),
    (drawn(P, " ").replace("7", "*7*"), "P"),
    (J({"clues": CLUES, "solution": KEY}), "P+KEY"),
    (J({"puzzle": Q, "moves": CLUES, "clues": CLUES}), "Q"),
    (J({"rows": [{"n": 1, "cells": row} for row in matrix(P)]}), "P"),
    (J({f"row{at}": row for at, row in enumerate(matrix(P))}), "P"),
    (J({f"puzzle{at}": P for at in range(4)}), "P P P P"),
    (J({"puzzle": f"{drawn(P)}\n{drawn(Q)}"}), "P Q"),
    (J({"text": f"{P}\n{Q}"}), "P Q"),
    (J([{"p": P}, {"p": "1 2 . 4\n" * 3 + "1" * 200_000}, {"p": Q}]), "P ! Q"),
    (J({"p": P, "about": "Version 1.2.3, of 2024-01-02 at 12:30:11, in 1234.5678901234 ms"}), "P"),
    (J({"map": P.replace(".", "0"), "type": "easy", "region": "Europe", "variant": 2}), "P"),
    (f'```json\n{{"puzzle": "{P}", ...}}\n```\n{Q}', "P Q"),
    (f"{Q}\n```xml\n<a b='1'>{numbered(ROW)}</a>\n```\n{Q}", "Q P Q"),
    ("x = [| " + " | ".join(", ".join(row) for row in rows(P, "_")) + " |];", "P"),
    ("x = [| " + "\n     | ".join(", ".join(row) for row in rows(P, "0")) + " |];", "P"),
    ("x = array2d(1..9, 1..9, [\n" + drawn(P, ", ", "_", after=",")[:-2] + "]);", "P"),
    ("x = [ " + "\n    , ".join(", ".join(row) for row in rows(P, " ")) + "\n    ];", "!"),
    (drawn(P, before="`", after="`"), "P"),
    (drawn(P).replace("7", "**7**"), "P"),
    (drawn(P, " | ", " ", "| ", " |").replace("7", "**7**"), "P"),
    (drawn(P, " ").replace("7", "<b>7</b>"), "P"),
    ("[b]" * 30_000 + f"x\n{P}", "P"),
    (drawn(P, blank="*"), "P"),
    (drawn(P, " ").replace("\n", "  30 clues\n", 1), "P"),
    (drawn(P, " ").replace("\n", "  3 givens here\n", 1), "P"),
    (J({"question": drawn(P), "answer": KEY, "metadata": {"puzzle": matrix(P)}}), "P+KEY"),
    (J({"question": P, "metadata": {"puzzle": Q}}), "P Q"),
    (drawn(P, " ")[:-1] + " 4 (a cell too many)", "!"),
]


@pytest.mark.parametrize(("text", "expected"), READINGS, ids=range(len(READINGS)))
def test_reading(text, expected):
    assert told(read_text(text)) == expected


@given(
    st.sampled_from([drawn, boxed, *(lambda p, gap=gap: drawn(p, gap, "0") for gap in " ,\t")]),
    st.sampled_from([" ", "   "]),
    st.sampled_from(
        ["[checked]", "(30 clues)", "30 clues", "-- by Ada", "<- end", "✓", "ER = 7.2"]
    ),
    st.sampled_from([1, 2, 4]),
)
def test_a_remark_after_a_row_or_border_changes_nothing(form, gap, remark, back):
    lines = form(P).splitlines()
    lines[-back] += gap + remark
    assert told(read_text("\n".join([*lines, "", Q]))) == "P Q"


def rules(text):
    (item,) = read_text(text)
    return getattr(item, "cause", "").partition(", and only")[0] or " ".join(rules_of(item.shape))


WORDS = {
    "Killer Sudoku": 'the file names "killer"',
    "Anti-Knight Sudoku 12": 'the file names "anti-knight"',
    "Thermo Sudoku": 'the file names "thermometers"',
    "Sudoku X": "diagonal",
    "50 Diagonal Sudokus": "diagonal",
    "Hyper Sudoku": "windoku",
    "Normal sudoku rules apply. Both main diagonals must contain 1 to 9.": "diagonal",
    "Diagonal and windoku sudoku": "diagonal windoku",
    "Windoku + diagonal": "diagonal windoku",
    "Windoku X": "diagonal windoku",
    "Hyper Sudoku 3 (diagonal)": "diagonal windoku",
    "Killer 9x9 Sudoku": 'the file names "killer"',
    "Sudoku 12 (killer)": "",
    "Killer Jigsaw": 'the file names "killer"',
    "Skyscraper 9x9 Sudoku": 'the file names "skyscraper"',
    "Sudoku #12 - Diagonal": "diagonal",
    "Sudoku No. 12 - Diagonal": "diagonal",
    "Diagonal 9x9 Sudoku": "diagonal",
    "Diagonal 9 x 9 Sudoku": "diagonal",
    "Windoku X-Wing": "windoku",
    "Sudoku 12 - X-Wing": "",
    "Sudoku X-Chain": "",
    "Sudoku 12 - Skyscraper": "",
    "Sudoku 12 (level: killer)": "",
    "Sudoku 12 (diagonal symmetry)": "",
    "Difficulty: killer, 9x9 Sudoku": "",
    "Easy to killer: 200 Sudokus": "",
    "Classic Sudoku 12 - Killer": "",
    "Sudoku 9 x 9": "",
    "10 x Sudoku": "",
    "Blanks are x, rules as usual": "",
    "Killer! 20 Sudoku puzzles": "",
    "Sudoku 9x9 X": "diagonal",
    "Killer puzzle of the week!": "",
    "Killer": "",
    "Diagonal symmetry": "",
    "Sudoku with diagonal symmetry": "",
    "Sudoku X-Wing practice": "",
    "The Sudoku King": "",
    "Not a killer sudoku": "",
    "Classic Sudoku": "",
    "I mostly do killer sudoku, but I am stuck on a newspaper's puzzle": "",
    "Rules: each row, column and box holds 1 to 9": "",
}


@pytest.mark.parametrize(("words", "expected"), WORDS.items())
@pytest.mark.parametrize(
    "form",
    [
        lambda words: f"{words}\n\nPuzzle 1\n{drawn(P)}",
        lambda words: f"# {words}\n{P}",
        lambda words: f"{P} {words}",
        lambda words: f"{drawn(P)}\n{words}",
        lambda words: f'name,puzzle\n"{words}",{P}',
        lambda words: f'"{words}",\nid,puzzle\n1,{P}',
        lambda words: J({"title": words, "puzzles": [{"id": 1, "grid": P}]}),
        lambda words: J({"input": [{"role": "system", "content": words}, {"content": P}]}),
        lambda words: f"{drawn(P)[:-1]} ({words})",
        lambda words: J({"q": f"{words}\n{drawn(P)}"}),
    ],
)
def test_words_name_a_rule_or_only_seem_to(form, words, expected):
    assert rules(form(words)) == expected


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
        (f"Jigsaw 12\n{drawn(P)}", "a jigsaw needs a map of its regions; give it with --regions"),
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


def test_the_rule_of_a_numbered_title_ends_at_the_next():
    def shapes(*titles):
        text = "".join(f"{title}\n{drawn(P)}\n" for title in titles)
        return [rules_of(item.shape) for item in read_text(text)]

    assert shapes("Sudoku 1", "Sudoku 2 (diagonal)", "Sudoku 3") == [(), ("diagonal",), ()]
    assert shapes("Sudoku X", "Sudoku 2 (normal)", "Sudoku 3") == [("diagonal",)] * 3


@pytest.mark.parametrize(
    ("label", "rule"),
    [
        ("Killer", "killer"),
        ("Killer #12", "killer"),
        ("Sudoku 12 (killer)", "killer"),
        ("Diagonal", "diagonal"),
        ("Level: killer", ""),
        ("Diagonal symmetry", ""),
    ],
)
def test_a_label_that_may_name_a_rule_gets_a_note(load, label, rule):
    notes = (f"its label may name a rule that was not applied: {rule}",) if rule else ()
    for text in f"{label}\n{drawn(P)}", f"# {label}\n{drawn(P)}", f"{P} {label}":
        assert [(each.shape.classic, each.notes) for each in load(text)] == [(True, notes)]
        assert load(text, rules="classic")[0].notes == ()
        assert load(text, rules="diagonal")[0].notes == (() if rule == "diagonal" else notes)


def test_the_user_may_say_that_a_puzzle_is_classic(load):
    assert load(f"Killer Sudoku\n{P}", rules="classic")[0].shape.classic


LISTS = [[at for at in range(81) if MAP[at] == mark] for mark in "123456789"]


@pytest.mark.parametrize(
    "text",
    [
        *(
            J({"grid": P, name: form(MAP)})
            for name in ("regions", "z")
            for form in (str, matrix, drawn)
        ),
        J({"grid": P, "regions": LISTS}),
        J({"grid": P, "regions": [[divmod(at, 9) for at in region] for region in LISTS]}),
        J({"grid": P, "z": ["".join(chr(64 + int(mark)) for mark in row) for row in rows(MAP)]}),
        J({"regions": MAP, "puzzles": [P]}),
        J({"q": f"9 9\n{drawn(P, ' ', '-')}{drawn(MAP, ' ')}"}),
        "<a>{}</a>".format("".join(cells('<c row="{}" col="{}" zone="{region}">{}</c>'))),
    ],
    ids=range(12),
)
def test_a_map_in_a_document(text):
    (puzzle,) = read_text(text)
    assert (told([puzzle]), region_map(puzzle.shape)) == ("P", MAP)


def test_a_drawing_shows_boxes_that_stand_on_end():
    band = "1 . | . 2 | . .\n" * 3
    (puzzle,) = read_text(f"{band}----+-----+----\n{band}")
    assert region_map(puzzle.shape) == "112233" * 3 + "445566" * 3


def test_a_windows_1252_blank_may_first_appear_late(load):
    late = P.replace(".", "·").encode("cp1252")
    assert told(load(f"{Q}\n".encode() * 500 + late)[-2:]) == "Q P"
