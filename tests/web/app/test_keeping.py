import pytest

from tests.support import ROOT
from tests.web.app.bench import EASY, SMALL, Bench, solving
from tests.web.browsing import downloaded

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
FORBIDDEN = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
})"""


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
