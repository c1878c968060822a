"""Each file is held to the puzzle that was set, and each file and pupil is accounted for."""

import io
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import openpyxl
import pytest
from pypdf import PdfReader

from tests.support import ROOT
from tests.teaching.practice.model import solving, worked
from tests.teaching.workbook.files import filled_workbook
from tests.teaching.workbook.pupils import named
from workbench import (
    InputError,
    Puzzle,
    audit,
    mark,
    mark_all,
    mark_class,
    pack,
    read,
    review,
    solve,
    write_audit,
    write_practice,
)
from workbench.grid import SHAPES
from workbench.teaching.practice.work import Entries, Line, Work
from workbench.teaching.workbook.reader import read_work

NAMES = ["Ann Lee", "Bo", "Cy", "Bo"]
FILES = ["1-Ann-Lee.xlsx", "2-Bo.xlsx", "3-Cy.xlsx", "4-Bo.xlsx"]
ELSEWHERE = ROOT / "samples" / "practice-filled.xlsx"
SMALL = "12..3..2.14.4..1"


@pytest.fixture(scope="module")
def made():
    """A pack as release 1.1 wrote it: its workbooks have no record of their givens."""
    files = pack(NAMES, size=4, seed=1)
    blank = [replace(read_work(files[f"workbooks/{n}"], n), set_givens="") for n in FILES]
    files |= {f"workbooks/{n}": filled_workbook(w) for n, w in zip(FILES, blank, strict=True)}
    return files, [replace(work, frames=(solving(work),)) for work in blank]


@pytest.fixture
def done(made, tmp_path, monkeypatch):
    """Each pupil's finished work. The first three have handed it in."""
    monkeypatch.chdir(tmp_path)
    files, works = made
    files.save("pack")
    for name, work in zip(FILES[:3], works, strict=False):
        put(f"pack/handed-in/{name}", work)
    return works


def put(path, work):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(filled_workbook(work))


def results(marked):
    return [(each.pupil, each.result) for each in marked.marks]


def slip_of(work):
    slips = mark_class({"a.xlsx": filled_workbook(work)}).slips()
    return " ".join(PdfReader(io.BytesIO(slips)).pages[0].extract_text().split())


def with_given(work, cell, digit):
    return replace(work, givens=work.givens[:cell] + digit + work.givens[cell + 1 :])


WAYS = {
    "pack": lambda: "pack",
    "handed-in": lambda: "pack/handed-in",
    "both folders": lambda: ["pack/workbooks", "pack/handed-in"],
    "single files": lambda: sorted(Path("pack/handed-in").iterdir()),
    "twice": lambda: ["pack", "pack/handed-in"],
    "zip": lambda: shutil.make_archive("all", "zip", "pack"),
    "zip and pack": lambda: [shutil.make_archive("all", "zip", ".", "pack"), "pack"],
    "contents": lambda: {str(path): path.read_bytes() for path in Path("pack").rglob("*.*")},
}


@pytest.mark.parametrize("names", [None, ["Bo", "Cy", "Lee, Ann", "Bo"]], ids=["alone", "listed"])
@pytest.mark.parametrize("way", WAYS)
def test_a_pack_is_marked_alike_however_it_is_named(done, way, names):
    put("pack/handed-in/3-Cy.xlsx", replace(done[0], pupil="Cy"))  # Ann's, with the name changed.
    marked = mark_class(WAYS[way](), names)
    expected = [("Ann Lee", "solved"), ("Bo", "solved"), ("Cy", "other puzzle")]
    assert (sorted(results(marked)), [name for _, name in marked.absent]) == (expected, ["Bo"])
    assert not marked.warnings


