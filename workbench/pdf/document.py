"""Make the PDF: pages of puzzles, then pages of answers."""

from collections.abc import Iterable
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from workbench.errors import InputError
from workbench.files import StrPath
from workbench.grid import Puzzle
from workbench.pdf.drawing import PageDrawer, PrintedGrid
from workbench.pdf.layout import ARRANGEMENTS, LARGE, MARGIN, ORDINARY, PAPERS, Layout
from workbench.pdf.typesetting import Typesetter
from workbench.text import listing


def worksheets(
    exercises: Iterable[tuple[Puzzle, str, str, str]],
    *,
    title: str = "Sudoku",
    per_page: int | None = None,
    paper: str = "a4",
    large_print: bool = False,
    answers: bool = True,
    labels: bool = True,
    font: StrPath | None = None,
) -> bytes:
    """The content of a PDF: pages of puzzles, then pages of answers.

    Each exercise is a puzzle, its solution, its level, and its fault, which the answer pages show
    if it has no single solution. All but the puzzle may be empty.
    """
    if per_page is not None and per_page not in ARRANGEMENTS:
        raise InputError(f"a page holds {listing(ARRANGEMENTS, 'or')} puzzles, not {per_page}")
    if paper not in PAPERS:
        raise InputError(f"the paper is {listing(PAPERS, 'or')}, not {paper!r}")
    layout = Layout(*PAPERS[paper], LARGE if large_print else ORDINARY)
    words = Typesetter(font)
    title = words.drawable(title, "the title")
    title_size = _title_size(title, words, layout)

    questions, solved = [], []
    for number, (puzzle, solution, level, fault, *_) in enumerate(exercises, 1):
        label = _label(puzzle, number, words) if labels else ""
        questions.append(PrintedGrid(puzzle, number, label, level.capitalize()))
        solved.append(PrintedGrid(puzzle, number, label, (fault or level).capitalize(), solution))
    if not questions:
        raise InputError("there is no puzzle to print")

    content = BytesIO()
    # `invariant` leaves out the time, so that the same puzzles give the same file.
    canvas = Canvas(content, PAPERS[paper], invariant=True, initialFontName=words.font_name)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Sudoku Workbench")
    drawer = PageDrawer(canvas, layout, words, Typesetter(), title, title_size)
    places = per_page or _places(len(questions), layout.sizes.most_puzzles)
    drawer.pages(questions, places, answers=False)
    if answers:
        drawer.pages(solved, layout.sizes.answers, answers=True)
    canvas.save()
    return content.getvalue()


def _title_size(title: str, words: Typesetter, layout: Layout) -> float:
    """The size at which the title fits on its line."""
    sizes, room = layout.sizes, layout.right - MARGIN
    if words.width(title, sizes.smallest_title) > room:
        fits = len(words.shortened(title, sizes.smallest_title, room))
        raise InputError(f"the title has {len(title)} characters, and only about {fits} fit a page")
    return sizes.title * room / max(room, words.width(title, sizes.title))


def _label(puzzle: Puzzle, number: int, words: Typesetter) -> str:
    try:
        return words.drawable(puzzle.label, f"{puzzle.source or f'puzzle {number}'}: the label")
    except InputError as error:
        raise InputError(f"{error}. --no-labels leaves the labels out") from None


def _places(count: int, most: int) -> int:
    """As few places to a page as will hold all the puzzles, up to `most`."""
    return min(places for places in ARRANGEMENTS if places >= min(count, most))
