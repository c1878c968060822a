"""Start Chromium and the app's server, for the benchmark and the tests alike."""

import shutil
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def launched(*flags):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium(), args=[*_QUIET, *flags])


class Served(NamedTuple):
    url: str
    process: subprocess.Popen

    def stop(self):
        self.process.terminate()
        self.process.wait()


@contextmanager
def serving():
    """Run `workbench app` on a free port."""
    command = [sys.executable, "-m", "workbench", "app", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Served(process.stdout.readline().strip(), process)
        finally:
            process.terminate()
