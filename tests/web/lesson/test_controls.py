"""What a teacher does with the page, and whether everyone can."""

import re
from dataclasses import replace

import pytest

from tests.web.lesson.reader import INVALID, NESTED, PHONE, PROJECTOR, first, report_of, slides_of
from workbench import review
from workbench.engine import explain
from workbench.grid import Puzzle
from workbench.grid.variants import variant_shape
from workbench.report import Report
from workbench.web.lesson import slides
from workbench.wording.summaries import FALLBACK_WARNING, SUMMARIES


def test_buttons_arrows_and_clickers_all_move(lesson):
    reader = lesson(report_of("small"))
    for forward, back in [("PageDown", "PageUp"), ("ArrowDown", "ArrowUp"), (" ", "ArrowLeft")]:
        assert reader.press(forward).anchor == "move-1"
        assert reader.press(back).anchor == "start"
    assert reader.click("Next").anchor == "move-1"
    assert reader.click("Pencil marks").anchor == "move-1"
    assert reader.press(" ").anchor == "move-2"  # It does not press the button last clicked.
    assert reader.click("Back").anchor == "move-1"
    assert reader.press("Control+ArrowRight").anchor == "move-1"
    assert reader.press("End").anchor == "end"
    assert reader.press("Home").anchor == "start"


def test_the_keyboard_alone_reaches_every_button(lesson):
    reader, reached = lesson(report_of("small"), "move-2"), []
    for _ in range(7):
        reader.press("Tab")
        reached.append(reader.page.evaluate("document.activeElement.id"))
    assert reached == ["panel", "back", "next", "ask", "pencil", "list", "help"]
    assert reader.press(" ", "ArrowRight").anchor == "move-2"  # A dialog keeps its keys.
    assert SUMMARIES["naked-single"] in reader.text("#guide")
    assert reader.press("Escape", "ArrowRight").anchor == "move-3"


def test_links_and_the_list_lead_to_any_move(lesson):
    report = report_of("pairs")
    reader = lesson(report, "no-such-move")
    assert reader.text("#heading") == "The puzzle"
    reader.follow("Pointing", first(report, "pointing"))
    reader.press("m")
    assert reader.text("#moves :focus") == reader.text("#moves [aria-current]")
    assert "Pointing" in reader.text("#moves :focus")
    reader.follow("The verdict", "end")
    assert (reader.text("#moves"), reader.text("#heading")) == (None, "The verdict")


def test_pencil_marks_go_off_except_where_a_pattern_needs_them(lesson):
    assert not lesson(report_of("easy"), "move-2").look().grids[0].marks
    report = report_of("pairs")
    reader = lesson(report, first(report, "naked-pair"))
    (on,), (off,) = reader.look().grids, reader.press("p").grids
    assert on.struck == off.struck < off.marks < on.marks
    assert reader.count(".pattern") == 4
    shown = {mark[:4] for mark in off.marks}
    assert off.marks == {mark for mark in on.marks if mark[:4] in shown}  # None looks a single.


def test_ask_the_class_reveals_a_move_in_stages(lesson):
    report = report_of("pairs")
    reader = lesson(report, first(report, "pointing"))
    answer, drawn = reader.look(), ".removed, .pattern, .outline"

    assert reader.click("Ask the class").text == ""
    assert reader.count(":is(.studied, .removed, .pattern)") == 0
    assert reader.click("Show where to look").text.startswith("Look at box")
    assert reader.count(".studied") == 1
    assert "Pointing" not in reader.page.inner_text("main")
    reader.click("Show the technique")
    assert reader.text("#heading").endswith("Pointing")
    assert reader.text("#summary") == SUMMARIES["pointing"]
    assert reader.count(f":is({drawn})") == 0
    assert reader.click("Show the answer") == answer

    assert reader.press("PageDown").text == ""
    assert reader.press("PageUp") == answer
    assert reader.press("PageUp").text.endswith("What follows?")


def test_an_assumption_is_stepped_into_over_and_out_of(lesson):
    report = report_of("what-if")
    whole = first(report, "what-if")
    following = f"move-{int(whole.removeprefix('move-')) + 1}"
    reader = lesson(report, whole)
    assert reader.text("#banner").startswith("Assumption")
    assert reader.press("ArrowRight").anchor == following
    assert reader.press("ArrowLeft").anchor == whole
    assert reader.click("Step over it").anchor == following
    reader.press("ArrowLeft")
    assert reader.click("Step into it").text.startswith("Suppose")
    assert reader.press("ArrowRight").anchor == f"{whole}.2"
    assert "Supposing that" in reader.text("#banner")
    assert reader.count(".digit.supposed") > 0
    assert reader.click("Step out of it").anchor == following
    assert reader.press("a", "ArrowLeft", "ArrowLeft", "ArrowLeft").anchor == whole
    assert reader.text("#banner") is None  # It would give the technique away.


