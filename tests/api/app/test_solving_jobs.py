"""The jobs of the parts Puzzle and Solve. Their page is tested in tests/web/app."""

import json
from base64 import b64decode

import pytest

from tests.support import FIXTURES
from workbench import solve
from workbench.api.app import call
from workbench.api.app.values import file_data
from workbench.web.app.setup import EXAMPLES

EASY, HARD, SMALL = EXAMPLES[0], EXAMPLES[2], EXAMPLES[3]


def ask(job, **arguments):
    return json.loads(json.dumps(call(job, arguments, lambda *_: None)))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda each: each["label"])
def test_each_example_is_what_it_says(example):
    found = ask("verdict", puzzle=example, advice=True)
    assert (found["verdict"] == "unique") != ("misprint" in example["label"])
    assert bool(found["repairs"]) == ("misprint" in example["label"])


@pytest.mark.parametrize(
    ("givens", "text"),
    [
        ("11" + "." * 14, "Row 1 has a 1 in r1c1 and r1c2."),
        ("12.....3...4....", "the grid cannot be finished"),
        ("1" + "." * 15, "With 1 digit so far, it can be finished in several ways"),
    ],
)
def test_a_verdict_says_what_is_amiss(givens, text):
    assert text in ask("verdict", puzzle={"givens": givens}, advice=True)["text"]


def test_pasted_text_is_never_a_path(tmp_path):
    (path := tmp_path / "puzzle.txt").write_text(EASY["givens"])
    assert "no puzzle found" in ask("read", text=str(path))["error"]
    assert "no puzzle found" in ask("read", file=file_data(str(path), b"hello"))["error"]


def test_opening_an_audit_says_whether_it_holds():
    def note(name, content):
        return ask("read", file=file_data(name, content))["found"][0]["note"]

    stored = {name: (FIXTURES / name).read_bytes() for name in ("log-1.json", "audit-1.xlsx")}
    for name, content in stored.items():
        assert "each of its steps holds" in note(name, content)
    log = json.loads(stored["log-1.json"])
    assert "FAILS" in note("a.json", json.dumps(log | {"steps": log["steps"][1:]}).encode())
    assert not note("a.txt", SMALL["givens"].encode())
    assert not note("a.json", json.dumps({"puzzle": SMALL["givens"]}).encode())
    assert "audit" not in note("a.xlsx", (FIXTURES / "practice-1.xlsx").read_bytes())


def test_a_file_of_many_puzzles_offers_a_choice_and_names_what_is_unread():
    lines = f"{SMALL['givens']} Mon\n{SMALL['givens'][1:]} Tue\n{SMALL['givens']} Wed\n"
    found = ask("read", file=file_data("week.txt", lines.encode()))
    assert [each["puzzle"]["label"] for each in found["found"]] == ["Mon", "Wed"]
    assert "week.txt:2" in found["summary"]
    long = ask("read", text=f"{SMALL['givens']}\n" * 10_007)
    assert len(long["found"]) == 10_000
    assert "has 7 more. To open one of those, copy it" in long["summary"]


def test_entries_come_with_their_puzzle():
    (found,) = ask("read", text="+2" + SMALL["givens"][1:])["found"]
    assert found["steps"] == [[{"kind": "place", "cell": 0, "digit": 2}]]


def test_a_move_that_a_leap_skipped_gets_its_own_reason():
    trail = ask("judge", puzzle=EASY, moves=["r2c9=7", "r8c8=7"])["trail"]
    assert [each["heading"] for each in trail] == ["Leap", "Forced"]
    assert trail[1]["reason"].startswith("Move 1 skipped this. Every other digit")
    assert ask("evidence", puzzle=EASY, moves=["r2c9=7"])["moves"][-1]["picture"]["placed"] == [159]


def test_hints_alone_finish_a_hard_puzzle_with_no_leap():
    moves = []
    while drawn := ask("hint", puzzle=HARD, moves=moves).get("moves"):
        for picture in (each["picture"] for each in drawn):
            for sign, key in (("=", "placed"), ("<>", "removed")):
                marks = (divmod(each, 9) for each in picture.get(key, ()))
                moves += [f"r{at // 9 + 1}c{at % 9 + 1}{sign}{digit + 1}" for at, digit in marks]
    judged = ask("judge", puzzle=HARD, moves=moves)
    assert judged["solved"]
    assert {each["grade"] for each in judged["trail"]} == {"forced"}


def test_why_does_not_give_away_the_digit_behind_a_wrong_one():
    found = ask("why", puzzle=EASY, moves=["r5c5=9", "r1c1=9"], cell=0)
    assert found["heading"] == "Why is r1c1 not a 9?"
    assert [each["name"] for each in found["moves"]] == ["Exclusion"]


def test_a_row_counts_only_the_reasons_that_hold():
    moves = ["r3c3<>5 because r7c3", "r3c3<>1 because r9c4", "r3c9<>4"]
    found = ask("judge", puzzle=EASY, moves=moves, row=2)["analysis"]
    looks = [look for look, *_ in found["entries"][2][:5]]
    assert looks == ["pair", "in-row", "in-row", "pair", "witnessed"]
    assert found["entries"][8][3][0] == "dropped"
    assert [text for _, text, _ in found["results"]] == [*"78", "1/4", *"6329", "open", "1/5"]


def test_a_finished_solve_is_audited_and_one_with_no_solution_is_not_judged():
    moves = [f"r{at // 4 + 1}c{at % 4 + 1}={d}" for at, d in enumerate(solve(SMALL["givens"]))]
    file = ask("own_audit", puzzle=SMALL, moves=moves, format="json", paper="a4")["file"]
    assert json.loads(b64decode(file["base64"]))["verdict"] == "unique"
    assert "no solution" in ask("judge", puzzle={"givens": "11" + "." * 14}, moves=[])["error"]


@pytest.mark.parametrize(
    ("job", "arguments", "told"),
    [
        ("read", {"text": f"Variant: jigsaw\n{EASY['givens']}"}, "regions; paste its map of"),
        ("read", {"text": f"Variant: kropki\n{EASY['givens']}"}, "are supported. Try a spread"),
        ("read", {"text": "1234" * 4, "alphabet": "xy"}, '"xy" must have 4, '),
        ("verdict", {"puzzle": {"givens": "x" * 16}}, "r1c1 holds 'x'"),
        ("verdict", {"puzzle": {"givens": "1"}}, "No puzzle has 1 cells."),
    ],
    ids=["other advice", "no advice", "a flag's own error", "a cell's name", "a capital"],
)
def test_an_error_needs_no_command_line(job, arguments, told):
    error = ask(job, **arguments)["error"]
    assert told in error
    assert "--" not in error


def test_a_wrong_move_that_is_hard_to_refute_is_told_without_a_command():
    solution, said = solve(HARD["givens"]), []
    for cell in [at for at, given in enumerate(HARD["givens"]) if given == "."][:12]:
        move = f"r{cell // 9 + 1}c{cell % 9 + 1}<>{solution[cell]}"
        said.append(ask("evidence", puzzle=HARD, moves=[move])["text"])
    assert any("takes a while" in text for text in said)
    assert not any("workbench" in text for text in said)
