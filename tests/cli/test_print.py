import pytest
from pypdf import PdfReader

from tests.pdf.paper import pages_of
from tests.support import ROOT
from workbench import Finding, rate, read
from workbench.books import exercises
from workbench.grid import Puzzle
from workbench.rating.difficulty import LEVELS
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


def test_a_set_is_sorted_by_level_then_score_without_the_name_line(run, folder):
    book = [read(ROOT / "samples" / f"{name}.txt")[0] for name in ("pairs", "easy", "chains")]
    book = [*(each.givens for each in book), PUZZLE, "1234341221434..."]
    options = ["--sort", "--no-name", "--no-answers", "--force", "--per-page", "6"]
    assert run("print", "1" + "." * 15, *book, "-o", "out.pdf", *options).code == 0
    (page,) = printed(folder)
    ratings = [rate(grid.digits) for grid in page.grids[:-1]]
    ranks = [(LEVELS.index(each.level), each.score) for each in ratings]
    assert (ranks, len(set(ranks))) == (sorted(ranks), 5)
    assert page.grids[-1].digits == "1" + "." * 15
    assert ("Name" in page.text, "Date" in page.text) == (False, False)
    assert "Web Sudoku's scale" in page.text


def test_a_worksheet_that_teaches(run, folder):
    options = [
        "--show-rules",
        "--numbers",
        "--pencil-marks",
        "--lines",
        "3",
        "--technique",
        "naked-pair",
    ]
    puzzles = str(ROOT / "samples" / "pairs.txt"), PUZZLE
    assert run("print", *puzzles, "-o", "out.pdf", "--task", "Find a pair.", *options).code == 0
    pages = PdfReader(folder / "out.pdf").pages
    question, answers, workings = (" ".join(page.extract_text().split()) for page in pages)
    assert "each row, column and box holds 1 to 9 once. Find a pair." in question
    assert "can each only be" not in question + answers
    assert "Where the technique was" in workings
    assert "r2c9 and r3c9 can each only be 3 or 8" in workings
    assert "finishes it without this technique" in workings


def test_pencil_marks_are_what_the_clues_leave(run, folder):
    assert run("print", PUZZLE, "-o", "out.pdf", "--pencil-marks").code == 0
    assert printed(folder)[0].grids[0].digits == "".join(
        ["1 2 3 34", "3 4 1 2", "2 1 4 3", "4 3 23 1"]
    ).replace(" ", "")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--technique naked-pear", "did you mean naked-pair"),
        ("--lines 40", "too little room"),
        ("--task 数", "the task cannot be printed"),
    ],
)
def test_teaching_options_that_cannot_be_met(run, options, cause):
    code, _, err = run("print", PUZZLE, "-o", "out.pdf", *options.split())
    assert (code, cause in err) == (2, True)


def test_a_variant_prints_with_its_rules_and_its_own_scale(run, folder):
    puzzle = "3.6..7.1......39...8...2.3.......7......9......4.......6.4...2...73......4.8..3.7"
    assert run("print", puzzle, "--rules", "diagonal", "--sort", "-o", "out.pdf").code == 0
    question, answer = printed(folder)
    assert (question.grids[0].digits, answer.grids[0].digits[:9]) == (puzzle, "396547218")
    assert "Diagonal sudoku: each row" in question.text
    assert "by the hardest technique" in question.text


def test_a_puzzle_with_no_verdict_is_refused(run, monkeypatch):
    monkeypatch.setattr(exercises, "check", lambda book: [Finding(book[0], "undecided")])
    code, _, err = run("print", PUZZLE, "-o", "out.pdf")
    assert (code, "puzzle 1 has no verdict" in err) == (1, True)
