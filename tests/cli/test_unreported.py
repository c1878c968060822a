"""A damaged key, a missing puzzle and a wrong answer reach the user, whatever the command."""

import csv

import openpyxl
import pytest

import workbench

PUZZLE, KEY = "12..3..2.14.4..1", "1234341221434321"
GAP = f"title,puzzle,answer\nMonday,{PUZZLE},{KEY}\nTuesday,,\n"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_an_unreadable_key_is_a_fault_in_the_summary_and_the_reports(run, tmp_path):
    book = f"title,puzzle,answer\nMonday,.4.3.1....2.4.3.,\nTuesday,{PUZZLE},1.23434E+15\n"
    code, _, err = run("check", "-o", "r.csv", "-o", "r.xlsx", stdin=book)
    summary = "2 puzzles checked, 1 faulty: 1 with an unreadable key. 0 keys checked."
    assert code == 1
    assert summary in err
    first, second = csv.DictReader((tmp_path / "r.csv").read_text("utf-8-sig").splitlines())
    assert (first["label"], first["fault"], second["fault"]) == ("Tuesday", "unreadable key", "")
    assert "scientific notation" in first["note"]
    report = openpyxl.load_workbook("r.xlsx")
    assert any(summary in str(row[0]) for row in report["Report"].values)
    assert any(str(row[0]).endswith(": unreadable key") for row in report["Faults"].values)


def test_a_note_alone_makes_no_fault():
    noted = workbench.Puzzle(PUZZLE, notes=("its answer key cannot be read: no",))
    damaged = workbench.Puzzle("11" + "." * 14, key_error="it is cut short")
    faults = [finding.faults for finding in workbench.check([noted, damaged])]
    assert faults == [(), ("clashing givens", "unreadable key")]


@pytest.mark.parametrize("command", [["check"], ["rate"], ["print", "-o", "a.pdf"]])
def test_a_missing_puzzle_is_an_error(run, tmp_path, command):
    code, _, err = run(*command, stdin=GAP)
    assert code == 2
    assert "error: <stdin>:3: line 3 has no puzzle" in err
    assert not list(tmp_path.iterdir())


def test_a_missing_puzzle_reaches_a_program():
    assert [finding.verdict for finding in workbench.check(GAP)] == ["unique", "unreadable"]
    with pytest.raises(workbench.InputError, match="line 3 has no puzzle"):
        workbench.read(GAP)


@pytest.mark.parametrize(
    ("puzzle", "key", "said"),
    [
        (PUZZLE, KEY, "Answer: It holds: the grid is full"),
        (PUZZLE, f"1243{KEY[4:]}", "2 cells are wrong.\n  r1c3 cannot be 4: column 3 also has a 4"),
        (PUZZLE, KEY[:12], "warning: <argument>:1: the answer key cannot be read"),
        ("12" + "." * 14, KEY, "more than one solution, so 14 cells are guesses"),
        ("12" + "." * 14, f"{KEY[:15]}2", "r4c4 cannot be 2: "),
        (f"13{PUZZLE[2:]}", KEY, "has no solution.\n  r1c2 cannot be 2: it already holds a 3."),
    ],
)
def test_audit_judges_the_answer_beside_its_puzzle(run, puzzle, key, said):
    code, out, err = run("audit", f"{puzzle} {key}", "-o", "a.json")
    assert code == 0
    assert said in out + err
