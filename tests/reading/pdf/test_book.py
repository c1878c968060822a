"""Grids in PDF files: our own worksheets, and pages as other programs draw them."""

import io
import random
import sys
import zlib
from itertools import product

import pypdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from tests.reading.samples import FOUR, JIGSAW, KEY, SIX, WRONG, P, Q, drawn, patterned, told
from tests.support import random_puzzle
from workbench.books.exercises import Exercise
from workbench.grid import Puzzle
from workbench.grid.variants import rules_of, variant_shape
from workbench.pdf import worksheets
from workbench.reading import limits, own_names, read
from workbench.search import solutions
from workbench.wording import worksheets as say

STYLES = ["lines", "bars", "cells", "one path", "boxes only", "frame only", "tiles", "no lines"]


def grid(canvas, givens, left=60, top=700, pitch=24, style="lines", caption="", digit=0.6):
    shape = Puzzle(givens).shape
    size, side = shape.size, shape.size * pitch
    canvas.saveState()
    canvas.translate(left, top - side)
    canvas.drawString(0, side + 8, caption)
    for at, (turn, box) in product(range(size + 1), enumerate((shape.box_columns, shape.box_rows))):
        width = 0.5 if at % box else 2
        x, y, across, up = (0, at * pitch, side, 0) if turn else (at * pitch, 0, 0, side)
        if style == "bars":
            canvas.rect(x - width / 2, y - width / 2, across + width, up + width, 0, 1)
        elif at % {"lines": 1, "boxes only": box, "frame only": size}.get(style, 99) == 0:
            canvas.setLineWidth(width)
            canvas.lines([(x, y, x + across, y + up)] * (style in STYLES[:6]))
    if style == "one path":
        canvas.grid(*[[at * pitch for at in range(size + 1)]] * 2)
    if style == "tiles":
        canvas.rect(0, 0, side, side, 0, 1)
    canvas.setFont("Helvetica", digit * pitch)
    for at, mark in enumerate(givens):
        x, y = at % size * pitch, side - (at // size + 1) * pitch
        if style in ("cells", "tiles"):
            canvas.setFillGray(1)
            canvas.rect(x + 0.4, y + 0.4, pitch - 0.8, pitch - 0.8, style == "cells", 1)
            canvas.setFillGray(0)
        if mark != ".":
            canvas.drawCentredString(x + pitch / 2, y + 0.3 * pitch, str(int(mark, 17)))
    canvas.restoreState()


def pdf(*pages, **options):
    stream = io.BytesIO()
    canvas = Canvas(stream, invariant=True, **options)
    for draw in pages:
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return stream.getvalue()


def page(*parts):
    return lambda canvas: [part(canvas) for part in parts]


def a(givens, **how):
    return lambda canvas: grid(canvas, givens, **how)


def text(words, x=60, y=790):
    return lambda canvas: canvas.drawString(x, y, words)


def items(*pages, **options):
    return list(read(pdf(*pages, **options), name="f"))


def exercise(puzzle):
    return Exercise(puzzle, solutions(puzzle)[0], "easy")


@pytest.mark.parametrize(
    "layout",
    [
        *({"per_page": n, "paper": paper} for n, paper in product((1, 2, 4, 6), ("a4", "letter"))),
        {"large_print": True},
        {"rules": True, "numbers": True, "pencil_marks": True, "lines": 2, "name_line": False},
    ],
)
def test_worksheets_read_back(layout):
    shapes = [variant_shape(9, ["diagonal"]), variant_shape(9, ["windoku"], JIGSAW)]
    puzzles = [*map(Puzzle, (P, FOUR, SIX, P, *map(patterned, (8, 12, 16))))]
    sheets = [*map(exercise, puzzles), *(Exercise(Puzzle(P, shape=s), KEY) for s in shapes)]
    found = list(read(worksheets(sheets, title="Diagonal sudoku answers", **layout)))
    assert [(each.givens, each.key, each.shape, each.entries) for each in found] == [
        (each.puzzle.givens, each.solution, each.puzzle.shape, "") for each in sheets
    ]


def test_a_worksheet_keeps_labels_places_entries_and_faults():
    played = Puzzle(P, "Monday 7", entries=".." + KEY[2] + "." * 78)
    sheets = [exercise(played), Exercise(Puzzle("55" + P[2:]), fault="no solution")]
    first, second = read(worksheets(sheets), name="f")
    assert (first.label, first.entries, first.key) == ("1. Monday 7 Easy", played.entries, KEY)
    assert (second.source, second.key) == ("f:page 1, grid 2", "")


def test_the_headings_are_those_that_are_printed():
    assert (own_names.ANSWERS, own_names.WORKINGS) == (say.ANSWERS, say.WORKINGS)
    assert told(items(a(P), page(text(say.WORKINGS), a(Q)), a(Q))) == "P"


@pytest.mark.parametrize("style", STYLES)
def test_each_way_to_draw_a_grid(style):
    for givens in (P, SIX, patterned(16)):
        assert told(items(a(givens, style=style))) == told([Puzzle(givens)])


@settings(max_examples=30)
@given(st.integers(0, 99), st.sampled_from(STYLES[:4]), st.integers(10, 28), st.floats(0.3, 0.7))
def test_ruled_grids_read_back_at_any_scale(seed, style, pitch, digit):
    grids = [random_puzzle(random.Random(seed), size).givens for size in (9, 6, 4)]
    places = [(20, 800), (310, 803), (20, 400)]
    how = {"pitch": pitch, "style": style, "digit": digit}
    drawings = [a(g, left=x, top=y, **how) for g, (x, y) in zip(grids, places, strict=True)]
    assert [each.givens for each in items(page(*drawings))] == grids


def test_keys_go_by_their_numbers_on_answer_pages():
    first, second = items(
        page(a(P, caption="Puzzle 1"), a(P, left=320, caption="Puzzle 2"), text("Page 1", y=30)),
        page(text("Solutions"), a(WRONG, caption="Puzzle 1", pitch=12)),
        a(KEY, caption="Puzzle 2"),
    )
    assert (first.label, first.key, second.key) == ("Puzzle 1", WRONG, KEY)
    assert (second.source, second.key_source) == ("f:page 1, grid 2", "f:page 3, grid 1")


def test_a_caption_may_stand_below():
    assert items(page(a(P), text("No. 4", y=470)))[0].label == "No. 4"


def test_a_turned_page_and_a_form():
    def in_form(canvas):
        canvas.beginForm("grid")
        grid(canvas, P)
        canvas.endForm()
        canvas.setPageRotation(90)
        canvas.transform(0, 0.5, -0.5, 0, 500, 0)
        canvas.doForm("grid")

    assert told(items(in_form)) == "P"


@pytest.mark.parametrize("lines", [[f"Monday {P}"], drawn(P, " ").splitlines()])
def test_printed_text(lines):
    parts = [text(line, 9, 700 - 14 * at) for at, line in enumerate(lines)]
    assert told(items(page(*parts))) == "P"


def test_digits_in_white_are_not_there():
    assert told(items(page(a(P), lambda canvas: canvas.setFillGray(1), a(KEY)))) == "P"


def diagonals(canvas):
    canvas.lines([(60, 700, 276, 484), (60, 484, 276, 700)])


def circles(canvas):
    for x in (120, 144):
        canvas.circle(x, 688, 9)


def cage_sum(canvas):
    canvas.setFontSize(5)
    canvas.drawString(110, 694, "17")


@pytest.mark.parametrize(
    ("pages", "rules"),
    [
        ([page(a(P), diagonals)], ("diagonal",)),
        ([page(a(P), *[lambda canvas: canvas.roundRect(58, 482, 220, 220, 5)] * 2)], ()),
        ([page(a(P), text("Windoku"))], ("windoku",)),
        ([text("Diagonal Sudoku, volume 2"), a(P)], ("diagonal",)),
    ],
)
def test_a_variant_is_read_with_its_rule(pages, rules):
    assert rules_of(items(*pages)[0].shape) == rules


def scan(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (9, 9))), 50, 400, 300, 300)


