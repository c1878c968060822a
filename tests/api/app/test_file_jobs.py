"""The jobs of the parts Explain, Class and Check."""

import io
import json
from base64 import b64decode
from zipfile import ZipFile

import pytest

import workbench
from workbench.api.app import call, check
from workbench.api.app.values import file_data

SMALL = "12..3..2.14.4..1"
LOG = workbench.audit(SMALL).to_dict()
LESSON = {"technique": "", "level": "easy", "size": 4, "whole": False, "paper": "a4"}


def on_files(job, files, **arguments):
    files = [file_data(name, content) for name, content in files.items()]
    return call(job, {"files": files, "paper": "letter", **arguments})


def test_a_variant_is_explained_as_a_file():
    (made,) = workbench.generate(size=6, rules="diagonal", seed=1)
    asked = {"puzzle": {"givens": made.givens, "rules": ["diagonal"]}, "paper": "a4"}
    asked |= {"techniques": ["all"], "order": "rows"}
    file = call("explain", asked | {"format": "xlsx"})["file"]
    assert workbench.verify(b64decode(file["base64"]))[0].verdict == "unique"
    assert "error" in call("explain", asked | {"format": "exe"})


def test_a_whole_pack_may_be_handed_back_and_its_list_tells_who_is_missing():
    file = call("pack", {"names": "Ann\nBo\n", **LESSON})["file"]
    pack = ZipFile(io.BytesIO(b64decode(file["base64"])))
    book = pack.read("workbooks/1-Ann.xlsx")
    files = {"class.csv": pack.read("class.csv"), "~$ann.xlsx": b"", "ann.xlsx": book, "x": b"?"}
    answer = on_files("mark", files, names="Cy\nDi")
    assert [row[:2] for row in answer["marks"]] == [["Ann", "unfinished"], ["x", "unreadable"]]
    assert answer["absent"] == "Not handed in: Bo."
    assert "filled in" in on_files("mark", {"class.csv": b"Ann"}, names="")["error"]


def test_names_from_a_file_read_the_same_from_the_box():
    file = file_data("class.csv", b'Name,Age\n"Ames, Zoe",9\n"Bell, Bo",8\n')
    names = call("names", {"file": file})["names"]
    again = call("names", {"file": file_data("box", "\n".join(names).encode())})["names"]
    assert names == again == ["Ames, Zoe", "Bell, Bo"]


def test_a_book_tells_its_faults_and_its_limits(monkeypatch):
    files = {"a.txt": f"{SMALL}\n11..............\n".encode(), "b.txt": b"Dear all"}
    answer = on_files("book", files)
    assert not answer["sound"]
    assert [fault["puzzle"]["givens"] for fault in answer["faults"]] == ["11.............."]
    assert answer["unread"][0].startswith("b.txt")
    assert on_files("book", {"b.txt": b"Dear all"})["error"].startswith("b.txt")
    monkeypatch.setattr(check, "MOST_PUZZLES", 2)
    assert "up to 2 puzzles" in on_files("book", files)["error"]


@pytest.mark.parametrize(
    ("logs", "told"),
    [
        ([LOG], [("passed", "a")]),
        ([LOG, LOG | {"steps": []}], [("failed", "a:2"), ("passed", "a:1")]),
        ([{}], [("unreadable", "a")]),
        ([], [("unreadable", "a")]),
    ],
)
def test_each_log_is_told_by_its_files_name(logs, told):
    answer = on_files("verify", {"a": "\n".join(map(json.dumps, logs)).encode()})
    assert [(each["kind"], each["source"]) for each in answer["outcomes"]] == told
    assert "<file>" not in str(answer)


def test_too_many_logs_are_refused(monkeypatch):
    monkeypatch.setattr(check, "MOST_LOGS", 1)
    assert "Up to 1" in on_files("verify", {"a": b"", "b": b""})["error"]
