import csv
import io
import json
import shutil
import subprocess

import openpyxl
import pytest

from tests.pdf.paper import pages_of
from workbench import generate
from workbench.reading import read
from workbench.report.rating import rate

SMALL = ("generate", "--size", "6", "-n", "3", "--seed", "5")
FULL = ("--solutions", "--ratings")
COLUMNS = ["puzzle", "solution", "level", "score", "hardest"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def rows():
    puzzles = generate(3, size=6, seed=5)
    return [[each.givens, each.key, *rate(each)[:3]] for each in puzzles]


def test_lines(run, rows):
    assert run(*SMALL) == (0, "".join(f"{row[0]}\n" for row in rows), "")
    lines = run(*SMALL, *FULL).out.splitlines()
    assert [line.split() for line in lines] == [list(map(str, row)) for row in rows]


def test_csv_and_json(run, rows):
    table = list(csv.reader(io.StringIO(run(*SMALL, *FULL, "--format", "csv").out)))
    assert table == [COLUMNS, *(list(map(str, row)) for row in rows)]
    objects = map(json.loads, run(*SMALL, *FULL, "--format", "json").out.splitlines())
    assert list(objects) == [dict(zip(COLUMNS, row, strict=True)) for row in rows]


def test_a_grid_has_spaces_between_its_cells_and_underscores_for_blanks(run, rows):
    grids = run(*SMALL, "--format", "grid").out.split("\n\n")
    cells = [[line.split(" ") for line in grid.splitlines()] for grid in grids]
    marks = [row[0].replace(".", "_") for row in rows]
    assert cells == [[list(each[at : at + 6]) for at in range(0, 36, 6)] for each in marks]


def test_a_workbook(run, rows):
    assert run(*SMALL, *FULL, "-o", "a.xlsx") == (0, "Wrote 3 puzzles to a.xlsx\n", "")
    sheet = openpyxl.load_workbook("a.xlsx")["Puzzles"]
    assert list(map(list, sheet.iter_rows(min_row=3, values_only=True))) == [COLUMNS, *rows]
    assert sheet["A2"].value == "3 puzzles. Levels are on Web Sudoku's scale."


@pytest.mark.parametrize("options", ["", "--format grid", "--format csv", "-o a.jsonl"])
def test_ratings_come_with_their_scale_once(run, options):
    assert run(*SMALL, "--ratings", *options.split()).err == "Levels are on Web Sudoku's scale.\n"


@pytest.mark.parametrize("size", [4, 6, 9])
@pytest.mark.parametrize("extras", [(), FULL])
@pytest.mark.parametrize("target", ["a.txt", "a.txt --format grid", "a.csv", "a.jsonl", "a.XLSX"])
def test_every_file_reads_back(run, target, extras, size):
    name, *options = target.split()
    request = ("generate", "--size", size, "-n", 2, "--seed", 5)
    assert run(*request, *extras, "-o", name, *options).code == 0
    made = generate(2, size=size, seed=5)
    wanted = [(each.givens, each.key if extras else "") for each in made]
    assert [(each.givens, each.key) for each in read(name)] == wanted


def test_a_shortfall_keeps_what_was_made(run, folder):
    request = ("generate", "--size", "4", "--symmetry", "rotate90", "-n", "1000", "--seed", "1")
    code, out, err = run(*request)
    made = len(out.splitlines())
    assert (code, err.startswith(f"error: made {made} of 1,000 puzzles: there is no")) == (1, True)
    assert run(*request, "-o", "a.txt") == (1, f"Wrote {made} puzzles to a.txt\n", err)
    assert (folder / "a.txt").read_text() == out


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ("--size 4 --symmetry rotate90 --technique hidden-single -o a.txt", 1, "made 0 of 1"),
        ("--size 4 --level evil -o a.txt", 2, "easy or medium"),
        ("-n 0 -o a.txt", 2, "-n"),
        ("--format csv -o a.txt", 2, "cannot hold --format csv"),
        ("-o a.pdf", 2, "| workbench print -o a.pdf"),
        ("-o a.doc", 2, "must end in .txt, .csv, .jsonl or .xlsx\n"),
        ("-n 1000000 -o absent/a.txt", 2, "folder does not exist"),
    ],
)
def test_a_request_that_makes_nothing_leaves_the_old_file(run, folder, arguments, code, cause):
    (folder / "a.txt").write_text("old")
    outcome = run("generate", *arguments.split())
    assert (outcome.code, outcome.out, cause in outcome.err) == (code, "", True)
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


def test_a_class_set_goes_through_a_pipe_to_print(run, folder):
    lines = run("generate", "--technique", "Naked-Pair", "--at-technique", "-n", 4, "--seed", 1).out
    assert run("print", "-o", "a.pdf", "--per-page", 1, "--no-answers", stdin=lines).code == 0
    pages = pages_of((folder / "a.pdf").read_bytes())
    assert [page.grids[0].digits for page in pages] == lines.split()


@pytest.mark.skipif(not shutil.which("qqwing"), reason="qqwing is not installed")
def test_qqwing_finds_each_puzzle_unique(run):
    lines = run("generate", "-n", 40, "--seed", 1).out
    command = ["qqwing", "--solve", "--count-solutions", "--one-line"]
    told = subprocess.run(command, input=lines, capture_output=True, text=True, check=True).stdout
    assert told.count("The solution to the puzzle is unique.") == 40
