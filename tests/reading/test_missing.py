"""Keys that are damaged and puzzles that are missing, in every form. None may pass in silence."""

import json

import pytest

from tests.reading.samples import KEY, P, Q, drawn, matrix, told, workbook
from workbench.grid import Puzzle

HEAD = "title,puzzle,answer\n"
MONDAY, FRIDAY = f"Monday,{P},{KEY}\n", f"Friday,{Q},\n"
FIRST, LAST = {"title": "Monday", "puzzle": P, "solution": KEY}, {"title": "Friday", "puzzle": Q}
MESSAGES = [{"from": "Ann", "text": grid} for grid in (P, KEY, Q)]
REMAINS = [KEY[:80], KEY[:30], KEY[:16], KEY[:15], KEY[:9], "5.34679E+80", f"{KEY[:40]}l{KEY[41:]}"]


def json_lines(*records):
    return "".join(f"{json.dumps(record)}\n" for record in records)


def named_forms(key):
    return [
        f"{HEAD}Monday,{P},{key}\n",
        f"{HEAD}{FRIDAY}Monday,{P},{key}\n",
        f"{HEAD}{MONDAY}Monday,{P},{key}\n",
        workbook(["puzzle", "Answer key"], [P, key]),
        json.dumps({"puzzle": P, "solution": key}),
        json.dumps({"puzzles": [P, P], "solutions": [KEY, key]}),
        f"<game><puzzle>{P}</puzzle><solution>{key}</solution></game>",
    ]


def has_key_error(items):
    assert all(isinstance(item, Puzzle) for item in items)
    *others, last = items
    assert not any(other.key_error for other in others)
    return (last.givens, last.key) == (P, "") and bool(last.key_error)


@pytest.mark.parametrize("key", [*REMAINS, "534", "#REF!", "to come"])
def test_whatever_is_called_a_key_and_is_none_is_an_error(load, key):
    for content in named_forms(key):
        assert has_key_error(load(content)), content


@pytest.mark.parametrize("key", REMAINS)
def test_what_is_left_of_a_key_is_known_without_a_heading(load, key):
    for content in f"{P} {key}", f"Monday,{P},{key}", f"{key} {P}", workbook(["Monday", P, key]):
        assert has_key_error(items := load(content)), content
        assert items[0].label in ("", "Monday")


@pytest.mark.parametrize(
    "content",
    [
        workbook([P, KEY], [P, "#REF!"]),
        workbook([P, KEY], [P, 534]),
        workbook(["puzzle", "solution"], [P, "=B9"]),
        f"quizzes,solutions\n{P},{KEY[:9]}\n",
        json.dumps({"puzzle": P, "solution": matrix(KEY)[:2]}),
        json.dumps({"puzzle": P, "solution": matrix(KEY)[:8]}),
        json.dumps({"puzzle": P, "solution": [5, 3, 4]}),
        f"{P}\nSolution: {KEY[:20]}\n",
        f"{drawn(P)}\nSolution\n{KEY[:9]}\n",
    ],
    ids=range(9),
)
def test_other_damaged_keys(load, content):
    assert has_key_error(load(content))


@pytest.mark.parametrize("key", [drawn(KEY)[:-10], drawn(KEY)[:-2], KEY[:80]], ids=range(3))
def test_a_damaged_grid_under_its_puzzle_is_its_damaged_key(load, key):
    assert has_key_error(load(f"{drawn(P)}\nSolution\n{key}"))


@pytest.mark.parametrize("heading", ["Solution", "Answers"])
@pytest.mark.parametrize("write", [drawn, str])
def test_a_key_with_a_gap_is_a_key_and_no_progress(load, heading, write):
    gapped = f"{KEY[:2]}.{KEY[3:]}"
    [puzzle] = load(f"{write(P)}\n\n{heading}\n{write(gapped)}")
    assert (puzzle.key, puzzle.entries) == (gapped, "")


