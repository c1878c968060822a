import csv
import json
import shlex
import shutil

import pytest

from tests.support import ROOT, sample

SMALL, EASY = "12..3..2.14.4..1", sample("easy").givens


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("puzzle", "moves", "code", "strict"),
    [
        (EASY, "r8c8=7", 0, 0),
        (EASY, "r2c9=7", 0, 1),
        ("." * 16, "r1c1=1", 0, 1),
        (EASY, "r1c1=9", 1, 1),
        (EASY, "r1c1=9; what", 2, 2),
        (EASY, "", 2, 2),
        (sample("none").givens, "r1c1=1", 1, 1),
        (f"{SMALL} 1234341221434321", None, 0, 0),
        (f"{SMALL} 1243341221434321", None, 1, 1),
        (SMALL, None, 2, 2),
    ],
)
@pytest.mark.parametrize("form", ["table", "csv"])
def test_exit_codes(run, puzzle, moves, code, strict, form):
    arguments = ["review", puzzle, "--format", form, *([] if moves is None else ["--moves", moves])]
    assert (run(*arguments).code, run(*arguments, "--strict").code) == (code, strict)


def test_the_summary_is_for_a_learner(run):
    out = run("review", EASY, "--moves", "r5c5=9; what; r1c1=9; r2c9=7; r1c9<>1; r4c4=3").out
    moves, mistake, leaps, unread, hardest, progress = out.partition("\n\n")[2].splitlines()
    assert moves == "Moves: 6 in all, with 3 forced, 1 leap, 1 wrong and 1 unreadable."
    assert mistake == "First mistake: Move 3 (r1c1=9) is wrong."
    assert leaps == "Leaps: At move 4 you were right, but skipped 1 move in all."
    assert unread.startswith("Not read: Please write move 2 again")
    assert hardest.startswith('Hardest technique: "1 of 2" pair')
    assert progress.startswith(
        "Progress: You proved 3 of the 45 empty cells, and the solver filled 1"
    )


def test_rows_as_csv_and_json_keep_text_as_text(run):
    arguments = "review", SMALL, "--moves", "r2c2=4; =cmd()\x1b[2J", "--names", "acba"
    _, out, err = run(*arguments, "--format", "csv")
    first, second = csv.DictReader(out.splitlines())
    assert (first["line"], first["grade"], first["skipped"]) == ("1", "forced", "0")
    assert "1_22" in first["reason"]
    assert second["move"].startswith("'=cmd()")
    assert "error: move 2 " in err
    assert "\x1b" not in out + err + run(*arguments).out
    lines = run(*arguments, "--format", "json").out.splitlines()
    assert [json.loads(line)["grade"] for line in lines] == ["forced", "unreadable"]


def test_either_the_puzzle_or_the_moves_may_be_piped(run):
    assert "1 forced" in run("review", "--moves", "r2c2=4", stdin=SMALL).out
    assert "1 forced" in run("review", SMALL, "--moves", "-", stdin="r2c2=4").out
    assert "cannot both" in run("review", "--moves", "-").err


def test_a_practice_workbook_brings_its_puzzle(run):
    shutil.copy(ROOT / "samples" / "practice-filled.xlsx", "ann.xlsx")
    assert "The puzzle is solved." in run("review", "--moves", "ann.xlsx").out
    assert run("review", "ann.xlsx", "-o", "ann.xlsx").code == 2


def test_the_moves_are_never_written_over(run, tmp_path):
    (tmp_path / "mine.csv").write_text("cell,digit\nr2c2,4\n")
    assert run("review", SMALL, "--moves", "mine.csv", "-o", "mine.csv").code == 2
    assert (tmp_path / "mine.csv").read_text().startswith("cell,digit")


@pytest.mark.parametrize(
    "arguments",
    [
        ("review", SMALL, "--moves", "r1c3<>4 because r4c1; r1c4=3; r2c3=1; r4c3<>3; what"),
        ("review", SMALL, "--moves", "r1c1=2"),
        ("review", f"{SMALL} 1243341221434321"),
        ("why", SMALL, "--cell", "r1c4<>3"),
        ("why", SMALL, "--cell", "r1c1"),
        ("why", "." * 16, "--cell", "r1c1"),
    ],
)
def test_every_form_is_written_and_the_proofs_hold(run, arguments):
    names = [f"out.{form}" for form in ("xlsx", "html", "pdf", "csv", "json")]
    out = run(*arguments, *(word for name in names for word in ("-o", name))).out
    assert out.endswith("".join(f"Wrote {name}\n" for name in names))
    assert run("verify", "out.xlsx", "out.json", "--allow-open").code == 0


@pytest.mark.parametrize("name", ["pairs", "chains", "what-if", "six"])
@pytest.mark.parametrize("flags", [[], ["--all"], ["--order", "rows"]])
def test_the_engines_notation_is_forced_but_for_its_assumptions(run, name, flags):
    puzzle = sample(name).givens
    path = run("explain", puzzle, "--notation", *flags).out
    rows = list(
        csv.DictReader(run("review", puzzle, "--moves", path, "--format", "csv").out.splitlines())
    )
    assert len(rows) == sum(not line.startswith("#") for line in path.splitlines()) > 10
    for row in rows:
        assert row["grade"] == ("leap" if row["move"].startswith("What-if") else "forced")
        assert row["cited"] != "fails"


def test_why_prints_words_a_log_or_notation(run):
    code, out, _ = run("why", EASY, "--cell", "r2c9")
    assert (code, len(out.splitlines())) == (0, 3)
    log = run("why", EASY, "--cell", "r2c9", "--format", "json").out
    assert run("verify", "-", stdin=log).code == 1
    assert run("verify", "-", "--allow-open", stdin=log).code == 0
    path = run("why", EASY, "--cell", "r2c8<>7", "--notation").out
    assert "2 in all, with 2 forced" in run("review", EASY, "--moves", path).out
    assert run("why", EASY, "--cell", "r2c9=3").code == 1
    assert run("why", EASY, "--cell", "r2c9", "--notation", "--format", "json").code == 2


def test_the_moves_that_the_error_suggests_are_read(run):
    code, _, err = run("review", SMALL)
    assert code == 2
    assert "Moves: 2 in all" in run("review", SMALL, *shlex.split(err.partition("as in ")[2])).out


@pytest.mark.parametrize("form", ["table", "csv"])
@pytest.mark.parametrize(
    "handed", [["--moves"], ["--answer"], ["--moves", "r2c2=4", "--answer"]], ids=" ".join
)
def test_the_exit_code_goes_by_the_grid_handed_over(run, tmp_path, handed, form):
    right, wrong = "1234341221434321", "1243341221434321"
    (tmp_path / "mine.txt").write_text(wrong)
    for key, grid, code in (right, wrong, 1), (right, "mine.txt", 1), (wrong, right, 0):
        found = run("review", f"12..3..2.14.4..1 {key}", *handed, grid, "--format", form)
        assert (found.code, "r1c3 cannot be 4" in found.out + found.err) == (code, bool(code))


@pytest.mark.parametrize("form", ["table", "csv"])
@pytest.mark.parametrize("moves", ["", " \n", "# A comment"])
def test_nothing_to_review_exits_with_2(run, tmp_path, moves, form):
    path = tmp_path / "trail.json"
    code, out, err = run(
        "review", "12..3..2.14.4..1", "--moves", moves, "--format", form, "-o", path
    )
    assert (code, out, "no moves to review" in err, path.exists()) == (2, "", True, False)
