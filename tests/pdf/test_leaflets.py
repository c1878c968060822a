import re
import subprocess
import sys
from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

import workbench
from tests.pdf.paper import pages_of
from tests.support import ROOT
from workbench.books.exercises import Exercise
from workbench.engine import explain
from workbench.grid import Puzzle
from workbench.grid.variants import variant_shape
from workbench.pdf import handout, leaflets, printable_names, worksheets
from workbench.report import Report, scenes
from workbench.report.board import board_of
from workbench.report.handout import drafts
from workbench.report.leaflet import Figure, Heading, Leaflet, Listing, Paragraph
from workbench.report.overlays import on_paper
from workbench.wording.sentences import sentence
from workbench.wording.words import words_of

SMALL = "12..3..2.14.4..1"
ELEVEN_KEY_MOVES = (
    "8.5.....2...9.1...3.........6.7..4..2...5...........6....38.....4....6...9.....7."
)
TWELVE = (
    "......2B53........316B.C.36.7A.52....12.....975.6.7...8.A...8.B...7....3"
    "B....5...2.9...A.7...C.B.238.....A6....34.98.5C.1.95AC........4732......"
)


def audited(name, **options):
    return workbench.audit(ROOT / "samples" / f"{name}.txt", **options)


def texts(content):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(content)).pages]


def figures(report):
    return [each for each in next(drafts(report, "rc")).blocks if isinstance(each, Figure)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("puzzle", "most"), [(SMALL, 1), ("." * 16, 1), (ELEVEN_KEY_MOVES, 2), (TWELVE, 2)]
)
def test_a_classic_solve_fits_its_pages(puzzle, most, paper):
    report = Report(explain(Puzzle(puzzle), "classic", "rows"))
    assert len(texts(handout(report, paper=paper))) <= most


@pytest.mark.parametrize("order", ["rows", "easiest"])
def test_each_move_is_told_once_and_each_key_move_with_its_reason(order):
    report = workbench.audit(ELEVEN_KEY_MOVES, order=order)
    text = " ".join(texts(handout(report)))
    blocks = next(drafts(report, "rc")).blocks
    told = [each.heading for each in blocks if isinstance(each, Figure)][1:-1] + blocks[-1].entries
    numbers = sorted(int(each.split(".")[0]) for each in told)
    assert numbers == [each.number for each in scenes(report.log) if not each.routine]
    keys = [each for each in scenes(report.log) if not (each.routine or each.move.placed)]
    assert keys
    assert all(sentence(words_of(each.shape), each.move.steps) in text for each in keys)


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("pairs", ["exactly one solution", "The solution", "A stroke rules one out"]),
        ("several", ["more than one", "Another solution", "makes it unique"]),
        ("none", ["no solution", "Contradiction"]),
        ("chains", ["A solid arrow"]),
        ("what-if", ["What-if chain Suppose"]),
    ],
)
def test_every_kind_of_solve_is_black_and_within_the_margins(name, phrases):
    content = handout(audited(name, order="easiest"))
    assert all(phrase in " ".join(texts(content)) for phrase in phrases)
    for page in PdfReader(BytesIO(content)).pages:
        operations = page.get_contents().operations
        assert not {name for _, name in operations} & {b"Do", b"rg", b"RG", b"g", b"G"}
        places = [operands[4:] for operands, name in operations if name == b"Tm"]
        assert all(38 < x < 553 and 38 < y < 800 for x, y in places if x or y)


def test_backtracking_is_owned_up_to_and_not_drawn():
    report = audited("pairs", techniques="singles")
    assert "Backtracking was used" in texts(handout(report))[0]
    assert not any("Backtracking" in each.heading for each in figures(report))


def test_clashing_givens_are_framed():
    (figure,) = figures(workbench.audit("1.1............."))
    assert list(figure.board.framed) == [0, 2]


def test_an_open_log_spoils_nothing():
    log = workbench.audit(SMALL, order="easiest").log
    report = Report(replace(log, verdict="open", solutions=(), moves=log.moves[:3]))
    proved = log.moves[1].placed | log.moves[2].placed
    assert [each.board.filled & ~proved for each in figures(report)] == [0] * 4
    assert figures(report)[-1].board.filled == proved
    assert "The solution" not in texts(handout(report))[0]
    assert len(texts(handout(Report(replace(report.log, moves=()))))) == 1


