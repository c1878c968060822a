"""`workbench verify`: what it prints, where, and its exit code."""

import json

import openpyxl
import pytest

import workbench
from tests.excel.proof_sheet.books import named
from tests.proof import cases
from tests.support import ROOT

TRUE = json.dumps(cases.unique(*cases.STEPS))
FORGED = json.dumps(cases.unique(cases.TWO, cases.TWO))
PASSED = f"PASS: unique (exactly one solution); 4 steps, no assumptions; puzzle {cases.ONE_BLANK}"
FAILED = "FAIL: step 2: 'r4c4=2' is not a live candidate"


@pytest.fixture(autouse=True)
def _scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("case", "told"),
    [
        ("the example of the docs", "unique (exactly one solution); 4 steps, no assumptions"),
        (
            "further keys, and labels that lie",
            "unique (exactly one solution); 4 steps, no assumptions",
        ),
        ("a what-if", "unique (exactly one solution); 5 steps, 1 assumption, depth 1"),
        (
            "nesting",
            "unique (exactly one solution); 7 steps, 2 assumptions, depth 2, "
            "4 steps flagged as backtracking",
        ),
        ("two solutions", "multiple (more than one solution); 0 steps, no assumptions"),
        ("none", "none (no solution); 1 step, no assumptions"),
        ("invalid", "invalid (the givens clash); 1 step, no assumptions"),
    ],
)
def test_a_proof_of_any_verdict_gets_0_and_counts_from_its_evidence(run, tmp_path, case, told):
    log, _ = cases.ACCEPTED[case]
    (tmp_path / "log.json").write_text(json.dumps(log))
    assert run("verify", "log.json") == (0, f"log.json: PASS: {told}; puzzle {log['puzzle']}\n", "")


def test_a_false_or_malformed_log_gets_1(run):
    for log, _, cause in cases.REJECTED.values():
        code, out, err = run("verify", "-", stdin=json.dumps(log))
        assert (code, err) == (1, "")
        assert out.startswith("<stdin>: FAIL: ")
        assert cause in out


@pytest.mark.parametrize("text", ["", "A puzzle", *map(json.dumps, cases.UNKNOWN.values())])
def test_what_is_no_log_gets_2(run, text):
    code, out, err = run("verify", "-", stdin=text)
    assert (code, out) == (2, "")
    assert err.startswith("error: <stdin>: ")
    assert err.count("\n") == 1


def test_a_missing_file_gets_2(run):
    assert run("verify", "gone.json") == (2, "", "error: gone.json: no such file\n")


@pytest.mark.parametrize(
    ("lines", "code", "said"),
    [
        ([TRUE, TRUE], 0, [f"a.jsonl:1: {PASSED}", f"a.jsonl:2: {PASSED}", "2 logs: 2 passed"]),
        (
            [FORGED, TRUE],
            1,
            [f"a.jsonl:1: {FAILED}", f"a.jsonl:2: {PASSED}", "2 logs: 1 passed, 1 failed"],
        ),
        (["{}", FORGED], 2, [f"a.jsonl:2: {FAILED}", "2 logs: 1 failed, 1 unreadable"]),
    ],
)
def test_a_batch_reports_every_log_and_exits_with_the_worst(run, tmp_path, lines, code, said):
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    outcome = run("verify", "a.jsonl")
    assert (outcome.code, outcome.out.splitlines()) == (code, said)
    assert ("error: a.jsonl:1: not an audit log" in outcome.err) == (code == 2)


def test_what_explain_prints_verifies(run):
    logs = run("explain", "--format", "json", stdin=f"{cases.ONE_BLANK}\n{cases.CLASH}\n").out
    code, out, _ = run("verify", "-", stdin=logs)
    assert (code, out.splitlines()[-1]) == (0, "2 logs: 2 passed")


def test_an_audit_gives_one_answer_as_json_and_as_a_workbook(run, tmp_path):
    assert run("audit", ROOT / "samples/small.txt", "-o", "a.json", "-o", "a.xlsx").code == 0
    code, out, err = run("verify", "a.json")
    assert (code, err) == (0, "")
    left = (
        "the label, the key moves, any rating and all else below row 14 of the Summary, "
        "the words on the other sheets, the formulas, the colours and the borders"
    )
    told = out.replace("); ", f"); not checked: {left}; ")
    assert run("verify", "a.xlsx") == (0, told.replace("a.json", "a.xlsx"), "")
    piped = run("verify", "-", stdin=(tmp_path / "a.xlsx").read_bytes())
    assert piped == (0, told.replace("a.json", "<stdin>"), "")


