"""What went wrong in a person's solve stays in every file, and every job counts it."""

import csv
import io
import json
from base64 import b64decode, b64encode
from random import Random

import openpyxl
import pytest
from pypdf import PdfReader

from workbench import InputError, ProofError, mark, review, solve, verify, why, write_audit
from workbench.api.app import call
from workbench.web.app.setup import EXAMPLES

EASY = next(each for each in EXAMPLES if "easy" in each["label"])
SMALL = {"givens": "12..3..2.14.4..1", "label": "Monday"}
RIGHT = [
    f"r{at // 4 + 1}c{at % 4 + 1}={digit}"
    for at, digit in enumerate(solve(SMALL["givens"]))
    if SMALL["givens"][at] == "."
]
# A wrong digit that was typed over, a wrong witness that stands, and then a hinted move.
SLIPS = {
    "puzzle": SMALL,
    "moves": ["r1c3=4", "r1c3<>4 because r4c1", *RIGHT],
    "until": [2],
    "hinted": [False, False, True],
}


def download(work, format, pupil=""):
    answer = call("own_audit", work | {"format": format, "paper": "a4", "pupil": pupil})
    return b64decode(answer["file"]["base64"])


def verified(content):
    file = {"name": "mine", "base64": b64encode(content).decode()}
    return call("verify", {"files": [file]})["outcomes"][0]


def edited(content, edit):
    book = openpyxl.load_workbook(io.BytesIO(content))
    edit(book["Your moves"])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_faultless_solve_has_no_first_mistake():
    work = {"puzzle": SMALL, "moves": RIGHT}
    assert ["First mistake", "None."] in map(list, call("judge", work)["summary"])
    assert verified(download(work, "json"))["kind"] == "passed"


@pytest.mark.parametrize("seed", range(12))
def test_one_spoilt_move_is_the_first_mistake_corrected_or_not(seed):
    rng, moves = Random(seed), list(RIGHT)
    at = rng.randrange(len(moves))
    cell, digit = moves[at].split("=")
    other = rng.choice([each for each in "1234" if each != digit])
    moves.insert(at, rng.choice([f"{cell}={other}", f"{cell}<>{digit}"]))
    until = rng.choice([0, at + 1, rng.randint(at + 1, len(moves))])
    work = {"puzzle": SMALL, "moves": moves, "until": [0] * at + [until]}
    told = dict(call("judge", work)["summary"])["First mistake"]
    assert told.startswith(f"Move {at + 1} ")
    assert ("corrected" in told) == bool(until)
    marks = mark(book := download(work, "xlsx"))
    assert (marks.result, marks.wrong) == ("solved", 1)
    for content in (book, download(work, "json")):
        assert verified(content)["heading"].startswith("1 of 9 moves was wrong.")


def test_the_screen_the_workbook_and_the_marks_agree():
    trail = call("judge", SLIPS)["trail"][:3]
    shown = [[each["grade"], *each["notes"]] for each in trail]
    assert shown == [["wrong", "corrected"], ["wrong witness"], ["forced", "hinted"]]
    content = download(SLIPS, "xlsx", " Ann  Lee ")
    rows = list(openpyxl.load_workbook(io.BytesIO(content))["Your moves"].values)[3:6]
    assert [list(filter(None, row[2:5])) for row in rows] == shown
    marks = mark(content)
    assert (marks.pupil, marks.wrong) == ("Ann Lee", 2)
    assert marks.note == "1 mistake was corrected; 1 move was hinted"


def test_a_download_with_no_name_is_not_marked_under_the_puzzles():
    assert mark(download(SLIPS, "xlsx")).pupil == ""


@pytest.mark.parametrize("format", ["html", "pdf", "json", "csv"])
def test_every_download_has_the_mistakes_the_hints_and_the_name(format):
    content = download(SLIPS, format, "=Ann")
    if format == "pdf":
        content = " ".join(p.extract_text() for p in PdfReader(io.BytesIO(content)).pages).encode()
    text = " ".join(content.decode().split())
    for words in ("r1c3=4", "corrected", "wrong witness", "hinted", "=Ann"):
        assert words in text
    if format == "csv":
        assert next(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))["pupil"] == "'=Ann"


def test_a_move_keeps_its_grade_when_what_it_rested_on_is_taken_back():
    moves = ["r8c8=7", "r2c8<>7 because r8c8", "r2c9=7", "r5c5=9"]
    work = {"puzzle": EASY, "moves": moves, "until": [3, 0, 4]}
    assert {each["grade"] for each in call("judge", work)["trail"]} == {"forced"}
    marks = mark(book := download(work, "xlsx"))
    assert (marks.solved, marks.right, marks.wrong) == (1, 2, 0)
    assert verified(book)["kind"] == "open"


