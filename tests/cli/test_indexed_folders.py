"""A folder of audits is held to its index, when it is written again and when it is verified."""

import shutil
from pathlib import Path
from random import Random

import pytest
from openpyxl import load_workbook

import workbench

DAYS = {"Mon": "12..3..2.14.4..1", "Tue": ".4.3.1....2.4.3.", "Zoë": "1" + "." * 15}
FILES = ["1-Mon.xlsx", "2-Tue.xlsx", "3-Zoë.xlsx"]


@pytest.fixture
def audited(run, tmp_path, monkeypatch):
    """Audit a book into the folder, as has been done once already for `DAYS`."""
    monkeypatch.chdir(tmp_path)

    def audited(days, *options):
        rows = "".join(f"{label},{grid}\n" for label, grid in days.items())
        return run("audit", "--into", "audits", *options, stdin=f"label,puzzle\n{rows}")

    audited(DAYS)
    return audited


def listed():
    return sorted(path.name for path in Path("audits").iterdir() if path.name != "index.xlsx")


def edit(path, change):
    book = load_workbook(path)
    change(book.active)
    book.save(path)


def as_in_the_last_release():
    edit("audits/index.xlsx", lambda sheet: sheet.delete_cols(10, 3))


RENAMED = {("Lun" if label == "Mon" else label): grid for label, grid in DAYS.items()}


def test_a_new_label_leaves_no_old_workbook(run, audited):
    assert audited(RENAMED).err == ""
    assert listed() == ["1-Lun.xlsx", *FILES[1:]]
    assert run("verify", "audits").out.endswith("3 logs: 3 passed\n")


@pytest.mark.parametrize("case", ["annotated", "old index", "dropped", "unreadable"])
def test_what_cannot_be_made_again_becomes_a_backup(run, audited, case):
    path, days = Path("audits", FILES[0]), RENAMED
    if case == "annotated":
        edit(path, lambda sheet: sheet.cell(1, 30, "See me"))
    elif case == "old index":
        as_in_the_last_release()
    else:
        days = {"Lun": "." * 16} if case == "dropped" else DAYS | {"Mon": "12..3..2.14.4."}
    Path("audits/notes.txt").write_text("mine")
    before = path.read_bytes()
    assert f"kept as {path}.bak" in audited(days).err
    assert (path.exists(), Path(f"{path}.bak").read_bytes()) == (False, before)
    assert "notes.txt" in listed()
    assert run("verify", "audits").code == 0


def test_an_index_cannot_name_a_file_outside_its_folder(audited):
    shutil.copy("audits/1-Mon.xlsx", "mine.xlsx")
    edit("audits/index.xlsx", lambda sheet: sheet.cell(4, 2, "../mine.xlsx"))
    audited(DAYS)
    assert Path("mine.xlsx").exists()


def test_an_input_is_never_taken_away(run, audited):
    code, _, err = run("audit", "audits/2-Tue.xlsx", "--into", "audits")
    assert (code, "this is the input" in err, listed()) == (2, True, FILES)


def other_verdict(name, _):
    edit("audits/index.xlsx", lambda sheet: sheet.cell(4 + FILES.index(name), 4, "none"))


SPOILERS = {
    "does not list": lambda name, _: shutil.copy(f"audits/{name}", "audits/extra.xlsx"),
    "is missing": lambda name, _: Path("audits", name).unlink(),
    "another puzzle": lambda name, other: shutil.copy(f"audits/{other}", f"audits/{name}"),
    'says "none"': other_verdict,
}


@pytest.mark.parametrize("old", [False, True], ids=["new index", "old index"])
@pytest.mark.parametrize("cause", SPOILERS)
def test_one_spoilt_thing_fails_the_folder(run, audited, cause, old):
    if old:
        as_in_the_last_release()
    code, _, err = run("verify", "audits")
    assert (code, err.count("only its labels and verdicts")) == (0, old)
    SPOILERS[cause](*Random(f"{cause}{old}").sample(FILES, 2))
    for paths in (["audits"], ["."], sorted(Path("audits").iterdir())):
        code, out, _ = run("verify", *paths)
        (failure,) = (line for line in out.splitlines() if "FAIL" in line)
        assert (code, cause in failure) == (1, True)
    with pytest.raises(workbench.ProofError, match=cause):
        workbench.verify("audits")


def test_the_same_clues_under_other_rules_are_another_puzzle(run, audited):
    shutil.copy("audits/3-Zoë.xlsx", "classic.xlsx")
    audited(DAYS, "--rules", "diagonal")
    assert run("verify", "audits").code == 0
    shutil.copy("classic.xlsx", "audits/3-Zoë.xlsx")
    assert "another puzzle" in run("verify", "audits").out


def test_an_index_without_its_workbooks_or_a_damaged_one_is_no_pass(run, audited):
    index = Path("audits/index.xlsx")
    Path("alone").mkdir()
    shutil.copy(index, "alone")
    assert run("verify", "alone").out.endswith("3 logs: 3 failed\n")
    edit("alone/index.xlsx", lambda sheet: sheet.delete_rows(4, 3))
    assert run("verify", "alone").code == 2
    index.write_bytes(index.read_bytes()[:-999])
    assert run("verify", "audits").code == 2
