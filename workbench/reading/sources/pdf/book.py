"""A PDF to records: each grid with its caption, and the other lines of each page."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from threading import Lock

from workbench.errors import InputError
from workbench.reading import own_names
from workbench.reading.cells.marks import counts_up
from workbench.reading.grids.clutter import Clutter, without_clutter
from workbench.reading.records import Field, Place, Record, refusal
from workbench.reading.rules import rules_among
from workbench.reading.sources.pdf.grids import PageGrid, grids_on
from workbench.reading.sources.pdf.shapes import Box, Page, Word, outside, phrases
from workbench.reading.sources.text.scanner import in_lines
from workbench.reading.sources.workbooks.books import refusing

_DAMAGED = "this PDF is damaged, or has a password; save or print it again, without a password"
_SCAN = "a scan or a picture, with no text to read; type the puzzle into a text file"
_KEYS_ALONE = "this page has keys alone; a narrow column may have cut their puzzles off"
_DECORATED = "the shapes that are drawn in the grid"
_PDFIUM = Lock()  # It serves one thread at a time.


def in_pdf(data: bytes, name: str) -> Iterator[Record]:
    book = _Book(name)
    with _PDFIUM, refusing("a PDF", _DAMAGED):
        from workbench.reading.sources.pdf.pages import pages_of

        found = [each for page in pages_of(data) for each in book.read(page)]
    if book.pictured and not book.has_grids:
        raise InputError(f"this PDF is {_SCAN}")
    return without_clutter(found)


class _Book:
    """What the pages so far say of the next."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.counts = Counter[int]()  # Of the grids on each page.
        self.pictured = self.has_grids = False
        self.part = "puzzle"  # Of our own worksheets: they go on to "answer", and to "workings".

    def read(self, page: Page) -> Iterator[Record | Clutter]:
        is_own, place = page.creator == own_names.PDF_CREATOR, Place(self.name, page=page.number)
        said = {_joined(words).text for words in phrases(page.words)}
        if own_names.WORKINGS in said or self.part == "workings":
            self.part = "workings"
            return
        self.part = "answer" if own_names.ANSWERS in said else "puzzle"
        grids = grids_on(page, marks_entries=is_own and self.part == "puzzle")
        self.pictured |= bool(page.pictures)
        if not any(each.grid.givens for each in grids) and (written := _written(page, place)):
            found = (field.grid for record in written for field in record.fields if field.grid)
            self.has_grids |= not all(grid.is_full for grid in found)
            yield from written if self.has_grids else [refusal(place, _KEYS_ALONE)]
            return
        lines = list(map(_joined, phrases(outside([grid.box for grid in grids], page.words))))
        if not grids:
            yield from self._without_grids(page, place, lines)
            return
        self.has_grids |= not all(each.is_doubtful for each in grids)
        captions = _captions(grids, lines)
        others = [line for line in lines if not any(line in each for each in captions)]
        notes = [_notes(grid.box, others) for grid in grids]
        general = [line for line in others if not any(line in each for each in notes)]
        general += captions[0] if not any(captions[1:]) else []  # It may be the page's title.
        for line in () if is_own else general:
            yield Record(place, "comment", [Field("", line.text)])
        for grid, caption, note in zip(grids, captions, notes, strict=True):
            self.counts[page.number] += 1
            label = " ".join(line.text for line in sorted(caption, key=lambda line: line.box.left))
            fields = self._own_fields(grid, note) if is_own else _fields(grid, label, note)
            record = Record(
                place._replace(grid=self.counts[page.number]),
                "block",
                [*fields, Field("label", label)],
            )
            if fields:
                yield Clutter(record) if grid.is_doubtful and not is_own else record

    def _own_fields(self, found: PageGrid, notes: Sequence[Word]) -> list[Field]:
        """A worksheet has its rules before a colon. Among answers, a puzzle only shows a fault."""
        grid = found.grid._replace(alphabets=found.grid.alphabets[:1])
        if self.part == "answer" and grid.givens and not grid.is_nearly_full:
            return []
        stated = re.match(r"([\w ]+) sudoku(?=: each)", " ".join(line.text for line in notes[:3]))
        rules = ",".join(stated[1].split()) if stated else ""
        return [Field(self.part, grid=grid), Field("variant", rules)]

    def _without_grids(self, page: Page, place: Place, lines: Sequence[Word]) -> Iterator[Record]:
        """A cover, the start of a chapter, or a page of pictures among those of grids."""
        largest = max((line.size for line in lines), default=0)
        for line in lines:
            is_heading = line.size == largest or len(page.words) < 80
            yield Record(place, "comment" if is_heading else "other", [Field("", line.text)])
        is_square = any(
            box.span > 100 and abs(box.right - box.left - box.bottom + box.top) < box.span / 20
            for box in page.pictures
        )
        if self.has_grids and is_square:
            yield refusal(place, f"this page is {_SCAN}")


def _fields(found: PageGrid, label: str, notes: Sequence[Word]) -> list[Field]:
    """A grid and the lines under it. Drawings in it stand for a rule, unless one is named."""
    grid, said = found.grid, [Field("text", line.text) for line in notes]
    named = rules_among([Field("", label), *said])
    if found.is_decorated and not {*grid.rules, *named.stated} - {"classic", "jigsaw"}:
        grid = grid._replace(rules=(*grid.rules, _DECORATED))
    return [Field("", grid=grid), *said]


def _written(page: Page, place: Place) -> list[Record]:
    """Puzzles on lines and grids of characters, if the page is printed text that has some."""
    rows = (" ".join(word.text for word in line) for line in phrases(page.words, gap=1000))
    records = list(in_lines(rows, lambda line: place._replace(line=line)))
    grids = (field.grid for record in records for field in record.fields if field.grid)
    return records if any(len(grid.givens) >= 81 for grid in grids) else []


def _joined(words: Sequence[Word]) -> Word:
    box = words[0].box._replace(right=words[-1].box.right)
    return Word(" ".join(word.text for word in words), box, words[0].size)


def _captions(grids: Sequence[PageGrid], lines: Sequence[Word]) -> list[list[Word]]:
    """The line just above each grid or, if more grids have one there, just below."""
    above, below = ([_nearest(grid.box, lines, side) for grid in grids] for side in (-1, 1))
    return below if sum(map(bool, below)) > sum(map(bool, above)) else above


def _nearest(box: Box, lines: Sequence[Word], side: int) -> list[Word]:
    def gap(line: Word) -> float:
        return line.box.centre[1] - box.bottom if side > 0 else box.top - line.box.centre[1]

    near = [
        line
        for line in lines
        if _overlap(box.grown(line.size), line.box) and 0 < gap(line) < 3.5 * line.size
    ]
    while near:
        least = min(map(gap, near))
        row = [line for line in near if gap(line) < least + line.size / 2]
        words = " ".join(line.text for line in sorted(row, key=lambda it: it.box.left)).split()
        if len(words) < 4 or not counts_up(words):
            return row
        near = [line for line in near if line not in row]
    return []


def _notes(box: Box, lines: Sequence[Word]) -> list[Word]:
    """The lines that follow each other under a grid."""
    notes, bottom = [], box.bottom
    for line in lines:
        is_under = box.bottom < line.box.centre[1] < bottom + 2 * line.size
        if is_under and _overlap(box, line.box):
            notes.append(line)
            bottom = line.box.bottom
    return notes


def _overlap(one: Box, other: Box) -> bool:
    return one.left < other.right and other.left < one.right
