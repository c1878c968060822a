import openpyxl
import pytest

from tests.office import values
from tests.support import ROOT
from tests.teaching.workbook.shipped import TEMPLATES
from workbench import Puzzle, mark, write_practice
from workbench.teaching.workbook.reader import read_work

SMALL = ".4.3.1....2.4.3."


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.xlsx"


def frames_in(path):
    return len(read_work(path.read_bytes(), path.name).frames)


def test_it_writes_a_workbook_for_the_puzzle(run, out):
    assert run("practice", "-o", out, stdin=SMALL) == (0, f"Wrote {out}\n", "")
    marks = mark(out)
    assert (marks.puzzle, marks.solved, marks.frames, frames_in(out)) == (SMALL, 0, 0, 12)


def test_names_paper_and_frames_can_be_chosen(run, out):
    run("practice", SMALL, "-o", out, "--names", "rc", "--paper", "letter", "--frames", 3)
    work = read_work(out.read_bytes(), out.name)
    assert (work.style, len(work.frames)) == ("rc", 3)
    assert openpyxl.load_workbook(out)["Frames"].page_setup.paperSize == 1


@pytest.mark.parametrize(
    ("puzzle", "caution"),
    [
        (ROOT / "samples" / "chains.txt", "This puzzle needs more than singles"),
        ("1..4.4....4.4..1", "This puzzle has more than one solution"),
        ("12.....3..3.....", "This puzzle has no solution"),
        ("11..............", "The givens of this puzzle clash"),
    ],
)
def test_teacher_and_pupil_are_told_if_it_cannot_be_finished(run, out, puzzle, caution):
    code, _, err = run("practice", puzzle, "-o", out, "--frames", 1)
    assert code == 0
    assert err.startswith("warning: ")
    assert caution in err
    assert values(out)["Start", "B2"].startswith(caution)


@pytest.mark.parametrize("arguments", [["--blank", 4], ["." * 16]])
def test_a_template_is_the_one_that_is_shipped(run, out, arguments):
    assert run("practice", *arguments, "-o", out) == (0, f"Wrote {out}\n", "")
    assert values(out) == values(TEMPLATES[4])


def test_it_offers_only_what_the_puzzle_needs(run, out):
    run("practice", SMALL, "-o", out, "--frames", 1)
    assert read_work(out.read_bytes(), out.name).offered == ("row",)
    assert "ointing" not in str(values(out))


@pytest.mark.parametrize(("first", "kept"), [("12", True), ("13", False)])
def test_it_starts_from_pencil_marks_that_keep_the_solution(out, first, kept):
    marks = (first, *[""] * 15)
    caution = write_practice(Puzzle(SMALL, pencil_marks=marks), out, frames=1)
    assert read_work(out.read_bytes(), out.name).pencil_marks == (marks if kept else ())
    assert ("rule out the solution" in caution) != kept


def test_only_force_replaces_a_file(run, out):
    out.write_text("someone's work")
    code, _, err = run("practice", SMALL, "-o", out)
    assert (code, out.read_text()) == (2, "someone's work")
    assert "--force replaces it" in err
    assert run("practice", SMALL, "-o", out, "--force", "--frames", 1).code == 0
    assert mark(out).puzzle == SMALL


def test_not_even_force_replaces_the_input(run, out):
    out.write_text(SMALL)
    code, _, err = run("practice", out, "-o", out, "--force")
    assert (code, out.read_text()) == (2, SMALL)
    assert "this is the input" in err


@pytest.mark.parametrize(
    ("arguments", "name", "cause"),
    [
        ([SMALL], "out.csv", "name must end in .xlsx"),
        ([SMALL], "nowhere/out.xlsx", "its folder does not exist"),
        ([SMALL, "--frames", 0], "out.xlsx", "from 1 to 200 frames, not 0"),
        ([SMALL, "--frames", 201], "out.xlsx", "from 1 to 200 frames, not 201"),
        ([SMALL, "--blank", 4], "out.xlsx", "it takes no puzzle"),
        (["--blank", 5], "out.xlsx", "the size must be 4, 6 or 9"),
        ([SMALL, "--into", "a"], "out.xlsx", "or --into FOLDER"),
        ([SMALL, "--whole"], "out.xlsx", "need --class"),
        (["missing.txt"], "out.xlsx", "missing.txt"),
    ],
)
def test_a_wrong_request_writes_nothing(run, tmp_path, arguments, name, cause):
    code, out, err = run("practice", *arguments, "-o", tmp_path / name)
    assert (code, out, list(tmp_path.iterdir())) == (2, "", [])
    assert cause in err
