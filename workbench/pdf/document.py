"""Make a PDF: worksheets with their answers, a handout, or other leaflets."""

from collections.abc import Iterable, Sequence

from reportlab.pdfgen.canvas import Canvas

from workbench.books.exercises import Exercise
from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.files.writing import StrPath
from workbench.grid import NameStyle, Puzzle
from workbench.pdf.layout import ARRANGEMENTS, LARGE, MARGIN, ORDINARY, PAPERS, Layout, Sizes
from workbench.pdf.leaflet_pages import LeafletSetter
from workbench.pdf.typesetting import Typesetter
from workbench.pdf.worksheet_pages import PageDrawer
from workbench.report import Report
from workbench.report.handout import drafts, most_pages
from workbench.report.leaflet import Heading, Leaflet
from workbench.report.worksheets import answer, question, scales, workings
from workbench.wording.causes import printing as causes
from workbench.wording.worksheets import WORKINGS


def worksheets(
    exercises: Iterable[Exercise],
    *,
    title: str = "Sudoku",
    per_page: int | None = None,
    paper: str = "a4",
    large_print: bool = False,
    questions: bool = True,
    answers: bool = True,
    labels: bool = True,
    font: StrPath | None = None,
    name_line: bool = True,
    rules: bool = False,
    numbers: bool = False,
    pencil_marks: bool = False,
    lines: int = 0,
    names: NameStyle = "rc",
) -> bytes:
    """The content of a PDF: pages of puzzles, then of answers, then of where the technique was.

    Exercises for pupils have a page each. A name that cannot be printed is left out.
    """
    if per_page is not None and per_page not in ARRANGEMENTS:
        raise InputError(causes.WRONG_PER_PAGE(allowed=[*ARRANGEMENTS], asked=per_page))
    if lines < 0:
        raise InputError(causes.NEGATIVE_LINES(asked=lines))
    layout, words = _layout(paper, LARGE if large_print else ORDINARY), Typesetter(font)
    title = words.drawable(title, causes.TITLE)
    title_size = _title_size(title, words, layout)
    run = list(exercises)
    if not run:
        raise InputError(causes.NO_PUZZLE())
    for task in {each.task for each in run}:
        words.drawable(task, causes.TASK)
    shown = [_label(each.puzzle, at, words) if labels else "" for at, each in enumerate(run, 1)]
    numbered = list(zip(run, range(1, len(run) + 1), shown, strict=True))

    canvas = _canvas(title, layout, words)
    drawer = PageDrawer(canvas, layout, words, title, title_size, scales(run))
    large = any(each.puzzle.size > 9 for each in run)
    if questions:
        grids = [
            question(*each, rules=rules, numbers=numbers, pencil_marks=pencil_marks)
            for each in numbered
        ]
        places = per_page or _places(len(run), 1 if large else layout.sizes.most_puzzles)
        drawer.questions(grids, 1 if any(each.pupil for each in run) else places, lines, name_line)
    if answers:
        solved = [each for each in numbered if each[0].solution or each[0].fault]
        places = min(layout.sizes.answers, 4) if large else layout.sizes.answers
        drawer.answers([answer(*each, numbers=numbers) for each in solved], places)
        if blocks := workings(run, shown, names):
            setter = LeafletSetter(layout, words)
            setter.draw(canvas, setter.pages([Leaflet(title, [Heading(WORKINGS), *blocks])]))
    return _content(canvas)


def leaflets(
    given: Sequence[Leaflet],
    *,
    paper: str = "a4",
    font: StrPath | None = None,
    slips: bool = False,
) -> bytes:
    """The content of a PDF. `slips` share pages, with a line to cut along between them.

    A character that cannot be printed shows as a box: see `printable_names`.
    """
    setter = LeafletSetter(_layout(paper), Typesetter(font), tight=slips)
    canvas = _canvas(given[0].title if len(given) == 1 else "Sudoku", setter.layout, setter.words)
    setter.draw(canvas, setter.pages(given, slips))
    return _content(canvas)


def handout(report: Report, names: NameStyle = "rc", paper: str = "a4") -> bytes:
    """The content of a worked example: the first draft that fits, set tight if need be.

    If none does, or the puzzle is too hard to have a limit, it is the first, on as many pages as it
    takes.
    """
    layout, words = _layout(paper), Typesetter()
    roomy, tight = LeafletSetter(layout, words), LeafletSetter(layout, words, tight=True)
    label = words.drawable_or_empty(report.puzzle.label)
    whole = next(drafts(report, names, label))
    limit = most_pages(report)
    layouts = (
        setter.pages([draft]) for draft in drafts(report, names, label) for setter in (roomy, tight)
    )
    fitting = next((pages for pages in layouts if len(pages) <= limit), None) if limit else None
    canvas = _canvas(whole.title, layout, words)
    roomy.draw(canvas, fitting or roomy.pages([whole]))
    return _content(canvas)


def printable_names(names: Iterable[str], font: StrPath | None = None) -> list[str]:
    """Each name, less the words that the fonts lack or that would not come out right."""
    words = Typesetter(font)
    return [" ".join(filter(words.drawable_or_empty, name.split())) for name in names]


def _layout(paper: str, sizes: Sizes = ORDINARY) -> Layout:
    if paper not in PAPERS:
        raise InputError(causes.WRONG_PAPER(allowed=[*PAPERS], asked=paper))
    return Layout(*PAPERS[paper], sizes)


def _canvas(title: str, layout: Layout, words: Typesetter) -> Canvas:
    """`invariant` leaves out the time, so that the same content gives the same file."""
    size = layout.width, layout.height
    canvas = Canvas("", size, invariant=True, initialFontName=words.font_name)  # type: ignore[arg-type]
    canvas.setTitle(printable(title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Sudoku Workbench")
    return canvas


def _content(canvas: Canvas) -> bytes:
    return bytes(canvas.getpdfdata())  # type: ignore[no-untyped-call]


def _title_size(title: str, words: Typesetter, layout: Layout) -> float:
    """The size at which the title fits on its line."""
    sizes, room = layout.sizes, layout.right - MARGIN
    if words.width(title, sizes.smallest_title) > room:
        fits = len(words.shortened(title, sizes.smallest_title, room))
        raise InputError(causes.LONG_TITLE(length=len(title), fits=fits))
    return sizes.title * room / max(room, words.width(title, sizes.title))


def _label(puzzle: Puzzle, number: int, words: Typesetter) -> str:
    try:
        return words.drawable(puzzle.label, causes.LABEL)
    except InputError as error:
        place = puzzle.source or causes.PUZZLE(number=number)
        raise InputError(causes.BAD_LABEL(cause=error.cause), place) from None


def _places(count: int, most: int) -> int:
    """As few places to a page as will hold all the puzzles, up to `most`."""
    return min(places for places in ARRANGEMENTS if places >= min(count, most))
