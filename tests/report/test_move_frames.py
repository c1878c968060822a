"""What the page of each technique says and marks."""

import re

import pytest

from tests.excel.audit import reader
from tests.support import sample
from tests.techniques.examples import EXAMPLES
from workbench.engine import explain
from workbench.excel.audit import plates
from workbench.excel.audit.move_frame import draw_plate
from workbench.excel.audit.text_box import Section, fitted
from workbench.excel.audit.trail import trail_of
from workbench.excel.wrapping import height_of
from workbench.excel.writer import Book
from workbench.grid import Puzzle, bits, union
from workbench.techniques import CATALOGUE
from workbench.wording import sentence


def first(technique, puzzle=None, techniques="all", order="easiest"):
    """The first page of a technique in a solve, by default that of its example."""
    if not puzzle:
        puzzle, techniques = (
            Puzzle(EXAMPLES[technique]["puzzle"]),
            EXAMPLES[technique]["techniques"],
        )
    trail = trail_of(explain(puzzle, techniques, order), "rc")
    page = next(page for page in trail.pages if page.scenes[0].move.technique == technique)
    return trail, page, plates.plate_of(trail, page)


def texts(plate):
    return [section.text for section in plate.sections if section.text]


@pytest.mark.parametrize("technique", CATALOGUE)
def test_every_technique_has_a_page_with_its_whole_sentence(technique):
    trail, page, plate = first(technique)
    book = Book("Plate")
    draw_plate(
        book.sheet("Plate"), type(page.frame)(trail.shape), plate, trail.words.names, trail.givens
    )
    sheet = reader.opened(book.close()).active
    notes = str(reader.at(sheet, type(page.frame)(trail.shape).notes.at()).value)
    told = sentence(trail.words, page.scenes[0].move.steps)
    assert told in re.sub(r"\(\d+\) ", "", notes).replace("\n", " ")
    if not page.placed and technique != "exclusion":
        marked = union(mask for _, mask in plate.roles)
        assert page.removed & marked == page.removed
        assert set(trail.shape.cells_in(page.removed)) <= plate.captions.keys()
        assert marked != page.removed or technique == "backtracking"


def test_a_group_of_three_says_what_blocks_each_cell():
    trail, _, plate = first("group-of-three", sample("easy"), order="rows")
    assert texts(plate)[:3] == [
        "Column 2 has its 8 in r3c2.\nColumn 3 has its 8 in r9c3.",
        "Box 4 meets column 1 in r4c1, r5c1 and r6c1.",
        "r4c1 already holds 2.\nr5c1 shares a row with the 8 in r5c6.\nr6c1 is free for the 8.",
    ]
    names = trail.words.names
    witnesses = dict.fromkeys(names.candidates[each] for each in bits(plate.roles[0][1]))
    assert list(witnesses) == ["r3c2=8", "r5c6=8", "r9c3=8"]
    assert {cell % 9 for cell in trail.shape.cells_in(plate.studied)} == {0, 1, 2}
    assert list(plate.captions.values()) == ["r5c1\nnot 8"]


def test_a_group_of_three_may_lie_across():
    givens = sample("easy").givens
    turned = Puzzle("".join(givens[column::9] for column in range(9)))
    kinds = set()
    for puzzle in (sample("easy"), turned):
        trail = trail_of(explain(puzzle, "group-of-three"), "rc")
        for page in trail.pages:
            if page.subject == "Group of three":
                stands, left, _, result, *_ = texts(plates.plate_of(trail, page))
                kind, number = re.search(r"must go in (\w+) (\d)", result).groups()
                assert f"meets {kind} {number} " in left
                assert stands.lower().count(kind) == 2
                kinds.add(kind)
    assert kinds == {"row", "column"}


def test_a_blocker_may_be_an_earlier_frame():
    trail = trail_of(explain(reader.PUZZLES["sequel"], order="rows"), "rc")
    singles = [page for page in trail.pages if page.subject in ("Hidden single", "Group of three")]
    told = " ".join(text for page in singles for text in texts(plates.plate_of(trail, page)))
    cited = re.findall(r"(\w+) lost its (\d) in frame (\d+)", told)
    assert cited
    for cell, digit, frame in cited:
        removed = bits(trail.pages[int(frame) - 1].removed)
        assert f"{cell}={digit}" in [trail.words.names.candidates[each] for each in removed]


def test_a_pair_goes_from_its_options_to_the_cells_that_it_solves():
    trail, page, plate = first("naked-pair", reader.PUZZLES["pair"], order="rows")
    options, matching, _, narrowed = texts(plate)
    pair = trail.shape.cells_in(plate.roles[0][1])
    digits = "{} or {}".format(*trail.shape.digits_in(plate.roles[0][1]))
    for name in (trail.words.names.cells[cell] for cell in pair):
        assert f"{name} is {digits}" in options
        assert name in matching
    solved = [f"{trail.words.cell(each)}={each % 6 + 1}" for each in bits(page.placed)]
    assert solved
    assert [
        "=".join(each) for each in re.findall(r"(\w+) loses.*so it is (\d)", narrowed)
    ] == solved


def test_a_what_if_numbers_its_lines_as_it_does_its_cells():
    trail, _, plate = first("what-if")
    lines = texts(plate)[0].splitlines()
    numbered = [caption.split() for caption in plate.captions.values() if caption[0] == "("]
    assert len(numbered) > 2
    for number, name in numbered:
        (line,) = [line for line in lines if line.startswith(number)]
        assert name in line
    assert trail.words.cell(bits(plate.roles[0][1])[0]) in lines[0]


@pytest.mark.parametrize(
    ("name", "blocker"),
    [("dead-cell", "shares a column with the 3 in r2c3"), ("dead-digit", "r1c1 already holds 2")],
)
def test_a_contradiction_accounts_for_each_candidate(name, blocker):
    trail = trail_of(explain(reader.PUZZLES[name], order="rows"), "rc")
    _, blockers, end = texts(plates.plate_of(trail, trail.pages[-1]))
    assert len(blockers.splitlines()) == 4
    assert blocker in blockers.replace("shares a box", "shares a column")
    assert "no solution" in end


def test_text_shrinks_to_fit_and_is_cut_only_as_a_last_resort():
    short, long = Section("Result", "r1c1 is 2."), Section("Why", "Then r1c1 is not 3. " * 40)
    assert fitted([short], 300, 300) == ([short], 13)
    sections, size = fitted([long, short], 300, 330)
    assert sections == [long, short]
    assert size < 13
    (cut, kept), size = fitted([long, short], 300, 150)
    assert kept == short
    assert cut.text.endswith("The Log has the rest.")
    assert height_of(cut.text, 300, size) < 150
