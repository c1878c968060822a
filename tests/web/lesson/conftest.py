import pytest

from tests.web.lesson.reader import PROJECTOR, Reader
from workbench.web.lesson import lesson_page


@pytest.fixture
def lesson(browser, tmp_path):
    """Open a report's page from a file. Any console message or any request fails the test."""
    faults, pages = [], {}

    def new_page(**options):
        page = browser.new_page(offline=True, **options)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.is_navigation_request() or faults.append(sent.url))
        return page

    def lesson(report, anchor="", names="rc", viewport=PROJECTOR, scripts=True):
        path = tmp_path / f"lesson-{len(list(tmp_path.iterdir()))}.html"
        path.write_text(lesson_page(report, names), encoding="utf-8")
        if scripts not in pages:
            pages[scripts] = new_page(java_script_enabled=scripts)
        pages[scripts].set_viewport_size(viewport)
        pages[scripts].goto(f"{path.as_uri()}#{anchor}")
        return Reader(pages[scripts])

    yield lesson
    for page in pages.values():
        page.close()
    assert not faults
