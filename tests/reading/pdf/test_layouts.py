"""Large type, page breaks and captions: each digit and each label stays with its grid."""

import io

import pypdf
import pytest
from reportlab.platypus import Flowable, Paragraph, SimpleDocTemplate, Spacer, Table

import workbench
from tests.reading.pdf.test_book import a, grid, items, page, pdf, text
from tests.reading.samples import FOUR, SIX, P, Q, told
from workbench.grid.variants import rules_of
from workbench.pdf import handout
from workbench.reading import own_names, read
from workbench.wording import handout as say

OPEN_ENDED = P[:72] + "." * 9


def stretched(*parts):
    return page(lambda canvas: canvas.scale(1, 1.6), *parts)


def large(givens, font, style):
    """Digits that nearly fill the width of their tall cells."""
    size = round(len(givens) ** 0.5)

    def draw(canvas):
        canvas.saveState()
        stretched(a("." * len(givens), top=480, pitch=40, style=style))(canvas)
        canvas.restoreState()
        canvas.setFont(font, 38 / canvas.stringWidth("8", font, 1))
        for at, mark in enumerate(givens):
            x, y = 80 + at % size * 40, 712 - at // size * 64
            canvas.drawCentredString(x, y, mark.strip("."))

    return draw


@pytest.mark.parametrize("style", ["lines", "cells", "boxes only", "frame only"])
@pytest.mark.parametrize("font", ["Helvetica-Bold", "Times-Roman", "Courier"])
def test_a_digit_belongs_to_the_cell_that_holds_its_centre(font, style):
    found = items(large(P, font, style), large(SIX, font, style))
    assert [each.givens for each in found] == [P, SIX]


def last_row(canvas):
    canvas.setFont("Helvetica", 0.6 * 24)
    canvas.drawCentredString(72 + 24 * 4, 800, "8")


def test_a_grid_whose_last_row_is_on_the_next_page_is_refused():
    cut, whole = items(a(OPEN_ENDED, top=240), page(last_row, a(Q)))
    assert "runs on to another page" in cut.cause
    assert (cut.source, whole.givens) == ("f:page 1, grid 1", Q)


@pytest.mark.parametrize(
    "style", [[("GRID", (0, 0), (-1, -1), 1, "black")], []], ids=["ruled", "bare"]
)
@pytest.mark.parametrize("rows", range(1, 9))
def test_a_grid_that_a_page_break_cuts_is_refused_among_whole_ones(rows, style):
    cells = [[mark.strip(".") for mark in P[at : at + 9]] for at in range(0, 81, 9)]
    story = [Drawn(), Spacer(1, 465 - 24 * rows), Table(cells, 24, 24, style)]
    SimpleDocTemplate(stream := io.BytesIO()).build(story)
    assert told(read(stream.getvalue())) == "P !"


def test_an_empty_last_row_is_no_fault():
    found = items(a(OPEN_ENDED, top=240), page(text("2", 168, 810), a(Q, top=790)))
    assert [each.givens for each in found] == [OPEN_ENDED, Q]


@pytest.mark.parametrize("place", [{"top": 195}, {"left": 400}], ids=["foot", "side"])
def test_a_grid_that_runs_off_the_paper_is_refused(place):
    (item,) = items(a(P, **place))
    assert "off the paper" in item.cause


@pytest.mark.parametrize("title", ["", "Harbour News", "Week 12"])
@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize("drop", [-10, 116, 135], ids=["above", "below", "far below"])
def test_captions_go_to_their_grids(drop, columns, title):
    places = [(60 + 120 * column, top) for top in (760, 600) for column in range(columns)]
    labels = [f"No. {at + 1}: Gentle" for at in range(len(places))]
    parts = [text(title, 130, 790)]
    for label, (x, y) in zip(labels, places, strict=True):
        parts += [a(FOUR, left=x, top=y), text(label, x, y - drop)]
    assert [each.label for each in items(page(*parts))] == labels


