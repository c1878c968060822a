"""Mark practice workbooks, one row a pupil."""

import io
import os
import re
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from workbench.api.batches import Batch, Results
from workbench.api.class_list import Pupils, pupils_in
from workbench.api.outputs import format_of, vet_paper
from workbench.csv_rows import csv_file
from workbench.errors import InputError, without_place
from workbench.files import Paper, StrPath
from workbench.grid import Puzzle
from workbench.reading import limits
from workbench.report import feedback
from workbench.report.marks import COLUMNS, Marked, Marks, with_puzzle_notes
from workbench.wording.pack import CLASS_LIST, GUIDE, WORKBOOKS
from workbench.wording.workbook import TITLE

FORMATS = ("xlsx", "csv")

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")  # Work in the wrong form is reported.


class ClassMarks:
    """A class's `marks`, its `commonest` mistakes, and the numbers and names of the `absent`.

    >>> mark_class(["samples/practice-filled.xlsx"], ["Worked example", "Bo"]).absent
    [(2, 'Bo')]
    """

    def __init__(self, marked: Iterable[Marked], pupils: Sequence[str] = ()) -> None:
        self._marked = with_puzzle_notes(list(marked))
        self.marks = [each.marks for each in self._marked]
        self.commonest = feedback.commonest(self._marked)
        self.absent = feedback.absent(self._marked, pupils)

    def table(self, format: str = "xlsx", *, paper: Paper = "a4") -> bytes:
        """The content of a file of the marks: "xlsx", which adds the rest, or "csv"."""
        vet_paper(paper)
        if format_of(io.BytesIO(), FORMATS, format) == "csv":
            return csv_file(COLUMNS, (each.row() for each in self.marks))
        from workbench.excel.practice.marking import marks_workbook

        return marks_workbook(self.marks, paper, self.commonest, self.absent)

    def slips(self, *, paper: Paper = "a4", font: StrPath | None = None) -> bytes:
        """The content of a PDF with a slip for each file that could be read."""
        from workbench import pdf

        slips = [feedback.slip(each, title) for each, title, _ in self._titled(font)]
        if not slips:
            raise InputError("no file could be marked, so there is no slip to write")
        return pdf.leaflets(slips, paper=paper, font=font, slips=True)

    def _titled(self, font: StrPath | None) -> Iterator[tuple[Marked, str, str]]:
        """Each file that gets a slip, the slip's title, and whose it is if that does not say."""
        from workbench.pdf import printable_names

        names = [feedback.name_of(each) for each in self._marked]
        printed = printable_names(names, font)
        for at, each in enumerate(self._marked):
            if each.marks.result != "unreadable":
                is_whole = printed[at].split() == names[at].split()
                # F2 is the second file, and cannot be taken for a pupil's number in a pack.
                tag = str(each.seat.number) if each.seat else "" if is_whole else f"F{at + 1}"
                title = f"{tag}. {printed[at]}" if tag else printed[at]
                yield each, title, "" if is_whole else f"{tag} ({names[at]})"


def unnamed_slips(marked: ClassMarks, font: StrPath | None) -> list[str]:
    """The number and the pupil of each slip on which the name cannot be printed whole."""
    return [owner for _, _, owner in marked._titled(font) if owner]


def mark(path: StrPath | bytes) -> Marks:
    """Mark a practice workbook or a review's, given as its path or bytes, from what was typed.

    >>> marks = mark("samples/practice-filled.xlsx")
    >>> marks.result, marks.wrong
    ('solved', 0)
    """
    return _mark(path, _name(path)).marks


def mark_all(files: StrPath | bytes | Iterable[StrPath | bytes]) -> Results[Marks]:
    """Mark a class: workbooks, or folders of them. One that cannot be read gets a result too.

    >>> [each.result for each in mark_all(["samples/practice-filled.xlsx", "absent.xlsx"])]
    ['solved', 'unreadable']
    """
    batch = Batch([files] if isinstance(files, str | bytes | os.PathLike) else files)
    sources = batch.inputs("file", str.lower) if batch.is_table else batch.given

    def marks() -> Generator[Marks, None, None]:
        yield from ClassMarks(mark_each(batch.items(map(workbooks_in, sources)))).marks

    return Results(
        batch, marks(), COLUMNS, lambda each: dict(zip(COLUMNS, each.row(), strict=True))
    )


