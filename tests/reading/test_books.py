"""Whole books in every form: each puzzle comes back or is reported, and no key is a puzzle."""

import json
import random
from typing import NamedTuple

import pandas as pd
import pytest

import workbench
from tests.reading.samples import CAGES, drawn, matrix, put, saved, workbook
from tests.support import random_puzzle
from workbench.grid import Puzzle, Unreadable
from workbench.reading import read_all
from workbench.reading.account import Account
from workbench.reading.assemble.keys import KEY_REACH
from workbench.search import solutions

_RNG = random.Random(24)
GRIDS = [random_puzzle(_RNG).givens for _ in range(12)]
KEYS = {grid: solutions(Puzzle(grid))[0] for grid in GRIDS}


class Page(NamedTuple):
    """A puzzle as its book has it. A damaged one lacks a cell, and a lost one is empty."""

    number: int
    grid: str
    key: str

    @property
    def title(self):
        return f"Puzzle {self.number}"


def pages_of(rng):
    pages = []
    for number, grid in enumerate(rng.sample(GRIDS, rng.randint(3, 7)), 1):
        key = rng.choice([KEYS[grid]] * 4 + [KEYS[grid][1] + KEYS[grid][0] + KEYS[grid][2:]])
        written = rng.choice([grid] * 5 + [grid[:40] + grid[41:], ""]) if number > 1 else grid
        pages.append(Page(number, written, key))
    return pages


def with_clutter(rng, parts, comment="# checked in May"):
    """Some texts, with comments and empty lines between them, under a title."""
    between = (rng.choice(["", "", "\n", f"{comment}\n"]) + part for part in parts)
    return rng.choice(["", "Spring book\n\n", f"{comment}\n"]) + "".join(between)


def picture(grid):
    return "".join(f"{' '.join(grid[at : at + 9])}\n" for at in range(0, len(grid), 9))


def cells(grid):
    return [
        [int(mark.replace(".", "0")) for mark in grid[at : at + 9]] for at in range(0, len(grid), 9)
    ]


def table(rng, heads, rows):
    gap = rng.choice(",;\t")
    lines = (gap.join(map(str, row)) + "\n" for row in rows)
    return (
        rng.choice(["", "Spring book\n"])
        + gap.join(heads)
        + "\n"
        + with_clutter(rng, lines).replace("Spring book\n", "")
    )


def lines(rng, pages):
    return with_clutter(rng, (f"{p.title}: {p.grid}\n" for p in pages))


def answer_lines(rng, pages):
    return "\nAnswers\n" + "".join(f"{p.number} {p.key}\n" for p in pages)


def drawings(rng, pages):
    return with_clutter(rng, (f"\n{p.title}\n{picture(p.grid)}" for p in pages))


def drawn_answers(rng, pages):
    return "".join(f"\nSolution {p.number}\n{drawn(p.key)}" for p in rng.sample(pages, len(pages)))


def objects(rng, pages):
    write = rng.choice([str, cells, picture])
    return [{"title": p.title, "puzzle": write(p.grid) or None, "solution": p.key} for p in pages]


def sheets(rng, pages):
    book = workbook(
        ["Spring book"], [], ["Title", "Puzzle"], *([p.title, p.grid or None] for p in pages)
    )
    answers = book.create_sheet("Answers", rng.choice([0, 1]))
    for at, page in enumerate(pages):
        answers.cell(12 * at + 1, 1, f"No. {page.number}")
        put(answers, page.key, 12 * at + 2)
    return saved(book)