@pytest.mark.parametrize("gap", ".0")
def test_a_key_with_a_gap_is_known_beside_its_puzzle_without_a_heading(load, gap):
    gapped = f"{KEY[:2]}{gap}{KEY[3:]}"
    for content in f"{P} {gapped}", f"Monday,{P},{gapped}", workbook(["Monday", P, gapped]):
        [puzzle] = load(content)
        assert (puzzle.givens, puzzle.key) == (P, gapped.replace("0", "."))
    assert len(load(f"{Q} {gapped}")) == 2


@pytest.mark.parametrize(
    "content",
    [
        *named_forms(""),
        *named_forms("NA"),
        f"key,puzzle,solutions,solved,solution time\nab12,{P},1,yes,12.5\n",
        f"{P} 1712345678\n{P} 123456789\n{P} 9781234567897\n",
        json.dumps({"key": 7, "puzzle": P, "solution": None, "solutions": 1, "solved": False}),
        json.dumps({"puzzle": P, "solution": ["r1c3=4"]}),
    ],
    ids=range(18),
)
def test_a_key_that_is_not_offered_is_no_error(load, content):
    assert not any(puzzle.key_error or puzzle.notes for puzzle in load(content))


@pytest.mark.parametrize(
    "row",
    [
        *(f"Tuesday,{rest}" for rest in (",", "-,", "NA,NA", f",{KEY}", "TBD,")),
        *(f"Tuesday,{word},{KEY}" for word in ("#REF!", "TBD", "-")),
        f",,{KEY}",
        "Puzzle 2,,",
    ],
    ids=range(10),
)
@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize("headed", [True, False])
def test_a_row_without_its_puzzle_is_unreadable(load, row, place, headed):
    lines, expected = [MONDAY, MONDAY], ["P+KEY"] * 2
    place = place if headed else max(place, 1)  # Above a list without headings, it is a title.
    lines.insert(place, f"{row}\n")
    expected.insert(place, "!")
    lines = [HEAD, *lines] if headed else lines
    cells = [[text or None for text in line.strip().split(",")] for line in lines]
    for content in "".join(lines), workbook(*cells):
        items = load(content)
        assert told(items) == " ".join(expected)
        assert items[place].label == row.split(",")[0]
        assert items[place].source.endswith(str(place + 1 + headed))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (f"{HEAD}{MONDAY}\nTuesday,,\n{FRIDAY}", "P+KEY ! Q"),
        (f"{HEAD}\n{MONDAY}\n{FRIDAY}\nSaturday,,\n\nSunday,,\n", "P+KEY Q ! !"),
        (f"{HEAD}Week 1,{P},\nWeek 2,,\n{HEAD}{FRIDAY}", "P ! Q"),
        (f"id,level,puzzle\n1,easy,{P}\n2,,\n3,hard,\n", "P ! !"),
        ('{"puzzle": null}', "!"),
        (json.dumps({"grid": None, "solution": KEY}), "!"),
        (json.dumps([P, None, "", Q]), "P ! ! Q"),
        (json.dumps({"puzzles": [matrix(P), None]}), "P !"),
        (json.dumps({"puzzles": [P, None], "solutions": [KEY, KEY]}), "P+KEY !"),
        (json.dumps({"puzzle": {"0": P, "1": None, "2": Q}}), "P ! Q"),
        (json.dumps([{"title": "Sunday"}, FIRST]), "! P+KEY"),
        (json.dumps({"1": FIRST, "2": {"title": "Tuesday"}}), "P+KEY !"),
        (f'<games><game id="1" data="{P}"/><game id="2" data=""/></games>', "P !"),
        (f"<all><puzzle>{P}</puzzle><puzzle/><puzzle>{Q}</puzzle></all>", "P ! Q"),
        (f"no,puzzle\n1,{P}\nSpring,\n2,{Q}\n", "P ! Q"),
        (f"Monday {P}\nTuesday\nFriday {Q}\n", "P ! Q"),
        (f"1 {P}\n2 TBD\n3 {Q}\n4\n", "P ! Q !"),
        (f"Puzzle 1\n{drawn(P)}\nPuzzle 2\n\nPuzzle 3\n{drawn(Q)}", "P ! Q"),
        (json.dumps([{"text": P}, {"text": "Well done"}, {"text": Q}]), "P ! Q"),
        (json.dumps({"Mon": {"grid": P}, "Tue": {"grid": None}, "Wed": {"grid": Q}}), "P ! Q"),
        *((f"{P}\n{line}\n{Q}\n", "P ! Q") for line in ("TBD", "#REF!", "ab1" * 27)),
    ],
    ids=range(23),
)
def test_other_missing_puzzles(load, content, expected):
    assert told(load(content)) == expected


