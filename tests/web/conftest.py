import pytest

from benchmarks.browsers import chromium, launched


@pytest.fixture(scope="package")
def browser():
    pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    if not chromium():
        pytest.skip("Chromium is not on the PATH")
    with launched() as browser:
        yield browser


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "firefox"} & set(item.fixturenames):
            item.add_marker("browser")