BOOKS = {
    "keys on the line": lambda rng, pages: [
        with_clutter(rng, (f"{p.title} {p.grid} {p.key}\n" for p in pages))
    ],
    "keys on the next line": lambda rng, pages: [
        with_clutter(rng, (f"{p.title}: {p.grid}\nSolution: {p.key}\n" for p in pages))
    ],
    "lines, answers at the end": lambda rng, pages: [lines(rng, pages) + answer_lines(rng, pages)],
    "lines, answers in a file": lambda rng, pages: [lines(rng, pages), answer_lines(rng, pages)],
    "answers in a file before": lambda rng, pages: [answer_lines(rng, pages), lines(rng, pages)],
    "bare answers in a file": lambda rng, pages: [
        lines(rng, pages),
        "".join(f"{p.key}\n" for p in pages),
    ],
    "drawn, keys next": lambda rng, pages: [
        "".join(f"\n{p.title}\n{picture(p.grid)}\nSolution\n{drawn(p.key)}" for p in pages)
    ],
    "drawn, answers at the end": lambda rng, pages: [
        drawings(rng, pages) + drawn_answers(rng, pages)
    ],
    "table": lambda rng, pages: [
        table(rng, ["Title", "Puzzle", "Answer"], [(p.title, p.grid, p.key) for p in pages])
    ],
    "table, key first": lambda rng, pages: [
        table(rng, ["solution", "name", "quiz"], [(p.key, p.title, p.grid) for p in pages])
    ],
    "table without headings": lambda rng, pages: [
        "".join(f"{p.title},{p.grid},{p.key}\n" for p in pages)
    ],
    "two tables": lambda rng, pages: [
        table(rng, ["title", "puzzle"], [(p.title, p.grid) for p in pages]),
        table(rng, ["id", "solution"], [(p.number, p.key) for p in reversed(pages)]),
    ],
    "json": lambda rng, pages: [
        rng.choice(["", "// exported 5 May\n"])
        + json.dumps({"name": "Spring", "book": objects(rng, pages)}, indent=rng.choice([None, 1]))
    ],
    "json lines": lambda rng, pages: [
        with_clutter(rng, (f"{json.dumps(each)}\n" for each in objects(rng, pages)))
    ],
    "json columns": lambda rng, pages: [pd.DataFrame(objects(rng, pages)).to_json()],
    "xml": lambda rng, pages: [
        "<book>"
        + "".join(
            f'<game name="{p.title}"><grid>{p.grid}</grid><answer>{p.key}</answer></game>'
            for p in pages
        )
        + "</book>"
    ],
    "sheets": lambda rng, pages: [sheets(rng, pages)],
}


def read(*files):
    account = Account()
    contents = [each.encode() if isinstance(each, str) else each for each in files]
    names = [f"file{at}" for at in range(len(files))]
    return list(read_all(contents, names=names, account=account)), account


@pytest.mark.parametrize("form", BOOKS)
def test_each_puzzle_comes_back_with_its_key_or_is_reported_in_its_place(form):
    for seed in range(8 if form == "sheets" else 40):
        rng = random.Random(seed)
        pages = pages_of(rng)
        items, account = read(*(files := BOOKS[form](rng, pages)))
        told = [
            (it.label, *((it.givens, it.key) if isinstance(it, Puzzle) else ())) for it in items
        ]
        whole = [len(page.grid) == 81 for page in pages]
        expected = [(p.title, p.grid, p.key)[: 3 if len(p.grid) == 81 else 1] for p in pages]
        assert told == expected, files
        assert account.puzzles == sum(whole)
        assert account.unreadable + account.stray_keys == whole.count(False)


def test_a_table_reads_alike_as_a_dataframe():
    for seed in range(20):
        rng = random.Random(seed)
        frame = pd.DataFrame(pages_of(rng), columns=["id", "puzzle", "solution"]).astype(str)
        as_frame = [finding.puzzle for finding in workbench.check(frame)]
        told = (
            [(type(it), it.label, getattr(it, "key", "")) for it in items]
            for items in (as_frame, read(frame.to_csv(index=False))[0])
        )
        assert next(told) == next(told)


@pytest.mark.parametrize("write", [str, drawn, lambda grid: json.dumps(matrix(grid))])
def test_answers_that_are_swapped_in_a_second_file_stay_swapped(write):
    one, two, three = (KEYS[grid] for grid in GRIDS[:3])
    files = ("\n\n".join(map(write, grids)) for grids in (GRIDS[:3], [two, one, three]))
    assert [puzzle.key for puzzle in read(*files)[0]] == [two, one, three]


def test_keys_that_are_swapped_under_their_puzzles_stay_swapped():
    one, two = GRIDS[:2]
    items, _ = read(f"{one}\n{KEYS[two]}\n{two}\n{KEYS[one]}\n")
    assert [puzzle.key for puzzle in items] == [KEYS[two], KEYS[one]]


