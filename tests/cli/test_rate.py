import csv
import io
import json

import pytest

from tests.support import ROOT, sample
from workbench.report.rating import rate

BOOK = ROOT / "samples" / "book.csv"


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_csv_has_the_rating_that_python_gives(run):
    puzzle = sample("pairs")
    code, out, err = run("rate", puzzle.givens.replace(".", "0"), "--format", "csv")
    assert (code, err) == (0, "Levels are on Web Sudoku's scale.\n")
    assert out.splitlines() == [
        "source,label,puzzle,level,score,hardest,note",
        f"<argument>:1,,{puzzle.givens},evil,{rate(puzzle).score},pointing,",
    ]


def test_json_has_a_number_for_the_score_and_the_sentence_on_request(run):
    puzzle = sample("six")
    row = json.loads(run("rate", "--format", "json", "--why", stdin=puzzle.givens).out)
    assert row.items() >= rate(puzzle)._asdict().items()
    assert row["note"] == ""


@pytest.mark.parametrize("why", [False, True])
def test_the_table_has_the_sentence_on_request(run, why):
    puzzle = sample("easy")
    head, row = run("rate", puzzle.givens, *["--why"] * why).out.splitlines()
    assert head.split() == ["source", "label", "level", "score", "hardest", "note"]
    assert row.split()[1:4] == ["easy", str(rate(puzzle).score), "hidden-single"]
    assert row.endswith(rate(puzzle).why) == why


def test_a_puzzle_that_is_not_unique_gets_the_reason_and_the_batch_goes_on(run):
    code, out, _ = run("rate", BOOK, "--format", "csv")
    days = {row["label"]: row for row in rows(out)}
    assert (code, len(days)) == (0, 7)
    assert days["Tuesday"]["note"] == "no rating: it has several solutions"
    assert days["Thursday"]["note"] == "no rating: it has no solution"
    unrated = [day for day, row in days.items() if row["level"] == row["score"] == ""]
    assert unrated == ["Tuesday", "Thursday"]


def test_json_has_its_scale_once_on_standard_error(run):
    puzzle = sample("easy").givens
    outcome = run("rate", puzzle, puzzle, "--format", "json")
    assert outcome.err == "Levels are on Web Sudoku's scale.\n"
    assert run("rate", "." * 16, "--format", "json").err == ""


def test_an_unreadable_input_exits_with_2_after_the_others_are_rated(run, tmp_path):
    missing = tmp_path / "missing.txt"
    code, out, err = run("rate", missing, sample("easy").givens, "--format", "csv")
    assert code == 2
    assert [row["level"] for row in rows(out)] == ["", "easy"]
    assert err.startswith(f"error: {missing}: ")


def test_puzzle_picks_one(run):
    (row,) = rows(run("rate", BOOK, "--puzzle", 5, "--format", "csv").out)
    assert (row["label"], row["level"]) == ("Friday", "hard")


def test_jobs_change_nothing(run):
    arguments = ("rate", *[BOOK] * 5, "--format", "csv", "--why")
    alone = run(*arguments)
    assert len(rows(alone.out)) == 35
    assert run(*arguments, "--jobs", 2) == alone
