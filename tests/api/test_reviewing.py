import io
from functools import reduce
from random import Random

import openpyxl
import pandas as pd
import pytest

from tests.support import ROOT, sample
from tests.teaching.practice.model import worked
from tests.teaching.workbook.pupils import careless
from workbench import InputError, Report, audit, review, verify, why, write_audit
from workbench.reviewing.judge import Solve
from workbench.teaching.practice.moves import practice_moves

SMALL = "12..3..2.14.4..1"
TABLE = [
    ["Cell", "Digit", "Action", "Reason"],
    ["r2c2", 4, None, "box 1"],
    ["r1c3", 4, "remove", "r4c1"],
    ["r1c4", 3, "Place", None],
    ["r1c4", 4, "ponder", None],
]
JUDGED = [("forced", "holds"), ("forced", "fails"), ("wrong", ""), ("unreadable", "")]


def judged(moves, puzzle=SMALL):
    return [(row.grade, row.cited) for row in review(puzzle, moves).moves()]


def workbook(rows):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    ("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")]
)
def test_a_table_as_text(delimiter, encoding):
    lines = [delimiter.join(str(each or "") for each in row) for row in [["My moves"], *TABLE]]
    assert judged("\r\n".join(lines).encode(encoding)) == JUDGED


def test_a_table_as_a_workbook_or_a_data_frame():
    assert judged(workbook([["My moves"], [], *TABLE])) == JUDGED
    assert judged(pd.DataFrame(TABLE[1:], columns=TABLE[0])) == JUDGED


def test_a_data_frame_with_no_moves_is_told_the_headings():
    with pytest.raises(InputError, match='name them "cell" and "digit"'):
        review(SMALL, pd.DataFrame({"r": [2], "c": [2], "v": [4]}))
    unheaded, headed = pd.DataFrame({"mine": ["r2c2=4"]}), pd.DataFrame({"move": ["pass"]})
    assert review(SMALL, unheaded).moves()[-1].grade == "forced"
    assert review(SMALL, headed).moves()[-1].grade == "unreadable"


def test_a_report_at_the_prompt_shows_what_was_found():
    found = review(SMALL, "r2c2=4; r1c4=3")
    assert repr(found) == "Review(verdict='open', grades={'forced': 1, 'wrong': 1})"
    assert repr(review("11" + "." * 14)) == "Review(verdict='invalid', grades={})"
    assert repr(audit(SMALL)).startswith("Report(verdict='unique', count=1, rating=Rating(")
    assert repr(why(SMALL, "r2c2")).startswith("Why(verdict='open', ")


def test_a_series_may_have_gaps():
    found = review(sample("easy"), pd.Series(["r5c5=9", None, "r8c8=7"]))
    assert [row.grade for row in found.moves()] == ["forced", "forced"]


def test_other_headings():
    assert judged("row,col,value\n2,2,4") == judged("Move\nr1c3,r2c3<>4") == [("forced", "")]
    assert judged(io.StringIO("r2c2=4")) == [("forced", "")]


def test_a_reviews_own_table_is_read_back():
    table = review(SMALL, "r2c2=4 because box 1; r1c4=3").to_frame()
    assert review(SMALL, table).to_frame().equals(table)


@pytest.mark.parametrize(
    ("form", "order"), [("csv", "rows"), ("json", "easiest"), ("xlsx", "rows")]
)
def test_our_own_log_is_all_forced(form, order):
    puzzle = sample("pairs" if form != "xlsx" else "six")
    write_audit(audit(puzzle, order=order), content := io.BytesIO(), format=form)
    found = review(puzzle, content.getvalue())
    assert {(row.grade, row.cited) for row in found.moves()} == {("forced", "holds")}
    assert found.verdict == "unique"


def test_an_assumption_in_a_log_is_the_removal_that_it_proves():
    report = audit(sample("pairs"), techniques="singles")
    found = review(report.puzzle, report.to_frame(), techniques="singles")
    leaps = [row.technique for row in found.moves() if row.grade != "forced"]
    assert leaps == ["backtracking"] * report.techniques["backtracking"]


