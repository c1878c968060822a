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
    assert bench.grades(4) == ["forced", "forced", "leap", "wrong"]
    assert bench.said("r1c1") == "3, wrong"
    assert page.get_by_role("status").filter(has_text="r1c1 is 3. Wrong. r1c1 cannot").count()
    bench.press("h")
    bench.sees("r1c1 is not 3: it clashes with nothing yet")
    bench.press("Delete", "Shift+Digit5", "Shift+Digit1")
    assert bench.said("r1c1") == "empty, marks 1, 5"

    page.evaluate(TWO_KEYS, ["h", "1"])  # The hint is for the grid before the 1.
    assert bench.grades(5)[-1] == "leap"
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
    assert len(bench.grades(6)) == 6
    bench.press("Shift+Digit8")
    log = json.loads(audit_of(bench, "Log (JSON)"))
    assert [each["line"] for each in log["trail"] if not each["status"]] == [1, 3]
    assert [step["place"] for step in log["steps"] if "line" in step and "place" in step] == [
        ["r5c5=9"],
        ["r2c9=7"],
    ]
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
    bench.sees("corrected")
    assert bench.said("r1c3") == "2, wrong, clashes"  # The other stays marked.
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
    assert bench.grades(5)[1::3] == ["wrong witness", "forced"]
    bench.button("Your trail").tap()
    assert workbench.mark(audit_of(bench, "Excel workbook")).wrong == 1


def notes(bench, count):
    """Each line's marks, such as "corrected", oldest first."""
    bench.grades(count)
    lines = bench.page.locator(".trail li").all()[::-1]
    return [[text.strip() for text in li.locator(".grade").all_text_contents()[1:]] for li in lines]


def test_a_solve_by_trial_and_error_keeps_every_wrong_digit(app):
    bench = solving(page := app(f"#puzzle={SMALL}"))
    tries = [int(d) for d, given in zip(workbench.solve(SMALL), SMALL, strict=True) if given == "."]
    blanks = [f"r{at // 4 + 1}c{at % 4 + 1}" for at, given in enumerate(SMALL) if given == "."]
    for name, digit in zip(blanks, tries, strict=True):
        bench.write(name, *"1234"[:digit])
    wrong = sum(tries) - len(tries)
    bench.sees(f"You corrected {wrong} of your {wrong} mistakes")
    assert "None" not in page.locator(".ending").inner_text()

    bench.press(*["Control+z"] * 6, *["Control+y"] * 6)  # To look back makes no move.
    page.reload()
    bench = solving(page)
    assert notes(bench, sum(tries)).count(["corrected"]) == wrong
    _, saved = downloaded(page, bench.button("Save"))

    bench = solving(app(""))
    bench.drop("mine.work.json", saved.decode())
    assert bench.grades(sum(tries)).count("wrong") == wrong
    bench.button("Download audit").click()
    bench.page.get_by_label("Your name").fill("Ann Lee")
    _, book = downloaded(bench.page, bench.page.get_by_role("button", name="Excel workbook"))
    marks = workbench.mark(book)
    assert (marks.pupil, marks.result, marks.wrong) == ("Ann Lee", "solved", wrong)


def test_only_help_that_gave_a_move_away_marks_it(app):
    bench = solving(app(f"#puzzle={EASY}"))
    bench.cell("r5c5").click()
    bench.press("h")
    bench.sees("Hint 1 of 3")
    bench.press("h", "9")
    bench.write("r2c9", "w")
    bench.sees("Why is r2c9 a 7?")
    bench.write("r1c1", "9", "Control+z")
    bench.write("r2c9", "7", "h")
    bench.sees("Hint 1 of 3")
    bench.press("h", "h")
    bench.write("r1c1", "1")
    bench.button("Start again").click()
    bench.button("Undo").click()
    bench.page.reload()
    assert notes(solving(bench.page), 4) == [[], ["corrected"], ["hinted"], ["hinted"]]


def test_a_stored_solve_of_format_1_keeps_what_was_undone(app):
    first, second, third = ([{"kind": "place", "cell": 40, "digit": each}] for each in (7, 8, 9))
    solve = {"done": [first], "undone": [third, second]}
    stored = {"puzzles": [{"givens": EASY}], "solves": [[f"{EASY}  ", solve]], "atOnce": True}
    page = app()
    page.evaluate("text => { localStorage['sudoku-work/1'] = text }", json.dumps(stored))
    page.evaluate("sessionStorage.clear()")
    page.reload()
    bench = solving(page)
    for digit in "78":
        assert bench.said("r5c5").startswith(digit)
        bench.button("Redo").click()
    assert notes(bench, 3) == [["corrected"], ["corrected"], []]
    assert bench.said("r5c5") == "9, entered"
