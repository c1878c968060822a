"""The page's data. These tests need no browser."""

import random
import re

import pytest

from benchmarks.puzzles import damaged
from tests.support import ROOT, random_puzzle, shared_puzzles
from tests.techniques.examples import EXAMPLES
from tests.web.lesson.reader import INVALID, NESTED, report_of, slides_of
from workbench import why
from workbench.engine import explain
from workbench.grid import SHAPES, bits, names_of
from workbench.report import Report, palette, scenes
from workbench.web.lesson import lesson_page, slides
from workbench.wording.words import words_of

SHAPE = SHAPES[9]


@pytest.fixture(scope="module")
def moves():
    """Slides of every technique, in both orders."""
    reports = [report_of(row["puzzle"], row["techniques"]) for row in EXAMPLES.values()]
    reports += [report_of("none"), report_of("pairs", "all", "rows")]
    return [each for report in reports for each in slides.slides(report.log, words_of(SHAPE))]


def test_a_hint_lights_what_it_names(moves):
    names = names_of(SHAPE)
    for slide in (slide for slide in moves if "hint" in slide):
        hint = slide["hint"]
        cells = {names.cells[cell] for cell in slide.get("hintCells", [])}
        assert cells == set(re.findall(r"r\dc\d", hint))
        named = re.search(r"(row|column|box)s? (.*)", hint)
        houses = {f"{named[1]} {each}" for each in re.findall(r"\d", named[2])} if named else set()
        assert {names.house(house) for house in slide.get("hintHouses", [])} == houses


def test_a_contradiction_is_looked_for_where_it_is(moves):
    ends = [slide for slide in moves if slide.get("kind") == "contradiction"]
    assert len(ends) > 1
    for slide in ends:
        assert slide["hint"].removeprefix("Look at ").rstrip(".") in slide["lines"][0]


def test_every_cell_that_a_single_names_is_marked(moves):
    for slide in (slide for slide in moves if "placed" in slide):
        marked = [*slide.get("witnesses", []), SHAPE.cell_of(slide["placed"][0])]
        named = set(re.findall(r"r\dc\d", " ".join(slide["lines"])))
        assert named <= {names_of(SHAPE).cells[cell] for cell in marked}


def test_lines_join_only_what_clashes(moves):
    for slide in moves:
        weak = [(tail, head) for tail, head, strong in slide.get("arrows", []) if not strong]
        pairs = [(one, other) for tail, head in weak for one in tail for other in head]
        for one, other in [*pairs, *slide.get("clashes", [])]:
            assert SHAPE.rivals[one] >> other & 1, slide["lines"]
    assert {"finned-x-wing", "remote-pair", "aic"} <= {
        slide["technique"] for slide in moves if "clashes" in slide
    }


@pytest.mark.parametrize("technique", ["xy-wing", "xyz-wing"])
def test_a_wing_is_drawn_as_it_is_told(moves, technique):
    slide = next(slide for slide in moves if slide.get("technique") == technique)
    words = words_of(SHAPE)
    for ((option,), _, _), (_, (forced,), _) in (slide["arrows"][:2], slide["arrows"][2:]):
        case = f"{SHAPE.digit_of(option)}, then {words.cell(forced)} is {SHAPE.digit_of(forced)}"
        assert slide["lines"][0].startswith(words.cell(option))
        assert f"If it is {case}." in slide["lines"]


def test_an_earlier_removal_names_the_move_that_made_it():
    report, removed = report_of("what-if"), {}
    for scene in scenes(report.log):
        inner = {f"{scene.number}.{at}": part for at, part in enumerate(scene.inside(), 1)}
        for number, each in ({str(scene.number): scene} | inner).items():
            removed[number] = bits(each.before.live & ~each.after.live)
    cited = [pair for slide in slides_of(report) for pair in slide.get("earlier", [])]
    assert cited
    assert all(candidate in removed[number] for candidate, number in cited)


def test_the_longest_assumptions_are_left_out_first(monkeypatch):
    report = report_of(*NESTED)
    lengths = sorted(len(list(scene.inside())) for scene in scenes(report.log))
    monkeypatch.setattr(slides, "INNER_LIMIT", sum(lengths) - 1)
    untold = [slide for slide in slides_of(report) if "fallback" in slide and "footnote" in slide]
    assert {slide["footnote"][0][0].split()[1] for slide in untold} == {f"{lengths[-1]:,}"}


@pytest.mark.parametrize("order", ["rows", "easiest"])
def test_damaged_puzzles_of_every_size_make_a_page(order):
    rng, verdicts = random.Random(8), set()
    for size in [4] * 20 + [6] * 15 + [9] * 3:
        log = explain(damaged(rng, random_puzzle(rng, size)), "singles", order)
        deck = slides.slides(log, words_of(log.puzzle.shape, "acba"))
        numbers = [each["number"] for each in deck[1:-1] if "." not in each["number"]]
        assert numbers == [str(at + 1) for at in range(len(log.moves))]
        verdicts.add(log.verdict)
    assert verdicts == {"unique", "multiple", "none", "invalid"}


def test_the_page_uses_the_palette_and_names_no_other_file():
    page = lesson_page(report_of(INVALID))
    assert f"--preset-shade: {palette.PRESET_SHADE};" in page
    assert not re.search(r'src=|href="[^#]|url\(|@import', page)


@pytest.mark.parametrize("order", ["rows", "easiest"])
def test_an_ordinary_lesson_is_small(order):
    assert len(lesson_page(report_of("what-if", "all", order)).encode()) < 300_000


def test_a_hardest_lesson_can_be_mailed():
    puzzle = shared_puzzles("data/hardest375.txt", 1)[0]
    assert len(lesson_page(Report(explain(puzzle, "classic"))).encode()) < 3_000_000


def test_audit_writes_the_page(run, tmp_path):
    assert run("audit", ROOT / "samples" / "small.txt", "-o", tmp_path / "a.html").code == 0
    assert "<title>A 4x4 grid</title>" in (tmp_path / "a.html").read_text("utf-8")


def test_the_lesson_on_one_cell_opens_with_its_question():
    page = lesson_page(why("12..3..2.14.4..1", "r2c2"))
    assert re.search(r'id="opening" hidden>\s*<p><b>Why is r2c2 a 4\?', page)