def test_a_move_is_drawn_on_the_grid_before_it():
    report = audited("pairs", order="easiest")
    scene = next(each for each in scenes(report.log) if each.move.technique == "naked-pair")
    shape, givens = scene.shape, scene.shape.mask_of(report.puzzle.givens)
    board = on_paper(scene, givens)
    assert board.removed == scene.move.removed != 0
    assert (board.removed | board.pattern) & ~board.pencilled == 0
    assert len(shape.cells_in(board.pattern)) == 2
    assert board.filled == scene.before.solved ^ givens


def test_a_wrong_answer_is_listed_and_a_label_that_cannot_be_set_is_left_out():
    puzzle = Puzzle(SMALL, label="שלום", key="1234341221434312")
    (text,) = texts(handout(workbench.audit(puzzle)))
    assert ("Wrong cells" in text, "The puzzle Sudoku" in text, "□" in text) == (True, True, False)


def test_a_variant_has_its_rules():
    puzzle = Puzzle("123" + "." * 13, shape=variant_shape(4, ["diagonal"]))
    assert "Dashes mark the diagonals" in texts(handout(workbench.audit(puzzle)))[0]


def test_slips_share_pages_but_are_not_split():
    figure = Figure(board_of(Puzzle(SMALL)), "Mistake", ["Look again."])
    slips = [Leaflet(f"Pupil {at}", [figure, Paragraph("Done.", "End:")]) for at in range(7)]
    pages = texts(leaflets(slips, slips=True))
    assert 1 < len(pages) < len(texts(leaflets(slips))) == 7
    assert all(page.count("Pupil") == page.count("End: Done.") for page in pages)


def test_long_text_runs_on_and_loses_nothing():
    entries = [f"entry{at}" for at in range(400)]
    figure = Figure(board_of(Puzzle(SMALL)), "Long", ["word " * 3000])
    blocks = [Paragraph("x" * 900, "lead " * 40), figure, Listing(entries), Heading("数 end")]
    text = " ".join(texts(leaflets([Leaflet("Title", blocks)])))
    assert sorted(re.findall(r"entry\d+", text)) == sorted(entries)
    assert (text.count("x"), text.count("word"), text.count("lead")) == (900, 3000, 40)
    assert "□ end" in text
    assert printable_names(["Zoë Ольга", "数", "שלום", "Li (李)", ""]) == [
        "Zoë Ольга",
        "",
        "",
        "Li",
        "",
    ]


def test_a_name_is_on_its_own_page():
    run = [Exercise(Puzzle(SMALL), pupil=name) for name in ("Ольга", "Zoë", "Zoë", "שלום")]
    pages = pages_of(worksheets(run, answers=False))
    assert [page.text.split("Date")[0] for page in pages] == [
        f"Sudoku Name {name}" for name in ("Ольга ", "Zoë ", "Zoë ", "")
    ]


def test_no_part_that_a_browser_lacks_is_needed():
    script = f"""
import io, sys, types
sys.modules["PIL"] = sys.modules["PIL.Image"] = types.ModuleType("PIL")
sys.modules["PIL"].Image = None
sys.modules["reportlab.platypus"] = sys.modules["reportlab.graphics"] = None
sys.addaudithook(lambda event, args: event == "open" and "lab/fonts" in str(args[0]) and 1 / 0)
import workbench as w
w.write_audit(w.audit("{SMALL}"), io.BytesIO(), format="pdf")
w.write_worksheets("{SMALL}", io.BytesIO(), technique="naked-single")
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_a_persons_solve_has_its_mistakes_apart_and_supplied_moves_marked():
    path = ROOT / "samples" / "pairs.txt"
    text = " ".join(texts(handout(workbench.review(path, "r5c3=3; r1c2=7; r1c4=5; <b>数"))))
    mistakes, moves = text.split("Mistakes")[1].split("The moves")
    assert "Your line 2, r1c2=7 (wrong):" in mistakes
    assert "Your line 4, <b>□ (unreadable):" in mistakes
    assert all(each in moves for each in ("(your line 1)", "(supplied)", "(your line 3)"))
    assert "The solution" not in text
