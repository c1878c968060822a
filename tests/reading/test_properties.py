"""Every form reads back the same, and any bytes give puzzles or a clean refusal."""

import json
import random
from math import isqrt

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.reading.samples import KEY, P, drawn, matrix, put, rows, saved, workbook
from tests.support import random_puzzle
from workbench.grid import SHAPES, Puzzle, Unreadable
from workbench.reading import read_text


def boxed(grid, blank=".", bar="|", dash="-", corner="+"):
    shape = SHAPES[isqrt(len(grid))]
    wide = shape.box_columns
    rule = corner + (dash * (2 * wide + 1) + corner) * (shape.size // wide)
    lines = []
    for at, row in enumerate(rows(grid, blank)):
        boxes = [" ".join(row[left : left + wide]) for left in range(0, shape.size, wide)]
        lines += [rule] * (at % shape.box_rows == 0) + [f"{bar} {f' {bar} '.join(boxes)} {bar}"]
    return "\n".join([*lines, rule, ""])


def numbered(grid, form):
    return "".join(form.format(at, " ".join(row)) for at, row in enumerate(rows(grid), 1))


def indexed(grid):
    header = "," + ",".join(map(str, range(isqrt(len(grid)))))
    return "\n".join([header, *(f"{at},{','.join(row)}" for at, row in enumerate(rows(grid, "0")))])


def zeros(grid):
    return grid.replace(".", "0")


FORMS = {
    "line": str,
    "zeros": zeros,
    "underscores": lambda g: g.replace(".", "_"),
    "named": lambda g: f'Monday: "{g}",',
    "link": lambda g: f"see https://example.org/?p={zeros(g)}&d=2",
    "slashes": lambda g: "/".join(map("".join, rows(g))),
    "commas": lambda g: ",".join(zeros(g)),
    "rows": drawn,
    "spaced": lambda g: drawn(g, " ", "_"),
    "double spaced": lambda g: drawn(g, " ", after="\n"),
    "dashes": lambda g: drawn(g, " ", "-"),
    "quoted post": lambda g: "Stuck after 40 minutes...\n" + drawn(g, " ", before="> "),
    "titled": lambda g: "Monday\n======\n2026-03-04\n" + drawn(g) + "17\n",
    "sized": lambda g: "{0} {0}\n".format(isqrt(len(g))) + drawn(g, " ", "0"),
    "boxed": boxed,
    "boxed spaces": lambda g: boxed(g, " "),
    "boxed unicode": lambda g: boxed(g, "·", "│", "─", "┼"),
    "barred": lambda g: drawn(g, "|", " ", "|", "|"),
    "bracketed": lambda g: drawn(g, "][", " ", "[", "]"),
    "numbered": lambda g: numbered(g, "Row {}: {}\n"),
    "latex": lambda g: drawn(g, " & ", "", after=r" \\"),
    "csv": lambda g: drawn(g, ",", ""),
    "csv quoted": lambda g: drawn(g, '";"', "", '"', '"'),
    "csv offset": lambda g: ",Title\n" + drawn(g, ",", "0", ",,", ",,"),
    "csv indexed": indexed,
    "clipboard": lambda g: drawn(g, "\t", ""),
    "column": lambda g: f'id;puzzle\n1;"=""{zeros(g)}"""\n',
    "markdown column": lambda g: f"| Name | Puzzle |\n|---|---|\n| a | `{g}` |\n",
    "python": lambda g: f"board = {matrix(g)}".replace("0", "None"),
    "strings": lambda g: drawn(g, before='  "', after='" +'),
    "java": lambda g: "int[][] b = {\n" + drawn(g, ", ", "0", "{", "},") + "};",
    "matlab": lambda g: "A = [" + drawn(g, " ", "0", after=";") + "];",
    "matlab line": lambda g: "A = [" + "; ".join(map(" ".join, rows(g, "0"))) + "]",
    "numpy": lambda g: "[" + drawn(g, ". ", "0", "[", ".]") + "]",
    "savetxt": lambda g: drawn(g, ".000e+00 ", "0", after=".000e+00"),
    "json": lambda g: json.dumps(matrix(g), indent=1).replace("0", "null"),
    "json flat": lambda g: json.dumps(list(map(int, zeros(g)))),
    "json rows": lambda g: json.dumps({"rows": list(map("".join, rows(g)))}),
    "json drawing": lambda g: json.dumps({"puzzle": boxed(g)}),
    "json deep": lambda g: json.dumps({"new": {"grids": [{"value": matrix(g)}], "results": 1}}),
    "xml": lambda g: f'<games><game data="{zeros(g)}"/></games>',
    "xml rows": lambda g: "<grid>" + drawn(g, before="<row>", after="</row>") + "</grid>",
}
_RNG = random.Random(5)
GRIDS = [random_puzzle(_RNG, size).givens for size in (4, 6, 9) for _ in range(8)]
quick = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_back(form):
    for grid in GRIDS:
        assert [getattr(item, "givens", item) for item in read_text(FORMS[form](grid))] == [grid]


@quick
@given(
    st.sampled_from(GRIDS),
    st.sampled_from(list(FORMS.values())),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_encoding_and_line_ends_change_nothing(load, grid, form, encoding, end):
    (puzzle,) = load(form(grid).replace("\n", end).encode(encoding))
    assert puzzle.givens == grid


@settings(quick, max_examples=30)
@given(st.sampled_from(GRIDS), st.integers(1, 30), st.integers(1, 30), st.booleans())
def test_a_grid_in_a_sheet_is_read_or_refused_but_never_shifted(load, grid, top, left, is_boxed):
    book = workbook()
    put(book.active, grid, top, left, is_boxed)
    (item,) = load(book)
    lines = rows(grid)
    edges = lines[0], lines[-1], [line[0] for line in lines], [line[-1] for line in lines]
    if is_boxed or all(set(edge) != {"."} for edge in edges):
        assert item.givens == grid
    else:
        assert isinstance(item, Unreadable)


@pytest.mark.parametrize("form", ["line", "rows", "spaced", "boxed", "csv", "java", "json flat"])
def test_a_lost_or_doubled_cell_is_never_made_up_for(form):
    text = FORMS[form](P)
    for at in (at for at, mark in enumerate(text) if mark in "123456789"):
        cell = text[at : at + 2] if text[at + 1 : at + 2] in (" ", ",") else text[at]
        for slip in ("", cell * 2):
            if form != "csv" or slip or len(cell) == 2:  # There an empty field is a blank.
                items = read_text(text[:at] + slip + text[at + len(cell) :])
                assert all(isinstance(item, Unreadable) for item in items)


_SCRAPS = st.sampled_from([*'\n\n\n,;\t|"[]{}<>#:+-. 0159x=', P, KEY, P[:9], "puzzle", "Answer"])


@settings(quick, max_examples=200)
@given(st.binary(max_size=200) | st.lists(_SCRAPS, max_size=60).map("".join))
def test_any_content_gives_puzzles_or_refusals(load, content):
    items = load(content)
    assert items
    assert all(isinstance(item, Puzzle) or item.cause for item in items)


@quick
@given(st.integers(0, 4000), st.integers(1, 255))
def test_a_damaged_workbook_is_read_or_refused(load, at, flip):
    data = bytearray(saved(workbook([P])))
    data[at] ^= flip
    (item,) = load(bytes(data))
    assert isinstance(item, Unreadable) or item.givens == P
