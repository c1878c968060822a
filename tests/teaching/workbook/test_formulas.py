"""Two spreadsheet engines work out the formulas, and must agree with the marking."""

import io
import random
import re
from dataclasses import replace
from itertools import product
from string import Formatter

import pytest

from tests.office import (
    differences,
    recalculated,
    values,
)
from tests.teaching.practice.model import solving, worked
from tests.teaching.workbook.files import calculated, filled_workbook, practice_workbook
from tests.teaching.workbook.pupils import careless, type_in, with_reason
from tests.teaching.workbook.shipped import EXAMPLE, TEMPLATES
from workbench import mark, pack
from workbench.grid import SHAPES, Puzzle, names_of
from workbench.search import solutions
from workbench.teaching.practice.remarks import REMARKS, SIGNS, remark_sentence
from workbench.teaching.practice.rules import COUNTED, judge, score
from workbench.teaching.practice.work import Entries, Line, Work
from workbench.teaching.workbook.formulas import ref
from workbench.teaching.workbook.layout import PracticeFrame
from workbench.teaching.workbook.reader import read_work
from workbench.teaching.workbook.start_sheet import givens_range
from workbench.teaching.workbook.workbook import blank_workbook
from workbench.wording import practice as texts

SMALL = Puzzle(".4.3.1....2.4.3.")
FOUR = SHAPES[4]


def unlike_pairs():
    """Lines that a careless pupil seldom types, on a puzzle with several solutions."""
    rows = [Entries(str(row)) for row in (1, 2, 4)]
    pairs = [("r1c2", "r4c3"), ("r1c2", "r2c3"), ("r1c2", "r3c1")]
    lines = [Entries(lines={"pair": Line("", *cells)}) for cells in pairs]
    return Work(FOUR, "1..4.4.2....4..1", (*rows, *lines))


