import pytest
from playwright.sync_api import expect

from tests.test_benchmarks import tiny

# The engine never gets its files, and so never starts.
STALLED = "Worker.prototype.postMessage = () => {}"
# It fails as it would in a browser that is too old.
BROKEN = "Worker.prototype.postMessage = function () { setTimeout(() => this.onerror()) }"


def test_it_is_small_may_connect_to_nothing_and_shows_its_licences(single_file, visit):
    assert single_file.stat().st_size <= 16_000_000
    page = visit(single_file.as_uri(), before=STALLED)
    policy = page.locator("meta[http-equiv]").get_attribute("content").split("; ")
    assert {"default-src 'none'", "connect-src 'none'"} <= set(policy)
    page.get_by_role("button", name="Help").click()
    page.get_by_text("Licences", exact=True).click()
    expect(page.get_by_text("PYTHON SOFTWARE FOUNDATION LICENSE")).to_be_visible()
    expect(page.locator("#licences")).to_contain_text("by Vinay Sajip")  # From `logging` itself.


def test_the_grid_takes_typing_before_the_engine_has_started(single_file, visit):
    page = visit(single_file.as_uri(), before=STALLED)
    page.keyboard.press("7")
    expect(page.get_by_role("gridcell", name="r1c1, 7")).to_be_visible()


def test_an_engine_that_cannot_start_is_told(single_file, visit):
    page = visit(f"{single_file.as_uri()}#puzzle=12..3..2.14.4..1", before=BROKEN)
    expect(page.locator("body")).to_contain_text("cannot start in this", use_inner_text=True)


@pytest.mark.usefixtures("browser")
def test_the_benchmark_runs(single_file):
    printed = tiny("app", "--file", single_file).stdout
    assert "| 95% of 1 moves are judged |" in printed
