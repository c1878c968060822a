import io
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from benchmarks import office
from workbench.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


_converted = office.converted


def _too_slow(*_):
    pytest.fail("a test that starts LibreOffice must be marked slow")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    office.converted = _converted if item.get_closest_marker("slow") else _too_slow


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch):
    """Run the command line in this process: `run("solve", stdin="...")`."""

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return run
