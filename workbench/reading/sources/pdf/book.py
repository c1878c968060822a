"""A PDF to records: each grid with its caption, and the other lines of each page."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from threading import Lock
from typing import NamedTuple

from workbench.errors import InputError
from workbench.reading import own_names
from workbench.reading.cells.marks import Grid
from workbench.reading.grids.clutter import Clutter, without_clutter
from workbench.reading.records import Field, Place, Record, refusal
from workbench.reading.rules import rules_among
from workbench.reading.sources.pdf.captions import (
    ABOVE,
    Captions,
    is_numbered,
    notes_under,
    on_side,
)
from workbench.reading.sources.pdf.grids import PageGrid, grids_on, unless_cut
from workbench.reading.sources.pdf.shapes import Page, Word, lines_of, outside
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

        pairs = pairwise(chain(_laid_out(pages_of(data)), [None]))
        found = [each for leaf, following in pairs if leaf for each in book.read(leaf, following)]
    if book.pictured and not book.has_grids:
        raise InputError(f"this PDF is {_SCAN}")
    return without_clutter(found)


class _Leaf(NamedTuple):
    """A page with its grids and its other lines. Only our own pages have a `role`."""

    page: Page
    grids: list[PageGrid]
    lines: list[Word]
    role: str


def _laid_out(pages: Iterable[Page]) -> Iterator[_Leaf]:
    """The pages, up to those of a worksheet that only show moves."""
    is_open = False  # The last page ended in the middle of a grid.
    role = ""
    for page in pages:
        said = {line.text for line in lines_of(page.words)}
        if own_names.WORKINGS in said:
            return
        if page.creator == own_names.PDF_CREATOR and role != "handout":
            role = "answer" if own_names.ANSWERS in said else "puzzle"
            role = role if said.isdisjoint(own_names.HANDOUTS) else "handout"
        grids = grids_on(page, marks_entries=role in ("puzzle", "handout"))
        leaf = _Leaf(page, grids, lines_of(outside([grid.box for grid in grids], page.words)), role)
        if (
            is_open
            and grids
            and grids[0].is_cut
            and all(each.text.isdigit() for each in _head(leaf))
        ):
            del leaf.grids[0]  # It is the rest of a grid that has been refused.
        is_open = any(last.is_cut and not last.is_doubtful for last in leaf.grids[-1:])
        yield leaf


class _Book:
    """What the pages so far say of the next."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.counts = Counter[int]()  # Of the grids on each page.
        self.pictured = self.has_grids = False
        self.worked = ""  # The givens of a handout's puzzle.
        self.captions = Captions()

    def read(self, leaf: _Leaf, following: _Leaf | None) -> Iterator[Record | Clutter]:
        page, grids, lines, _ = leaf
        place = Place(self.name, page=page.number)
        self.pictured |= bool(page.pictures)
        if not any(each.grid.givens for each in grids) and (written := _written(page, place)):
            found = (field.grid for record in written for field in record.fields if field.grid)
            self.has_grids |= not all(grid.is_full for grid in found)
            yield from written if self.has_grids else [refusal(place, _KEYS_ALONE)]
        elif grids:
            self.has_grids |= not all(each.is_doubtful for each in grids)
            if following:
                taken = [each.box for each in following.grids if each.grid.givens]
                grids = [unless_cut(each, page, following.page, taken) for each in grids]
            yield from self._with_grids(leaf._replace(grids=grids), place, following)
        else:
            self.captions.foot = []
            yield from self._without_grids(page, place, lines)

    def _with_grids(
        self, leaf: _Leaf, place: Place, following: _Leaf | None
    ) -> Iterator[Record | Clutter]:
        _, grids, lines, role = leaf
        boxes = [grid.box for grid in grids]
        if role:
            captions = on_side(boxes, lines, ABOVE)
        else:
            captions = self.captions.of(boxes, lines, _head(following) if following else [])
        others = [
            line
            for line in lines
            if line not in chain(*captions) and not self.captions.is_one(line)
        ]
        notes = [notes_under(box, others) for box in boxes]
        general = [line for line in others if not any(line in each for each in notes)]
        if not any(captions[1:]):  # A lone one without a number may be the page's title.
            general += [line for line in captions[0] if not is_numbered(line)]
        for line in () if role else general:
            yield Record(place, "comment", [Field("", line.text)])
        for grid, caption, note in zip(grids, captions, notes, strict=True):
            self.counts[place.page] += 1
            where = place._replace(grid=self.counts[place.page])
            label = " ".join(line.text for line in caption)
            if role == "handout":
                yield self._in_handout(grid, where, lines)
            elif fields := _own_fields(grid, role, note) if role else _fields(grid, label, note):
                record = Record(where, "block", [*fields, Field("label", label)])
                yield Clutter(record) if grid.is_doubtful and not role else record

    def _in_handout(self, found: PageGrid, place: Place, lines: Sequence[Word]) -> Record:
        """Its puzzle has its label and rules beside it. Then come moves, and the solution."""
        box, grid = found.box, found.grid
        if not self.worked or grid.givens not in (self.worked, ""):  # Crosses spoil a grid.
            self.worked = self.worked or grid.givens
            beside = [line for line in lines if line.box.left > box.right]
            label = Field("label", "".join(line.text for line in beside[:1]))
            return Record(place, "block", [*_own_fields(found, "puzzle", beside[1:]), label])
        if any(line.text == own_names.SOLUTION for line in notes_under(box, lines)):
            key = Grid("".join(map(max, grid.givens, grid.entries)))
            return Record(place, "block", [Field("answer", grid=key)])
        return Record(place, "other", [Field("", "a picture of the solve")])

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


def _head(leaf: _Leaf) -> list[Word]:
    """The numbered lines above all the grids of a page."""
    top = min((grid.box.top for grid in leaf.grids), default=leaf.page.paper.centre[1])
    return [line for line in leaf.lines if line.box.top < top and is_numbered(line)]


def _own_fields(found: PageGrid, role: str, notes: Sequence[Word]) -> list[Field]:
    """A worksheet has its rules before a colon. Among answers, a puzzle only shows a fault."""
    grid = found.grid._replace(alphabets=found.grid.alphabets[:1])
    if role == "answer" and grid.givens and not grid.is_nearly_full:
        return []
    stated = re.match(r"([\w ]+) sudoku(?=: each)", " ".join(line.text for line in notes[:3]))
    return [Field(role, grid=grid), Field("variant", ",".join(stated[1].split()) if stated else "")]


def _fields(found: PageGrid, label: str, notes: Sequence[Word]) -> list[Field]:
    """A grid and the lines under it. Drawings in it stand for a rule, unless one is named."""
    grid, said = found.grid, [Field("text", line.text) for line in notes]
    named = rules_among([Field("", label), *said])
    if found.is_decorated and not {*grid.rules, *named.stated} - {"classic", "jigsaw"}:
        grid = grid._replace(rules=(*grid.rules, _DECORATED))
    return [Field("", grid=grid), *said]


def _written(page: Page, place: Place) -> list[Record]:
    """Puzzles on lines and grids of characters, if the page is printed text that has some."""
    rows = (line.text for line in lines_of(page.words, gap=1000))
    records = list(in_lines(rows, lambda line: place._replace(line=line)))
    grids = (field.grid for record in records for field in record.fields if field.grid)
    return records if any(len(grid.givens) >= 81 for grid in grids) else []
