import pytest

from benchmarks.browsers import chromium, launched

# Each test has a window of its own, for which Chromium would ready an address bar and a spare page.
UNSEEN = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess"
# Our list takes the place of Playwright's, so it names those that keep Chromium off the network.
ONLINE = "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch"
FRUGAL = [
    f"--disable-features={UNSEEN},{ONLINE}",
    # To optimise the single file's engine costs more than it saves in the span of a test.
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
]


@pytest.fixture(scope="package")
def browser():
    pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    if not chromium():
        pytest.skip("Chromium is not on the PATH")
    with launched(*FRUGAL) as browser:
        yield browser


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "firefox"} & set(item.fixturenames):
            item.add_marker("browser")
            item.add_marker("slow")
