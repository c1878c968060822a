"""Mark practice workbooks, one row a pupil."""

import io
import os
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from workbench.api.batches import Batch, Results
from workbench.api.class_list import Pupils, pupils_in
from workbench.errors import InputError, without_place
from workbench.files.csv_rows import csv_file
from workbench.files.writing import Paper, StrPath, format_of, vet_paper
from workbench.grid import Puzzle
from workbench.teaching.marks import feedback
from workbench.teaching.marks.account import Account, Entry, account
from workbench.teaching.marks.handed_in import (
    File,
    Packs,
    files_of,
    is_part_of_pack,
    one_file,
    uploaded,
)
from workbench.teaching.marks.marks import COLUMNS, Marked, Marks
from workbench.wording import account as say

FORMATS = ("xlsx", "csv")


class ClassMarks:
    """A class's `marks`, its `commonest` mistakes, and the numbers and names of the `absent`.

    `notes` name the files that are not counted, and `warnings` the pupils whom the list lacks.

    >>> mark_class(["samples/practice-filled.xlsx"], ["Worked example", "Bo"]).absent
    [(2, 'Bo')]
    """

    def __init__(self, found: Account) -> None:
        self._marked = [each.marked for each in found.entries if each.fate == "marked"]
        self.marks = [each.marks for each in self._marked]
        self.commonest = feedback.commonest(self._marked)
        self.absent = found.absent
        self.warnings = found.warnings
        self.notes = [
            say.not_counted(each.marked.marks.file, each.why)
            for each in found.entries
            if each.fate in ("copy", "passed over")
        ]
        if originals := sum(each.fate == "original" for each in found.entries):
            self.notes.append(say.originals(originals))

    def table(self, format: str = "xlsx", *, paper: Paper = "a4") -> bytes:
        """The content of a file of the marks: "xlsx", which adds the rest, or "csv"."""
        vet_paper(paper)
        if format_of(io.BytesIO(), FORMATS, format) == "csv":
            return csv_file(COLUMNS, (each.row() for each in self.marks))
        from workbench.teaching.marks.table import marks_workbook

        notes = self.warnings + self.notes
        return marks_workbook(self.marks, paper, self.commonest, self.absent, notes)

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
    file, packs = one_file(path), Packs()
    entry = Entry(_mark(file), packs.place_of(file))
    return account([entry], packs.lessons, ()).entries[0].marked.marks


def mark_all(files: StrPath | bytes | Iterable[StrPath | bytes]) -> Results[Marks]:
    """Mark workbooks, folders, zips or packs. A file that cannot be read gets a result too.

    >>> [each.result for each in mark_all(["samples/practice-filled.xlsx", "absent.xlsx"])]
    ['solved', 'unreadable']
    """
    batch = Batch([files] if isinstance(files, str | bytes | os.PathLike) else files)
    sources = batch.inputs("file", str.lower) if batch.is_table else batch.given

    def marks() -> Generator[Marks, None, None]:
        given = [(row, file) for row, source in enumerate(sources) for file in files_of(source)]
        rows = [row for row, file in given if not is_part_of_pack(file)]
        counted = ("marked", "copy") if batch.is_table else ("marked",)  # Each row has its answer.
        for row, entry in zip(rows, account_of(file for _, file in given).entries, strict=True):
            if entry.fate in counted:
                batch.places.append(row)
                yield entry.marked.marks

    return Results(
        batch, marks(), COLUMNS, lambda each: dict(zip(COLUMNS, each.row(), strict=True))
    )


def mark_class(
    files: StrPath | Iterable[StrPath] | Mapping[str, bytes], pupils: Pupils | None = None
) -> ClassMarks:
    """Mark a class, with feedback: workbooks, folders, zips or packs, or contents by name.

    `pupils` is the class, as `pack` takes it. A pack's own list is found from its folder.

    >>> mark_class("samples/practice-filled.xlsx").slips()[:4]
    b'%PDF'
    """
    if isinstance(files, Mapping):
        given = uploaded(files.items())
    else:
        sources = [files] if isinstance(files, str | os.PathLike) else files
        given = [file for source in sources for file in files_of(source)]
    names, notes = pupils_in(pupils) if pupils else ([], [])
    marked = ClassMarks(account_of(given, names))
    marked.notes[:0] = notes
    return marked


def account_of(files: Iterable[File], pupils: Sequence[str] = ()) -> Account:
    """What becomes of each file, but for a pack's own pages and list."""
    packs, entries = Packs(), []
    for file in files:
        place = packs.place_of(file)
        if is_part_of_pack(file):
            continue
        entry = Entry(mark_or_reason(file) if file.wanted else Marked(Marks(file.name)), place)
        packs.read[file.path] = entry.marked.work
        is_teachers = place.lesson and not (place.within or file.named or entry.is_read)
        if is_teachers or not file.wanted:
            entry = entry._replace(fate="passed over", why=say.NO_WORKBOOK)
        entries.append(entry)
    return account(entries, packs.lessons, pupils)


def mark_or_reason(file: File) -> Marked:
    """The marks of a file by itself. The note of an unreadable one gives the cause."""
    try:
        return _mark(file)
    except InputError as error:
        return Marked(Marks(file.name, note=without_place(file.name, error)))


def _mark(file: File) -> Marked:
    from workbench.teaching.marks.table import marked_file
    from workbench.teaching.workbook.reader import AuditWorkbookError

    content = file.content()
    try:
        marked = marked_file(content, file.name)
    except AuditWorkbookError:
        if not (reviewed := _mark_review(content, file.name)):
            raise
        marked = reviewed
    # Two pupils may type the same, so without a name only the very same file is a copy.
    typed = repr((marked.work, replace(marked.marks, file=""))).encode()
    return marked._replace(identity=sha256(typed if marked.marks.pupil else content).digest())


def _mark_review(content: bytes, name: str) -> Marked | None:
    """Judge the person's moves in a review's workbook afresh. None for the solver's own audit."""
    from workbench.api.reading import read
    from workbench.api.reviewing import review_of
    from workbench.excel.review_reader import own_work
    from workbench.reading.xlsx.workbook import Workbook
    from workbench.teaching.marks.review_marks import mark_review

    puzzle, book = read(content)[0], Workbook(content, name)
    if not (work := own_work(book, puzzle.shape)):
        return None
    puzzle = Puzzle(puzzle.givens, entries="" if work.stated else work.grid, shape=puzzle.shape)
    return mark_review(review_of(puzzle, work.stated or None), name, work.pupil)