def guessed(canvas):
    canvas.addLiteral("3 Tr")
    grid(canvas, P, style="no lines")


def outlines(canvas):
    grid(canvas, "." * 81)
    for at in range(9):
        canvas.circle(72 + 24 * at, 688, 5)


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (scan, "a scan"),
        (page(scan, guessed), "a scan"),
        (outlines, "are not text"),
        (a(Q, style="no lines"), "not a whole grid"),
        (page(a(P), text("l", 118, 683)), 'character "l" at r1c3'),
        (page(a(P), circles), "shapes that are drawn"),
        (page(a(P), cage_sum), '"killer"'),
        (page(a(P), text("Thermo Sudoku")), '"thermometers"'),
        (text("Dear reader"), "no puzzle found"),
    ],
)
def test_what_is_not_understood_is_refused(draw, cause):
    (item,) = items(draw)
    assert cause in item.cause


def test_a_scanned_page_among_others_keeps_its_place():
    assert told(found := items(scan, a(P), scan, a(Q))) == "P ! Q"
    assert found[1].source == "f:page 3"


def test_a_password_and_a_range_are_named():
    assert "password" in items(a(P), encrypt="secret")[0].cause
    assert "is a PDF" in next(read(pdf(a(P)), cells="A1:I9")).cause


@pytest.mark.parametrize("limit", ["PAGES", "PAGE_BYTES", "PAGE_MARKS", "PDF_MARKS"])
def test_limits(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    (item,) = items(a(P), a(Q))
    assert "limit" in item.cause


def test_a_page_that_unpacks_to_too_much_is_not_parsed():
    writer, stream = pypdf.PdfWriter(io.BytesIO(pdf(a(P)))), io.BytesIO()
    content = writer.pages[0]["/Contents"]
    content[pypdf.generic.NameObject("/Filter")] = pypdf.generic.NameObject("/FlateDecode")
    content._data = zlib.compress(b"0 0 9 9 re f\n" * 400_000)
    writer.write(stream)
    assert "page 1 is larger than the limit" in next(read(stream.getvalue())).cause


def test_a_damaged_font_loses_no_digit_in_silence():
    writer, stream = pypdf.PdfWriter(io.BytesIO(worksheets([Exercise(Puzzle(P))]))), io.BytesIO()
    for font in writer.pages[0]["/Resources"]["/Font"].values():
        if "/FontDescriptor" in font.get_object():
            shapes = font["/FontDescriptor"]["/FontFile2"]
            shapes._data = shapes._data[:-40]
    writer.write(stream)
    assert "damaged" in next(read(stream.getvalue())).cause


def test_without_the_library_the_installed_workbench_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "workbench.reading.sources.pdf.pages", raising=False)
    monkeypatch.setitem(sys.modules, "pypdfium2", None)
    assert "needs the installed workbench" in items(a(P))[0].cause