class Drawn(Flowable):
    def wrap(self, *_):
        return 216, 216

    def draw(self):
        grid(self.canv, P, left=0, top=216)


@pytest.mark.parametrize("height", [640, 660, 680, 700])
@pytest.mark.parametrize("order", [1, -1], ids=["above", "below"])
def test_a_page_break_may_part_a_caption_from_its_grid(order, height):
    labels, stream = [f"Puzzle {number}" for number in range(1, 7)], io.BytesIO()
    story = [each for it in labels for each in [Paragraph(it), Spacer(1, 6), Drawn()][::order]]
    SimpleDocTemplate(stream, pagesize=(595, height - 20)).build(story)
    assert [each.label for each in read(stream.getvalue())] == labels


@pytest.mark.parametrize(
    ("first", "rules"),
    [
        (page(text("Diagonal Sudoku"), a(P, caption="Puzzle 1")), ("diagonal",)),
        (a(P, caption="Diagonal Sudoku"), ("diagonal",)),
        (a(P, caption="Puzzle 1: Diagonal Sudoku"), ()),
    ],
    ids=["title", "title on the grid", "one puzzle's caption"],
)
def test_the_rule_of_a_title_holds_for_later_pages(first, rules):
    found = items(first, a(Q, caption="Puzzle 2"))
    assert [rules_of(each.shape) for each in found] == [("diagonal",), rules]


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-128", "AES-256"])
def test_a_file_that_only_restricts_editing_is_read(algorithm):
    writer, stream = pypdf.PdfWriter(clone_from=io.BytesIO(pdf(a(P)))), io.BytesIO()
    writer.encrypt("", "owner", algorithm=algorithm)
    writer.write(stream)
    assert told(read(stream.getvalue())) == "P"


@pytest.mark.parametrize("source", [FOUR, P], ids=["4x4", "9x9"])
def test_a_handout_is_refused_by_name(source):
    (item,) = read(handout(workbench.audit(source)))
    assert "is a handout" in item.cause


def test_the_titles_are_those_that_a_handout_has():
    assert own_names.HANDOUTS == (say.TITLE, say.PERSON_TITLE)


def test_a_parted_caption_gives_its_rule_to_its_own_grid_alone():
    found = items(
        page(a(P, caption="Puzzle 1"), text("Puzzle 2: Diagonal Sudoku", y=470)),
        a(Q),
        a(P, caption="Puzzle 3"),
    )
    assert [rules_of(each.shape) for each in found] == [(), ("diagonal",), ()]


@pytest.mark.parametrize("size", [5, 10, 25])
def test_a_size_that_is_not_read_is_named(size):
    cells = [
        [(row + at) % size + 1 if (row * at) % 3 < 2 else "" for at in range(size)]
        for row in range(size)
    ]
    table = Table(
        cells,
        17,
        17,
        [("GRID", (0, 0), (-1, -1), 1, "black"), ("ALIGN", (0, 0), (-1, -1), "CENTER")],
    )
    SimpleDocTemplate(stream := io.BytesIO()).build([table])
    (item,) = read(stream.getvalue())
    assert f"{size}x{size}" in item.cause


@pytest.mark.parametrize(("line", "found"), [(Q, "P Q"), (P, "P"), ("." * 90, "P")])
def test_a_puzzle_on_a_line_is_not_lost_beside_a_drawn_one(line, found):
    assert told(items(page(a(P), text(line, 9, 300)))) == found


def test_a_dashed_border_around_two_grids_does_not_join_them():
    def border(canvas):
        for at in range(20, 560, 9):
            canvas.lines([(at, y, at + 7, y) for y in (200, 740)])
            canvas.lines([(x, at + 180, x, at + 187) for x in (20, 560)])

    assert told(items(page(border, a(P), a(Q, left=300, top=690, pitch=20)))) == "P Q"


def test_a_grid_with_a_caption_of_its_own_is_not_the_rest_of_the_last():
    pages = (a(Q, style="no lines", top=top, caption=f"No. {top}") for top in (300, 780))
    assert told(items(*pages)) == "! !"
