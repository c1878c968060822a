"""What the tests of pages share."""

from pathlib import Path

import pytest

PHONE = {"width": 390, "height": 844}
PROJECTOR = {"width": 1280, "height": 720}
DESKTOP = {"width": 1920, "height": 1080}


def downloaded(page, control):
    """The name and content of the file that a click on a control gives."""
    with page.expect_download() as download:
        control.click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def serious_findings(page):
    """What axe-core holds to be serious or critical. The lesson's frame has tests of its own."""
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    results = axe.run(page, options={"iframes": False, "resultTypes": ["violations"]})
    return [
        (finding["id"], [node["html"] for node in finding["nodes"]])
        for finding in results.response["violations"]
        if finding["impact"] in ("serious", "critical")
    ]
