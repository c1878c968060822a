import json
import os

import pytest

from workbench.hosting import pyodide
from workbench.hosting.engine import answer
from workbench.hosting.single_file import LIBRARIES, notices


def with_npm(script, folder, monkeypatch):
    if os.name != "posix":
        pytest.skip("needs a Unix shell")
    (folder / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))


@pytest.mark.parametrize(
    ("npm", "message"),
    [
        (None, "needs npm, which comes with Node.js"),
        ("echo no network >&2; exit 1", "npm failed while building the single file: no network"),
        (f"echo other >pyodide-{pyodide.VERSION}.tgz", "has the wrong checksum"),
    ],
)
def test_a_build_that_cannot_be_made_says_why(run, tmp_path, monkeypatch, npm, message):
    monkeypatch.setenv("PATH", "")
    if npm:
        with_npm(npm, tmp_path, monkeypatch)
    code, _, err = run("app", "-o", tmp_path / "workbench.html")
    assert (code, message in err) == (2, True), err
    assert not (tmp_path / "workbench.html").exists()


def test_a_wrong_name_or_option_is_refused(run, tmp_path):
    assert "must end in .html" in run("app", "-o", tmp_path / "workbench.xlsx").err
    assert "takes no --port" in run("app", "-o", tmp_path / "workbench.html", "--port", 0).err


def test_each_part_has_its_notice():
    sections = notices().lower().replace("_", "-").split("===== ")[1:]
    names = [section.split()[0] for section in sections]
    assert names == ["sudoku-workbench", *LIBRARIES, "dejavu", "pyodide"]
    assert all("copyright" in section for section in sections)


@pytest.mark.parametrize("request_", ["", "[]", '{"job": "verdict", "arguments": {}}'])
def test_the_engine_outlasts_a_malformed_request(request_, capsys):
    assert "Your work is as it was" in json.loads(answer(request_, print))["answer"]["error"]
    assert "Traceback" in capsys.readouterr().err
