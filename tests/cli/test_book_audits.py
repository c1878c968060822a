import json
import shutil
from pathlib import Path

import pytest
from openpyxl import load_workbook

import workbench
from workbench.api import book_audits
from workbench.errors import SolverError

SMALL, SOLUTION = "12..3..2.14.4..1", "1234341221434321"
BOOK = f"""label,puzzle,solution
../Monday,{SMALL},{SOLUTION}
index,1...............,
broken,12..3..2.14.4.,
=1+1,.4.3.1....2.4.3.,{SOLUTION}
"""
FILES = ["1-Monday.xlsx", "2-index.xlsx", "4-1-1.xlsx", "index.xlsx"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("book.csv").write_text(BOOK)


def listed(folder="audits"):
    return sorted(path.name for path in Path(folder).iterdir())


def index_rows():
    head, *rows = load_workbook("audits/index.xlsx")["Index"].iter_rows(min_row=3)
    return [dict(zip((cell.value for cell in head), row, strict=True)) for row in rows]


def test_faults_do_not_stop_a_book_and_the_index_names_them(run):
    code, out, err = run("audit", "book.csv", "--into", "audits")
    assert (code, listed(), "error: book.csv:4" in err) == (2, FILES, True)
    assert "2-index.xlsx: several solutions" in out
    assert "Wrote 3 audits, 2 with a fault, and" in out
    rows = index_rows()
    assert [row["Fault"].value for row in rows] == [
        None,
        "several solutions",
        "unreadable",
        "wrong key",
    ]
    links = [row["Audit"].hyperlink and row["Audit"].hyperlink.target for row in rows]
    assert links == [*FILES[:2], None, FILES[2]]
    assert (rows[0]["Level"].value, rows[3]["Label"].data_type) == ("easy", "s")
    assert workbench.read("audits/1-Monday.xlsx")[0].givens == SMALL


def test_a_link_keeps_any_script():
    workbench.write_audits([workbench.Puzzle(SMALL, label="Zoë & 李")], "audits")
    assert index_rows()[0]["Audit"].hyperlink.target == "1-Zoë-李.xlsx"


def test_jobs_write_the_same_files_and_a_second_run_keeps_no_backups(run):
    workbench.write_audits(Path("book.csv"), "audits")
    before = [Path("audits", name).read_bytes() for name in FILES[:3]]
    run("audit", "book.csv", "--into", "audits", "--jobs", "2")
    assert [Path("audits", name).read_bytes() for name in FILES[:3]] == before
    run("audit", "book.csv", "--into", "audits", "--names", "rc")
    assert listed() == FILES


def test_a_puzzle_that_cannot_be_audited_is_in_the_index(monkeypatch):
    def audit(puzzle, **options):
        if puzzle.givens == SMALL:
            raise SolverError(puzzle.source)
        return workbench.audit(puzzle, **options)

    monkeypatch.setattr(book_audits, "audit", audit)
    workbench.write_audits([SMALL, "." * 16], "audits")
    assert listed() == ["2.xlsx", "index.xlsx"]
    assert index_rows()[0]["Fault"].value == "not audited"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("book.csv", "--into"),
        ("book.csv --into audits -o a.xlsx", "--into"),
        ("book.csv --into audits --techniques nonsense", "not a technique"),
        ("absent.csv --into audits", "absent.csv"),
        ("book.csv --into book.csv", "cannot be made a folder"),
    ],
)
def test_a_bad_request_writes_nothing(run, arguments, cause):
    code, _, err = run("audit", *arguments.split())
    assert (code, cause in err, listed(".")) == (2, True, ["book.csv"])


def test_verify_takes_a_folder_less_what_is_no_audit(run):
    workbench.write_audits([SMALL, "." * 16], "audits")
    for name in ("~$1.xlsx", "1.xlsx.bak", "1.xlsx.bak2"):
        Path("audits", name).write_text("no log")
    for arguments in (["audits"], [f"audits/{name}" for name in listed()]):
        code, out, err = run("verify", *arguments)
        assert (code, err, out.splitlines()[-1]) == (0, "", "2 logs: 2 passed")
        assert [each.verdict for each in workbench.verify(arguments)] == ["unique", "multiple"]
    assert run("verify", "audits/index.xlsx").code == 2
    shutil.copy("audits/1.xlsx", "audits/index.xlsx")  # An audit is checked, whatever its name.
    assert len(workbench.verify("audits")) == 3


def test_verify_goes_on_and_exits_with_the_highest_code(run):
    log = workbench.audit(SMALL).to_dict()
    Path("logs/inner").mkdir(parents=True)
    assert "holds no log" in run("verify", "logs").err
    Path("logs/good.json").write_text(json.dumps(log))
    Path("logs/inner/bad.json").write_text(json.dumps(log | {"steps": log["steps"][:-1]}))
    assert run("verify", "logs").code == 1
    code, out, _ = run("verify", "absent.json", "logs")
    assert (code, out.splitlines()[-1]) == (2, "3 logs: 1 passed, 1 failed, 1 unreadable")
    with pytest.raises(workbench.ProofError, match=r"bad\.json"):
        workbench.verify("logs")
    with pytest.raises(workbench.InputError, match="paths"):
        workbench.verify([])