@settings(max_examples=60)
@given(st.floats(0.01, 0.999), st.integers(1, 255))
def test_a_damaged_pdf_is_read_or_refused(share, flip):
    data = bytearray(pdf(a(P)))
    data[int(share * len(data))] ^= flip
    assert told(read(bytes(data))) in ("P", "!")


def turned(angle, *parts):
    def draw(canvas):
        canvas.saveState()
        canvas.translate(300, 420)
        canvas.rotate(angle)
        canvas.translate(-300, -420)
        page(*parts)(canvas)
        canvas.restoreState()

    return draw


@pytest.mark.parametrize("angle", [90, 180, 270])
@pytest.mark.parametrize("givens", [P, patterned(16)], ids=["9x9", "16x16"])
def test_a_grid_is_read_the_way_up_that_its_digits_are(angle, givens):
    (found,) = items(turned(angle, a(givens, caption="No. 12")))
    assert (found.givens, found.label) == (givens, "No. 12")


def test_an_answer_may_be_upside_down_under_its_puzzle():
    (found,) = items(page(a(P), turned(180, a(WRONG, pitch=10, caption="Solution"))))
    assert (found.givens, found.key) == (P, WRONG)
    assert found.key_source == "f:page 1, grid 2"


def test_small_dots_between_cells_may_be_a_rule():
    (found,) = items(page(a(P), lambda canvas: canvas.circle(108, 688, 2.5, 1, 1)))
    assert "shapes that are drawn" in found.cause
