"""A CSV file keeps its grids and its text, also when a spreadsheet opens and saves it."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest

import workbench
from benchmarks import office
from tests.support import FIXTURES

SMALL, FULL = "12..3..2.14.4..1", "1234341221434321"
NEARLY_FULL = [FULL, *(f"{FULL[:at]}.{FULL[at + 1 :]}" for at in (0, 7, 15))]
LABELS = ["a;=1+1;", "b\t=1+1", "=1+1", 'c;"=1+1";', "d; +1+1", "e,=1+1,", "f;", ";=1+1;=1+1;"]
MADE = {
    "4x4": ["--size", 4],
    "9x9": [],
    "12x12": ["--size", 12],
    "jigsaw": ["--size", 6, "--rules", "jigsaw"],
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rows_of(path):
    return list(csv.DictReader(Path(path).read_text("utf-8-sig").splitlines()))


def grids_in(path):
    return [(each.givens, each.key, each.shape) for each in workbench.read(path)]


def labelled_book():
    csv.writer(text := io.StringIO()).writerows([("name", "puzzle"), *((x, SMALL) for x in LABELS)])
    return text.getvalue()


@pytest.mark.parametrize("kind", MADE)
def test_a_file_has_slashes_and_reads_back_and_standard_output_has_none(run, kind):
    command = ["generate", *MADE[kind], "-n", 2, "--seed", 1, "--solutions"]
    Path("bare.csv").write_text(run(*command, "--format", "csv").out)
    run(*command, "-o", "made.csv")
    assert run("check", "made.csv", "--no-ratings", "-o", "report.csv").code == 0
    assert "/" not in Path("bare.csv").read_text()
    for name in ("made.csv", "report.csv"):
        assert grids_in(name) == grids_in("bare.csv")
        for row in rows_of(name):
            for grid in filter(None, [row["solution"], row.get("regions")]):
                assert {len(line) for line in grid.split("/")} == {grid.count("/") + 1}
            assert "/" not in row["puzzle"] or kind == "4x4"
    run("audit", "made.csv", "--puzzle", 1, "-o", "log.csv")
    assert [each[::2] for each in grids_in("log.csv")] == [grids_in("bare.csv")[0][::2]]


@pytest.mark.parametrize("grid", NEARLY_FULL)
@pytest.mark.parametrize("command", ["check", "audit"])
def test_a_puzzle_that_looks_like_a_number_has_slashes_too(run, command, grid):
    run(command, grid, "-o", "out.csv")
    assert rows_of("out.csv")[0]["puzzle"] == "/".join(grid[at : at + 4] for at in (0, 4, 8, 12))
    assert [each.givens for each in workbench.read("out.csv")] == [grid]


def opened(paths, separators):
    """The cells of each file, as LibreOffice takes them with these separators."""
    if office.PROGRAM is None:
        pytest.skip("LibreOffice is not installed")
    how = f"CSV:{'/'.join(str(ord(each)) for each in separators)},34,76,1,,0,false,true"
    return office.converted(paths, ".", "xlsx", f"--infilter={how}")


def formulas(path):
    sheet = openpyxl.load_workbook(path).active
    return [cell.value for row in sheet for cell in row if cell.data_type == "f"]


@pytest.mark.slow
@pytest.mark.parametrize("separators", [",", ";", "\t", ",;\t"])
def test_libreoffice_runs_no_text(run, separators):
    Path("control.csv").write_text(f"a{separators[0]}=1+1\n")
    run("check", "-o", "report.csv", stdin=labelled_book())
    for command in ("check", "rate"):
        Path(f"{command}.csv").write_text(run(command, "--format=csv", stdin=labelled_book()).out)
    Path("a;=1+1;.xlsx").write_bytes((FIXTURES / "practice-1.xlsx").read_bytes())
    run("mark", "a;=1+1;.xlsx", "-o", "marks.csv")
    names = ["control", "report", "check", "rate", "marks"]
    control, *ours = opened([f"{name}.csv" for name in names], separators)
    assert formulas(control) == ["=1+1"]
    assert [formulas(path) for path in ours] == [[]] * 4


@pytest.mark.slow
def test_libreoffice_keeps_every_grid(run):
    for kind, options in MADE.items():
        run("generate", *options, "--seed", 1, "--solutions", "-o", f"{kind}.csv")
    run("check", *NEARLY_FULL, "-o", "full.csv")
    Path("control.csv").write_text(f"puzzle,solution\n{SMALL},{FULL}\n")
    paths = [f"{name}.csv" for name in ("control", "full", *MADE)]
    control, *saved = office.converted(opened(paths, ","), "again", "csv")
    assert rows_of(control)[0]["solution"] != FULL
    assert list(map(grids_in, saved)) == list(map(grids_in, paths[1:]))


@pytest.mark.parametrize("form", ["csv", "json"])
def test_a_variant_keeps_its_rules_behind_a_classic_puzzle(run, form):
    diagonal = next(workbench.generate(size=6, rules="diagonal", seed=1))
    Path("classic.txt").write_text(SMALL)
    Path("other.csv").write_text(f"puzzle,variant\n{diagonal.givens},diagonal\n")
    rows = run("check", "classic.txt", "other.csv", "--format", form).out
    assert [each.shape for each in workbench.read(rows.encode())][1:] == [diagonal.shape]
