"""A short run in Firefox: of the app, both ways, and of the lesson page that it gives."""

import re
import shutil

import pytest

import workbench
from tests.web.firefox import running

SMALL = "12..3..2.14.4..1"
RIGHT_ARROW = "\ue014"
OUR_ERROR = re.compile(r"JavaScript error: (?:http://127|file:|blob:|data:).*")


@pytest.fixture
def firefox(tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("Firefox is not on the PATH")
    with running(program, tmp_path) as firefox:
        yield firefox
        assert not OUR_ERROR.findall(firefox.log())


def step_through_the_lesson(firefox):
    firefox.find("//h2[@id='heading'][contains(., 'The puzzle')]")
    firefox.click("//button[@id='next']")
    firefox.press(RIGHT_ARROW)
    firefox.find("//p[@id='place'][starts-with(., 'Move 2 of')]")


def test_a_puzzle_is_judged_explained_and_audited(address, firefox):
    firefox.send("Navigate", url=f"{address}#puzzle={SMALL}")
    firefox.find("//h2[. = 'Exactly one solution']")
    firefox.click("//nav/button[. = 'Solve']")
    firefox.click("//*[@id='solve']//*[@role='gridcell'][starts-with(@aria-label, 'r2c2,')]")
    firefox.press("4")
    firefox.find("//li[@data-grade='forced']")

    firefox.click("//nav/button[. = 'Explain']")
    firefox.send("SwitchToFrame", element=firefox.find("//iframe"))
    step_through_the_lesson(firefox)
    firefox.send("SwitchToParentFrame")
    firefox.click("//*[@id='explain']//button[. = 'Workbook']")
    assert workbench.verify(firefox.downloaded("audit.xlsx"))[0].puzzle == SMALL

    firefox.click("//*[@id='explain']//button[. = 'Lesson page']")
    firefox.downloaded("lesson.html")
    firefox.send("Navigate", url=(firefox.folder / "lesson.html").as_uri())
    step_through_the_lesson(firefox)
