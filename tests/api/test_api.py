import io
import subprocess
import sys

import pandas as pd
import pytest
from pypdf import PdfReader

import workbench
from tests.support import ROOT, sample
from workbench import InputError, is_valid_sudoku

SMALL = "12..3..2.14.4..1"


def board(**marks):
    return [[marks.get(f"r{row}c{column}", ".") for column in range(1, 10)] for row in range(1, 10)]


@pytest.mark.parametrize(
    ("marks", "valid"),
    [
        ({}, True),
        ({"r1c1": "5", "r2c4": "5"}, True),
        ({"r1c1": "5", "r1c9": "5"}, False),
        ({"r1c1": "5", "r9c1": "5"}, False),
        ({"r1c1": "5", "r3c3": "5"}, False),
        *[({"r1c1": mark}, False) for mark in ("0", "", " ", "12", "x", "５", 5, None)],
    ],
)
def test_is_valid_sudoku(marks, valid):
    assert is_valid_sudoku(board(**marks)) is valid


def test_a_valid_board_need_not_be_solvable():
    givens = sample("none").givens
    assert is_valid_sudoku([list(givens[at : at + 9]) for at in range(0, 81, 9)])
    assert workbench.solve(givens) is None


@pytest.mark.parametrize(
    "wrong", [[], board()[:8], [*board()[:8], ["."] * 10], [["."] * 4] * 4, "." * 9, None, [1] * 9]
)
def test_a_board_of_another_shape_is_refused(wrong):
    with pytest.raises(ValueError, match="nine rows of nine"):
        is_valid_sudoku(wrong)


def test_a_puzzle_may_be_text_a_path_or_a_puzzle():
    path = ROOT / "samples" / "small.txt"
    forms = [path, str(path), path.read_text("utf-8"), sample("small").givens.replace(".", "0")]
    assert {workbench.solve(form) for form in forms} == {workbench.solve(sample("small"))}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: workbench.solve(1234341221434320), "not int; have pandas read it with dtype=str"),
        (lambda: workbench.solve(board()[:8]), "8 rows, 9 needed"),
        (lambda: workbench.solve(pd.DataFrame(board())), "not DataFrame; give one column"),
        (lambda: workbench.solve(""), "<argument>: no puzzle found"),
        (lambda: list(workbench.check(SMALL, jobs=0)), "jobs must be at least 1"),
        (lambda: workbench.write_audit(SMALL, "a.json"), "what `audit` gives, not str"),
        (lambda: workbench.verify(workbench.audit(SMALL).to_json()), "the text of a log"),
        (lambda: workbench.audit(f"{SMALL}\n{SMALL[::-1]}"), "a second puzzle"),
        (lambda: workbench.read("absent.txt"), "absent.txt"),
        (lambda: workbench.hint(SMALL, names="RC"), "names must be 'acba' or 'rc', not 'RC'"),
        (lambda: workbench.write_practice(SMALL, "p.xlsx", paper="a3"), "paper must be"),
        (lambda: workbench.write_book_report([], "report.pdf"), "must end in .xlsx or .csv"),
        (lambda: workbench.write_worksheets("." * 16, "s.pdf"), "several solutions"),
        (lambda: workbench.write_book_report([], io.BytesIO()), "format must be 'xlsx' or 'csv'"),
        (lambda: workbench.write_book_report([], "a.csv", format="pdf"), "not 'pdf'"),
        (lambda: workbench.mark(b"words"), "<file>: "),
        (lambda: workbench.verify(b""), "<file>: the file is empty"),
        (lambda: workbench.verify({"format": "other/1"}), "format"),
    ],
)
def test_bad_input_raises_one_kind_of_error(call, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=cause):
        call()
    assert not list(tmp_path.iterdir())


def test_check_keeps_a_row_for_each_value_of_a_column(tmp_path):
    column = pd.Series([SMALL, None, "", "123", "." * 16])
    findings = list(workbench.check(column, repairs=True))
    assert [each.verdict for each in findings] == ["unique", *["unreadable"] * 3, "multiple"]
    workbench.write_book_report(findings, tmp_path / "report.csv")
    assert list(pd.read_csv(tmp_path / "report.csv").number) == [2, 3, 4, 5, 1]


def test_a_puzzle_may_be_a_list_of_rows():
    rows = [[1, 2, 0, 0], [3, 0, 0, 2], [0, 1, 4, 0], [4, 0, 0, 1]]
    table = pd.DataFrame(rows)
    forms = [rows, table.to_numpy(), table.replace(0, float("nan")).to_numpy()]
    assert [each.puzzle.givens for each in workbench.check(forms)] == [SMALL] * 3
    assert [each.puzzle.givens for each in workbench.check(rows)] == [SMALL]
    assert workbench.solve(board(r1c1="9")).startswith("912")


def test_the_values_of_a_column_are_named_by_their_places():
    findings = workbench.check([SMALL, float("nan"), "-"])
    assert [each.puzzle.source for each in findings] == ["<item 1>", "<item 2>", "<item 3>"]


def test_a_report_can_be_verified():
    assert [proof.verdict for proof in workbench.verify(workbench.audit(SMALL))] == ["unique"]


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("in.csv", lambda path: workbench.write_book_report(workbench.check(path), path)),
        ("in.json", lambda path: workbench.write_audit(workbench.audit(path), path)),
        ("in.pdf", lambda path: workbench.write_worksheets(workbench.read(path), path)),
        ("in.xlsx", lambda path: workbench.write_practice(path, path, force=True)),
    ],
)
def test_nothing_is_written_over_an_input(tmp_path, name, write):
    (tmp_path / name).write_text(SMALL, "utf-8")
    with pytest.raises(InputError, match="this is the input"):
        write(tmp_path / name)
    assert (tmp_path / name).read_text("utf-8") == SMALL


def test_generated_puzzles_print(tmp_path):
    workbench.write_worksheets(
        workbench.generate(2, size=4, seed=1), tmp_path / "a.pdf", title="Hi"
    )
    assert "Hi" in PdfReader(tmp_path / "a.pdf").pages[0].extract_text()


def test_a_format_outranks_the_suffix(tmp_path):
    workbench.write_audit(workbench.audit(SMALL), tmp_path / "log.txt", format="json")
    assert workbench.verify(tmp_path / "log.txt")[0].puzzle == SMALL


def test_an_encoding_can_be_named(run):
    content = f"{SMALL} Среда".encode("cp1251")
    assert workbench.read(content, encoding="cp1251")[0].label == "Среда"
    for command in ("check", "rate", "explain"):
        assert "Среда" in run(command, "--encoding", "cp1251", stdin=content).out
    code, _, err = run("solve", "--encoding", "klingon", stdin=content)
    assert (code, "klingon" in err) == (2, True)


def test_only_the_public_names_are_offered():
    assert dir(workbench) == sorted(workbench.__all__)
    assert not hasattr(workbench, "explain")


def test_auditing_one_puzzle_loads_no_heavy_library():
    heavy = {"numpy", "pandas", "openpyxl", "xlsxwriter", "reportlab", "typer", "rich"}
    script = f"import sys, workbench; workbench.audit({SMALL!r}); print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