def test_a_filled_practice_workbook_is_a_solve():
    found = review(ROOT / "samples" / "practice-filled.xlsx")
    assert {row[2::3] for row in found.moves()} == {("forced", "holds"), ("forced", "")}
    assert verify(found)[0].verdict == "unique"
    with pytest.raises(InputError, match="for another puzzle"):
        review(SMALL, ROOT / "samples" / "practice-filled.xlsx")


def test_a_careless_pupil_gets_a_log_that_holds():
    puzzle = sample("six")
    solve = reduce(Solve.after, practice_moves(careless(Random(1), puzzle, 6)), Solve.of(puzzle))
    found = {(each.grade, each.cited) for each in solve.judgements}
    assert {
        ("forced", "holds"),
        ("forced", "fails"),
        ("wrong", "fails"),
        ("unreadable", ""),
    } <= found
    assert verify(Report(solve.log()), allow_open=True)


def test_the_model_pupils_work_is_all_forced():
    puzzle = sample("pairs")
    solve = reduce(Solve.after, practice_moves(worked(puzzle, "rc")), Solve.of(puzzle))
    assert {(each.grade, each.cited) for each in solve.judgements} == {
        ("forced", "holds"),
        ("forced", ""),
    }
    assert solve.log().verdict == "unique"


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("absent.txt", "absent.txt: no such file"),
        (5, "not int"),
        ('{"format": "other"}', "not the log of one audit"),
        (audit("123434122143432.").to_json(), "for another puzzle"),
        (workbook([["nothing"]]), "no sheet has a table of moves"),
        (b"PK\x03\x04 broken", "<moves>: "),
        ("r2c2=4;" * 10_001, "limit of 10,000 moves"),
    ],
    ids=range(7),
)
def test_moves_that_cannot_be_used(moves, cause):
    with pytest.raises(InputError, match=cause):
        review(SMALL, moves)


def test_tables_and_pencil_marks():
    found = review(SMALL, ["r1c3=3", "r1c4=4"])
    assert ",".join(found.to_frame()) == "line,move,grade,technique,skipped,cited,reason"
    assert found.log_frame().query("action == 'place'").cell.tolist() == ["r1c3", "r1c4"]
    assert why(SMALL, "r1c3").to_frame().query("action == 'place'").cell.tolist() == ["r1c3"]
    assert (found.marks_before(1)[3], found.marks_before(2)[3]) == ("34", "4")
    assert [found.pencil_marks(move)[3] for move in (1, 2, 3)] == ["1234", "34", "4"]
    for wrong in (lambda: found.marks_before(3), lambda: found.pencil_marks(0)):
        with pytest.raises(InputError, match="there is no move"):
            wrong()


def test_an_open_workbook_claims_no_verdict(tmp_path):
    write_audit(review("12..3..2.14.4..1", "r2c2=4"), tmp_path / "open.xlsx")
    summary = openpyxl.load_workbook(tmp_path / "open.xlsx", data_only=True)["Summary"]
    assert any("Every step holds, as far as they go" in row for row in summary.values)


@pytest.mark.parametrize(
    "table",
    [
        "```csv\nRow,Column,Digit\n2,2,4\n1,3,3\n```\n",
        "Row,Column,Digit\n2.0,2.0,4.0\n1.0,3.0,3.0\n",
        "My moves\r\n\r\nROW;COLUMN;DIGIT\r\n2;2;4\r\n;;\r\n1;3;3",
    ],
    ids=["fenced", "floats", "titled"],
)
def test_a_table_of_moves_comes_as_people_save_it(table):
    assert [row.move for row in review(SMALL, table.encode()).moves()] == ["r2c2=4", "r1c3=3"]


@pytest.mark.parametrize("heading", ["Solution", "My answer"])
def test_a_grid_that_is_headed_as_an_answer_is_the_persons_own(heading):
    grid = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n"
    headed = f"{heading}\n{grid}".encode()
    assert review(SMALL, answer=headed).puzzle.key == "1234341221434321"
    assert review(SMALL, headed).puzzle.key == "1234341221434321"
