"""What stands around a grid changes nothing: structure and decoration."""

import json
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reading.samples import KEY, WRONG, P, Q, drawn, matrix, rows, told
from tests.reading.test_properties import boxed
from tests.reading.test_variants import MAP
from workbench.grid.variants import region_map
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
    (J({"puzzle": Q, "moves": CLUES, "clues": CLUES}), "Q P"),
    (J({"rows": [{"n": 1, "cells": row} for row in matrix(P)]}), "P"),
    (J({f"row{at}": row for at, row in enumerate(matrix(P))}), "P"),
    (J({f"puzzle{at}": P for at in range(4)}), "P P P P"),
    (J({"puzzle": f"{drawn(P)}\n{drawn(Q)}"}), "P Q"),
    (J({"text": f"{P}\n{Q}"}), "P Q"),
    (J([{"p": P}, {"p": "1 2 . 4\n" * 3 + "1" * 200_000}, {"p": Q}]), "P ! Q"),
    (J({"p": P, "about": "Version 1.2.3, of 2024-01-02 at 12:30:11, in 1234.5678901234 ms"}), "P"),
    (J({"map": P.replace(".", "0"), "type": "easy", "region": "Europe", "variant": 2}), "P"),
    (f'```json\n{{"puzzle": "{P}", ...}}\n```\n{Q}', "! Q"),
    (f'```json\n{{"puzzle": "...", ...}}\n```\n{Q}', "Q"),
    (f"// exported 5 May\n{J({'puzzle': matrix(P), 'solution': KEY})}", "P+KEY"),
    (f"My book\n\n{J([{'puzzle': matrix(P), 'solution': KEY}], indent=1)}\nThe end", "P+KEY"),
    (f"const book = {J({'puzzle': matrix(P), 'solution': KEY})};", "P+KEY"),
    (f"# A list\n{J({'q': P})}\n# More\n{J({'q': Q})}", "P Q"),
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


@pytest.mark.parametrize(
    ("start", "row", "end"),
    [
        ("", "INSERT INTO puzzles VALUES ({n}, '{grid}', '{key}');", ""),
        ("", "INSERT INTO puzzles (id, puzzle, solution) VALUES ({n},'{grid}','{key}');", ""),
        ("INSERT INTO puzzles VALUES", "  ({n}, '{grid}', '{key}'),", ""),
        ("export const puzzles = [", '  {{ id: {n}, puzzle: "{grid}", solution: "{key}" }},', "];"),
        ("const all = [", "  {{ solution: '{key}', id: {n}, puzzle: '{grid}' }},", "];"),
        ("PUZZLES = (", '    ({n}, "{grid}", "{key}"),', ")"),
        ("", 'add({n}, "{grid}", "{key}")', ""),
    ],
    ids=["SQL", "SQL with columns", "SQL's rows", "objects", "keys first", "tuples", "calls"],
)
def test_a_record_of_source_code_keeps_its_number_and_its_key(start, row, end):
    lines = [row.format(n=n, grid=P, key=KEY) for n in (1, 2, 3)]
    items = read_text("\n".join([start, *lines, end]))
    assert [(item.label, item.givens, item.key) for item in items] == [(n, P, KEY) for n in "123"]


@pytest.mark.parametrize("delimiter", ",;\t")
def test_brackets_in_a_table_do_not_make_it_source_code(delimiter):
    text = f"name,puzzle,solution,notes\nA (easy),{P},{KEY},(new)\nB,{P},{KEY},['{KEY}']"
    items = read_text(text.replace(",", delimiter))
    assert [(item.label, item.key) for item in items] == [("A (easy)", KEY), ("B", KEY)]
