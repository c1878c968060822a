"""Lines, drawings and delimited text."""

import pytest

from tests.reading.samples import FOUR, KEY, PLAYED, SIX, WRONG, P, Q, drawn, rows, told
from workbench.reading import read_text

ZEROS = P.replace(".", "0")
BESIDE = "".join(",".join([*a, "", *b]) + "\n" for a, b in zip(rows(P, ""), rows(KEY), strict=True))
RAGGED = drawn(P, ",", "").replace("6,,,1", "6,,1")
PADDED = "Week,,,,,,,,\n,,,,,,,,\n"

READINGS = [
    (f"{P}\n{KEY}\n{Q}", "P+KEY Q"),
    (f"{KEY},{P}", "P+KEY"),
    (f"{KEY}\n{KEY}", "KEY KEY"),
    (f"{KEY} {KEY}", "KEY KEY"),
    (f"{P}\n{PLAYED}", "P PLAYED"),
    (f"{P}\n{WRONG}", "P+WRONG"),
    (f"Puzzle: {P}\nSolution: {WRONG}", "P+WRONG"),
    (f"{P[1:]}\nSolution: {KEY}", "!"),
    (f"{P}\n{P[:20]}\nabc\n{Q}", "P ! Q"),
    (f"{P}\n{P[:10]}\n{Q}", "P ! Q"),
    (f"{FOUR}\n{FOUR[1:]}\n{FOUR}", "FOUR ! FOUR"),
    (f"[1] {P}\n[2] {Q}", "P Q"),
    (f"\f{P}\x1a", "P"),
    (P.translate(str.maketrans("123456789", "١٢٣٤٥٦٧٨٩")), "P"),
    (",".join(mark.strip(".") for mark in P), "P"),
    (drawn(P) + "\n" + drawn(PLAYED), "P+entries"),
    (drawn(P) + "\n" + drawn(P), "P P"),
    (drawn(P) + drawn(Q), "P Q"),
    (drawn(P) + "---------\n" + drawn(Q), "P Q"),
    (f"{drawn(P)}#a\n{drawn(FOUR)}#b\n{drawn(SIX)}", "P FOUR SIX"),
    (f"Puzzle 1\n{drawn(P)}\nPuzzle 2\n{drawn(Q)}\nSolution 1\n{drawn(WRONG)}", "P+WRONG Q"),
    (f"{drawn(P)}\nB\n{drawn(Q)[10:]}\nAnswer\n{drawn(WRONG)}", "P+WRONG !"),
    (drawn(P)[10:] + "\n" + drawn(Q) + "1........\n", "! !"),
    (drawn(P)[10:] + "---------\n", "!"),
    ("Name: ................\n12:30 1.2.2026\nISBN 978-0-12-345678-9\n" + drawn(P), "P"),
    ("".join(f"{''.join(r[:3])};{''.join(r[3:6])};{''.join(r[6:])}\n" for r in rows(P)), "P"),
    ("\\begin{sudoku}\n" + drawn(P, "|", " ", "|", "|.") + "\\end{sudoku}", "P"),
    ("1 2 3 4 5 6 7 8 9\n" + drawn(P, " "), "P"),
    (drawn(P, ",", "") + ",,,,,,,,\n" + drawn(KEY, ","), "P+KEY"),
    (drawn(P, ",", "0", after=","), "P"),
    (BESIDE, "P+KEY"),
    (RAGGED, "!"),
    (PADDED + drawn(Q, ",", ""), "Q"),
    (PADDED + drawn(P, ",", "").rsplit("\n", 2)[0], "!"),
    (f'name,puzzle\n"a, b",{P}\n"c\nd",{Q}\n', "P Q"),
    (f"id,puzzle\n1,oops\n2,{P}\n3,\n4,123\n", "! P ! !"),
    (f"puzzle,id\n{P},1\noops,2\n{Q},3\nTotal,6\n", "P ! Q"),
    (f"Book\n\nid;puzzle;solution\n1;{P};{KEY}\n\n# x\n2;{Q};\n", "P+KEY Q"),
    (f"puzzle,solution\n{P},{KEY}\n,{KEY}\n{P[:30]}\n", "P+KEY ! !"),
    (f"puzzle,other\n{P},\n{P},{Q}\n", "P P Q"),
    (f"puzzle,current,solution\n{P},{PLAYED},{KEY}\n{Q},{PLAYED},\n", "P+KEY+entries Q PLAYED"),
    (f"puzzle,time\n{P},1712345678901234567890123456\n", "P"),
    (f'name,puzzle\na,{P}\nb,"{drawn(Q, " ")}"\nc,https://example.org/?p={ZEROS}\n', "P Q P"),
    (f"name,puzzle\na,{Q}\n{drawn(P)}", "Q P"),
    (f'name,puzzle\na,{P}\n"b,{Q}\n', "P !"),
]
REFUSALS = [
    ("243341221434321", "line 1 has 15 cells, 16 needed"),
    (P + "1", "line 1 has 82 cells, 81 needed"),
    (P[:9] + "l" + P[9:], 'character "l" is no digit or blank'),
    (P.replace("5", "x", 1), 'character "x" at r1c1 is unlike the other blanks'),
    (P.replace("5", "⁵", 1), 'character "⁵" at r1c1'),
    (P.replace(".", " ") + " ", "82 characters wide"),
    (FOUR.replace("1", "7"), "from 1 to 4"),
    (drawn(P, " ").replace("5", "5*", 1), '"5*" at line 1 (r1c1)'),
    (drawn(P, " ", "o"), 'character "o" at line 1 (r1c3)'),
    (drawn(P) + "123......\n", "has 10 rows, 9 needed"),
    (drawn(P)[:9], "has 1 row, 9 needed"),
    (P[:11], "neither a row nor a whole grid"),
    (drawn(P).replace("\n", "\n=========\n", 2), "ruled lines"),
    ("".join(f"{''.join(r[:2])}|{''.join(r[2:])}\n" for r in rows(P)), "boxes 3 wide"),
    (RAGGED, "row 2 has 8 cells"),
    ("1.2.3\n" * 5, "5x5"),
    ("1.A.." * 125, "25x25"),
    ("1..2.3....4..5..\n" * 16, "--alphabet"),
    ("1 12 0 3 0 0 17 0 0 0 0 9 0 0 0 0\n" * 16, '"17" at line 1 (r1c7)'),
    ("Dear all,\nsee you on 3 May.", "no puzzle found"),
]


