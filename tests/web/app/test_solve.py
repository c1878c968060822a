import io
import json

from playwright.sync_api import expect
from pypdf import PdfReader

import workbench
from tests.web.app.bench import EASY, SMALL, solving
from tests.web.browsing import PHONE, downloaded, serious_findings

# Both keys go down before any answer can come back.
TWO_KEYS = """keys => {
  for (const key of keys) {
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  }
}"""


def audit_of(bench, name):
    bench.button("Download audit").click()
    return downloaded(bench.page, bench.page.get_by_role("button", name=name))[1]


def test_moves_are_judged_helped_and_audited_in_their_order(app):
    bench = solving(page := app(f"#puzzle={EASY}"))
    bench.write("r5c5", "9")
    bench.write("r4c4", "3", "Control+z")
    bench.write("r2c9", "7")
    bench.write("r1c1", "3")
    assert bench.grades(3) == ["forced", "leap", "wrong"]
    assert bench.said("r1c1") == "3, wrong"
    assert page.get_by_role("status").filter(has_text="r1c1 is 3. Wrong. r1c1 cannot").count()
    bench.press("h")
    bench.sees("r1c1 is not 3: it clashes with nothing yet")
    bench.press("Delete", "Shift+Digit5", "Shift+Digit1")
    assert bench.said("r1c1") == "empty, marks 1, 5"

    page.evaluate(TWO_KEYS, ["h", "1"])  # The hint is for the grid before the 1.
    assert bench.grades(3) == ["forced", "leap", "leap"]
    assert page.locator(".helper").is_hidden()
    bench.press("Control+z", "h")
    bench.sees("Look at")
    assert "single" not in page.locator(".helper").inner_text().lower()
    bench.press("h", "h")
    bench.sees("Hint 3 of 3")
    assert page.get_by_role("gridcell", name="solved now").count() == 1
    bench.write("r2c9", "w")
    bench.sees("Why is r2c9 a 7?")
    assert not serious_findings(page)

    bench.button("Fill marks").click()
    bench.write("r4c3", "Shift+Digit8")  # To rub out a mark is a move.
    assert len(bench.grades(3)) == 3
    bench.press("Shift+Digit8")
    log = json.loads(audit_of(bench, "Log (JSON)"))
    assert log == json.loads(workbench.review(EASY, "r5c5=9; r2c9=7").to_json())
    (proof,) = workbench.verify(audit_of(bench, "Excel workbook"), allow_open=True)
    assert proof.verdict == "open"


def test_a_puzzle_is_finished_by_keyboard_and_judged_on_request(app):
    bench = solving(page := app(f"#puzzle={SMALL}"))
    bench.press("Escape", "Tab")
    assert page.locator("[role=gridcell]:focus").count() == 0
    page.get_by_label("Judge at once").press("Space")
    bench.cell("r1c1").focus()
    bench.press("1", "ArrowRight", "ArrowRight", "2")
    assert bench.said("r1c1").startswith("1, entered")
    bench.button("Check my moves").press("Enter")
    assert bench.grades(2) == ["wrong", "wrong"]
    bench.cell("r1c3").focus()
    bench.press("Home", "Delete")
    assert bench.grades(1) == ["wrong"]  # The other stays marked.
    for digit in workbench.solve(SMALL):
        bench.press(digit, "Tab")
    bench.sees("You proved 10 of the 10 empty cells")
    (proof,) = workbench.verify(audit_of(bench, "Excel workbook"))
    assert (proof.verdict, proof.puzzle) == ("unique", SMALL)


def test_one_choice_of_paper_holds_in_every_part_and_after_a_reload(app):
    bench = solving(page := app(f"#puzzle={SMALL}", locale="en-GB"))
    paper = page.get_by_role("combobox", name="Paper")
    bench.write("r1c1", "2")
    bench.button("Download audit").click()
    expect(paper).to_have_value("a4")
    bench.press("Escape")
    bench.button("Class").click()
    paper.select_option("letter")
    handout = PdfReader(io.BytesIO(audit_of(solving(page), "Handout")))
    assert sorted(handout.pages[0].mediabox.upper_right) == [612, 792]
    bench.button("Download audit").click()
    expect(paper).to_have_value("letter")
    page.reload()
    bench.button("Class").click()
    expect(paper).to_have_value("letter")


def test_a_row_is_analysed_by_touch(app):
    page = app(f"#puzzle={EASY}", viewport=PHONE, has_touch=True)
    bench = solving(page)
    bench.cell("r5c5").tap()
    bench.button("9").tap()
    bench.button("Row analysis").tap()
    for name in ("r3c3", "r9c4"):
        bench.cell(name).tap()
    bench.sees("r9c4 is not in the same row, column or box as r3c3")
    for name in ("r3c8", "r1c8", "r3c9", "r1c8"):
        bench.cell(name).tap()
    bench.sees("In row 3 you have shown that r3c3 is 4.")
    assert page.locator(".analysis .witnessed").all_text_contents() == ["ruled out by r1c8"] * 2
    assert not serious_findings(page)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    bench.button("Write 4 in r3c3").tap()
    assert bench.grades(5)[-1] == "forced"
