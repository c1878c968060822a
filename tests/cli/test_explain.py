import json
import re

import pytest

from tests.support import ROOT
from workbench.proof.checker import check

SAMPLES = ROOT / "samples"
TWO = "12..3..2.14.4..1\n.....1..1.43.31.\n"


def entries(text):
    return re.findall(r"^ *\d+\. ([^:]+):", text, re.MULTILINE)


def test_one_entry_a_move_and_no_routine_exclusions(run):
    code, out, err = run("explain", SAMPLES / "pairs.txt")
    log = json.loads(run("explain", SAMPLES / "pairs.txt", "--format", "json").out)
    assert (code, err) == (0, "")
    assert len(entries(out)) == log["steps"][-1]["move"] - 1
    assert "Exclusion" not in entries(out)
    assert "Verdict: unique" in out
    assert out.isascii()
    assert "\x1b" not in out


def test_all_shows_every_step_of_an_assumption(run):
    out = run("explain", SAMPLES / "what-if.txt", "--all").out
    log = json.loads(run("explain", SAMPLES / "what-if.txt", "--format", "json").out)
    assumed = next(step["move"] for step in log["steps"] if step["kind"] == "assume")
    assert entries(out)[0] == "Exclusion"
    assert all(step["reason"] in out for step in log["steps"] if step["move"] == assumed)


def test_backtracking_is_flagged(run):
    out = run("explain", SAMPLES / "chains.txt", "--techniques", "classic").out
    assert "BACKTRACKING" in entries(out)
    assert "Backtracking was used" in out


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (SAMPLES / "several.txt", "Verdict: multiple"),
        (SAMPLES / "none.txt", "Contradiction: Now"),
        ("11" + "." * 14, "Row 1 has a 1 in r1c1 and r1c2. Box 1 has a 1 in r1c1 and r1c2."),
    ],
)
def test_any_verdict_succeeds(run, source, words):
    code, out, _ = run("explain", source)
    assert code == 0
    assert words in out


def test_names_change_the_sentences_and_never_the_evidence(run):
    logs = [
        json.loads(run("explain", SAMPLES / "small.txt", "--format", "json", "--names", names).out)
        for names in ("rc", "acba")
    ]
    reasons = [[step.pop("reason") for step in log["steps"]] for log in logs]
    assert logs[0] == logs[1]
    assert not re.search(r"r\dc\d", " ".join(reasons[1]))


def test_a_batch_goes_on_after_a_bad_line(run):
    code, out, err = run(
        "explain", "--format", "json", stdin=TWO.replace("\n", "\n1.3" + "." * 77 + "\n", 1)
    )
    assert [check(json.loads(line)).verdict for line in out.splitlines()] == ["unique", "multiple"]
    assert code == 2
    assert "<stdin>:2" in err


def test_jobs_change_nothing(run):
    assert run("explain", "--jobs", 2, stdin=TWO * 5) == run("explain", stdin=TWO * 5)
