"""A lesson from the pack to the slips, as a teacher has it."""

import io
import os
import re
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from pypdf import PdfReader

from tests.office import recalculated, values
from tests.support import ROOT
from tests.teaching.practice.model import solving
from tests.teaching.workbook.files import filled_workbook
from tests.teaching.workbook.pupils import type_in
from workbench import InputError, Puzzle, mark, mark_class, pack, solve
from workbench.grid import names_of
from workbench.teaching.practice.rules import judge, score, techniques_used
from workbench.teaching.practice.work import Entries, Line
from workbench.teaching.workbook.reader import read_work
from workbench.wording import practice as texts

NAMES = ["Ann Lee", "Ann Lee", "../../etc/x", "李明", "=1+1"]
PAIRS = ROOT / "samples" / "pairs.txt"
SMALL = ["--size", 4, "--seed", 1]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("names.txt").write_text("\n".join(NAMES), "utf-8")


@pytest.fixture(scope="module")
def pairs():
    return pack(NAMES, technique="naked-pair", size=6, seed=1)


def works(files):
    return [read_work(files[name], name) for name in files if name.endswith(".xlsx")]


def pages(content):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(content)).pages]


def test_a_pack_has_its_files_and_no_name_becomes_a_path(run):
    code, out, err = run("pack", "--class", "names.txt", "--into", "a/b", *SMALL)
    assert (code, out) == (
        0,
        f"Wrote a pack for 5 pupils to {Path('a/b')}. Start with {Path('a/b/read-me.pdf')}\n",
    )
    assert "the whole name on worksheet 4 (李明), so write it in" in err
    books = ["1-Ann-Lee", "2-Ann-Lee", "3-etc-x", "4-李明", "5-1-1"]
    assert {each.relative_to("a/b").as_posix() for each in Path("a").rglob("*.*")} == {
        *(
            "read-me.pdf",
            "lesson.html",
            "handout.pdf",
            "worksheets.pdf",
            "answers.pdf",
            "class.csv",
        ),
        *(f"workbooks/{name}.xlsx" for name in books),
    }
    assert [each.pupil for each in mark_class("a/b").marks] == NAMES


def test_the_guide_explains_each_file_and_each_pupil_has_a_page(pairs):
    (guide,) = pages(pairs["read-me.pdf"])
    assert all(name.split("/")[0] in guide for name in pairs.keys() - {"read-me.pdf"})
    sheets = pages(pairs["worksheets.pdf"])
    assert [name in page for name, page in zip(NAMES, sheets, strict=True)] == [1, 1, 1, 0, 1]
    assert "cannot be" in " ".join(pages(pairs["answers.pdf"]))
    assert "cannot be" not in " ".join(sheets)


def test_the_teacher_can_tell_whose_a_page_is_without_the_name(run):
    files = pack(["Li Ming (李明)", "مريم"], size=4, seed=1)
    assert "worksheet 1 (Li Ming (李明)) and 2 (مريم)" in files.notes[-1]
    assert "1. Li Ming (see class.csv) 2. (see class.csv)" in pages(files["read-me.pdf"])[0]
    assert "Li Ming" in pages(files["worksheets.pdf"])[0]
    files.save("a")
    Path("王.xlsx").write_bytes(filled_workbook(replace(works(files)[0], pupil="", seat=None)))
    err = run("mark", "a/workbooks/2-مريم.xlsx", "./王.xlsx", "--feedback", "slips.pdf").err
    titles = re.findall(r"(F?\d)\. Nothing", pages(Path("slips.pdf").read_bytes())[0])
    assert sorted(titles) == ["2", "F2"]
    assert "slip 2 (مريم) and F2 (王.xlsx)" in err


def test_the_answers_name_cells_as_asked():
    (answers,) = pages(pack(["Ann"], size=4, seed=1, names="acba")["answers.pdf"])
    assert re.search(r"\d_\d\d", answers)
    assert not re.search(r"r\dc\d", answers)


def test_progress_counts_the_exercises_and_a_bad_font_comes_first():
    counts = []
    with pytest.raises(InputError, match="cannot be used as a font"):
        pack(NAMES, size=4, font="names.txt", progress=counts.append)
    pack(NAMES[:2], size=4, seed=1, progress=counts.append)
    assert counts == [0, 1, 2]


def test_a_seed_gives_the_same_pack(pairs):
    assert pack(NAMES, technique="naked-pair", size=6, seed=1) == pairs


def test_a_workbook_holds_no_answer_and_no_other_name(pairs):
    """It is made from the position alone, in which every blank has several digits left."""
    name = "workbooks/1-Ann-Lee.xlsx"
    work = read_work(pairs[name], name)
    assert filled_workbook(work) == pairs[name]
    assert [len(marks) > 1 for marks in work.pencil_marks] == [mark == "." for mark in work.givens]
    with zipfile.ZipFile(io.BytesIO(pairs[name])) as archive:
        text = b"".join(map(archive.read, archive.namelist())).decode()
    assert not re.search("李明|Pointing|Group of three", text)
    assert work.givens not in pairs["lesson.html"].decode()


