"""The gate for a book: `--strict`, and house rules."""

import json
from dataclasses import replace

import pytest

from tests.support import ROOT, sample
from workbench import InputError, check, generate

EASY = next(generate(level="easy", seed=0))


def faults(puzzle, require):
    return next(check(puzzle, require=require)).faults


def test_each_house_rule_finds_its_breach_and_no_other():
    everything = "key,symmetry,level,logic"
    cell = EASY.givens.index(".")
    lopsided = EASY.givens[:cell] + EASY.key[cell] + EASY.givens[cell + 1 :]
    assert faults(replace(EASY, label="No. 1, Easy"), everything) == ()
    assert faults(replace(EASY, label="Richard's"), everything) == ()
    assert faults(replace(EASY, key=""), everything) == ("no key",)
    assert faults(replace(EASY, key=""), ["logic"]) == ()
    assert faults(replace(EASY, givens=lopsided), everything) == ("asymmetric clues",)
    assert faults(replace(EASY, label="HARD-3"), everything) == ("wrong level",)
    assert faults(sample("what-if"), "logic") == ("needs an assumption",)
    assert faults(sample("chains"), "logic") == ()


def test_an_unknown_rule_is_refused():
    with pytest.raises(InputError, match="'keys' cannot be required"):
        check(EASY, require="keys")


def test_a_column_claims_a_level(run, tmp_path):
    lines = (f"No. {at},{EASY.givens},{claim}\n" for at, claim in enumerate(["Easy", "Evil", ""]))
    (book := tmp_path / "book.csv").write_text("label,puzzle,Difficulty\n" + "".join(lines))
    done = run("check", book, "--require", "level", "--format", "json")
    rows = list(map(json.loads, done.out.splitlines()))
    assert (done.code, [row["fault"] for row in rows]) == (0, ["", "wrong level", ""])
    assert rows[1]["note"] == 'it is called "evil", but is easy on Web Sudoku\'s scale'


@pytest.mark.parametrize(("number", "code"), [(1, 0), (5, 1)])
def test_a_wrong_key_exits_with_1_strict_or_not(run, number, code):
    arguments = "check", ROOT / "samples/book.csv", "--puzzle", number
    assert (run(*arguments).code, run(*arguments, "--strict").code) == (code, code)


def test_strict_looks_for_duplicates_without_a_report(run):
    done = run("check", EASY.givens, EASY.givens[::-1], "--strict", "--format", "json")
    assert done.code == 1
    assert [json.loads(line)["fault"] for line in done.out.splitlines()] == ["", "duplicate"]


def test_a_member_of_an_object_claims_a_level(tmp_path):
    (book := tmp_path / "book.json").write_text(
        json.dumps([{"puzzle": EASY.givens, "level": "hard"}])
    )
    assert faults(book, "level") == ("wrong level",)


def test_a_dataframe_has_its_levels_and_rules_as_a_file_does():
    pandas = pytest.importorskip("pandas")
    diagonal = next(generate(rules="diagonal", level="easy", seed=0))
    columns = {"level": ["hard", "easy"], "variant": [None, "diagonal"]}
    book = pandas.DataFrame({"puzzle": [EASY.givens, diagonal.givens], **columns})
    found = check(book, require="level").to_frame()
    assert list(found.fault.fillna("")) == ["wrong level", ""]
    assert list(found.variant_found.fillna("")) == ["", "diagonal"]