@pytest.mark.parametrize("seed", range(12))
def test_solved_does_not_outlast_one_spoilt_thing(done, seed):
    rng = Random(seed)
    at = rng.randrange(3)
    work, path = done[at], Path("pack/handed-in", FILES[at])
    blank = rng.choice([cell for cell, mark in enumerate(work.givens) if mark == "."])
    given = rng.choice([cell for cell, mark in enumerate(work.givens) if mark != "."])
    (frame,) = work.frames
    spoilt = [
        with_given(work, blank, solve(Puzzle(work.givens))[blank]),
        with_given(work, given, rng.choice(sorted(set(".1234") - {work.givens[given]}))),
        replace(done[(at + 1) % 3], pupil=work.pupil, seat=work.seat),
        replace(worked(Puzzle(SMALL)), pupil=work.pupil),
        replace(work, frames=(replace(frame, reasons=dict.fromkeys(frame.reasons, "r9c9")),)),
        replace(work, pencil_marks=tuple(left[:2] for left in work.pencil_marks)),
    ][seed % 6]
    assert mark(path).result == "solved"
    put(path, spoilt)
    assert mark(path).result == ("unfinished" if seed % 6 == 4 else "other puzzle")
    assert [each.result == "solved" for each in mark_all("pack")] == [n != at for n in range(3)]


