import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import workbench
from tests.support import ROOT
from tests.web.browsing import PHONE, PROJECTOR, downloaded, serious_findings

PAIRS = workbench.read(ROOT / "samples/pairs.txt")[0].givens


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def explaining(page):
    button(page, "Explain").click()
    lesson = page.frame_locator("#explain iframe")
    expect(lesson.locator("#heading")).to_have_text("The puzzle")
    return lesson


def test_the_lesson_steps_and_its_files_follow_the_techniques(app):
    page = app(f"puzzle={PAIRS}")
    lesson = explaining(page)
    expect(page.locator("#explain iframe")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(lesson.locator("#place")).to_contain_text("Move 1 of")
    lesson.locator("#list").click()
    lesson.locator("#move-3").click()
    expect(lesson.locator("#place")).to_contain_text("Move 3 of")

    name, workbook = downloaded(page, button(page, "Workbook"))
    (proof,) = workbench.verify(workbook)
    assert (name, proof.verdict, proof.puzzle) == ("audit.xlsx", "unique", PAIRS)
    assert not proof.fallback_steps
    name, handout = downloaded(page, button(page, "Handout"))
    assert name == "handout.pdf"
    assert "pair" in "".join(each.extract_text() for each in PdfReader(io.BytesIO(handout)).pages)

    button(page, "Techniques…").click()
    page.get_by_role("combobox", name="Use").select_option("singles")
    assert not serious_findings(page)
    page.keyboard.press("Escape")
    expect(lesson.locator("#opening")).to_contain_text("Backtracking")
    _, written = downloaded(page, button(page, "Lesson page"))
    report = workbench.audit(PAIRS, techniques="singles", order="easiest")
    assert report.sentences()[0] in written.decode()
    assert workbench.verify(downloaded(page, button(page, "Workbook"))[1])[0].fallback_steps


@pytest.mark.parametrize("viewport", [PHONE, PROJECTOR], ids=["phone", "projector"])
def test_every_part_fits_and_a_new_puzzle_gets_its_own_lesson(app, viewport):
    page = app(viewport=viewport, has_touch=True)
    for part, text in [("Class", "Mark the work"), ("Check", "a book"), ("Explain", "Choose a")]:
        button(page, part).tap()
        expect(page.locator(f"#{part.lower()}")).to_contain_text(text)
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
        assert not serious_findings(page)
    for givens in ("12..3..2.14.4..1", "11.............."):
        page.evaluate("givens => { location.hash = `puzzle=${givens}` }", givens)
        expect(page.locator("#puzzle")).to_be_visible()
        expect(explaining(page).locator("#start code")).to_have_text(givens)
    expect(page.frame_locator("iframe").locator("#next")).to_be_in_viewport()


def test_a_second_download_does_not_cancel_the_first(app):
    explaining(page := app(f"puzzle={PAIRS}"))
    names = []
    page.on("download", lambda download: names.append(download.suggested_filename))
    with page.expect_download(lambda _: len(names) == 2):
        page.locator(".downloads button").evaluate_all("all => { all[0].click(); all[1].click() }")
    assert sorted(names) == ["audit.xlsx", "handout.pdf"]