@pytest.mark.parametrize("indent", [None, 1])
def test_a_fault_that_ends_a_document_spares_the_puzzles_before_it(load, indent):
    large = "\n".join(["123456789ABCDEFGHIJKLMNOP"] * 25)
    book = {"book": [{"puzzle": P}, {"puzzle": large}]}
    assert told(load(json.dumps(book, indent=indent))) == "P !"


@pytest.mark.parametrize(
    "rest",
    [{"puzzle": None}, {"puzzle": ""}, {"puzzle": []}, {}, {"solution": KEY}],
    ids=range(5),
)
def test_an_object_without_its_puzzle_is_unreadable(load, rest):
    records = [FIRST, {"title": "Tuesday", **rest}, LAST]
    for content in json.dumps({"book": records}, indent=1), json_lines(*records):
        items = load(content)
        assert (told(items), items[1].label) == ("P+KEY ! Q", "Tuesday")


@pytest.mark.parametrize(
    "content",
    [
        f"{HEAD}{MONDAY},,\n\n{FRIDAY},,\n",
        f"{HEAD}Week 1,,\n{MONDAY}# to be checked,,\nHard puzzles,,\n{FRIDAY}Total,,2\n",
        f"{HEAD}{MONDAY}{FRIDAY}\nRiverside School,,\nRoom 4,,\n",
        f"{HEAD}{MONDAY}{FRIDAY}Exported 2026-01-05,,\n",
        f"{HEAD}{MONDAY}{FRIDAY}All of these have one solution.,,\n",
        f"{MONDAY}{FRIDAY}(2 rows),,\n",
        f"{MONDAY}{HEAD}{FRIDAY}",
        f"{MONDAY}Friday,hard,{Q}\n",
        f"no,puzzle,answer,comment\n1,{P},{KEY},hard\n,,,at first\n2,{Q},,\n",
        json_lines({"title": "Book", "year": 2026}, FIRST, {}, LAST, {"count": 2}),
        json.dumps({"about": {"title": "Book", "grid": None}, "a": FIRST, "b": LAST}),
        json.dumps([[P, KEY], [Q, None]]),
        json.dumps([{"id": 1, "puzzle": P}, {"id": 1, "solution": KEY}, LAST]),
        json.dumps([{"from": "Ann", "text": "Try these", "seen": True}, *MESSAGES]),
    ],
    ids=range(14),
)
def test_empty_rows_footers_and_comments_are_no_missing_puzzles(load, content):
    assert told(load(content)) == "P+KEY Q"


@pytest.mark.parametrize(
    "title", ["Count Dracula", "Notes from a train", "(untitled)", "Is it fair?"]
)
def test_a_row_between_two_puzzles_is_reported_whatever_its_title(load, title):
    items = load(f"{HEAD}{MONDAY}{title},,\n{FRIDAY}")
    assert (told(items), items[1].label) == ("P+KEY ! Q", title)


def test_a_key_beside_an_empty_start_is_no_puzzle(load):
    assert told(load(json.dumps({"start": None, "end": KEY}))) == "!"


def test_a_serial_number_called_key_is_no_damaged_key(load):
    assert not load(json.dumps({"key": "1712345678", "puzzle": P}))[0].key_error
