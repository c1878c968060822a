"""Mark practice workbooks, one row a pupil."""

import io
import os
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from workbench.api.batches import Batch, Results
from workbench.errors import InputError
from workbench.files.csv_rows import csv_file
from workbench.files.writing import (
    Paper,
    StrPath,
    format_of,
    vet_output,
    vet_paper,
    without_lock_files,
)
from workbench.grid import Puzzle
from workbench.teaching.class_list import Pupils, class_of
from workbench.teaching.marks import feedback, handed_in
from workbench.teaching.marks.account import Account, Entry, account
from workbench.teaching.marks.handed_in import File, files_of, is_part_of_pack, one_file
from workbench.teaching.marks.marks import COLUMNS, UNSCORED, Marked, Marks, cells_solved, mark_work
from workbench.teaching.workbook.reader import AuditWorkbookError, read_work
from workbench.wording import account as say
from workbench.wording.causes import teaching as causes

__all__ = ["COLUMNS", "UNSCORED", "Marks", "cells_solved"]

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
        self.notes = [each.note for each in found.entries if each.note]
        if originals := sum(each.fate == "original" for each in found.entries):
            self.notes.append(say.ORIGINALS(count=originals))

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
            raise InputError(causes.NO_SLIPS())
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


def slip_notes(marked: ClassMarks, font: StrPath | None) -> list[str]:
    """Which slips, if any, lack a name that cannot be printed whole."""
    owners = [owner for _, _, owner in marked._titled(font) if owner]
    return [causes.UNPRINTED_SLIPS(slips=owners)] if owners else []


def mark(path: StrPath | bytes) -> Marks:
    """Mark a practice workbook or a review's, given as its path or bytes, from what was typed.

    >>> marks = mark("samples/practice-filled.xlsx")
    >>> marks.result, marks.wrong
    ('solved', 0)
    """
    marks = _account([one_file(path)]).entries[0].marked.marks
    if marks.result == "unreadable":
        raise InputError(marks.note, marks.file)
    return marks


def mark_all(files: StrPath | bytes | Iterable[StrPath | bytes]) -> Results[Marks]:
    """Mark workbooks, folders, zips or packs. A file that cannot be read gets a result too.

    >>> [each.result for each in mark_all(["samples/practice-filled.xlsx", "absent.xlsx"])]
    ['solved', 'unreadable']
    """
    batch = Batch([files] if isinstance(files, str | bytes | os.PathLike) else files)
    sources = batch.inputs("file", str.lower) if batch.is_table else batch.given

    def marks() -> Generator[Marks, None, None]:
        given = [(row, file) for row, source in enumerate(sources) for file in files_of(source)]
        counted = ("marked", "copy") if batch.is_table else ("marked",)  # Each row has its answer.
        for (row, _), entry in zip(given, _account(file for _, file in given).entries, strict=True):
            if entry.fate in counted:
                batch.places.append(row)
                yield entry.marked.marks

    return Results(
        batch, marks(), COLUMNS, lambda each: dict(zip(COLUMNS, each.row(), strict=True))
    )


def mark_class(
    files: StrPath | Iterable[StrPath | File] | Mapping[str, bytes], pupils: Pupils | None = None
) -> ClassMarks:
    """Mark a class, with feedback: workbooks, folders, zips or packs, or contents by name.

    `pupils` is the class, as `pack` takes it. A pack's own list is found from its folder.

    >>> mark_class("samples/practice-filled.xlsx").slips()[:4]
    b'%PDF'
    """
    if isinstance(files, Mapping):
        files = handed_in.uploaded(files.items())
    sources = [files] if isinstance(files, str | os.PathLike) else files
    names, notes = class_of(pupils) if pupils else ([], ())
    marked = ClassMarks(_account((file for each in sources for file in files_of(each)), names))
    marked.notes[:0] = notes
    return marked


def files_to_mark(
    sources: Sequence[str], tables: Sequence[Path], slips: Path | None, class_list: Path | None
) -> list[File]:
    """The files for `mark_class`, less the class list and what an earlier run wrote among them.

    It refuses names for the `tables` and `slips` now: `-o *.xlsx` must not cost a pupil's work.
    """
    if sources in (sorted(sources), sorted(sources, key=str.casefold)):  # As a wildcard gives them.
        sources = sorted(sources, key=handed_in.natural_order)
    apart = {os.path.realpath(path) for path in (*tables, slips, class_list) if path}
    files = []
    for source in without_lock_files(sources):
        found = [  # One of a pack's own files stays, so that it is refused as an output.
            file
            for file in files_of(source)
            if file.named or is_part_of_pack(file) or os.path.realpath(file.path) not in apart
        ]
        files += found if any(file.wanted for file in found) else [one_file(source)]
    inputs: list[StrPath] = [*sources, *filter(None, [class_list])]
    inputs += [file.name for file in files if isinstance(file.path, Path)]
    for table in tables:
        vet_output(table, inputs, FORMATS)
        # Only a regular file is read: a pipe would wait for ever.
        if table.is_file() and _marked(one_file(table)).marks.result != "unreadable":
            raise InputError(causes.OUTPUT_IS_WORK(), table)
    if slips:
        vet_output(slips, inputs, ["pdf"])
    return files


def _account(files: Iterable[File], pupils: Sequence[str] = ()) -> Account:
    """What becomes of each file. Every way to mark comes here."""
    packs, entries = handed_in.Packs(), []
    for file in files:
        place, is_own = packs.place_of(file), is_part_of_pack(file)
        unread = Marked(Marks(file.name, note=causes.NOT_PRACTICE()))
        entry = Entry(_marked(file) if file.wanted and not is_own else unread, place)
        packs.read[file.path] = entry.marked.work
        is_teachers = place.lesson and not (place.within or file.named or entry.is_read)
        if is_own:
            entry = entry._replace(fate="of the pack")
        elif is_teachers or not file.wanted:
            entry = entry._replace(fate="passed over", note=say.NO_WORKBOOK(file=file.name))
        entries.append(entry)
    return account(entries, packs.lessons, pupils)


def _marked(file: File) -> Marked:
    """The marks of a file by itself. The note of an unreadable one gives the cause."""
    try:
        content = file.content()
        try:
            marked = mark_work(read_work(content, file.name), file.name)
        except AuditWorkbookError:
            marked = _mark_review(content, file.name)
    except InputError as error:
        note = error.cause if error.place == file.name else error.message
        return Marked(Marks(file.name, note=note))
    # Two pupils may type the same, so without a name only the very same file is a copy.
    typed = repr((marked.work, replace(marked.marks, file=""))).encode()
    return marked._replace(identity=sha256(typed if marked.marks.pupil else content).digest())


def _mark_review(content: bytes, name: str) -> Marked:
    """Judge the person's moves in a review's workbook afresh. The solver's audit has none."""
    from workbench.api.reading import read
    from workbench.api.reviewing import review
    from workbench.excel.review_reader import own_work
    from workbench.reading.xlsx.workbook import Workbook
    from workbench.teaching.marks.review_marks import mark_review

    puzzle, book = read(content)[0], Workbook(content, name)
    if not (work := own_work(book, puzzle.shape)):
        raise InputError(causes.IS_AUDIT(), name)
    puzzle = Puzzle(puzzle.givens, entries="" if work.stated else work.grid, shape=puzzle.shape)
    return mark_review(review(puzzle, work.stated or None), name, work.pupil)
