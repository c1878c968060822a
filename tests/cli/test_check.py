import csv
import io
import json
import sys

import openpyxl
import pytest

from tests.support import ROOT, shared_rows
from workbench.books import findings
from workbench.grid import Puzzle
from workbench.search import solutions

BOOK = ROOT / "samples" / "book.csv"
UNIQUE, SOLUTION = "12..3..2.14.4..1", "1234341221434321"
TWO_WAYS, NONE, CLASHING = ".....1..1.43.31.", "12.33..2.14.4..1", "11.............."

# Puzzles that tripped other tools, by their first cells: what the note and the repairs must hold.
CASES = {
    "1.3..6.8.": ("8 cells are in doubt: r7c1, r7c4, r7c7, r8c4, r8c7, r9c1, r9c4 and r9c7", ""),
    "........2.2": ("in doubt", "r6c3=5"),
    "895.....7": ("in doubt", "r9c1=3"),
    "349618572": ("one solution has 4 1 6 6 4 1 there, another 6 4 1 4 1 6", ""),
    ".99..5.1.": (
        "9 repeats in row 1, at r1c2 and r1c3; 9 repeats in column 2, at r1c2 and r5c2; "
        "9 repeats in box 1, at r1c2 and r1c3",
        "",
    ),
    "11.......": ("1 repeats in row 1, at r1c1 and r1c2; 1 repeats in box 1", ""),
}
NEWSPAPER = "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5.."


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def as_csv(run, *arguments, **options):
    return rows_of(run("check", *arguments, "--format", "csv", **options).out)


@pytest.mark.parametrize("bulk", [False, True])
def test_puzzles_that_tripped_other_tools(run, bulk):
    cases = shared_rows("cases.tsv")
    inputs = [case["puzzle"] for case in cases]
    inputs = ["\n".join(inputs)] if bulk else inputs
    rows = [row for text in inputs for row in as_csv(run, "--count-to", 30, stdin=text)]
    assert [(row["puzzle"], row["verdict"], row["solutions"]) for row in rows] == [
        (case["puzzle"], case["verdict"], case["solutions"].replace("many", "30+"))
        for case in cases
    ]


@pytest.mark.parametrize("start", CASES)
def test_their_notes_and_repairs(run, start):
    (case,) = (case for case in shared_rows("cases.tsv") if case["puzzle"].startswith(start))
    (row,) = as_csv(run, case["puzzle"], "--repairs")
    note, repair = CASES[start]
    assert note in row["note"]
    assert repair in ["", *row["repairs"].split()]


def test_the_clue_that_restores_symmetry_ranks_first(run):
    (row,) = as_csv(run, NEWSPAPER, "--repairs")
    added = [edit for edit in row["repairs"].split() if is_blank(NEWSPAPER, edit)]
    assert (row["repairs"].split()[0], len(added)) == ("r8c9=3", 37)


def is_blank(givens, edit):
    return givens[9 * int(edit[1]) + int(edit[3]) - 10] == "."


def test_any_of_several_solutions_is_a_right_key(run):
    givens = "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1.."
    book = "".join(f"{givens},{key}\n" for key in solutions(Puzzle(givens), 10))
    notes = [row["note"] for row in as_csv(run, stdin=book)]
    assert notes == ["the answer key is one of the solutions"] * 6


def test_csv_has_the_agreed_columns(run):
    code, out, err = run("check", UNIQUE, TWO_WAYS, NONE, CLASHING, "--format", "csv")
    assert (code, err) == (1, "")
    assert out.startswith("source,label,puzzle,verdict,solutions,solution,note\n")
    assert [(row["verdict"], row["solutions"], row["solution"]) for row in rows_of(out)] == [
        ("unique", "1", SOLUTION),
        ("multiple", "2+", ""),
        ("none", "0", ""),
        ("invalid", "0", ""),
    ]


def test_json_has_the_same_rows(run):
    lines = run("check", BOOK, "--repairs", "--format", "json").out.splitlines()
    assert list(map(json.loads, lines)) == as_csv(run, BOOK, "--repairs")


@pytest.mark.parametrize(
    ("puzzles", "code"),
    [([UNIQUE], 0), ([UNIQUE, TWO_WAYS], 1), ([NONE], 1), ([CLASHING], 1), ([NONE, "lost.txt"], 2)],
)
def test_exit_codes(run, puzzles, code):
    assert run("check", *puzzles).code == code


def test_an_unreadable_line_costs_no_other_row(run):
    book = f"{NEWSPAPER}\n{NEWSPAPER[:80]}\n{NEWSPAPER}\n"
    code, out, err = run("check", "--format", "csv", stdin=book)
    assert [row["verdict"] for row in rows_of(out)] == ["multiple", "unreadable", "multiple"]
    assert code == 2
    assert err.startswith("error: <stdin>:2: ")


def test_the_summary_names_the_first_faults(run, monkeypatch):
    monkeypatch.setattr(findings, "_MOST_RECALLED", 2)
    assert run("check", BOOK).err.splitlines()[:4] == [
        "7 puzzles checked, 3 faulty: "
        "1 with several solutions, 1 with no solution and 1 with a wrong key. 7 keys checked.",
        f"  Tuesday ({BOOK}:3): several solutions",
        f"  Thursday ({BOOK}:5): no solution",
        "  and 1 more",
    ]