@pytest.mark.parametrize(
    ("technique", "size", "pupils"),
    [
        ("naked-single", 4, 30),
        ("naked-single", 9, 2),
        ("group-of-three", 9, 2),
        ("hidden-single", 6, 4),
        ("naked-pair", 6, 4),
        ("pointing", 6, 4),
        ("claiming", 9, 1),
    ],
)
def test_exercises_are_different_short_and_fair(technique, size, pupils):
    made, reasons = works(pack(["A"] * pupils, technique=technique, size=size, seed=2)), []
    for work in made:
        frames = judge(replace(work, frames=(solving(work),)))
        found = score(frames, work.short)
        assert (found.result, found.wrong, found.missing) == ("solved", 0, 0)
        assert techniques_used(frames) & {technique, "hidden-single"}
        assert all(map(str.__contains__, frames[0].board.left, solve(Puzzle(work.givens))))
        reasons.append(found.right)
    assert len({work.givens for work in made}) == pupils
    assert 1 <= min(reasons) <= max(reasons) <= min(min(reasons) + 3, 25)


def test_beyond_classic_there_are_no_workbooks_and_it_says_so():
    files = pack(["Ann"], technique="skyscraper", size=6, seed=1)
    assert not works(files)
    assert files.notes[0].startswith("There are no practice workbooks: skyscraper")
    assert "There are no practice workbooks" in pages(files["read-me.pdf"])[0]
    assert "Skyscraper: " in " ".join(pages(files["answers.pdf"]))


def test_whole_puzzles_are_an_option():
    (work,) = works(pack(["Ann"], size=4, seed=1, whole=True))
    assert (work.short, work.pencil_marks, work.offered) == (False, (), ("row",))


def test_nothing_is_replaced_without_force(run):
    command = "pack", "--class", "names.txt", "--into", "a", *SMALL
    work = Path("a/workbooks/2-Ann-Lee.xlsx")
    work.parent.mkdir(parents=True)
    work.write_text("someone's work")
    code, _, err = run(*command)
    assert (code, list(Path("a").rglob("*.*"))) == (2, [work])
    assert "--force replaces it" in err
    assert run(*command, "--force").code == 0
    assert Path(f"{work}.bak").read_text() == "someone's work"


def test_a_teachers_puzzles_get_a_workbook_each(run):
    Path("two.txt").write_text(".4.3.1....2.4.3. Mon/day\n1..4.4....4.4..1\n")
    code, out, err = run("practice", "two.txt", "--into", "a", "--frames", 1)
    assert (code, out) == (0, "Wrote 2 workbooks to a\n")
    assert "two.txt:2: This puzzle has more than one solution" in err
    assert mark("a/1-Mon-day.xlsx").puzzle == ".4.3.1....2.4.3."
    assert run("practice", "two.txt", "--into", "a").code == 2


def test_a_teachers_puzzles_make_a_pack(run):
    dealt = "practice", PAIRS, "--class", "names.txt", "--into", "a"
    code, _, err = run(*dealt, "--technique", "x-wing")
    assert (code, Path("a").exists()) == (2, False)
    assert "no place where x-wing" in err
    code, _, err = run(*dealt, "--technique", "naked-pair")
    assert (code, "only 1 puzzle, so some share one" in err) == (0, True)
    assert [(each.blanks, each.note) for each in mark_class("a").marks] == [(1, "not started")] * 5


def test_a_technique_that_small_grids_lack_is_shown_on_a_large_one():
    files = pack(["Ann"], technique="hidden-single", puzzles=[".4.3.1....2.4.3."], whole=True)
    assert "on a 4x4 grid" in pages(files["read-me.pdf"])[0]
    assert "holds 1 to 9 once" in pages(files["handout.pdf"])[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"technique": "x-wing", "size": 4}, "singles finishes every 4x4"),
        ({"technique": "group-of-three", "size": 4}, "teach group-of-three with --size 9"),
        ({"technique": "claiming", "size": 6}, "teach claiming with --size 9"),
        ({"technique": "what-if", "size": 6}, "teach what-if with --size 9"),
        ({"size": 8}, "is 4, 6 or 9"),
        ({"puzzles": []}, "no puzzle"),
        ({"puzzles": [".4.3.1....2.4.3.", PAIRS]}, "of one size"),
        ({"puzzles": ["1..4.4....4.4..1"]}, "puzzle 1 has"),
    ],
)
def test_an_impossible_pack_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        pack(["Ann", "Bo"], **options)


