"""The jobs of the parts Explain, Class and Check."""

import io
import json
from base64 import b64decode
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

import workbench
from workbench.api.app import call, check
from workbench.api.app.values import file_data
from workbench.teaching.marks import zips

SMALL = "12..3..2.14.4..1"
LOG = workbench.audit(SMALL).to_dict()
LESSON = {"technique": "", "level": "easy", "size": 4, "whole": False, "paper": "a4"}


def on_files(job, files, **arguments):
    files = [file_data(name, content) for name, content in files.items()]
    return call(job, {"files": files, "paper": "letter", **arguments})


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name, held in files.items():
            archive.writestr(name, held)
    return content.getvalue()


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


def test_a_pack_tells_its_progress_and_refuses_in_a_sentence():
    heard = []
    call("pack", {"names": "Ann\nBo\n", **LESSON}, lambda *told: heard.append(told))
    assert heard == [(0, 2), (1, 2), (2, 2)]
    refusal = call("pack", {"names": "Ann", **LESSON, "technique": "x-wing"})["error"]
    assert refusal.startswith("There is no easy 4x4 puzzle")
    assert refusal.endswith(".")


def test_a_zip_is_marked_as_its_files_less_the_rest_of_the_pack():
    pack = workbench.pack(["Ann", "Bo", "Cy"], size=4, seed=1)
    loose = {"bo.xlsx": pack.pop("workbooks/2-Bo.xlsx")}
    del pack["workbooks/3-Cy.xlsx"]
    extra = {"": b"", "Di/photo.png": b"?", ".DS_Store": b"?", "__MACOSX/._1-Ann.xlsx": b"?"}
    folder = {f"week 3/{name}": content for name, content in (pack | extra).items()}
    answer = on_files("mark", {"Work.ZIP": zipped(folder)} | loose, names="")
    assert [row[0] for row in answer["marks"]] == ["Bo", "week 3/Di/photo.png"]
    assert answer["absent"] == "Not handed in: Ann and Cy."


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"a.zip": b"Dear all"}, "a.zip is damaged"),
        ({"a.zip": zipped({"x": b"abc"}, 0).replace(b"abc", b"abd")}, "a.zip is damaged"),
        ({"a.zip": zipped({"x": b"abc"}, ZIP_BZIP2)}, "in an unusual way"),
        ({"a.zip": zipped({})}, "Choose the workbooks"),
        ({"a.zip": zipped(dict.fromkeys("wxyz", b""))}, "a.zip: zips may hold up to 3 files"),
        (dict.fromkeys(["a.zip", "b.zip"], zipped({"x": bytes(6)})), "b.zip: zips may hold"),
    ],
    ids=["no zip", "spoilt", "bzip2", "empty", "too many", "too large together"],
)
def test_a_zip_that_cannot_be_used_is_refused(files, told, monkeypatch):
    monkeypatch.setattr(zips, "MOST_FILES", 3)
    monkeypatch.setattr(zips, "FILE_BYTES", 10)
    assert told in on_files("mark", files, names="")["error"]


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


def test_neither_a_books_page_nor_its_report_advises_a_flag():
    (diagonal,) = workbench.generate(1, size=6, rules=["diagonal"], seed=1)
    files = {"a.txt": diagonal.givens.encode(), "b.txt": f"Variant: jigsaw\n{SMALL}".encode()}
    answer = on_files("book", files)
    with ZipFile(io.BytesIO(b64decode(answer["files"]["xlsx"]["base64"]))) as book:
        report = "".join(book.read(name).decode() for name in book.namelist())
    for told in report, str([answer["faults"], answer["unread"]]):
        assert "as a diagonal sudoku it has exactly one solution" in told
        assert "paste its map of regions" in told
        assert "--r" not in told


def test_a_practice_workbook_is_no_audit_and_no_command_is_advised():
    workbench.write_practice(SMALL, content := io.BytesIO())
    (outcome,) = on_files("verify", {"a.xlsx": content.getvalue()})["outcomes"]
    assert outcome["lines"] == ["this is a practice workbook"]