def test_the_table_shows_only_the_best_repairs(run):
    out = run("check", NEWSPAPER, CLASHING, "--repairs").out
    assert " repairs: r8c9=3 " in out
    assert out.count("=") == 5
    assert out.endswith("no one-cell edit repairs it\n")


def test_a_book_is_sound_once_its_report_is_followed(run, tmp_path):
    report, mended = tmp_path / "report.csv", tmp_path / "mended.csv"
    assert run("check", BOOK, "--repairs", "-o", report).err.endswith(f"Wrote {report}\n")
    rows = rows_of(report.read_text())
    assert [(row["label"], row["fault"]) for row in rows[:5]] == [
        ("Tuesday", "several solutions"),
        ("Thursday", "no solution"),
        ("Friday", "wrong key"),
        ("Sunday", "duplicate"),
        ("Monday", ""),
    ]
    assert [bool(row["level"]) for row in rows] == [row["verdict"] == "unique" for row in rows]
    keys = {row["title"]: row["answer"] for row in rows_of(BOOK.read_text())}
    lines = ["puzzle,answer\n"]
    for row in rows:
        marks = list(row["puzzle"])
        if row["repairs"]:
            digit, _, cell = row["note"].split("write ")[1].split()[:3]
            marks[9 * int(cell[1]) + int(cell[3]) - 10] = digit
        if row["fault"] != "duplicate":
            lines.append(f"{''.join(marks)},{row['solution'] or keys[row['label']]}\n")
    mended.write_text("".join(lines))
    code, _, err = run("check", mended, "-o", tmp_path / "second.csv")
    assert (code, err.splitlines()[0]) == (0, "6 puzzles checked: no faults. 6 keys checked.")


def test_a_csv_report_loads_again(run, tmp_path):
    run("check", BOOK, "--repairs", "-o", report := tmp_path / "report.csv")
    before, after = (
        sorted((row["label"], row["puzzle"], row["verdict"]) for row in as_csv(run, path))
        for path in (BOOK, report)
    )
    assert after == before


def test_labels_stay_text_everywhere(run, tmp_path):
    book = f"title,puzzle\n=1+é,{TWO_WAYS}\n\x1b[2J,{NONE}\n"
    table, workbook = tmp_path / "report.csv", tmp_path / "report.XLSX"
    _, out, err = run("check", "-o", table, "-o", workbook, stdin=book)
    assert "\x1b" not in out + err
    assert table.read_bytes().startswith(b"\xef\xbb\xbf")
    assert rows_of(table.read_text("utf-8-sig"))[0]["label"] == "'=1+é"
    cells = [cell for sheet in openpyxl.load_workbook(workbook) for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if "=1+é" in str(cell.value)} == {"s"}


@pytest.mark.parametrize(
    ("options", "rated"),
    [([], True), (["--jobs", 2], True), (["--no-ratings"], False)],
)
def test_a_long_book_is_rated_to_its_end_unless_told_not_to(run, tmp_path, options, rated):
    report = tmp_path / "report.csv"
    assert run("check", "-o", report, *options, stdin=f"{SOLUTION[:-1]}.\n" * 1001).code == 0
    rows = rows_of(report.read_text("utf-8-sig"))
    assert [bool(row["level"]) for row in rows] == [rated] * 1001
    assert [row["fault"] for row in rows].count("duplicate") == 1000


def test_a_house_rule_is_judged_without_ratings_too(run, tmp_path):
    options = ["-o", tmp_path / "report.csv", "--no-ratings", "--require", "level", "--strict"]
    code, _, err = run("check", *options, stdin=f"puzzle,level\n{UNIQUE},extreme\n")
    assert code == 1
    assert "wrong level" in err


@pytest.mark.parametrize(
    ("name", "cause"),
    [("book.csv", "this is the input"), ("a.pdf", ".xlsx or .csv"), ("lost/a.csv", "folder")],
)
def test_a_bad_report_name_is_refused_before_any_work(run, tmp_path, name, cause):
    (book := tmp_path / "book.csv").write_text(UNIQUE)
    code, out, err = run("check", book, "-o", tmp_path / name)
    assert (code, out, book.read_text()) == (2, "", UNIQUE)
    assert cause in err


def test_a_mistyped_input_does_not_replace_a_report(run, tmp_path):
    (report := tmp_path / "report.csv").write_text("old")
    code, _, err = run("check", tmp_path / "lost.txt", "-o", report)
    assert (code, report.read_text()) == (2, "old")
    assert "lost.txt" in err


def test_two_jobs_give_the_same_output(run):
    book = f"{UNIQUE}\n{TWO_WAYS}\n{NONE}\n" * 100
    assert run("check", "--repairs", "--jobs", 2, stdin=book) == run(
        "check", "--repairs", stdin=book
    )


@pytest.mark.parametrize(
    ("puzzles", "terminal", "drawn"),
    [([TWO_WAYS], True, 3), ([TWO_WAYS], False, 0), ([UNIQUE] * 2, True, 0), (["lost"], True, 0)],
)
def test_one_puzzle_on_a_terminal_is_drawn(run, monkeypatch, puzzles, terminal, drawn):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    out = run("check", *puzzles).out
    assert out.count("┌") == drawn
    assert ("label" in out) != terminal  # There, an empty column is left out.