def test_backtracking_has_its_banner_and_its_guesses_nest(lesson):
    report = report_of(*NESTED)
    deck = slides_of(report)
    guesses = [at for at, slide in enumerate(deck) if slide.get("kind") == "assume"]
    inner = next(at for at in guesses if not deck[at]["number"].endswith(".1"))
    depth, end = 1, inner
    while depth:
        end += 1
        depth += {"assume": 1, "contradiction": -1}.get(deck[end].get("kind"), 0)

    reader = lesson(report, f"move-{deck[inner]['number']}")
    assert reader.text("#banner").startswith("Backtracking Supposing that")
    assert reader.text("#banner").count(" is ") == 2
    assert reader.press("o").anchor == f"move-{deck[end + 1]['number']}"
    assert reader.text("#warning") is None
    for key in ("Home", "End"):
        reader.press(key)
        assert reader.text("#warning") == FALLBACK_WARNING


def test_an_assumption_that_is_too_long_says_so(lesson, monkeypatch):
    monkeypatch.setattr(slides, "INNER_LIMIT", 0)
    report = report_of(*NESTED)
    reader = lesson(report, first(report, "backtracking"))
    assert "too many for this page" in reader.text("#earlier")
    assert reader.text("#scope") is None
    assert reader.press("i").anchor == first(report, "backtracking")


def test_each_verdict_has_its_ending(lesson):
    report = report_of("several")
    reader = lesson(replace(report, count=1000), "end")
    left, right = (board.bounding_box() for board in reader.page.locator(".board").all())
    assert left["y"] == right["y"]
    assert left["x"] + left["width"] <= right["x"]
    assert reader.page.locator("figcaption").all_inner_texts() == ["Solution 1", "Solution 2"]
    assert reader.count(".digit.differs") == 2 * len(report.log.differences)
    assert "at least 1,000 solutions" in reader.text("#closing")

    assert "any solution must have these" in lesson(report_of("small"), "end").look().text
    assert "no solution" in lesson(report_of("none"), "end").look().text
    assert reader.count(".dead-end") > 0
    assert reader.count(".witness") > 0
    assert "clash" in lesson(report_of(INVALID), "end").look().text
    assert reader.count(".dead-end") == 4


def test_pointing_at_a_name_lights_its_cell(lesson):
    reader = lesson(report_of("small"), "move-2", names="acba")
    name = reader.page.locator("#sentence b").first
    name.hover()
    assert "_" in name.text_content()
    assert reader.page.text_content(".target.pointed") == name.text_content()


@pytest.mark.parametrize("label", ["<img src=x>", "</script><!--", "</title>{{ 1 }} &amp; 数独"])
def test_a_label_stays_text(lesson, label):
    log = report_of("small").log
    reader = lesson(Report(replace(log, puzzle=replace(log.puzzle, label=label))))
    assert reader.text("h1") == reader.page.title() == label
    assert reader.page.locator("img").count() == 0
    assert reader.press("ArrowRight").anchor == "move-1"


def test_without_scripts_the_moves_are_listed(lesson):
    report = report_of("small")
    listed = lesson(report, scripts=False).page.inner_text("body")
    assert all(each in listed for each in report.sentences())


@pytest.mark.parametrize("viewport", [PROJECTOR, PHONE], ids=["projector", "phone"])
def test_axe_finds_nothing_and_nothing_runs_off_the_side(lesson, viewport):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    guessed = report_of("pairs", "singles")
    for report, anchor, keys in [
        (report_of("small"), "start", ""),
        (guessed, first(guessed, "backtracking"), "i"),
        (report_of("1..4.4....4....."), "end", ""),
        (report_of("small"), "move-2", "m"),
        (report_of("small"), "move-2", "h"),
    ]:
        reader = lesson(report, anchor, viewport=viewport)
        reader.press(*keys)
        results = axe.run(reader.page)
        assert not results.violations_count, results.generate_report()
        assert reader.page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]