def misread():
    """What children type in place of a cell's name: four errors at once, then more than nine."""
    typed = ["3", "D7", "column 1", "row 2 column 2", "box 4", "x", "c3", "r4c4", "?", "r1c1"]
    reasons = {(1 + at // 4, at % 4): text for at, text in enumerate(typed)}
    lines = [Entries(lines={"pair": Line("", text, "r1c1")}) for text in typed]
    lines += [Entries(lines={"single": Line("1", "row 1", text)}) for text in typed[:3]]
    lines.append(Entries(lines={"single": Line("1", "Top-right box", "r1c3")}))
    yield Work(FOUR, SMALL.givens, (Entries("row 1", reasons), *lines))
    yield Work(FOUR, SMALL.givens, (Entries("1", {(2, 0): "column 1"}),))
    solved = worked(SMALL)
    yield replace(solved, frames=(*solved.frames, Entries(lines={"pair": Line("", "r1c1", "")})))


def exercises():
    """A careful and a careless pupil in short exercises of each kind."""
    for technique, size in [("naked-single", 4), ("naked-pair", 9), ("pointing", 6)]:
        files = pack(["Ann"], technique=technique, size=size, seed=3)
        work = read_work(files["workbooks/1-Ann.xlsx"], "Ann")
        done = solving(work)
        slip = (
            Entries("1", {(1, 0): "x"})
            if size == 4
            else Entries(lines={work.offered[0]: Line("", "x")})
        )
        yield replace(work, frames=(Entries(), done, slip))
    yield idle_pair()


def idle_pair():
    """A pair that is right, but solves no cell."""
    marks = ("12", "12", *["1234"] * 14)
    pair = Entries(lines={"pair": Line("", "r1c1", "r1c2")})
    return Work(FOUR, "." * 16, (pair,), "", "rc", marks, ("pair",), "naked-pair", short=True)


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """Works, by the path of a workbook in which they are typed and formualizer has calculated."""
    rng, folder = random.Random(1), tmp_path_factory.mktemp("stored")
    works = [
        careless(rng, SMALL, 12),
        careless(rng, Puzzle("...........21...6.4.......6.1.3.56.."), 8, "rc"),
        careless(rng, EXAMPLE, 5),
        careless(rng, Puzzle("12.....3..3....."), 6),  # No solution.
        unlike_pairs(),
        *misread(),
        *exercises(),
        Work(FOUR, solutions(SMALL)[0], (Entries(),)),
        Work(FOUR, "2" + SMALL.givens[1:], (Entries(),), set_givens=SMALL.givens),
        Work(FOUR, "11" + "." * 14, (Entries("1"),)),
        Work(FOUR, "." * 16, (Entries("x"),)),
        replace(worked(SMALL), frames=(*worked(SMALL).frames, Entries())),
    ]
    paths = [folder / f"stored-{number}.xlsx" for number in range(len(works))]
    for path, work in zip(paths, works, strict=True):
        path.write_bytes(calculated(filled_workbook(work)))
    return dict(zip(paths, works, strict=True))


@pytest.fixture(scope="module")
def typed(tmp_path_factory):
    """Empty workbooks, typed into as a pupil would. They store no result at all."""
    folder, work = tmp_path_factory.mktemp("typed"), worked(EXAMPLE)
    empty = practice_workbook(EXAMPLE, frames=len(work.frames))
    template = TEMPLATES[4].read_bytes()
    cases = {
        "right": (empty, work),
        "wrong": (empty, with_reason(work, 1, (8, 2), "1_22")),
        "template": (template, worked(SMALL)),
        "stray": (template, Work(FOUR, "5" + SMALL.givens[1:])),
    }
    return {name: type_in(*case, folder / f"{name}.xlsx") for name, case in cases.items()}


@pytest.fixture(scope="module")
def copies(stored, typed, tmp_path_factory):
    paths = [*stored, *typed.values()]
    return dict(zip(paths, recalculated(paths, tmp_path_factory.mktemp("office")), strict=True))


def seen(path, shape):
    """What a pupil sees: the grid so far, the Start sheet's texts, and every value."""
    found = values(path)
    grid = givens_range(shape)._replace(column=shape.size + 3)
    cells = [found.get(("Start", ref(grid, *divmod(cell, shape.size)))) for cell in shape.cells]
    so_far = "".join(str(value) if isinstance(value, int) else "." for value in cells)
    return so_far, [value for (sheet, _), value in found.items() if sheet == "Start"], found


def test_the_workbooks_draw_every_remark(stored):
    shown = {value for path in stored for value in values(path).values() if isinstance(value, str)}
    advice = [
        text for name, text in vars(texts).items() if name.isupper() and isinstance(text, str)
    ]
    unseen = {
        text
        for text in (*advice, *texts.PROMPTS.values(), *REMARKS.values())
        if not any(map(re.compile(pattern_of(text)).fullmatch, shown))
    }
    # Only a template can show the first (see below), and no formula gives the others.
    others = (
        texts.MARKS_DROPPED,
        texts.BECAUSE,
        texts.BY_GROUP,
    )
    assert unseen == {texts.STRAY_GIVEN, texts.EITHER, *others}


def test_the_formulas_judge_each_frame_as_the_marking_does(stored):
    for path, work in stored.items():
        shown, names = values(path), names_of(work.shape, work.style)
        for index, judged in enumerate(judge(work)):
            frame = PracticeFrame(work, index)
            assert cells_of(shown, frame.left_after) == list(judged.board.left)
            assert cells_of(shown, frame.score) == list(map(judged.count, COUNTED.values()))
            for kind in frame.lines:
                remark = judged.rulings[kind].remark
                expected = texts.PROMPTS[kind] if remark.kind == "empty" else signed(remark, names)
                assert cells_of(shown, frame.line(kind).remark)[0] == expected
            if frame.has_table:
                said = "\n".join(cells_of(shown, frame.remarks)).split("\n")
                first = list(judged.analysis.mistakes.values())[: frame.by_mistake.rows]
                assert {*said} - {""} == {signed(remark, names) for remark in first}
                results = cells_of(shown, frame.by_column.line(2))
                assert results == ([*judged.analysis.results.values()] or [""] * work.shape.size)


def test_the_start_sheet_has_the_score_and_the_result_of_the_marking(stored):
    for path, work in stored.items():
        frames = judge(work)
        (grid, start, _), found = seen(path, work.shape), score(frames, work.short)
        assert grid == frames[-1].board.grid
        assert texts.SCORE(**found._asdict()) in start
        status = {
            "solved": texts.UNTIDY if found.wrong or found.missing else texts.SOLVED,
            "no solution": texts.BROKEN,
            "unfinished": texts.UNDER_WAY if work.givens.strip(".") else texts.NO_GIVENS,
        }[found.result]
        expected = texts.TYPED_OVER if work.typed_over else status
        assert expected(cells=found.blanks - found.solved) in start


def blanks():
    """Each kind of workbook that is written."""
    givens = {"unique": SMALL.givens, "clash": "11" + "." * 14, "full": solutions(SMALL)[0]}
    for name, grid in givens.items():
        yield pytest.param(Work(FOUR, grid, (Entries(),) * 2, set_givens=grid), id=name)
    yield pytest.param(Work(SHAPES[6], "." * 36, (Entries(),) * 2), id="template")
    marks = tuple("123" if given == "." else "" for given in SMALL.givens)
    for offered in ("row",), ("pair", "single"):
        short = Work(
            FOUR, SMALL.givens, (Entries(),) * 2, "", "rc", marks, offered, "naked-pair", True
        )
        yield pytest.param(short, id=f"short {offered[0]}")


@pytest.mark.parametrize("work", list(blanks()))
def test_a_blank_workbook_stores_what_its_formulas_give(work):
    content = blank_workbook(work)
    assert values(io.BytesIO(content)) == values(io.BytesIO(calculated(content)))


def cells_of(shown, block):
    spots = product(range(block.rows), range(block.columns))
    return [shown.get(("Frames", ref(block, *spot)), "") for spot in spots]


def signed(remark, names):
    return f"{SIGNS.get(remark.answer, '')} {remark_sentence(remark, names)}".lstrip()


def test_a_right_line_that_solves_no_cell_is_told_to_go_on():
    work = idle_pair()
    shown = values(io.BytesIO(calculated(filled_workbook(work))))
    assert shown["Frames", ref(PracticeFrame(work).task)] == texts.NO_CELL_YET


def pattern_of(remark):
    parts = Formatter().parse(remark)
    return "".join(re.escape(text) + (".+" if field else "") for text, field, _, _ in parts)


@pytest.mark.slow
def test_libreoffice_agrees_with_formualizer_on_every_value(stored, copies):
    for path in stored:
        assert differences(path, copies[path]) == []


@pytest.mark.slow
def test_a_file_that_libreoffice_saved_gets_the_same_marks(stored, copies):
    for path in stored:
        assert replace(mark(copies[path]), file=str(path)) == mark(path)


@pytest.mark.slow
def test_a_pupil_finishes_a_puzzle_that_needs_pairs_and_pointing(typed, copies):
    copy = copies[typed["right"]]
    grid, start, _ = seen(copy, EXAMPLE.shape)
    marks = mark(copy)
    assert grid == solutions(EXAMPLE)[0]
    assert texts.SOLVED in start
    assert f"Reasons so far: {marks.right} right, 0 wrong, 0 missing." in start
    assert (marks.result, marks.solved, marks.wrong, marks.missing) == ("solved", 53, 0, 0)


@pytest.mark.slow
def test_the_sheet_and_the_marking_both_catch_a_wrong_reason(typed, copies):
    copy = copies[typed["wrong"]]
    grid, start, found = seen(copy, EXAMPLE.shape)
    marks = mark(copy)
    frame, why = PracticeFrame(worked(EXAMPLE), 1), "8 in 7_37: 1_22 holds 4, not 8."
    assert found["Frames", ref(frame.remarks)] == f"✗ {why}"
    assert found["Frames", ref(frame.result, 0, 2)] == "2 or 8"  # The 8 has stayed.
    assert marks.first_mistake == f"frame 2: {why}"
    assert {"✓", "✗"} <= set(start)
    assert texts.SCORE.format(**vars(marks)) in start
    assert marks.result == "unfinished"
    assert f"Cells still to solve: {marks.blanks - marks.solved}." in start
    assert all(mark in (".", true) for mark, true in zip(grid, solutions(EXAMPLE)[0], strict=True))


@pytest.mark.slow
def test_a_puzzle_typed_into_a_template_is_finished_there(typed, copies):
    grid, start, _ = seen(copies[typed["template"]], FOUR)
    assert grid == solutions(SMALL)[0]
    assert texts.SOLVED in start
    assert mark(typed["template"]).result == "solved"


@pytest.mark.slow
def test_a_given_that_is_no_digit_counts_as_a_blank(typed, copies):
    grid, start, _ = seen(copies[typed["stray"]], FOUR)
    assert grid == mark(typed["stray"]).puzzle == SMALL.givens
    assert texts.STRAY_GIVEN.format(size=4) in start