@pytest.mark.slow
def test_every_planted_mistake_is_on_the_slips(run, pairs, tmp_path):
    rows = pack(["Cy"], technique="naked-single", size=6, seed=1)["workbooks/1-Cy.xlsx"]
    careful, careless = (pairs[f"workbooks/{at}-Ann-Lee.xlsx"] for at in (1, 2))
    ann, other, cy = (read_work(each, "") for each in (careful, careless, rows))
    names, right = names_of(cy.shape).cells, solving(cy)
    odd = names[next(at for at, marks in enumerate(other.pencil_marks) if len(marks) > 2)]
    two = names[next(at for at, marks in enumerate(other.pencil_marks) if len(marks) == 2)]
    lines = [Line("", odd, two), Line("", "D7", two), Line("", two, "")]
    first, second, third = list(right.reasons)[:3]
    slips = {**right.reasons, first: "3", second: "D7", third: ""}
    planted = {
        "ann": (careful, replace(ann, frames=(solving(ann),))),
        "other": (careless, replace(other, frames=[Entries(lines={"pair": at}) for at in lines])),
        "cy": (rows, replace(cy, frames=(replace(right, reasons=slips),))),
    }
    typed = [type_in(*case, tmp_path / f"{name}.xlsx") for name, case in planted.items()]
    Path("office").mkdir()
    copies = recalculated(typed, tmp_path / "office")
    shown = [" ".join(map(str, values(copy).values())) for copy in copies]
    assert [texts.CELL_SOLVED in each for each in shown] == [True, False, False]

    assert run("mark", *copies, "--feedback", "slips.pdf").code == 0
    text = " ".join(pages(Path("slips.pdf").read_bytes()))
    cell = {at: names[(int(right.row) - 1) * 6 + at[1]] for at in (first, second, third)}
    remarks = [
        f"{odd} is not a blue 1 of 2 cell",
        "That is a spreadsheet address",
        "Fill in the rest of this line",
        f"{first[0]} in {cell[first]}: a number alone names no cell",
        f"{second[0]} in {cell[second]}: that is a spreadsheet address",
    ]
    assert [each for each in remarks if each not in text or each not in " ".join(shown)] == []
    assert f"Right: {right.reasons[first]} holds {first[0]}" in text
    assert f"Missing: {right.reasons[third]} rules {third[0]} out of {cell[third]}." in text
    assert len(re.findall(r"Right: r\dc\d and r\dc\d take", text)) == 3
    assert re.search(
        "1. Ann Lee Solved.* You used the.* No mistakes.* 2. Ann Lee .* did not use", text
    )


def test_the_marks_tell_the_commonest_mistakes_and_who_is_missing(run, pairs):
    pairs.save("lesson")
    handed_in, slip = Path("lesson/in"), Entries(lines={"pair": Line("", "r1c1", "r1c1")})
    handed_in.mkdir()
    for number, work in zip((10, 2, 3), works(pairs)[1:], strict=False):
        frames = work.frames if number == 3 else (slip, slip)
        (handed_in / f"pupil{number}.xlsx").write_bytes(
            filled_workbook(replace(work, frames=frames))
        )
    code, out, err = run("mark", handed_in, "-o", "marks.xlsx", "--feedback", "slips.pdf")
    assert (code, re.findall(r"pupil(\d+)", out)) == (0, ["2", "3", "10"])
    assert "Not handed in: Ann Lee and =1+1." in err
    book = openpyxl.load_workbook("marks.xlsx")
    assert [row[10] for row in book["Marks"].values][3:] == [None, "not started", None]
    assert [row[1:] for row in book["Mistakes"].values][3:] == [(2, 4, "../../etc/x, Ann Lee")]
    assert list(book["Not handed in"].values)[3:] == [(1, "Ann Lee"), (5, "=1+1")]
    assert "Nothing is typed" in " ".join(pages(Path("slips.pdf").read_bytes()))
    wildcard = sorted(map(str, handed_in.iterdir()))
    assert re.findall(r"pupil(\d+)", run("mark", *wildcard).out) == ["2", "3", "10"]


def test_a_slip_shows_the_right_line_to_a_pupil_who_named_givens(pairs):
    work = works(pairs)[0]
    names = names_of(work.shape).cells
    one, other, *_ = (names[at] for at, mark in enumerate(work.givens) if mark != ".")
    frames = (Entries(lines={"pair": Line("", one, other)}),)
    marked = mark_class({"a.xlsx": filled_workbook(replace(work, frames=frames))})
    (slip,) = pages(marked.slips())
    assert f"{one} or {other} is solved already. Right: r" in slip
    assert (marked.marks[0].wrong, "Well done" in slip) == (0, False)


def test_without_a_list_the_missing_go_by_their_numbers(pairs):
    files = {"a.xlsx": pairs["workbooks/2-Ann-Lee.xlsx"], "3-etc-x.xlsx": b"torn"}
    assert mark_class(files).absent[:2] == [(1, "pupil 1"), (3, "pupil 3")]
    assert [number for number, _ in mark_class(files, NAMES).absent] == [1, 4, 5]
    with pytest.raises(InputError, match="no slip"):
        mark_class({"a.xlsx": b"torn"}).slips()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are always Unicode")
def test_a_name_that_no_file_can_have_is_refused_before_any_is_written(tmp_path):
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = ["pack", "--class", ROOT / "samples/class.txt", "--into", tmp_path / "pack"]
    done = subprocess.run(
        [sys.executable, "-m", "workbench", *command], env=plain, capture_output=True, check=False
    )
    assert (done.returncode, (tmp_path / "pack").exists()) == (2, False)
    assert b"set PYTHONUTF8=1" in done.stderr