def test_an_edited_workbook_gets_1_and_cannot_steer_the_terminal(run):
    run("audit", cases.ONE_BLANK, "-o", "a.xlsx")
    book = openpyxl.load_workbook("a.xlsx")
    (cell,) = named(book, "Verdict")
    cell.value = "None\x9b2J\u202e"
    book.save("a.xlsx")
    code, out, err = run("verify", "a.xlsx")
    assert (code, err) == (1, "")
    assert out.startswith(f"a.xlsx: FAIL: sheet Summary, row {cell.row}, cell {cell.coordinate}: ")
    assert out.isascii()


@pytest.mark.parametrize(("state", "code"), [("visible", 0), ("veryHidden", 1)])
def test_a_sheet_that_the_audit_did_not_write_is_named(run, state, code):
    run("audit", cases.ONE_BLANK, "-o", "a.xlsx")
    book = openpyxl.load_workbook("a.xlsx")
    book.create_sheet("Summary ", 0)
    book["Summary"].sheet_state = state
    book.save("a.xlsx")
    outcome = run("verify", "a.xlsx")
    warning = 'the audit did not write the sheet "Summary ", so nothing on it is proved'
    assert (outcome.code, outcome.err) == (code, f"warning: a.xlsx: {warning}\n")


def test_another_workbook_gets_2(run):
    openpyxl.Workbook().save("other.xlsx")
    code, out, err = run("verify", "other.xlsx")
    assert (code, out) == (2, "")
    assert err.startswith("error: other.xlsx: not an audit workbook")


def test_a_workbook_tells_its_receiver_of_verify(run):
    run("audit", cases.ONE_BLANK, "-o", "a.xlsx")
    assert "workbench verify" in openpyxl.load_workbook("a.xlsx")["Proof"]["D2"].value


def test_a_practice_workbook_is_sent_to_mark(run):
    code, _, err = run("verify", ROOT / "samples" / "practice-filled.xlsx")
    assert code == 2
    assert err.endswith("this is a practice workbook; mark it with `workbench mark`\n")


@pytest.mark.parametrize("name", ["a.pdf", "a.html"])
def test_an_audit_for_reading_is_told_from_one_for_checking(run, name):
    run("audit", cases.ONE_BLANK, "-o", name)
    code, _, err = run("verify", name)
    assert code == 2
    assert err.startswith(f"error: {name}: a PDF or a web page cannot be verified; expected")


def test_an_open_log_passes_only_when_allowed(run):
    log = cases.ACCEPTED["an open log"][0]
    code, out, _ = run("verify", "-", stdin=json.dumps(log))
    assert (code, "FAIL: the log is open" in out) == (1, True)
    code, out, _ = run("verify", "-", "--allow-open", stdin=json.dumps(log))
    assert (code, "nothing about the number of solutions" in out) == (0, True)
    with pytest.raises(workbench.ProofError, match="is open"):
        workbench.verify(log)
    assert workbench.verify(log, allow_open=True)[0].verdict == "open"


@pytest.mark.parametrize(
    ("houses", "rules"),
    [
        ({"extra": [cases.FALLING]}, "custom, with the falling diagonal;"),
        (
            {"extra": [cases.FALLING, ["r4c1", "r3c2", "r2c3", "r1c4"]]},
            "diagonal, with the falling diagonal and the rising diagonal;",
        ),
        ({"extra": [["r1c1", "r1c4", "r4c1", "r4c4"]]}, "extra house 1 (r1c1 r1c4 r4c1 r4c4);"),
        ({"extra": [cases.FALLING], "regions": cases.REGIONS}, f"regions {cases.REGIONS} and"),
    ],
)
def test_a_pass_names_the_houses_that_it_is_for(run, houses, rules):
    code, out, _ = run("verify", "-", stdin=json.dumps(cases.second(cases.ON_DIAGONAL, **houses)))
    assert (code, rules in out) == (0, True)


def test_houses_that_a_log_of_format_1_states_are_named_as_unchecked(run):
    log = json.loads((ROOT / "tests/fixtures/log-1.json").read_text(encoding="utf-8"))
    assert "not checked" not in run("verify", "-", stdin=json.dumps(log).encode()).out
    stated = json.dumps(log | {"regions": "111222111223455233445333455666445666"}).encode()
    assert "not checked: the regions" in run("verify", "-", stdin=stated).out
