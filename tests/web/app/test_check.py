import csv
import io
import json

import openpyxl
from playwright.sync_api import expect

import workbench
from tests.support import ROOT
from tests.web.app.test_class import choose
from tests.web.browsing import downloaded, serious_findings
from workbench.web.app.page import UPLOAD_BYTES

SMALL, SEVERAL = "12..3..2.14.4..1", ".....1..1.43.31."
BOOK = {"book.csv": f"label,puzzle\nMonday,{SMALL}\n<i>Tuesday</i>,{SEVERAL}\n".encode()}


def in_check(page):
    page.get_by_role("button", name="Check", exact=True).click()
    return page.locator("#book"), page.locator("#verify")


def written(report, format):
    workbench.write_audit(report, content := io.BytesIO(), format=format)
    return content.getvalue()


def test_a_book_gets_a_report_that_names_it(app):
    page = app()
    book, _ = in_check(page)
    choose(book, BOOK)
    expect(book.get_by_role("heading", name="<i>Tuesday</i>")).to_contain_text("several solutions")
    assert not serious_findings(page)

    expect(book.get_by_text("From book.csv")).to_be_visible()
    _, report = downloaded(page, book.get_by_role("button", name="Download the report"))
    rows = openpyxl.load_workbook(io.BytesIO(report))["Report"].values
    assert any("<i>Tuesday</i>" in row and "several solutions" in row for row in rows)
    _, table = downloaded(page, book.get_by_role("button", name="As CSV"))
    rows = csv.DictReader(io.StringIO(table.decode("utf-8-sig")))
    assert {row["puzzle"]: row["verdict"] for row in rows} == {SMALL: "unique", SEVERAL: "multiple"}
    book.get_by_role("button", name="Open this puzzle").click()
    expect(page.locator("#puzzle")).to_contain_text("More than one solution")


def test_a_second_file_gives_its_keys_and_one_that_is_left_over_is_named(app):
    book, _ = in_check(app())
    answers = b"1234341221434321 Solution 1\n2413314213244231 Solution 2\n"
    choose(book, {"book.txt": f"# Spring\n{SMALL} Puzzle 1\n".encode(), "answers.txt": answers})
    expect(book).to_contain_text("1 puzzle checked. 1 key checked. 1 answer has no puzzle.")
    expect(book).to_contain_text("1 line or record was passed over")
    strays = book.locator(".result", has_text="Answers that have no puzzle")
    expect(strays).to_contain_text("Solution 2 (answers.txt:2)")


def test_a_long_list_is_whole_or_says_where_the_rest_is(app):
    book, _ = in_check(app())
    choose(book, {"book.txt": b"11..............\n" * 203 + f"{SMALL[1:]}\n".encode() * 25})
    rest = "first 200 of the 203 faulty puzzles. The report also lists the other 3."
    expect(book.locator(".result").first).to_contain_text(rest)
    expect(book.locator(".result", has_text="What could not be read").locator("p")).to_have_count(
        25
    )


def test_a_pdf_is_read_or_else_the_page_says_what_can_read_it(app):
    page = app()
    book, _ = in_check(page)
    workbench.write_worksheets([SMALL], printed := io.BytesIO())
    choose(book, {"book.pdf": printed.getvalue()})
    is_served = page.url.startswith("http")
    expect(book).to_contain_text("1 puzzle" if is_served else "needs the installed workbench")


def test_a_long_check_shows_progress_holds_up_no_other_job_and_can_be_cancelled(app):
    page = app()
    book, audits = in_check(page)
    hard = workbench.read(ROOT / "samples/what-if.txt")[0].givens
    choose(book, {"long.txt": f"{hard}\n".encode() * 1000})
    page.wait_for_function("() => document.querySelector('#book progress').value > 0")
    choose(audits, {"log.json": written(workbench.audit(SMALL), "json")})
    expect(audits).to_contain_text("Verified")
    book.get_by_role("button", name="Cancel").click()
    choose(book, BOOK)
    expect(book.get_by_role("heading", level=3).first).to_contain_text("2 puzzles")


def test_audits_are_verified_with_the_failures_first(app):
    page = app()
    _, audits = in_check(page)
    report = workbench.audit(SMALL)
    forged = report.to_dict() | {"steps": report.to_dict()["steps"][:-1]}
    files = {
        "good.xlsx": written(report, "xlsx"),
        "begun.json": written(workbench.review(SMALL, ["r2c2=4"]), "json"),
        "notes.txt": b"Dear all",
        "forged.json": json.dumps(forged).encode(),
    }
    choose(audits, files)
    expect(audits.locator(".result b")).to_have_text(list(files)[::-1])
    expect(audits.locator("h3")).to_contain_text(["fails", "not an", "not finished", "Verified"])
    expect(audits.locator("h3").first).to_be_focused()
    expect(audits.get_by_text("Choose a workbook or a log that was")).to_have_count(1)
    assert not serious_findings(page)


def test_no_result_stays_under_a_job_that_fails_or_is_cancelled(app, tmp_path):
    book, audits = in_check(app())
    (tmp_path / "huge.txt").write_bytes(bytes(UPLOAD_BYTES + 1))
    hard = workbench.read(ROOT / "samples/what-if.txt")[0].givens

    def after_a_sound_book():
        choose(book, {"sound.txt": SMALL.encode()})
        expect(book.locator(".result.good")).to_contain_text("no faults")
        return book

    choose(after_a_sound_book(), {"photo.png": b"\x89PNG\r\n\x1a\n" + bytes(99)})
    expect(book.get_by_role("alert")).to_contain_text("photo.png")
    assert not book.locator(".result").count()
    choose(after_a_sound_book(), {"long.txt": f"{hard}\n".encode() * 1000})
    book.get_by_role("button", name="Cancel").click()
    assert not book.locator(".result").count()
    assert "sound.txt" not in book.inner_text()

    logs = dict.fromkeys("abcd", written(workbench.audit(SMALL), "json"))
    choose(audits, logs)
    audits.get_by_text("From 4 files").click()
    expect(audits.get_by_text("From a, b, c, d")).to_be_visible()
    audits.locator("input").set_input_files(tmp_path / "huge.txt")
    expect(audits.get_by_role("alert")).to_contain_text("up to 32 MB")
    assert not audits.locator(".result").count()


def test_a_stopped_server_is_told_and_no_old_report_stays(own_server, visit):
    book, _ = in_check(visit(own_server.url))
    choose(book, BOOK)
    report = book.get_by_role("button", name="Download the report")
    expect(report).to_be_visible()
    own_server.stop()
    choose(book, BOOK)
    expect(book.get_by_role("alert")).to_contain_text("The workbench has stopped")
    expect(report).to_be_hidden()
