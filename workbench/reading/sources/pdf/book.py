"""A PDF to records: each grid with its caption, and the other lines of each page."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from math import isqrt
from threading import Lock
from typing import NamedTuple

from workbench.errors import InputError
from workbench.reading import own_names
from workbench.reading.cells.marks import Grid
from workbench.reading.grids.clutter import Clutter, without_clutter
from workbench.reading.records import Field, Place, Record, refusal
from workbench.reading.rules import rules_among
from workbench.reading.sources.pdf import captions
from workbench.reading.sources.pdf.grids import PageGrid, grids_on, is_marks
from workbench.reading.sources.pdf.shapes import Page, Text, lines_of, outside
from workbench.reading.sources.text.scanner import in_lines
from workbench.reading.sources.workbooks.books import refusing
from workbench.wording.causes import reading as causes

_ON_A_LINE = re.compile(r"(?=(?:\.*\d){17})[\d.]{81}")
_PDFIUM = Lock()  # It serves one thread at a time.


class _Leaf(NamedTuple):
    """What is kept of a page. Only our own pages have a `role`."""

    place: Place
    role: str
    grids: list[PageGrid]
    lines: list[Text]  # Outside the grids.
    written: list[Record]  # Of the puzzles that are printed as text.
    middle: float  # Of its height.
    pictures: list[tuple[float, float]]  # Their sides.


def in_pdf(data: bytes, name: str) -> Iterator[Record]:
    with _PDFIUM, refusing(causes.PDF, causes.DAMAGED_PDF()):
        from workbench.reading.sources.pdf.pages import pages_of

        leaves = list(_leaves(pages_of(data), name))
        for leaf, following in pairwise(leaves):
            _refuse_cut(leaf, following)
        return without_clutter(list(_records(leaves)))


def _leaves(pages: Iterable[Page], name: str) -> Iterator[_Leaf]:
    """The pages, up to those of a worksheet that only show moves."""
    for page in pages:
        said, role = {line.text for line in lines_of(page.characters)}, ""
        if own_names.WORKINGS in said:
            return
        if page.creator == own_names.PDF_CREATOR:
            if not said.isdisjoint(own_names.HANDOUTS):
                raise InputError(causes.HANDOUT())
            role = "answer" if own_names.ANSWERS in said else "puzzle"
        place, grids = Place(name, page=page.number), grids_on(page, role == "puzzle")
        drawn = [each.grid.givens for each in grids if each.grid.givens]
        lines = lines_of(outside([each.box for each in grids], page.characters))
        written = [] if role else _written(page, place, drawn)
        lines = [line for line in lines if not (written and _ON_A_LINE.search(line.text))]
        grids = [] if written and not drawn else grids
        pictures = [box.sides for box in page.pictures]
        yield _Leaf(place, role, grids, lines, written, page.paper.centre[1], pictures)


def _written(page: Page, place: Place, drawn: Sequence[str]) -> list[Record]:
    """The puzzles of a page of printed text. Beside `drawn` ones, only others on lines count."""
    rows = [line.text for line in lines_of(page.characters, gap=1000)]
    if drawn:
        codes = [(row, _ON_A_LINE.search(row)) for row in rows]
        rows = [row if it and it[0].replace("0", ".") not in drawn else "" for row, it in codes]
    records = list(in_lines(rows, lambda line: place._replace(line=line)))
    return records if any(len(grid.givens) >= 81 for grid in _grids_in(records)) else []


def _grids_in(records: Iterable[Record]) -> Iterator[Grid]:
    return (field.grid for record in records for field in record.fields if field.grid)


def _refuse_cut(leaf: _Leaf, following: _Leaf) -> None:
    """Refuse, once, each grid that ends a page and goes on at the top of the next.

    It lacks rows, or its last row is empty. Its rest is digits in its type that make no grid.
    """
    top = [line for line in following.lines if line.box.top < following.middle]
    heads = [line.box.top for line in top if captions.is_numbered(line) and not is_marks(line)]
    end = min(heads, default=following.middle)
    parts = [it for it in following.grids if it.is_cut and it.box.top < end]
    loose: list[PageGrid | Text] = [*parts, *filter(is_marks, top)]
    for at, found in enumerate(leaf.grids):
        box, givens = found.box, found.grid.givens
        is_open = found.is_cut or set(givens[-isqrt(len(givens)) :]) == {"."}
        is_last = not any(box.is_over(it.box) and it.box.top > box.bottom for it in leaf.grids)
        rest = [it for it in loose if box.is_over(it.box) and abs(it.size - found.size) < 0.1]
        if rest and is_open and is_last and box.bottom > leaf.middle and not found.is_doubtful:
            leaf.grids[at] = PageGrid(box, found.size, Grid(flaw=causes.RUNS_ON()))
            following.grids[:] = [it for it in following.grids if it not in rest]


def _records(leaves: Sequence[_Leaf]) -> Iterator[Record | Clutter]:
    pages = [([each.box for each in leaf.grids], leaf.lines) for leaf in leaves]
    labels = list(captions.captions_in(pages, is_own=any(leaf.role for leaf in leaves)))
    taken = {line for page in labels for line in chain(*page)}
    has_grids, counts = False, Counter[Place]()
    for leaf, own in zip(leaves, labels, strict=True):
        place, lines = leaf.place, [line for line in leaf.lines if line not in taken]
        if leaf.grids:
            has_grids |= not all(each.is_doubtful for each in leaf.grids)
            yield from _with_grids(leaf, own, lines, counts[place] + 1)
            counts[place] += len(leaf.grids)
        elif (
            not leaf.written
        ):  # A cover, the start of a chapter, or a page of pictures among those of grids.
            largest = max((line.size for line in lines), default=0)
            is_brief = sum(len(line.text.split()) for line in lines) < 80
            for line in lines:
                is_heading = is_brief or line.size == largest
                yield Record(place, "comment" if is_heading else "other", [Field("", line.text)])
            if has_grids and any(x > 100 and abs(x - y) < x / 20 for x, y in leaf.pictures):
                yield refusal(place, causes.SCANNED_PAGE())
        if leaf.written:
            has_grids |= not all(grid.is_full for grid in _grids_in(leaf.written))
            yield from leaf.written if has_grids else [refusal(place, causes.KEYS_ALONE())]
    if not has_grids and any(leaf.pictures for leaf in leaves):
        raise InputError(causes.SCANNED_PDF())


def _with_grids(
    leaf: _Leaf, labels: Sequence[captions.Caption], lines: Sequence[Text], first: int
) -> Iterator[Record | Clutter]:
    """A page's titles, then its grids, which are numbered from `first`."""
    notes = [captions.notes_under(each.box, lines) for each in leaf.grids]
    titles = [line for line in lines if line not in chain(*notes)]
    if not any(labels[1:]):  # A lone one without a number may be the page's title.
        titles += [line for line in labels[0] if not captions.is_numbered(line)]
    for line in () if leaf.role else titles:
        yield Record(leaf.place, "comment", [Field("", line.text)])
    for at, found in enumerate(leaf.grids):
        label = Field("label", " ".join(line.text for line in labels[at]))
        said = [Field("text", line.text) for line in notes[at]]
        if fields := _own(found.grid, leaf.role, said) if leaf.role else _other(found, label, said):
            record = Record(leaf.place._replace(grid=first + at), "block", [*fields, label])
            yield Clutter(record) if found.is_doubtful and not leaf.role else record


def _own(grid: Grid, role: str, notes: Sequence[Field]) -> list[Field]:
    """A worksheet has its rules before a colon. Among answers, a puzzle only shows a fault."""
    grid = grid._replace(alphabets=grid.alphabets[:1])
    if role == "answer" and grid.givens and not grid.is_nearly_full:
        return []
    stated = re.match(r"([\w ]+) sudoku(?=: each)", " ".join(note.text for note in notes[:3]))
    return [Field(role, grid=grid), Field("variant", ",".join(stated[1].split()) if stated else "")]


def _other(found: PageGrid, label: Field, notes: Sequence[Field]) -> list[Field]:
    """Drawings in a grid stand for a rule, unless one is named."""
    grid, named = found.grid, rules_among([Field("", label.text), *notes])
    if found.is_decorated and not {*grid.rules, *named.stated} - {"classic", "jigsaw"}:
        grid = grid._replace(rules=(*grid.rules, causes.DRAWN_SHAPES))
    return [Field("", grid=grid), *notes]
