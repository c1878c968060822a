import html
import json
import shutil

import pandas as pd
import pytest

from tests.support import ROOT
from workbench.proof.checker import check

SAMPLES = ROOT / "samples"


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(path):
    return json.loads(path.read_text("utf-8"))


def test_one_log_goes_to_every_output(run, tmp_path):
    outputs = [word for suffix in ("json", "csv", "xlsx", "html") for word in ("-o", f"a.{suffix}")]
    code, out, err = run("audit", SAMPLES / "small.txt", *outputs)
    assert (code, err) == (0, "")
    assert "Verdict: unique" in out
    assert "\nRating: " in out
    log, table = saved(tmp_path / "a.json"), pd.read_csv("a.csv")
    assert all("frame" in step for step in log["steps"])
    removals = table[table.action == "remove"]
    assert [f"{row.cell}={row.digit}" for row in removals.itertuples()] == [
        candidate for step in log["steps"] for candidate in step.get("remove", [])
    ]
    assert run("verify", "a.xlsx").code == run("verify", "a.json").code == 0
    for name in ("a.json", "a.csv", "a.xlsx"):
        assert run("solve", name).out == run("solve", SAMPLES / "small.txt").out


def test_a_lesson_alone_takes_the_easiest_order(run, tmp_path):
    for name, options in (
        ("plain", []),
        ("easiest", ["--order", "easiest"]),
        ("rows", ["-o", "a.csv"]),
    ):
        run("audit", SAMPLES / "small.txt", "-o", f"{name}.html", *options)
    pages = {path.stem: path.read_bytes() for path in tmp_path.glob("*.html")}
    assert pages["plain"] == pages["easiest"] != pages["rows"]


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        (SAMPLES / "go-challenge.txt", "multiple", "Solutions: 4\n"),
        ("." * 81, "multiple", "Solutions: 1,000 or more"),
        (SAMPLES / "several.txt", "multiple", "Any one of these edits makes it unique: r"),
        (SAMPLES / "none.txt", "none", "has no solution"),
        ("121.3..2.14.4..1", "invalid", "r1c3=3 r1c3=. (a dot empties the cell)\n"),
        ("11" + "." * 14, "invalid", "Box 1 has a 1 in r1c1 and r1c2."),
        ("1234341221434321", "unique", "exactly one solution"),
    ],
)
def test_any_verdict_succeeds(run, tmp_path, source, verdict, words):
    code, out, _ = run("audit", source, "-o", "a.json", "-o", "a.csv")
    assert code == 0
    assert words in out
    assert check(saved(tmp_path / "a.json")).verdict == pd.read_csv("a.csv").verdict[0] == verdict


def test_backtracking_is_flagged(run, tmp_path):
    outcome = run("audit", SAMPLES / "chains.txt", "--techniques", "classic", "-o", "a.json")
    assert "Backtracking was used" in outcome.err
    assert check(saved(tmp_path / "a.json")).fallback_steps


@pytest.mark.parametrize(
    ("output", "cause"),
    [("a.doc", "must end in .xlsx"), ("puzzle.csv", "this is the input"), ("no/a.csv", "folder")],
)
def test_nothing_is_written_if_any_output_is_refused(run, tmp_path, output, cause):
    shutil.copy(SAMPLES / "small.txt", "puzzle.csv")
    code, _, err = run("audit", "puzzle.csv", "-o", "fine.json", "-o", output)
    assert code == 2
    assert cause in err
    assert [path.name for path in tmp_path.iterdir()] == ["puzzle.csv"]


def test_the_output_that_the_error_suggests_works(run):
    code, _, err = run("audit", SAMPLES / "small.txt")
    assert code == 2
    option, name = err.split()[2:4]
    assert run("audit", SAMPLES / "small.txt", option, name).code == 0
    assert run("verify", name).code == 0


def test_a_lesson_names_the_scale_of_its_level(run, tmp_path):
    run("audit", SAMPLES / "easy.txt", "-o", "a.html")
    page = html.unescape((tmp_path / "a.html").read_text("utf-8"))
    assert "Level: easy on Web Sudoku's scale." in page