def test_keys_may_each_stand_before_their_puzzle():
    items, _ = read("".join(f"{KEYS[grid]}\n{grid}\n" for grid in GRIDS))
    assert {puzzle.givens: puzzle.key for puzzle in items} == KEYS


def test_each_file_of_answers_finds_its_own_book():
    books = GRIDS[:3], GRIDS[3:6], GRIDS[6:8]
    puzzles, answers = (
        ["".join(f"{n} {write(grid)}\n" for n, grid in enumerate(book, 1)) for book in books]
        for write in (str, KEYS.get)
    )
    items, account = read(answers[1], *puzzles, answers[0])
    assert [puzzle.key for puzzle in items] == [*map(KEYS.get, GRIDS[:6]), "", ""]
    assert (account.puzzles, account.keys) == (8, 6)


def test_a_file_of_answers_reaches_through_a_book_of_any_length():
    grids = GRIDS * (KEY_REACH // 4)
    items, _ = read("\n".join(grids), "\n".join(map(KEYS.get, grids[:-1])))
    assert [puzzle.key for puzzle in items] == [*map(KEYS.get, grids[:-1]), ""]


@pytest.mark.parametrize(
    "files",
    [
        [f"{GRIDS[0]}\n{KEYS[GRIDS[0]]}\n{KEYS[GRIDS[1]]}\n"],
        [f"1 {GRIDS[0]}\n", f"Answers\n1 {KEYS[GRIDS[0]]}\n2 {KEYS[GRIDS[1]]}\n"],
        [f"puzzle,solution\n{GRIDS[0]},{KEYS[GRIDS[0]]}\n", f"id,solution\n7,{KEYS[GRIDS[1]]}\n"],
    ],
    ids=["under another key", "in a file of answers", "beside a book that has its keys"],
)
def test_an_answer_without_a_puzzle_is_no_puzzle(files):
    (puzzle, stray), account = read(*files)
    assert (puzzle.key, stray.answer, account.stray_keys) == (KEYS[GRIDS[0]], KEYS[GRIDS[1]], 1)


def test_an_answer_beside_a_code_that_cannot_be_read_is_no_puzzle():
    (item,), _ = read(f"day,code,result\nMonday,{'qwErty' * 14},{KEYS[GRIDS[0]]}\n")
    assert isinstance(item, Unreadable)


def test_a_finished_grid_in_a_file_of_its_own_is_still_judged():
    items, _ = read(GRIDS[0], KEYS[GRIDS[1]])
    assert [(puzzle.givens, puzzle.key) for puzzle in items] == [
        (GRIDS[0], ""),
        (KEYS[GRIDS[1]], ""),
    ]


def test_what_is_passed_over_is_told_with_its_place():
    passed = []
    text = f"Spring book\ntitle,puzzle\nMonday,{GRIDS[0]}\n# checked\nTotal,1\n"
    account = Account(on_passed=lambda *record: passed.append(record))
    assert len(list(read_all([text.encode()], names=["f"], account=account))) == 1
    assert passed == [("f:1", "Spring book"), ("f:4", "# checked"), ("f:5", "Total 1")]


def test_a_puzzle_that_is_set_by_its_marks_is_refused_with_its_key():
    key = KEYS[GRIDS[0]]
    marks = [
        sorted({digit, *key[at % 7 : at % 7 + 1 + at % 2], "123"[int(digit) % 3]})
        for at, digit in enumerate(key)
    ]
    spelt = "".join(digit if digit in cell else "." for cell in marks for digit in "123456789")
    for content in f"{spelt}\n{key}\n", json.dumps([marks[at : at + 9] for at in range(0, 81, 9)]):
        (item,), _ = read(content)
        assert "pencil-mark Sudoku" in item.cause


def test_each_killer_that_is_only_a_map_and_sums_is_refused_by_name():
    items, _ = read(f"{CAGES} 8,10,12\n" * 3)
    assert ["killer" in item.cause.lower() for item in items] == [True] * 3
