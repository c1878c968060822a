"""A check accounts for all of its input: in the command, in reports, in Python and in the app."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

import workbench
from workbench.api.app import call
from workbench.api.app.values import file_data

ONE, ONE_KEY = "12..3..2.14.4..1", "1234341221434321"
TWO = ".4.3.1....2.4.3."
TWO_KEY = "2413314213244231"
FILES = {
    "book.txt": f"# Spring\n{ONE} Puzzle 1\n{TWO} Puzzle 2\nPrinted for the school fair.\n",
    "answers.txt": f"{ONE_KEY}\n{TWO_KEY}\n",
    "swapped.txt": f"{TWO_KEY}\n{ONE_KEY}\n",
    "stray.txt": f"{ONE} Puzzle 1\nAnswers\n{ONE_KEY} Solution 1\n{TWO_KEY} Solution 2\n",
    "lone.txt": f"# Spring\n{ONE}\n",
    "played.csv": f"puzzle,progress\n{ONE},123.3..2.14.4..1\n{TWO},\n",
}
PASSED = "2 lines or records were passed over, as no puzzle was found in them."
STRAY = "1 puzzle checked. 1 key checked. 1 answer has no puzzle."


@pytest.fixture(autouse=True)
def _among_the_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")


def in_app(*names):
    files = [file_data(name, FILES[name].encode()) for name in names]
    return call("book", {"files": files, "paper": "a4"})


def text_of(workbook):
    return "\n".join(map(str, sum(openpyxl.load_workbook(workbook).worksheets[0].values, ())))


def test_the_summary_and_the_report_count_what_was_passed_over(run):
    code, _, err = run("check", "book.txt", "-o", "report.xlsx")
    assert code == 0
    assert f"{PASSED}\nAdd --passed-over" in err
    assert PASSED in text_of("report.xlsx")
    assert PASSED in in_app("book.txt")["lines"]


def test_the_summary_counts_progress(run):
    assert "1 puzzle came with a player's progress." in run("check", "played.csv").err


@pytest.mark.parametrize("form", ["table", "csv", "json"])
def test_what_was_passed_over_is_listed_apart_from_the_rows(run, form):
    _, out, err = run("check", "book.txt", "--passed-over", "--format", form)
    assert out == run("check", "book.txt", "--format", form).out
    assert err.splitlines()[:4] == [
        "passed over: book.txt:1: # Spring",
        "passed over: book.txt:4: Printed for the school fair.",
        "2 puzzles checked: no faults. 0 keys checked.",
        PASSED,
    ]


def test_one_puzzle_of_a_book_has_no_account_of_the_others(run):
    assert "passed over" not in run("check", "book.txt", "--puzzle", 1, "--strict").err
    code, _, err = run("check", "book.txt", "--puzzle", 1, "--passed-over")
    assert code == 2
    assert "leave out --puzzle" in err


def test_a_lone_puzzle_is_checked_quietly(run):
    assert not run("check", "lone.txt").err
    assert "1 line or record was passed over" in run("check", "lone.txt", "--passed-over").err


def test_python_gets_the_account_of_files_texts_and_grids():
    heard = []
    account = workbench.Account(on_passed=lambda *passed: heard.append(passed))
    sources = ["stray.txt", FILES["lone.txt"], f"{TWO} {TWO_KEY}", "1" * 15]
    findings = workbench.check(sources, account=account)
    workbench.write_book_report(findings, "report.xlsx", account=account)
    assert (account.puzzles, account.keys, account.stray_keys, account.unreadable) == (3, 2, 1, 1)
    assert heard == [("stray.txt:2", "Answers"), ("<item 2>:1", "# Spring")]
    assert PASSED in text_of("report.xlsx")


def test_an_answer_with_no_puzzle_is_a_fault_of_its_own(run):
    code, out, err = run("check", "stray.txt", "-o", "report.csv", "-o", "report.xlsx")
    assert code == 1
    assert "no puzzle" in out.splitlines()[-1]
    assert err.startswith(f"{STRAY}\n  Solution 2 (stray.txt:4): answer with no puzzle\n")
    first = next(csv.DictReader(io.StringIO(Path("report.csv").read_text("utf-8-sig"))))
    assert (first["verdict"], first["fault"]) == ("no puzzle", "answer with no puzzle")
    assert STRAY in text_of("report.xlsx")


def test_an_answer_with_no_puzzle_fails_every_format(run):
    code, out, _ = run("check", "stray.txt", "--format", "json")
    assert (code, json.loads(out.splitlines()[1])["verdict"]) == (1, "no puzzle")
    assert run("check", "stray.txt", "--format", "csv").code == 1


def test_an_answer_with_no_puzzle_is_a_fault_of_a_folder_of_audits(run):
    code, out, _ = run("audit", "stray.txt", "--into", "audits")
    assert code == 1
    assert "stray.txt:4: answer with no puzzle" in out
    assert STRAY in text_of("audits/index.xlsx")
    assert run("verify", "audits").code == 0


def test_the_app_names_an_answer_with_no_puzzle():
    answer = in_app("stray.txt")
    assert (answer["heading"], answer["sound"], answer["unread"]) == (STRAY, False, [])
    assert answer["strays"] == ["Solution 2 (stray.txt:4)"]


@pytest.mark.parametrize("command", [["rate"], ["solve"], ["print", "-o", "out.pdf"]])
def test_other_commands_name_an_answer_with_no_puzzle(run, command):
    code, _, err = run(*command, "stray.txt")
    assert code == 2
    assert "stray.txt:4: this is an answer, and no puzzle was found for it" in err


@pytest.mark.parametrize(
    ("answers", "faults", "heading"),
    [
        ("answers.txt", (), "2 puzzles checked: no faults."),
        ("swapped.txt", ("wrong key",), "2 puzzles checked, 2 faulty: 2 with a wrong key."),
    ],
)
def test_keys_in_a_second_file_go_to_their_puzzles(run, answers, faults, heading):
    code, _, err = run("check", "book.txt", answers)
    assert code == len(faults)
    assert err.startswith(f"{heading} 2 keys checked.")
    assert in_app("book.txt", answers)["heading"] == f"{heading} 2 keys checked."
    assert [each.faults for each in workbench.check(["book.txt", answers])] == [faults] * 2
    assert len(run("rate", "book.txt", answers).out.splitlines()) == 3
    assert "Wrote 2 puzzles" in run("print", "book.txt", answers, "-o", "out.pdf").out


def test_the_place_of_a_key_is_given_only_if_the_key_is_wrong(run):
    assert "answers.txt" not in run("check", "book.txt", "answers.txt").out
    assert "its answer key is at swapped.txt:2" in run("check", "book.txt", "swapped.txt").out