def test_a_leap_that_is_taken_back_does_not_make_itself_forced():
    work = {"puzzle": EASY, "moves": ["r2c9=7"] * 2, "until": [1]}
    assert [each["grade"] for each in call("judge", work)["trail"]] == ["leap", "leap"]


@pytest.mark.parametrize("format", ["xlsx", "json"])
def test_the_command_says_first_how_many_moves_were_wrong(run, tmp_path, format):
    (path := tmp_path / f"mine.{format}").write_bytes(download(SLIPS, format))
    code, out, _ = run("verify", path)
    first, second = out.splitlines()
    assert code == 0
    assert first.startswith(f"{path}: 2 of 10 moves were wrong.")
    assert second.startswith(f"{path}: PASS")


@pytest.mark.parametrize(
    "edit",
    [
        pytest.param(lambda rows: rows.pop(0), id="first row deleted"),
        pytest.param(lambda rows: rows.pop(), id="last row deleted"),
        pytest.param(lambda rows: rows.clear(), id="all deleted"),
        pytest.param(lambda rows: rows.append(5), id="no row"),
        pytest.param(lambda rows: rows[0].update(move="r1c3=3", grade="forced"), id="move mended"),
        pytest.param(lambda rows: rows[0].update(grade="forced"), id="grade raised"),
        pytest.param(lambda rows: rows[1].update(grade="forced"), id="witness passed"),
        pytest.param(lambda rows: rows[2].update(help=""), id="hint hidden"),
    ],
)
def test_a_log_whose_list_was_edited_fails(edit):
    log = json.loads(download(SLIPS, "json"))
    assert verify(log)
    edit(log["trail"])
    for given in (log, json.dumps(log).encode()):
        with pytest.raises(ProofError, match="list of moves"):
            verify(given)


@pytest.mark.parametrize(
    "edit",
    [
        pytest.param(lambda sheet: sheet.delete_rows(4), id="row deleted"),
        pytest.param(lambda sheet: sheet.cell(4, 2, "r1c3=3"), id="move mended"),
    ],
)
def test_a_workbook_whose_list_was_edited_is_neither_verified_nor_marked(edit):
    content = edited(download(SLIPS, "xlsx"), edit)
    with pytest.raises(ProofError, match="list of moves was changed"):
        verify(content)
    with pytest.raises(InputError, match="list of moves was changed"):
        mark(content)


def test_a_list_that_is_gone_or_has_no_seal_is_not_vouched_for():
    book, log = download(SLIPS, "xlsx"), json.loads(download(SLIPS, "json"))
    del log["trail"]
    for content in (json.dumps(log).encode(), edited(book, lambda s: s.parent.remove(s))):
        assert "cannot be counted" in verified(content)["heading"]
    assert "no seal" in verified(edited(book, lambda sheet: sheet.delete_cols(8)))["heading"]


@pytest.mark.parametrize("format", ["xlsx", "json"])
def test_honest_files_of_other_kinds_pass(format):
    odd = review(SMALL["givens"], ["r2c2=4\x00 <r>", "-4r1c3", "=1+1", "r1c4≠3", "_x0041_"])
    for report, is_faultless in (
        (why(SMALL["givens"], "r2c2"), True),
        (review("samples/practice-filled.xlsx"), True),
        (odd, False),
    ):
        write_audit(report, content := io.BytesIO(), format=format)
        kinds = ("open", "passed") if is_faultless else ("amiss",)
        assert verified(content.getvalue())["kind"] in kinds


@pytest.mark.parametrize("format", ["xlsx", "json", "csv"])
def test_a_download_that_is_reviewed_again_keeps_its_mistakes(format):
    found = review(SMALL["givens"], download(SLIPS, format))
    assert "First mistake: Move 1 (r1c3=4) is wrong. You corrected it." in found.summary()


@pytest.mark.parametrize("target", [0, 20, 40])
def test_a_click_is_a_wrong_witness_unless_the_two_cells_share_a_house(target):
    def houses(cell):
        return {("row", cell // 9), ("column", cell % 9), ("box", cell // 27, cell % 9 // 3)}

    names = [f"r{at // 9 + 1}c{at % 9 + 1}" for at in range(81)]
    for witness, digit in enumerate(EASY["givens"]):
        if digit != ".":
            move = f"{names[target]}<>{digit} because {names[witness]}"
            (told,) = call("judge", {"puzzle": EASY, "moves": [move]})["trail"]
            sees = houses(target) & houses(witness)
            assert told["heading"] == ("Forced" if sees else "Wrong witness"), move