@pytest.mark.parametrize(("text", "expected"), READINGS, ids=range(len(READINGS)))
def test_reading(text, expected):
    assert told(read_text(text)) == expected


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=range(len(REFUSALS)))
def test_refusal(text, cause):
    (refusal,) = read_text(text)
    assert cause in refusal.cause


@pytest.mark.parametrize(
    ("text", "label"),
    [
        (f"3. {P}", "3"),
        (f"Monday\n{P}", "Monday"),
        (f"# Monday\n{drawn(P)}", "Monday"),
        (f"id,name,puzzle\n7,'=1+1,{P}", "=1+1"),
        (f"day,puzzle\nMonday,{P}", "Monday"),
        (f"step,move,puzzle\n1,1,{P}", ""),
    ],
)
def test_label(text, label):
    assert next(read_text(text)).label == label


def test_a_damaged_key_is_noted_and_its_puzzle_kept():
    (puzzle,) = read_text(f"puzzle,solution\n{P},5.34679E+80")
    assert (puzzle.givens, puzzle.key) == (P, "")
    assert "answer key cannot be read: line 2 is a number" in puzzle.notes[0]


def test_later_rows_of_a_table_read_as_its_first():
    first, second = read_text("name,puzzle,solution\n" + f"a,{ZEROS},{KEY}\n" * 2, "f")
    assert (second.givens, second.key, second.label) == (first.givens, first.key, first.label)
    assert second.source == "f:3"


def test_a_long_list_keeps_its_lines_and_keys():
    items = list(read_text(f"# Title\n{f'{P}{chr(10)}' * 1500}{KEY}\n{Q[1:]}\n", "f"))
    assert [item.source for item in items[:-1]] == [f"f:{line}" for line in range(2, 1502)]
    assert told(items[-3:]) == "P P+KEY !"


def test_a_range_settles_where_a_grid_stands(load):
    text = "Week,,,,,,,,,,\n" + drawn(Q, ",", "", ",", ",")
    assert "--range" in load(text)[0].cause
    assert told(load(text + "1,2\n", cells="b2:j10")) == "Q"
    assert told(load(f"{P},{Q}\n{P},{Q}", cells="B:B")) == "Q Q"