def mark_class(
    files: StrPath | Iterable[StrPath] | Mapping[str, bytes], pupils: Pupils | None = None
) -> ClassMarks:
    """Mark a class, with feedback: workbooks, folders of them, or their contents by name.

    `pupils` is the class, as `pack` takes it. A pack's own list is found from its folder.

    >>> mark_class("samples/practice-filled.xlsx").slips()[:4]
    b'%PDF'
    """
    if isinstance(files, Mapping):
        marked = [mark_or_reason(files[name], name) for name in sorted(files, key=natural_order)]
        return ClassMarks(marked, pupils_in(pupils) if pupils else ())
    sources = [files] if isinstance(files, str | os.PathLike) else files
    paths = [path for source in sources for path in workbooks_in(source)]
    return ClassMarks(mark_each(paths), class_of(paths, pupils))


def class_of(files: Sequence[StrPath], pupils: Pupils | None) -> list[str]:
    """The class that is given, or else that of the pack in whose folder the first file lies."""
    if pupils:
        return pupils_in(pupils)
    near = [
        folder / CLASS_LIST for file in files[:1] for folder in Path(file).absolute().parents[:2]
    ]
    found = [path for path in near if os.path.isfile(path) and path.with_name(GUIDE).exists()]  # noqa: PTH113
    return pupils_in(found[0]) if found else []


def natural_order(name: str) -> list[tuple[str, int, str]]:
    """A key by which pupil2 sorts before pupil10."""
    parts = re.findall("([^0-9]*)0*([0-9]*)", os.path.splitext(name)[0].casefold())  # noqa: PTH122
    return [(text, len(number), number) for text, number in parts]


def workbooks_in(source: Any) -> list[Any]:
    """A folder's workbooks, less office programs' hidden files. Anything else stands for itself.

    A pack stands for its pupils' workbooks.
    """
    if not _is_folder(source):
        return [source]
    folder = Path(source)
    if (folder / GUIDE).exists() and (folder / WORKBOOKS).is_dir():
        folder /= WORKBOOKS
    paths = (path for path in sorted(folder.glob("*")) if path.suffix.lower() in _WORKBOOKS)
    found = [str(path) for path in paths if not path.name.startswith(("~$", "."))]
    return sorted(found, key=natural_order) or [source]


def mark_each(files: Iterable[object]) -> Iterator[Marked]:
    """The marks of each file. The note of an unreadable one gives the cause."""
    for file in files:
        if not isinstance(file, str | bytes | os.PathLike):
            yield Marked(Marks("", note="no file is given"))
        elif _is_folder(file):
            yield Marked(Marks(_name(file), note="there is no workbook in this folder"))
        else:
            yield mark_or_reason(file, _name(file))


def mark_or_reason(file: StrPath | bytes, name: str) -> Marked:
    try:
        return _mark(file, name)
    except InputError as error:
        return Marked(Marks(name, note=without_place(name, error)))


def _mark(file: StrPath | bytes, name: str) -> Marked:
    """The marks of one file, which is called `name`."""
    from workbench.excel.practice.marking import content_of, marked_file
    from workbench.excel.practice.reader import AuditWorkbookError

    content = content_of(file)
    try:
        return marked_file(content, name)
    except AuditWorkbookError:
        if marked := _mark_review(content, name):
            return marked
        raise


def _mark_review(content: bytes, name: str) -> Marked | None:
    """Judge the person's moves in a review's workbook afresh. None for the solver's own audit."""
    from workbench.api.moves import MOST_MOVES
    from workbench.api.reading import read
    from workbench.api.reviewing import review_of
    from workbench.excel.practice.review_reader import own_work
    from workbench.reading.xlsx.workbook import Workbook
    from workbench.report.review_marks import mark_review
    from workbench.reviewing.moves.text import read_move

    puzzle, book = read(content)[0], Workbook(content, name)
    if not (work := own_work(book, puzzle.shape)):
        return None
    if len(work.moves) > MOST_MOVES:
        raise InputError(f"{name}: {limits.too_many('the solve', MOST_MOVES, 'moves')}")
    label = "" if book.title == TITLE else book.title or ""
    puzzle = Puzzle(
        puzzle.givens, label, entries="" if work.moves else work.grid, shape=puzzle.shape
    )
    moves = [read_move(text, puzzle.shape) for text in work.moves]
    return mark_review(review_of(puzzle, moves or None), name)


def _name(file: StrPath | bytes) -> str:
    return "<file>" if isinstance(file, bytes) else os.fspath(file)


def _is_folder(source: object) -> bool:
    """`Path.is_dir` would raise on a name that is too long."""
    return isinstance(source, str | os.PathLike) and os.path.isdir(source)  # noqa: PTH112
