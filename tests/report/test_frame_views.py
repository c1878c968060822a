"""What the frame of each technique says and marks."""

import re

import pytest

from tests.excel.audit import reader
from tests.support import sample
from tests.techniques.examples import EXAMPLES
from workbench.engine import explain
from workbench.grid import Puzzle, bits
from workbench.report.frame_views import frame_view
from workbench.report.frames import framed_log
from workbench.techniques import CATALOGUE
from workbench.wording.sentences import sentence


def first(technique, puzzle=None, techniques="all", order="easiest"):
    """The first frame of a technique in a solve, by default that of its example."""
    if not puzzle:
        puzzle, techniques = (
            Puzzle(EXAMPLES[technique]["puzzle"]),
            EXAMPLES[technique]["techniques"],
        )
    framed = framed_log(explain(puzzle, techniques, order), "rc")
    frame = next(frame for frame in framed.frames if frame.move.technique == technique)
    return framed, frame, frame_view(framed, frame)


def texts(shown):
    _idea, *sections = shown.sections
    return [section.text for section in sections if section.text and section.heading != "First"]


@pytest.mark.parametrize("technique", CATALOGUE)
def test_every_technique_has_a_frame_with_its_whole_sentence(technique):
    framed, frame, shown = first(technique)
    notes = "\n".join(texts(shown))
    told = sentence(framed.words, frame.move.steps)
    assert told in re.sub(r"\(\d+\) ", "", notes).replace("\n", " ")
    if not frame.placed and technique != "exclusion":
        (board,) = shown.boards
        marked = board.removed | board.assumed | board.pattern | board.matching | board.follows
        assert frame.removed & marked == frame.removed
        assert set(framed.shape.cells_in(frame.removed)) <= shown.boards[0].captions.keys()
        assert marked != frame.removed or technique == "backtracking"


def test_a_group_of_three_says_what_blocks_each_cell():
    framed, _, shown = first("group-of-three", sample("easy"), order="rows")
    assert texts(shown)[:3] == [
        "Column 2 has its 8 in r3c2.\nColumn 3 has its 8 in r9c3.",
        "Box 4 meets column 1 in r4c1, r5c1 and r6c1.",
        "r4c1 already holds 2.\nr5c1 shares a row with the 8 in r5c6.\nr6c1 is free for the 8.",
    ]
    names = framed.words.names
    witnesses = dict.fromkeys(names.candidates[each] for each in bits(shown.boards[0].witnesses))
    assert list(witnesses) == ["r3c2=8", "r5c6=8", "r9c3=8"]
    assert {cell % 9 for cell in shown.boards[0].studied} == {0, 1, 2}
    assert list(shown.boards[0].captions.values()) == ["r3c2", "r5c1", "r5c6", "r6c1", "r9c3"]
    assert [names.candidates[each] for each in bits(shown.boards[0].blocked)] == ["r5c1=8"]


def test_a_group_of_three_may_lie_across():
    givens = sample("easy").givens
    turned = Puzzle("".join(givens[column::9] for column in range(9)))
    kinds = set()
    for puzzle in (sample("easy"), turned):
        framed = framed_log(explain(puzzle, "group-of-three"), "rc")
        for frame in framed.frames:
            if frame.subject.startswith("Group of three"):
                stands, left, _, result, *_ = texts(frame_view(framed, frame))
                kind, number = re.search(r"must go in (\w+) (\d)", result).groups()
                assert f"meets {kind} {number} " in left
                assert stands.lower().count(kind) == 2
                kinds.add(kind)
    assert kinds == {"row", "column"}


def test_a_blocker_may_be_an_earlier_step():
    framed = framed_log(explain(sample("pairs"), order="easiest"), "rc")
    singles = [frame for frame in framed.frames if "hidden single" in frame.subject.lower()]
    told = " ".join(text for frame in singles for text in texts(frame_view(framed, frame)))
    cited = re.findall(r"(\w+) lost its (\d) in step (\d+)", told)
    assert cited
    for cell, digit, number in cited:
        removed = bits(list(framed.log.steps())[int(number) - 1].remove)
        assert f"{cell}={digit}" in [framed.words.names.candidates[each] for each in removed]


def test_a_pair_goes_from_its_options_to_the_cells_that_it_solves():
    framed, frame, shown = first("naked-pair", reader.PUZZLES["pair"], order="rows")
    options, matching, _, narrowed = texts(shown)
    pair = framed.shape.cells_in(shown.boards[0].matching)
    digits = "{} or {}".format(*framed.shape.digits_in(shown.boards[0].matching))
    for name in (framed.words.names.cells[cell] for cell in pair):
        assert f"{name} is {digits}" in options
        assert name in matching
    solved = [f"{framed.words.cell(each)}={each % 6 + 1}" for each in bits(frame.placed)]
    assert solved
    assert [
        "=".join(each) for each in re.findall(r"(\w+) loses.*so it is (\d)", narrowed)
    ] == solved


def test_a_what_if_numbers_its_lines_as_it_does_its_cells():
    framed, _, shown = first("what-if")
    lines = texts(shown)[0].splitlines()
    numbered = [
        caption.split() for caption in shown.boards[0].captions.values() if caption[0] == "("
    ]
    assert len(numbered) > 2
    for number, name in numbered:
        (line,) = [line for line in lines if line.startswith(number)]
        assert name in line
    assert framed.words.cell(bits(shown.boards[0].assumed)[0]) in lines[0]


@pytest.mark.parametrize(
    ("name", "blocker"),
    [("dead-cell", "shares a column with the 3 in r2c3"), ("dead-digit", "r1c1 already holds 2")],
)
def test_a_contradiction_accounts_for_each_candidate(name, blocker):
    framed = framed_log(explain(reader.PUZZLES[name], order="rows"), "rc")
    _, blockers, end = texts(frame_view(framed, framed.frames[-1]))
    assert len(blockers.splitlines()) == 4
    assert blocker in blockers.replace("shares a box", "shares a column")
    assert end.startswith("No step follows")
