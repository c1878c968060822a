import random
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
import reportlab
from pypdf import PdfReader

from tests.pdf.paper import pages_of
from tests.support import random_puzzle
from workbench.books.exercises import Exercise
from workbench.errors import InputError
from workbench.pdf import worksheets
from workbench.search import solutions

VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"  # Latin only.

RNG = random.Random(8)
PUZZLES = [random_puzzle(RNG, size) for size in (9, 6, 4, 4, 6, 9, 4)]
RUN = [Exercise(puzzle, solutions(puzzle)[0], "easy") for puzzle in PUZZLES]


def labelled(label):
    return [RUN[0]._replace(puzzle=replace(PUZZLES[0], label=label, source="book.txt:3"))]


def fonts_of(content):
    fonts = PdfReader(BytesIO(content)).pages[0]["/Resources"]["/Font"]
    return [font.get_object() for font in fonts.values()]


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_every_layout_holds_the_puzzles_then_their_answers(per_page, paper, size, large_print):
    pages = pages_of(worksheets(RUN, per_page=per_page, paper=paper, large_print=large_print))
    grids = [grid for page in pages for grid in page.grids]
    assert [grid.digits for grid in grids] == [each.givens for each in PUZZLES] + [
        each.solution for each in RUN
    ]
    assert [grid.caption for grid in grids] == [f"{number}. Easy" for number in range(1, 8)] * 2
    assert [grid.box for grid in grids[:3]] == [(3, 3), (2, 3), (2, 2)]
    assert len(pages[0].grids) == per_page
    for number, page in enumerate(pages, 1):
        holds_answers = "." not in page.grids[0].digits
        assert all(("." not in grid.digits) == holds_answers for grid in page.grids)
        assert ("Answers" in page.text, "Name" in page.text) == (holds_answers, not holds_answers)
        assert page.text.endswith(f"Page {number}")
        assert page.size == size
        for left, bottom, right, top in (grid.bounds for grid in page.grids):
            assert min(left, bottom, size[0] - right, size[1] - top) > 42
        for one, other in combinations((grid.bounds for grid in page.grids), 2):
            assert one[2] < other[0] or one[1] > other[3]


@pytest.mark.parametrize(("count", "first_page"), [(1, 1), (2, 2), (3, 3), (7, 4)])
def test_a_few_puzzles_share_one_page(count, first_page):
    assert len(pages_of(worksheets(RUN[:count]))[0].grids) == first_page


def test_a_lone_puzzle_fills_the_width():
    left, _, right, _ = pages_of(worksheets(RUN[:1]))[0].grids[0].bounds
    assert right - left > 500


def test_large_print_has_large_digits_in_the_answers_too():
    pages = pages_of(worksheets(RUN, large_print=True))
    assert min(grid.smallest_digit for page in pages for grid in page.grids) >= 20


def test_pages_are_black_vectors_with_every_font_embedded():
    content = worksheets(RUN)
    images_and_colours = {b"Do", b"BI", b"rg", b"RG", b"g", b"G", b"k", b"K"}
    assert not any(page.operators & images_and_colours for page in pages_of(content))
    assert ["/FontFile2" in font["/FontDescriptor"] for font in fonts_of(content)] == [True]


def test_the_same_run_gives_the_same_bytes():
    assert worksheets(RUN) == worksheets(RUN)


def test_answers_and_labels_can_be_left_out():
    (page,) = pages_of(worksheets(labelled("שלום"), answers=False, labels=False))
    assert page.grids[0].caption == "1. Easy"


def test_a_fault_shows_only_with_the_answers():
    question, answer = pages_of(worksheets([Exercise(PUZZLES[0], fault="no solution")]))
    assert (question.grids[0].caption, answer.grids[0].caption) == ("1.", "1. No solution")
    assert answer.grids[0].digits == PUZZLES[0].givens


@pytest.mark.parametrize(
    "text",
    ["<img src=x>", "</script>", "&amp; <b>", r") Tj (\ %", "Судоку", "Σουντόκου", "Łódź Việt"],
)
def test_text_shows_as_it_was_typed(text):
    content = worksheets(labelled(text), title=text)
    page = pages_of(content)[0]
    assert (page.words[0].text, page.grids[0].caption) == (text, f"1. {text} Easy")
    assert PdfReader(BytesIO(content)).metadata.title == text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("Cafe\u0301", "Café"), ("a\n\tb", "a b"), ("a\x1bb", r"a\x1bb"), ("Su\u00addoku", "Sudoku")],
)
def test_text_is_tidied_into_one_line(typed, shown):
    assert pages_of(worksheets(RUN[:1], title=typed))[0].words[0].text == shown


def test_a_long_label_is_cut_before_the_level():
    caption = pages_of(worksheets(labelled("word " * 200), per_page=6))[0].grids[0].caption
    assert caption.startswith("1. word word")
    assert caption.endswith("… Easy")


def test_a_long_title_shrinks_until_it_cannot():
    title = pages_of(worksheets(RUN[:1], title="n" * 70))[0].words[0]
    assert (title.text, 10 <= title.size < 12) == ("n" * 70, True)
    with pytest.raises(InputError, match="the title has 200 characters, and only about 79 fit"):
        worksheets(RUN[:1], title="n" * 200)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("数独", r"the font lacks '数' \(U\+6570 .*--font FILE.ttf"),
        ("סודוקו", "from right to left"),
        ("سودوكو", "from right to left"),
        ("सुडोकू", "must be shaped"),
        ("ซูโดกุ", "must be shaped"),
        ("ᠮᠣᠩ", "must be shaped"),
    ],
)
def test_what_would_print_wrongly_is_refused_with_its_place(text, cause):
    with pytest.raises(InputError, match=f"^the title .*{cause}"):
        worksheets(RUN, title=text)
    with pytest.raises(InputError, match=f"^book.txt:3: the label .*{cause}.*--no-labels"):
        worksheets(labelled(text))


def test_the_users_font_comes_first_and_ours_fills_its_gaps():
    content = worksheets(RUN[:1], title="Sudoku Судоку", font=VERA)
    assert "Sudoku Судоку" in pages_of(content)[0].text
    names = " ".join(font["/BaseFont"] for font in fonts_of(content))
    assert "Vera" in names
    assert "DejaVu" in names


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "not a TrueType font"),
        (b"plain words, and no font", "not a TrueType font"),
        (VERA.read_bytes()[:3000], "damaged"),
        (b"OTTO" + bytes(100), "PostScript outlines"),
    ],
    ids=["missing", "empty", "text", "cut short", "postscript"],
)
def test_a_bad_font_is_named(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "mine.ttf").write_bytes(content)
    with pytest.raises(InputError, match=f"mine.ttf: cannot be used as a font: .*{cause}"):
        worksheets(RUN, font=tmp_path / "mine.ttf")


@pytest.mark.parametrize(
    ("run", "choices", "cause"),
    [
        ([], {}, "no puzzle"),
        (RUN, {"per_page": 3}, "1, 2, 4 or 6"),
        (RUN, {"paper": "a3"}, "a4 or letter"),
    ],
)
def test_bad_requests(run, choices, cause):
    with pytest.raises(InputError, match=cause):
        worksheets(run, **choices)
