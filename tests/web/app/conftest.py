"""Each test that takes `app` runs twice: on the served page, and on the single file from a disk."""

import os
import shutil
from pathlib import Path

import pytest

from benchmarks.browsers import serving
from tests.web.browsing import PROJECTOR
from workbench.hosting.single_file import single_file as build

PATIENCE = 90_000  # Milliseconds. On a busy machine the single file's engine is slow to start.


@pytest.fixture(scope="session")
def server():
    with serving() as served:
        yield served


@pytest.fixture
def own_server():
    """A server that the test may `stop`."""
    with serving() as served:
        yield served


@pytest.fixture(scope="session")
def single_file(tmp_path_factory):
    """The file that WORKBENCH_HTML names, or else a new one."""
    if built := os.environ.get("WORKBENCH_HTML"):
        return Path(built).resolve()
    if not shutil.which("npm"):
        pytest.skip("npm is not on the PATH, so the single file cannot be built")
    path = tmp_path_factory.mktemp("built") / "workbench.html"
    path.write_text(build(), encoding="utf-8")
    return path


@pytest.fixture(params=["served", "single"])
def address(request):
    if request.param == "served":
        return request.getfixturevalue("server").url
    return request.getfixturevalue("single_file").as_uri()


@pytest.fixture
def visit(browser):
    """Open an address with an empty store. A console error or an outside request fails the test.

    `before` is a script to run ahead of the page's own.
    """
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE)
    faults, contexts = [], []

    def visit(url, viewport=PROJECTOR, before="", **options):
        own = url.partition("#")[0]

        def on_console(message):
            # The browser itself reports a request to a server that has stopped.
            unanswered = message.location["url"] == own and "net::ERR_" in message.text
            if message.type == "error" and not unanswered:
                faults.append(message.text)

        def on_request(request):
            if not request.url.startswith((own, "blob:", "data:")):
                faults.append(request.url)

        context = browser.new_context(viewport=viewport, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("console", on_console)
        context.on("weberror", lambda thrown: faults.append(thrown.error))
        context.on("request", on_request)
        if before:
            context.add_init_script(before)
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("nav button")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def app(address, visit):
    """Open the app: `app("puzzle=12..3..2.14.4..1", viewport=PHONE, has_touch=True)`."""

    def app(fragment="", **options):
        return visit(f"{address}#{fragment.removeprefix('#')}".removesuffix("#"), **options)

    return app