def test_a_what_if_numbers_its_lines_as_it_does_its_cells(lesson):
    report = report_of("what-if")
    page = lesson(report, first(report, "what-if")).page
    marks = page.locator(".order").all()
    assert len(marks) > 2
    assert "1" in [mark.text_content() for mark in marks]
    for mark in marks:
        x, y = (1 + int(at) // 100 for at in re.findall(r"\d+", mark.get_attribute("transform")))
        assert f"r{y}c{x}" in page.text_content(f'[data-order="{mark.text_content()}"]')


def test_a_long_what_if_is_abridged_and_stays_legible(lesson):
    report = report_of("what-if")
    reader = lesson(report, first(report, "what-if"))
    assert "as numbered on the grid" in reader.page.inner_text("#sentence")
    assert reader.page.evaluate("parseFloat(getComputedStyle(sentence).fontSize)") > 20
    assert reader.look().fits


def test_on_a_phone_the_grid_stays_in_view_and_a_move_opens_at_its_top(lesson):
    report = report_of("what-if")
    reader = lesson(report, first(report, "what-if"), viewport=PHONE)
    assert reader.page.evaluate("scrollTo(0, 9999), scrollY") > 100
    assert reader.page.locator(".board").bounding_box()["y"] >= 0
    reader.press("ArrowLeft")
    assert reader.page.evaluate("scrollY") == 0


def test_asking_the_class_gives_nothing_away_even_after_a_reload(lesson):
    log = report_of("pairs").log
    report = Report(replace(log, puzzle=replace(log.puzzle, label="Pointing practice")))
    reader = lesson(report, first(report, "pointing"))
    where = reader.press("a", "ArrowRight")
    reader.page.reload()
    assert reader.look() == where
    for keys in (["m"], ["Escape", "h"], ["Escape", "Home"]):
        reader.press(*keys)
        assert "Pointing" not in reader.page.title() + reader.page.inner_text("body")
    reader.press("m")
    reader.follow("The puzzle", "start")
    assert reader.page.url.endswith("#start&ask=answer")
    reader.press("a")
    assert reader.page.title() == "Pointing practice"


CLEARANCE = """() => [...document.querySelectorAll("#boards .link > :first-child")].map((link) => {
  const discs = [...document.querySelectorAll("#boards .mark:has(circle)")].map((mark) =>
    mark.getAttribute("transform").match(/[\\d.]+/g));
  const length = link.getTotalLength();
  const points = Array.from({ length }, (_, at) => link.getPointAtLength(at));
  return Math.min(...points.flatMap(({ x, y }) => discs.map(([a, b]) => Math.hypot(x - a, y - b))));
})"""


@pytest.mark.parametrize("name", ["chains", "what-if"])
def test_links_are_numbered_from_a_marked_start_and_pass_under_no_disc(lesson, name):
    report = report_of(name)
    chains = [slide for slide in slides_of(report) if "arrows" in slide]
    assert len(chains) > 2
    for slide in chains:
        reader = lesson(report, f"move-{slide['number']}")
        numbers = reader.page.locator("#boards .link-number").all_text_contents()
        assert numbers == [str(at + 1) for at in range(len(slide["arrows"]))]
        assert reader.count(".start") == len(slide["arrows"][0][0])
        assert min(reader.page.evaluate(CLEARANCE)) > 15, slide["number"]
        if "after all" in slide["lines"][-1]:
            assert reader.count(".mark.both") > 0


def test_the_first_move_picks_out_one_exclusion(lesson):
    reader = lesson(report_of("easy"), "move-1")
    digit = re.fullmatch(r"r\dc\d is (\d), so no other .*", reader.text("#example"))[1]
    assert set(reader.page.locator("#boards .removed").all_text_contents()) == {digit}
    assert reader.count(".witness") == 1
    assert reader.count(".excluded") > 100


def test_a_variant_is_drawn_and_its_rules_are_stated(lesson):
    shape = variant_shape(4, ["diagonal"], "1112122233343444")
    reader = lesson(Report(explain(Puzzle("1" + "." * 15, shape=shape))))
    assert reader.text("#rules").startswith("Diagonal jigsaw sudoku: each row, column, region")
    assert reader.count(".extra") == 2
    borders = reader.page.locator("#boards .line.box").evaluate_all(
        "(all) => all.map((each) => each.getTotalLength())"
    )
    assert borders == [1000] * 4  # A square box has 800.


def test_a_persons_mistakes_are_listed_apart_as_text(lesson):
    reader = lesson(review("12..3..2.14.4..1", "r1c3=4; <img src=x>; r2c2<>1; r1c3=3"), "end")
    wrong, unread = reader.page.locator("#closing .mistakes li").all_inner_texts()
    assert wrong.startswith("1. r1c3=4 (wrong)")
    assert unread.startswith("2. <img src=x> (unreadable)")
    for line in (4, 3):
        reader.press("ArrowLeft")
        assert reader.text("#whose") == f"Your line {line}"


def test_an_unfinished_solve_says_whose_each_move_is_and_shows_no_more(lesson):
    log = report_of("small").log
    moves = (*log.moves[:2], log.moves[2]._replace(line=1))
    report = Report(replace(log, verdict="open", solutions=(), order="person", moves=moves))
    reader = lesson(report, "move-2")
    assert reader.text("#whose") == "Supplied by the solver"
    reader.press("ArrowRight")
    assert reader.text("#whose") == "Your line 1"
    (grid,) = reader.press("End").grids
    assert reader.text("#heading") == "So far"
    assert len(grid.digits) == 16 - log.puzzle.givens.count(".") + 2
