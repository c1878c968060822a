import csv
import io
import json
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from pypdf import PdfReader

from tests.teaching.practice.model import worked
from tests.teaching.workbook.files import filled_workbook
from tests.teaching.workbook.pupils import with_reason
from workbench import mark, review, write_audit
from workbench.grid import Puzzle

HEADER = "file,pupil,result,solved,blanks,right,wrong,missing,frames,first_mistake,note,puzzle"
MISTAKE = "frame 1: 1 in 1_12: 1_21 holds 4, not 1."


@pytest.fixture(scope="module")
def contents():
    work = worked(Puzzle(".4.3.1....2.4.3."))
    slip = with_reason(replace(work, frames=work.frames[:1]), 0, (1, 0), "1_21")
    return {
        "a.xlsx": filled_workbook(replace(work, pupil="Zoë")),
        "b.xlsx": filled_workbook(replace(slip, pupil="=1+1")),
        "c.xlsx": filled_workbook(replace(slip, givens="2" + work.givens[1:])),
    }


@pytest.fixture(autouse=True)
def folder(contents, tmp_path, monkeypatch):
    """A class's folder, as the working directory."""
    monkeypatch.chdir(tmp_path)
    for name, content in contents.items():
        Path(name).write_bytes(content)


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_a_table_has_a_row_for_each_pupil(run):
    code, out, err = run("mark", "a.xlsx", "b.xlsx")
    assert (code, err) == (0, "2 files: 1 solved, 1 unfinished.\n")
    assert out.splitlines() == [
        "file    pupil  result      cells     right  wrong  missing  first mistake",
        "a.xlsx  Zoë    solved      10 of 10  13     0      0",
        f"b.xlsx  =1+1   unfinished  4 of 10   6      1      0        {MISTAKE}",
    ]


def test_csv_and_json_have_every_column(run):
    out = run("mark", "b.xlsx", "--format", "csv").out
    assert out.splitlines()[0] == HEADER
    assert [(row["pupil"], row["first_mistake"]) for row in rows_of(out)] == [("'=1+1", MISTAKE)]
    record = json.loads(run("mark", "b.xlsx", "--format", "json").out)
    assert list(record) == HEADER.split(",")
    assert (record["pupil"], record["wrong"]) == ("=1+1", 1)


def test_an_unreadable_file_is_reported_and_the_others_are_marked(run):
    Path("torn.xlsx").write_bytes(Path("a.xlsx").read_bytes()[:5000])
    Path("empty").mkdir()
    code, out, err = run("mark", "torn.xlsx", "gone.xlsx", "empty", "a.xlsx", "--format", "csv")
    assert code == 2
    assert [(row["result"], row["wrong"], row["note"][:29]) for row in rows_of(out)] == [
        ("unreadable", "", "this is not an .xlsx workbook"),
        ("unreadable", "", "no such file"),
        ("unreadable", "", "there is no workbook in this "),
        ("solved", "0", ""),
    ]
    assert [line.split(": ")[1] for line in err.splitlines()] == ["torn.xlsx", "gone.xlsx", "empty"]
    assert run("mark", "gone.xlsx").out.splitlines()[1].split() == ["gone.xlsx", "unreadable"]


def test_a_folder_stands_for_its_workbooks_and_added_givens_make_another_puzzle(run):
    for name in ("~$a.xlsx", "._a.xlsx", "notes.txt"):
        Path(name).write_text("not a pupil's work")
    for _ in range(2):  # The second time, the marks of the first lie in the folder.
        code, out, err = run("mark", ".", "--format", "csv", "-o", "marks.xlsx")
        assert (code, [row["file"] for row in rows_of(out)]) == (0, ["a.xlsx", "b.xlsx", "c.xlsx"])
        assert err.splitlines() == [
            "warning: c.xlsx: not the puzzle that most of the files have",
            "note: notes.txt is not counted: it is not a pupil's workbook.",
        ]
        assert rows_of(out)[2]["result"] == "other puzzle"


def test_the_marks_can_be_saved(run):
    out = run("mark", "a.xlsx", "b.xlsx", "--format", "csv", "-o", "m.csv", "-o", "m.xlsx").out
    assert Path("m.csv").read_text("utf-8") == "\ufeff" + out
    *_, first, second = openpyxl.load_workbook("m.xlsx")["Marks"].iter_rows()
    assert [cell.value for cell in first[:5]] == ["a.xlsx", "Zoë", "solved", 10, 10]
    assert (second[1].value, second[1].data_type, second[9].value) == ("=1+1", "s", MISTAKE)


@pytest.mark.parametrize(
    ("source", "output", "cause"),
    [
        ("a.xlsx", "a.xlsx", "this is the input"),
        ("a.xlsx", "b.xlsx", "this is a practice workbook"),
        (".", "b.xlsx", "this is a practice workbook"),
        ("a.xlsx", "marks.pdf", "must end in .xlsx or .csv"),
        ("a.xlsx", "nowhere/marks.csv", "its folder does not exist"),
    ],
)
def test_a_bad_output_is_refused_before_the_marking(run, contents, source, output, cause):
    code, out, err = run("mark", source, "-o", output)
    assert (code, out) == (2, "")
    assert cause in err
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == contents


def test_the_workbook_of_a_review_is_marked_and_that_of_an_audit_is_not(run):
    Path("bo.txt").write_text("12..3..2.14.4..1 Bo")
    moves = "r2c2=4; r1c4=3; r4c2<>4 because r1c1; r3c4=3"
    run("review", "bo.txt", "--moves", moves, "-o", "review.xlsx")
    run("audit", "bo.txt", "-o", "audit.xlsx")
    code, out, _ = run(
        "mark", "review.xlsx", "audit.xlsx", "--format", "csv", "--feedback", "s.pdf"
    )
    ours, solvers = rows_of(out)
    assert (code, solvers["note"][:25]) == (2, "this is an audit workbook")
    assert list(ours.values())[1:8] == ["Bo", "unfinished", "2", "8", "2", "2", "0"]
    assert ours["first_mistake"].startswith("line 2: ")
    assert "You typed r1c4=3." in PdfReader("s.pdf").pages[0].extract_text()


def test_so_is_the_review_of_a_players_entries():
    puzzle, content = Puzzle("12..3..2.14.4..1", entries="...3.4.........."), io.BytesIO()
    write_audit(review(puzzle), content, format="xlsx")
    marks = mark(content.getvalue())
    assert (marks.solved, marks.right, marks.wrong) == (1, 1, 1)