@pytest.mark.parametrize("seed", range(4))
def test_a_lone_workbook_knows_the_puzzle_that_it_set(seed):
    write_practice(SMALL, content := io.BytesIO())
    work = replace(worked(Puzzle(SMALL)), set_givens=read_work(content.getvalue(), "").set_givens)
    assert mark(filled_workbook(work)).result == "solved"
    book = openpyxl.load_workbook(io.BytesIO(filled_workbook(work)))
    cell = Random(seed).randrange(16)
    typed = None if SMALL[cell] != "." else int(solve(Puzzle(SMALL))[cell])
    named(book, "Givens")[cell // 4][cell % 4].value = typed
    book.save(content := io.BytesIO())
    assert mark(content.getvalue()).row()[2:5] == ["other puzzle", "", ""]


def test_a_template_filled_with_answers_is_not_solved():
    work = Work(SHAPES[4], solve(Puzzle(SMALL)), (Entries(),))
    assert mark(filled_workbook(work)).result == "other puzzle"
    assert "not have the puzzle that you were set" in slip_of(work)


def test_work_done_in_the_originals_is_held_to_the_worksheets(done):
    shutil.rmtree("pack/workbooks")
    Path("pack/handed-in").rename("pack/workbooks")
    put("pack/workbooks/3-Cy.xlsx", replace(done[0], pupil="Cy", seat=done[2].seat))
    assert [each.result for each in mark_all("pack")] == ["solved", "solved", "other puzzle"]


def test_away_from_its_pack_a_file_from_elsewhere_stands_out(done):
    Path("pack/handed-in").rename("mail")
    shutil.copy(ELSEWHERE, "mail/2-Bo.xlsx")
    for names in (None, NAMES, ["Di", "Ed"]):
        assert [each.result for each in mark_class("mail", names).marks][1] == "other puzzle"


def test_uploads_beside_a_pack_are_held_to_it_and_known_by_their_puzzles(done):
    nickname = replace(done[3], pupil="Bobby", seat=None)
    files = {"a.xlsx": filled_workbook(nickname), "b.xlsx": ELSEWHERE.read_bytes()}
    files["pack.zip"] = Path(shutil.make_archive("all", "zip", "pack")).read_bytes()
    marked = mark_class(files)
    assert results(marked)[:2] == [("Bobby", "solved"), ("Worked example", "other puzzle")]
    assert marked.absent == []


@pytest.mark.parametrize(
    ("givens", "result"),
    [("1.2.3..2.14.4..1", "other puzzle"), (".4.3.1....2.4.3.", "unfinished")],
    ids=["miscopied", "a second puzzle"],
)
def test_templates_are_held_to_the_puzzle_that_most_have(givens, result):
    typed = {"a": SMALL, "b": SMALL, "c": givens}
    files = {n: filled_workbook(Work(SHAPES[4], typed[n], (Entries("1"),), n)) for n in typed}
    odd = mark_class(files).marks[2]
    assert (odd.result, odd.note) == (result, "not the puzzle that most of the files have")


def test_nothing_is_dropped_in_silence(done):
    put("pack/handed-in/1-Ann-Lee (1).xlsx", done[0])
    put("pack/handed-in/first try/bo.xlsx", replace(done[1], frames=(Entries("1"),)))
    put("pack/workbooks/4-Bo.xlsx", done[3])
    Path("pack/handed-in/photo.png").write_bytes(b"?")
    Path("pack/marks.xlsx").write_bytes(mark_class(ELSEWHERE).table())
    marked = mark_class("pack")
    assert (results(marked), marked.absent) == ([(name, "solved") for name in NAMES], [])
    told = ["(1).xlsx is not counted: it is a copy", "bo.xlsx", "photo.png", "marks.xlsx", ": 3."]
    assert [text in note for text, note in zip(told, marked.notes, strict=True)] == [True] * 5
    sheet = openpyxl.load_workbook(io.BytesIO(marked.table()))["Notes"]
    assert [note for (note,) in sheet.values][3:] == marked.notes


def test_two_pupils_without_names_who_typed_the_same_both_count():
    work = replace(worked(Puzzle(SMALL)), pupil="")
    files = {"a.xlsx": filled_workbook(work), "b.xlsx": filled_workbook(work, "letter")}
    marked = mark_class(files | {"a (1).xlsx": files["a.xlsx"]})
    assert [each.file for each in marked.marks] == ["a.xlsx", "b.xlsx"]


@pytest.mark.parametrize(
    ("names", "absent", "warning"),
    [
        (["Cy", "Bo", "Bo", "ann lee"], [(3, "Bo")], ""),
        (["Di", "Cy", "Bo", "Ann Lee", "Bo"], [(1, "Di"), (5, "Bo")], ""),
        (["Ann Lee", "Bo", "Di"], [(3, "Di")], "Not in the class list: Cy."),
        (["Di", "Ed", "Flo", "Gus"], [(4, "pupil 4")], "The class list may be another class's."),
    ],
    ids=["another order", "a new pupil", "one who left", "another class"],
)
def test_pupils_are_matched_by_who_they_are(done, names, absent, warning):
    Path("pack/handed-in").rename("mail")
    marked = mark_class("mail", names)
    assert marked.absent == absent
    assert [each[: len(warning)] for each in marked.warnings] == [warning] * bool(warning)


def test_a_sorted_class_list_and_a_nickname_change_nothing(done):
    head, *rows = Path("pack/class.csv").read_text("utf-8").splitlines()
    Path("pack/class.csv").write_text("\n".join([head, *reversed(rows)]), "utf-8")
    put("late.xlsx", replace(done[3], pupil="Bobby"))
    marked = mark_class(["pack", "late.xlsx"], NAMES[::-1])
    assert ({each.result for each in marked.marks}, marked.absent) == ({"solved"}, [])


def test_each_pack_has_its_own_absent(done, run):
    second = pack(NAMES, size=4, seed=2)
    second["handed-in/cy.xlsx"] = second["workbooks/3-Cy.xlsx"]
    second.save("next")
    code, out, err = run("mark", "pack", "next")
    assert (code, len(out.splitlines())) == (0, 5)
    assert "Not handed in: Bo (pack), Ann Lee (next), Bo (next) and Bo (next)." in err


@pytest.mark.parametrize("way", ["pack", "handed-in", "zip", "contents"])
def test_a_zip_that_is_handed_in_is_opened(done, way):
    put("mail/bo.xlsx", done[3])
    put("mail/cy.xlsx", replace(done[0], pupil="Cy"))
    shutil.make_archive("pack/handed-in/late", "zip", "mail")
    marked = mark_class(WAYS[way]())
    expected = [(name, "solved") for name in NAMES] + [("Cy", "other puzzle")]
    assert (sorted(results(marked)), marked.absent) == (sorted(expected), [])


def test_a_pupils_own_file_counts_before_a_copy_under_another_name(done):
    put("pack/handed-in/2-Bo.xlsx", done[0])
    assert [Path(each.file).name for each in mark_all("pack")] == [FILES[0], FILES[2]]


def test_the_pack_names_a_pupil_who_left_no_name(done):
    put("pack/handed-in/work.xlsx", replace(done[3], pupil=""))
    assert results(mark_class("pack"))[3] == ("Bo", "solved")


@pytest.mark.parametrize(
    ("files", "told"),
    [
        (FILES[:2], [("solved", False), ("other puzzle", True)]),
        ([FILES[0], "b.xlsx"], [("solved", False), ("solved", True)]),
        (["a.xlsx", "b.xlsx"], [("solved", True), ("solved", True)]),
    ],
    ids=["both numbered", "one renamed", "both renamed"],
)
def test_away_from_its_pack_a_borrowed_workbook_shows(done, files, told):
    contents = map(filled_workbook, [done[0], replace(done[0], pupil="Bo")])
    marks = mark_class(dict(zip(files, contents, strict=True))).marks
    assert [(each.result, bool(each.note)) for each in marks] == told


def test_one_name_in_common_does_not_make_a_list_the_packs(done):
    for name in FILES[:2]:
        Path("pack/handed-in", name).unlink()
    marked = mark_class("pack", ["Cy", "Di", "Ed"])
    assert [name for _, name in marked.absent] == ["Ann Lee", "Bo", "Bo"]
    assert "may be another class's" in marked.warnings[0]


def test_the_originals_of_a_new_pack_tell_what_was_set(tmp_path):
    files = pack(NAMES[:2], size=4, seed=1)
    first = read_work(files[f"workbooks/{FILES[0]}"], "")
    del files["worksheets.pdf"]
    files["handed-in/bo.xlsx"] = filled_workbook(replace(first, pupil="Bo"))
    files.save(tmp_path)
    assert results(mark_class(tmp_path / "handed-in")) == [("Bo", "other puzzle")]


def exercise(givens, kind, line, technique, marks=()):
    shape, frames = Puzzle(givens).shape, (Entries(lines={kind: line}),)
    return Work(shape, givens, frames, "Ann", "rc", marks, (kind,), technique, short=True)


def test_a_slip_says_why_a_pair_was_idle():
    marks = ("", "", "34", "34", *["34", "34", "12", "12"], *[""] * 8)
    work = exercise("12" + "." * 14, "pair", Line("", "r1c3", "r1c4"), "naked-pair", marks)
    text = slip_of(replace(work, short=False))
    assert "a true pair, but it removes nothing: no other cell of row 1 or box 2" in text
    assert ("No mistakes" in text, "did not use" in text) == (False, False)


@pytest.mark.parametrize(
    ("house", "told"),
    [
        ("Top right box", "What you got right: In box 2 the 4 can only go in r1c6"),
        ("the one by the window", 'You got this much right: "4" and "row 1, column 6".'),
        ("box 1", 'You got this much right: "4" and "row 1, column 6".'),
    ],
)
def test_a_slip_gives_credit_for_the_digit_and_the_cell(house, told):
    givens = "5.3.2..245...51..2..2.152.645..452.."
    line = Line("4", house, "row 1, column 6")
    text = slip_of(exercise(givens, "single", line, "hidden-single"))
    assert (told in text, "did not use" in text) == (True, False)


def test_a_slip_does_not_urge_a_pupil_on_in_a_puzzle_without_a_solution():
    text = slip_of(Work(SHAPES[4], "11" + "." * 14, (Entries("4"),)))
    assert ("has no solution" in text, "Keep going" in text) == (True, False)


def test_no_slip_and_no_sheet_of_marks_advises_a_command():
    puzzle, reviewed, audited = (ROOT / "samples" / "pairs.txt"), io.BytesIO(), io.BytesIO()
    solution, givens = solve(puzzle), read(puzzle)[0].givens
    blanks = [cell for cell in range(81) if givens[cell] == "."]
    wrong = [f"r{cell // 9 + 1}c{cell % 9 + 1}<>{solution[cell]}" for cell in blanks[:8]]
    found = review(puzzle, "\n".join(wrong))
    assert any("`workbench why" in str(each) for each in found.moves())
    write_audit(found, reviewed, format="xlsx")
    write_audit(audit(SMALL), audited, format="xlsx")
    marked = mark_class({"a.xlsx": reviewed.getvalue(), "b.xlsx": audited.getvalue()})
    assert "`workbench verify`" in marked.marks[1].note
    slips = " ".join(page.extract_text() for page in PdfReader(io.BytesIO(marked.slips())).pages)
    sheet = str(list(openpyxl.load_workbook(io.BytesIO(marked.table()))["Marks"].values))
    assert "You typed" in slips
    assert "this is an audit workbook" in sheet
    assert "`" not in slips + sheet


def test_one_of_a_packs_own_files_is_refused_by_itself(done):
    with pytest.raises(InputError, match=r"class\.csv: this is not a practice workbook"):
        mark("pack/class.csv")
