import pytest

from tests.pdf.paper import pages_of
from workbench.grid import Puzzle
from workbench.rating.level import level_of

PUZZLE = "12..3..2.14.4..1"
SOLUTION = "1234341221434321"
FAULTY = {
    "1...............": "several solutions",
    "11..............": "clashing givens",
    "12....3....3....": "no solution",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def printed(folder):
    return pages_of((folder / "out.pdf").read_bytes())


def test_a_puzzle_from_a_pipe_gets_its_level_and_answer(run, folder):
    assert run("print", "-o", "out.pdf", stdin=PUZZLE) == (0, "Wrote 1 puzzle to out.pdf\n", "")
    question, answer = (page.grids[0] for page in printed(folder))
    assert (question.digits, answer.digits) == (PUZZLE, SOLUTION)
    assert question.caption == f"1. {level_of(Puzzle(PUZZLE)).capitalize()}"


def test_the_options_reach_the_page(run, folder):
    (folder / "a.txt").write_text(f"{PUZZLE} Monday\n" * 2)
    options = "--per-page 2 --paper Letter --title Maths --no-answers --no-levels --no-labels"
    assert run("print", "a.txt", "a.txt", "-o", "out.pdf", *options.split()).code == 0
    pages = printed(folder)
    assert [[grid.caption for grid in page.grids] for page in pages] == [["1.", "2."], ["3.", "4."]]
    assert (pages[0].size, pages[0].words[0].text) == ((612, 792), "Maths")


def test_a_label_from_a_file_stays_text(run, folder):
    (folder / "a.csv").write_text(f"label,puzzle\n<img src=x></script>,{PUZZLE}\n")
    assert run("print", "a.csv", "-o", "out.pdf", "--no-levels", "--large-print").code == 0
    assert printed(folder)[0].grids[0].caption == "1. <img src=x></script>"


def test_every_faulty_puzzle_is_named_and_nothing_is_written(run, folder):
    (folder / "a.txt").write_text("\n".join([PUZZLE, *FAULTY]))
    code, out, err = run("print", "a.txt", "-o", "out.pdf")
    assert (code, out, (folder / "out.pdf").exists()) == (1, "", False)
    for number, fault in enumerate(FAULTY.values(), 2):
        assert f"error: a.txt:{number}: puzzle {number} has {fault}\n" in err
    assert "--force" in err


def test_force_prints_them_with_no_answer(run, folder):
    code, _, err = run("print", "-o", "out.pdf", "--force", stdin="\n".join([PUZZLE, *FAULTY]))
    assert (code, err.count("so it gets no answer")) == (0, 3)
    answers = printed(folder)[-1].grids
    assert [grid.digits for grid in answers] == [SOLUTION, *FAULTY]
    assert answers[1].caption == "2. Several solutions"


def test_unreadable_input_stops_even_a_forced_run(run, folder):
    code, _, err = run("print", PUZZLE, "absent.txt", "-o", "out.pdf", "--force")
    assert (code, "absent.txt" in err, list(folder.iterdir())) == (2, True, [])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((PUZZLE, "-o", "out.docx"), "must end in .pdf"),
        (("out.pdf", "-o", "out.pdf"), "this is the input"),
        ((PUZZLE, "-o", "absent/out.pdf"), "folder does not exist"),
        ((PUZZLE, "-o", "out.pdf", "--per-page", "3"), "--per-page"),
        ((PUZZLE, "-o", "out.pdf", "--title", "数独"), "--font"),
        ((PUZZLE, "-o", "out.pdf", "--font", "absent.ttf"), "absent.ttf"),
    ],
)
def test_a_bad_request_leaves_the_old_file(run, folder, arguments, cause):
    (folder / "out.pdf").write_text(PUZZLE)
    code, _, err = run("print", *arguments)
    assert (code, cause in err, (folder / "out.pdf").read_text()) == (2, True, PUZZLE)
