"""Read a PDF as a book: each grid with its place, its caption, its role and its rules."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from threading import Lock

from workbench.errors import InputError
from workbench.grid import Puzzle, Unreadable
from workbench.reading import own_names
from workbench.reading.labels import Role, role_of
from workbench.reading.marks import counts_up
from workbench.reading.pairing import Drawn, Found, is_nearly_full
from workbench.reading.pdf.grids import PageGrid, grids_on
from workbench.reading.pdf.shapes import Box, Page, Word, outside, phrases
from workbench.reading.rule_names import StatedRules, rules_in
from workbench.reading.tables.books import refusing
from workbench.reading.tables.clutter import Clutter, without_clutter
from workbench.reading.text.lists import in_lines
from workbench.reading.variants import Draft, as_own, with_rules

_DAMAGED = "this PDF is damaged, or has a password; save or print it again, without a password"
_SCAN = "a scan or a picture, with no text to read; type the puzzle into a text file"
_DECORATED = "the shapes that are drawn in the grid"
_PDFIUM = Lock()  # It serves one thread at a time.


def in_pdf(data: bytes, name: str) -> Iterator[Found]:
    book = _Book(name)
    with _PDFIUM, refusing("a PDF", _DAMAGED):
        from workbench.reading.pdf.pages import pages_of

        found = [each for page in pages_of(data) for each in book.read(page)]
    if book.pictured and all(isinstance(each, Clutter) for each in found):
        raise InputError(f"this PDF is {_SCAN}")
    return without_clutter(found)


class _Book:
    """What the pages so far say of the next: a heading holds until another one."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.role: Role = ""
        self.rules = StatedRules()
        self.labels: dict[str, str] = {}  # Of a worksheet's questions, by their numbers.
        self.counts = Counter[int]()  # Of the grids on each page.
        self.pictured = self.has_grids = False

    def read(self, page: Page) -> Iterator[Found | Clutter]:
        is_own = page.creator == own_names.PDF_CREATOR
        lines = list(map(_joined, phrases(page.words)))
        said = {line.text for line in lines}
        if own_names.WORKINGS in said:
            self.role = "aside"
        elif is_own and self.role != "aside":
            self.role = "key" if own_names.ANSWERS in said else "puzzle"
        if self.role == "aside":
            return
        grids = grids_on(page, marks_entries=self.role == "puzzle")
        lines = list(map(_joined, phrases(outside([grid.box for grid in grids], page.words))))
        self.pictured |= bool(page.pictures)
        if not any(isinstance(grid.found, Drawn) for grid in grids):
            if written := self._written(page):
                yield from written
                return
            if not grids:
                yield from self._without_grids(page, lines)
                return
        self.has_grids = True
        captions = _captions(grids, lines)
        others = [line for line in lines if not any(line in each for each in captions)]
        notes = [_notes(grid.box, others) for grid in grids]
        general = [line for line in others if not any(line in each for each in notes)]
        if not is_own:
            general += captions[0] if not any(captions[1:]) else []  # It is the page's title.
            self._note_headings([line for line in general if line.box.top < grids[0].box.top])
        rules = StatedRules() if is_own else self.rules.plus(_rules_in(general))
        for grid, caption, note in zip(grids, captions, notes, strict=True):
            self.counts[page.number] += 1
            source = f"{self.name}:page {page.number}, grid {self.counts[page.number]}"
            label = " ".join(line.text for line in sorted(caption, key=lambda line: line.box.left))
            stated = rules.plus(_rules_in(note[:3] if is_own else note, is_own))
            found = self._placed(grid, source, label, stated, is_own)
            is_unsolved = isinstance(found, Drawn) and not is_nearly_full(found.grid.givens)
            if not (is_own and self.role == "key" and is_unsolved):  # It only shows a fault.
                yield Clutter(found) if grid.is_doubtful and not is_own else found

    def _placed(
        self, grid: PageGrid, source: str, label: str, rules: StatedRules, is_own: bool
    ) -> Drawn | Unreadable:
        if isinstance(grid.found, Unreadable):
            return replace(grid.found, source=source, label=label)
        if number := re.match(r"\d+\. ", f"{label} "):  # A key's caption may be cut shorter.
            if self.role == "puzzle":
                self.labels[number[0]] = label
            label = self.labels.get(number[0], label)
        puzzle = with_rules(rules, replace(grid.found.grid, source=source, label=label))
        puzzle = as_own(puzzle) if is_own else puzzle
        is_named = isinstance(puzzle, Draft) and set(puzzle.rules.names) - {"classic", "jigsaw"}
        if grid.is_decorated and not is_named and not rules_in(label):
            puzzle = with_rules(StatedRules((_DECORATED,)), puzzle)
        return Drawn(puzzle, self.role)

    def _written(self, page: Page) -> list[Found]:
        """Puzzles on lines and grids of characters, if the page is printed text that has some."""
        rows = (" ".join(word.text for word in line) for line in phrases(page.words, gap=1000))
        place = f"{self.name}:page {page.number}"
        found = list(in_lines([f"{row}\n" for row in rows], place))
        grids = [each.grid if isinstance(each, Drawn) else each for each in found]
        puzzles = [grid for grid in grids if isinstance(grid, Puzzle) and grid.size >= 9]
        is_list = any(isinstance(grid, list) for grid in grids)
        self.has_grids |= is_list or any("." in puzzle.givens for puzzle in puzzles)
        if puzzles and not self.has_grids:  # A narrow column prints only the start of a puzzle.
            return [Unreadable(place, "this page has keys alone; their puzzles may be cut off")]
        return found if puzzles or is_list else []

    def _without_grids(self, page: Page, lines: Sequence[Word]) -> Iterator[Unreadable]:
        """A cover, the start of a chapter, or a page of pictures among those of grids."""
        largest = max((line.size for line in lines), default=0)
        headings = [line for line in lines if line.size == largest or len(page.words) < 80]
        self._note_headings(headings)
        self.rules = _rules_in(headings) or self.rules
        is_square = any(
            box.span > 100 and abs(box.right - box.left - box.bottom + box.top) < box.span / 20
            for box in page.pictures
        )
        if self.has_grids and is_square:
            yield Unreadable(f"{self.name}:page {page.number}", f"this page is {_SCAN}")

    def _note_headings(self, lines: Sequence[Word]) -> None:
        roles = {role_of(line.text) for line in lines if not re.search(r"(?i)page|see", line.text)}
        self.role = "key" if "key" in roles else self.role


def _rules_in(lines: Sequence[Word], is_own: bool = False) -> StatedRules:
    """The rules that some lines name. A worksheet states them before a colon, if at all."""
    if is_own:
        stated = re.match(r"[\w ]+ sudoku(?=: each)", " ".join(line.text for line in lines))
        return StatedRules(tuple(stated[0].lower().split()[:-1]) if stated else ())
    rules = StatedRules()
    for text in [*(line.text for line in lines), " ".join(line.text for line in lines)]:
        rules = rules.plus(rules_in(text))
    return rules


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
