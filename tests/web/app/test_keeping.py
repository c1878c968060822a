import json

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.web.app.bench import EASY, MISPRINTED, SMALL, Bench, solving
from tests.web.browsing import downloaded, serious_findings

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
FORBIDDEN = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
})"""
ASLEEP = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def beside(page, fragment=""):
    """Another tab of the same browser."""
    other = page.context.new_page()
    other.goto(page.url + fragment)
    return other


def reopen(bench, name):
    bench.button("Puzzle").click()
    bench.button("Your puzzles").click()
    bench.page.get_by_role("dialog").get_by_role("button", name=name).click()


def test_work_outlasts_a_reload_and_another_puzzle_and_travels(app):
    bench = solving(page := app(f"#puzzle={EASY}&label=Monday"))
    bench.write("r5c5", "9")
    bench.write("r1c1", "Shift+Digit3", "1", "Control+z")
    page.reload()
    assert (bench.said("r5c5"), bench.said("r1c1")) == ("9, entered", "empty, marks 3")
    bench.press("Control+y")
    assert bench.said("r1c1") == "1, entered"
    name, content = downloaded(page, bench.button("Save"))
    bench.button("Link").click()
    link = page.get_by_label("This link carries").input_value()
    assert link.startswith(page.url.partition("?")[0] + "#puzzle=")  # It has no token.
    bench.press("Escape")

    page.evaluate(f"location.hash = 'puzzle={SMALL}'")
    bench.sees("Solve it")
    bench.paste(link)
    bench.button("Carry on solving").click()
    assert bench.said("r5c5") == "9, entered"

    bench.button("Start again").click()
    assert bench.said("r5c5") == "empty"
    bench.drop(name, content.decode())
    assert bench.grades(2) == ["forced", "leap"]
    assert name == "Monday.work.json"


@pytest.mark.parametrize("is_own", [True, False], ids=["saved here", "saved elsewhere"])
def test_an_earlier_save_brings_back_its_grid_and_hides_no_later_mistake(app, is_own):
    bench = solving(page := app(f"#puzzle={EASY}"))
    bench.write("r5c5", "1", "9")
    save = downloaded(page, bench.button("Save"))[1].decode()
    if not is_own:  # Another person's solve has a trail of its own.
        bench = solving(app(f"#puzzle={EASY}"))
        bench.write("r1c1", "2")
        assert bench.grades(1) == ["wrong"]
        bench.drop("a.work.json", save)
        assert bench.grades(2) == ["wrong", "forced"]
    for count in 1, 2:
        bench.write("r8c8", "1")
        bench.grades(2 + count)
        bench.drop("a.work.json", save)
        expect(bench.cell("r8c8")).to_have_attribute("aria-label", "r8c8, empty")
        bench.page.reload()
        assert bench.grades(2 + count) == ["wrong", "forced", *["wrong"] * count]
        assert bench.said("r5c5") == "9, entered"
    bench.button("Undo").click()
    assert bench.said("r8c8").startswith("1")


def test_a_work_file_of_format_1_opens(app):
    """This file stands for those that people have saved. It is never to be made again."""
    bench = Bench(app())
    bench.drop("Monday.work.json", (ROOT / "tests/fixtures/work-1.work.json").read_text("utf-8"))
    assert bench.grades(2) == ["forced", "leap"]
    assert (bench.said("r5c5"), bench.said("r1c1")) == ("9, entered", "empty, marks 3")


@pytest.mark.parametrize("fault", [FULL, FORBIDDEN], ids=["full", "forbidden"])
def test_a_store_that_refuses_is_told_of_and_stops_nothing(app, fault):
    bench = Bench(page := app(before=fault))
    bench.button("Try an example").click()
    bench.sees("This browser will not store your work")
    solving(page).write("r5c5", "9")
    assert b'"cell":40,"digit":9' in downloaded(page, bench.button("Save"))[1]


def test_a_stopped_server_is_told_of_and_the_work_can_be_saved(own_server, visit):
    bench = solving(page := visit(f"{own_server.url}#puzzle={EASY}"))
    bench.write("r5c5", "9")
    assert bench.grades(1) == ["forced"]
    own_server.stop()
    bench.write("r8c8", "7")
    bench.sees("The workbench has stopped")
    assert (bench.grades(1), bench.said("r8c8")) == (["forced"], "7, entered")
    assert b'"cell":70,"digit":7' in downloaded(page, bench.button("Save"))[1]


@pytest.mark.parametrize("before", ["", ASLEEP], ids=["awake", "asleep"])
def test_an_older_tab_adds_to_the_moves_of_a_newer_one(app, before):
    older = solving(app(f"#puzzle={EASY}", before=before))
    newer = solving(beside(older.page))
    newer.write("r5c5", "9")
    assert newer.grades(1) == ["forced"]
    if not before:
        assert older.grades(1) == ["forced"]
    older.write("r8c8", "7")
    assert older.grades(2) == ["forced", "forced"]
    newer.page.reload()
    assert (newer.said("r5c5"), newer.said("r8c8")) == ("9, entered", "7, entered")


def test_two_tabs_keep_their_own_puzzles(app):
    older = solving(app(f"#puzzle={EASY}"))
    newer = solving(beside(older.page, f"#puzzle={SMALL}&label=Tuesday"))
    newer.write("r1c1", "2")
    older.write("r5c5", "9")
    newer.page.reload()
    assert newer.said("r1c1") == "2, entered"
    newer.page.close()
    reopen(older, "Tuesday")
    assert solving(older.page).said("r1c1") == "2, entered"


def test_a_puzzle_that_is_undone_outlasts_a_reload_and_an_edit(app):
    bench = Bench(page := app(f"#puzzle={EASY}&label=Monday"))
    grid = bench.copy()
    bench.button("Undo").click()
    page.reload()
    bench.sees("Start with a puzzle")
    bench.button("Redo").click()
    assert bench.copy() == grid
    bench.button("Undo").click()
    bench.write("r1c1", "5", "Space", "6", "Space", "7")
    bench.button("Your puzzles").click()
    expect(page.locator(".kept b")).to_have_text(["Untitled", "Monday"])  # Not one for each key.
    assert not serious_findings(page)
    bench.press("Escape")
    reopen(bench, "Monday")
    assert bench.copy() == grid


@pytest.mark.parametrize("form", ["cells", "line"])
def test_pasting_the_same_puzzle_keeps_its_moves_and_its_name(app, form):
    bench = Bench(page := app(f"#puzzle={EASY}&label=Monday"))
    text = bench.copy() if form == "cells" else EASY
    solving(page).write("r5c5", "9")
    bench.paste(text)
    expect(page.locator("#solve .title")).to_be_visible()
    expect(page.locator("#solve .title")).to_have_text("Monday")
    assert (bench.grades(1), bench.said("r5c5")) == (["forced"], "9, entered")


@pytest.mark.parametrize("way", ["repair", "retyping", "paste"])
def test_mending_a_given_carries_the_moves_over_to_be_judged_again(app, way):
    mended = f"{MISPRINTED[:53]}9{MISPRINTED[54:]}"
    bench = solving(page := app(f"#puzzle={MISPRINTED}"))
    bench.write("r1c2", "8")
    bench.sees("no move can be judged")
    bench.button("Puzzle").click()
    if way == "repair":
        bench.button("Change r6c9 from 4 to 9").click()
    elif way == "retyping":
        bench.write("r6c9", "Delete", "9")
    else:
        bench.paste(mended)
    bench.sees("Exactly one solution")
    assert solving(page).grades(1) in (["forced"], ["leap"])
    assert bench.said("r1c2") == "8, entered"


def test_undoing_or_redoing_an_edit_of_a_given_carries_the_later_moves_over(app):
    bench = Bench(page := app(f"#puzzle={EASY}"))
    bench.write("r1c2", "Delete")
    for count, (cell, button) in enumerate([("r5c5", "Undo"), ("r8c8", "Redo")], 1):
        solving(page).write(cell, "2")
        bench.button("Puzzle").click()
        bench.button(button).click()
        assert solving(page).grades(count) == ["wrong"] * count


def test_no_number_of_later_puzzles_pushes_a_solve_out_until_it_is_forgotten(app):
    bench = solving(page := app(f"#puzzle={EASY}&label=Monday"))
    bench.write("r5c5", "9")
    for number in range(210):
        givens = f"{number:016b}".translate(str.maketrans("01", "12" if number % 2 else "34"))
        steps = [[{"kind": "pencil", "cell": 0, "digit": 1}]]
        work = {"format": "sudoku-work/1", "puzzle": {"givens": f".{givens[1:]}"}, "steps": steps}
        bench.drop("a.work.json", json.dumps(work))
    page.wait_for_function("() => localStorage.length > 211")  # Files are read in the background.
    page.reload()
    reopen(bench, "Monday")
    assert solving(page).said("r5c5") == "9, entered"

    page.evaluate(f"location.hash = 'puzzle={SMALL}'")
    bench.button("Your puzzles").click()
    expect(page.locator(".kept")).to_have_count(212)
    page.once("dialog", lambda question: question.accept())
    page.locator(".kept", has_text="Monday").get_by_role("button", name="Forget").click()
    page.evaluate(f"location.hash = 'puzzle={EASY}'")
    page.reload()
    assert solving(page).said("r5c5") == "empty"


def test_a_damaged_solve_is_told_of_and_costs_no_other(app):
    bench = solving(page := app(f"#puzzle={EASY}&label=Monday"))
    bench.write("r5c5", "9")
    page.evaluate(f"location.hash = 'puzzle={SMALL}'")
    bench.button("Solve it").click()
    bench.write("r1c1", "2")
    spoil = "givens => localStorage[Object.keys(localStorage).find(k => k.includes(givens))] += '}'"
    page.evaluate(spoil, SMALL)
    page.reload()
    bench.sees("is damaged, and its moves cannot be read")
    reopen(bench, "Monday")
    assert solving(page).said("r5c5") == "9, entered"


def test_a_store_with_all_its_solves_in_one_list_opens_but_for_what_is_damaged(app):
    solve = {"done": [[{"kind": "place", "cell": 40, "digit": 9}]], "undone": []}
    stored = {
        "puzzles": [{"givens": EASY, "label": "Monday"}, {"givens": "12"}, {"givens": SMALL}],
        "solves": [[f"{MISPRINTED}  ", {"done": 7}], None, [f"{EASY}  ", solve]],
        "atOnce": True,
    }
    bench = Bench(page := app())
    page.evaluate("text => { localStorage['sudoku-work/1'] = text }", json.dumps(stored))
    page.reload()
    assert page.get_by_role("gridcell").count() == 16
    page.reload()
    reopen(bench, "Monday")
    assert solving(page).said("r5c5") == "9, entered"


def test_a_second_audit_does_not_cancel_the_first(app):
    bench = solving(page := app(f"#puzzle={EASY}"))
    bench.write("r5c5", "9")
    bench.button("Download audit").click()
    names = []
    page.on("download", lambda download: names.append(download.suggested_filename))
    with page.expect_download(lambda _: len(names) == 2):
        formats = page.locator("dialog[open] .choices button")
        formats.evaluate_all("all => { all[0].click(); all[1].click() }")
    assert sorted(names) == ["my-solve.pdf", "my-solve.xlsx"]
