from playwright.sync_api import expect

import workbench
from tests.web.app.bench import EASY, MISPRINTED, SMALL, Bench
from tests.web.browsing import PHONE, serious_findings

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_puzzle_is_typed_pasted_dropped_mended_and_made(app):
    bench = Bench(page := app())
    bench.sees("Start with a puzzle")
    bench.press("5", "Tab", "5")
    bench.sees("Row 1 has a 5 in r1c1 and r1c2.")
    bench.press("Control+z")
    bench.sees("More than one solution")
    bench.press("ArrowDown")
    bench.paste("1\t2\r\n\t3\r\n")  # A block of cells, as Excel copies it.
    assert bench.copy().splitlines()[1:3] == ["\t1\t2" + "\t" * 6, "\t\t3" + "\t" * 6]
    bench.press("Shift+ArrowRight", "Control+x", "ArrowDown", "ArrowDown", "Control+v")
    assert [bench.said(name) for name in ("r2c3", "r4c4")] == ["empty", "2, given"]

    bench.paste(MISPRINTED)
    bench.button("Change r6c9 from 4 to 9").click()
    bench.sees("Its level is")
    page.get_by_text("Why this level?").click()
    bench.sees("Web Sudoku's scale")
    assert not serious_findings(page)

    bench.drop("week.csv", f"puzzle,label\n{EASY},Monday\n{SMALL},{MARKUP}\n")
    page.get_by_role("button", name=MARKUP).click()
    assert page.get_by_label("Name", exact=True).input_value() == MARKUP
    assert page.locator("img").count() == 0
    assert page.get_by_role("gridcell").count() == 16

    bench.button("New puzzle").click()
    making = page.get_by_role("dialog")
    making.get_by_label("Size").select_option("6")
    making.get_by_label("Rules").select_option("diagonal")
    bench.button("Make it").click()
    bench.sees("Diagonal sudoku: each row")
    bench.sees("Exactly one solution")
    assert page.get_by_role("gridcell").count() == 36


def test_a_puzzle_is_typed_as_the_first_card_says(app):
    bench = Bench(app())
    bench.sees("with Space for the next cell")
    bench.press("5", "Space", "Space", "3", "Enter", "7")
    assert bench.copy().splitlines()[:2] == ["5\t\t3" + "\t" * 6, "\t\t7" + "\t" * 6]


def test_a_phone_shows_the_grid_of_a_puzzle_that_is_chosen_below_it(app):
    bench = Bench(app(viewport=PHONE, has_touch=True))
    bench.button("Paste").scroll_into_view_if_needed()
    bench.button("Examples").tap()
    bench.button("A small one").tap()
    expect(bench.cell("r1c2")).to_be_in_viewport(ratio=1)


def test_bad_input_loses_nothing(app):
    bench = Bench(page := app(f"#puzzle={SMALL}"))
    before = bench.copy()
    bench.drop("letter.txt", "Dear parents")
    bench.sees("letter.txt: no puzzle found")
    bench.drop("film.mp4", "0123456789", times=6_000_000)
    bench.sees("film.mp4 is too large")
    bench.drop("cut.work.json", '{"format":"sudoku-work/1","puzzle":{"givens":"12"},"steps":[]}')
    bench.sees("cut.work.json is damaged")
    two = [{"name": name, "mimeType": "", "buffer": EASY.encode()} for name in "ab"]
    page.locator("#keeping input").evaluate("input => { input.multiple = true }")  # As by a drop.
    page.locator("#keeping input").set_input_files(two)
    bench.sees("Open one file at a time")
    page.evaluate("location.hash = 'puzzle=1234'")
    bench.sees("cut short or damaged")

    bench.button("New puzzle").click()
    making = page.get_by_role("dialog")
    making.get_by_label("Size").select_option("16")
    making.get_by_label("Level").select_option("extreme")
    bench.button("Make it").click()
    bench.button("Cancel").click()
    assert bench.copy() == before
    bench.write("r1c1", "4")
    bench.sees("Two digits clash")  # The engine still answers.


def test_every_puzzle_of_a_long_file_and_every_repair_can_be_chosen(app):
    bench = Bench(page := app())
    bench.drop("year.txt", f"{SMALL}\n" * 300 + ".....1..1.43.31.\n")
    page.get_by_role("button", name="year.txt:301").click()
    (finding,) = workbench.check(".....1..1.43.31.", repairs=True)
    page.get_by_text(f"{len(finding.repairs) - 4} more").click()
    repairs = page.locator(".verdict .stack button:visible")
    expect(repairs).to_have_count(len(finding.repairs))
    repairs.last.click()
    bench.sees("Exactly one solution")
