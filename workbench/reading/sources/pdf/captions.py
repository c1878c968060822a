"""Give the lines of a page to its grids, as their captions and as the notes under them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from workbench.reading.cells.marks import counts_up
from workbench.reading.sources.pdf.shapes import Box, Word

Caption = list[Word]  # The parts of one line, from left to right.
ABOVE, BELOW = -1, 1

_REACH = 50  # Points from a grid, or more for large type.
_NUMBERED = re.compile(r"[#(]?(?:[^\W\d]+[.:]? ?){0,3}#?\d+\b(?! ?(?:clues|givens|to |[-\u2013]9))")
_FOLIO = re.compile(r"\W*page \d+(?: of \d+)?\W*", re.IGNORECASE)


def is_numbered(line: Word) -> bool:
    """Whether a line starts as "Puzzle 3" and "No. 3" do."""
    return bool(_NUMBERED.match(line.text[:40])) and not _FOLIO.fullmatch(line.text)


class Captions:
    """How the pages so far have had their captions."""

    def __init__(self) -> None:
        self.side = ABOVE
        self.looks = set[tuple[int, str]]()  # Of those that have words before their numbers.
        self.foot: list[Word] = []  # The lines under the last page's grids, the last first.

    def of(
        self, boxes: Sequence[Box], lines: Sequence[Word], head: Sequence[Word]
    ) -> list[Caption]:
        """Each grid's caption. `head` has the lines above the next page's grids.

        A page has them on the side where more grids have one, and where they are numbered and
        alike. If nothing tells, that is the last page's side.
        """
        sides = {side: on_side(boxes, lines, side) for side in (self.side, -self.side)}
        for side, end, beyond in (ABOVE, 0, self.foot), (BELOW, -1, head):
            looks = _looks(sides[side]) | (self.looks if side == self.side else set())
            parted = [line for line in beyond if _look(line) in looks]  # By the page break.
            sides[side][end] = sides[side][end] or parted[:1]
        self.side = max(sides, key=lambda side: _merit(sides[side]))
        captions, bottom = sides[self.side], max(box.bottom for box in boxes)
        self.looks |= _looks(captions)
        self.foot = [
            line for line in lines[::-1] if line.box.top > bottom and line not in chain(*captions)
        ]
        return captions

    def is_one(self, line: Word) -> bool:
        """Whether a line is like the numbered captions, though its grid may be on another page."""
        return _look(line) in self.looks


def notes_under(box: Box, lines: Sequence[Word]) -> list[Word]:
    """The lines that follow each other under a grid."""
    notes, bottom = [], box.bottom
    for line in lines:
        if box.bottom < line.box.centre[1] < bottom + 2 * line.size and box.is_over(line.box):
            notes.append(line)
            bottom = line.box.bottom
    return notes


def _look(line: Word) -> tuple[int, str]:
    """What the captions of a book share: their size, and the words before their numbers."""
    return round(line.size), re.split(r"\d", line.text)[0] if is_numbered(line) else ""


def _looks(captions: Sequence[Caption]) -> set[tuple[int, str]]:
    return {look for each in captions if each and (look := _look(each[0]))[1]}


def _merit(captions: Sequence[Caption]) -> tuple[int, int, int]:
    firsts = [each[0] for each in captions if each]
    alike = max(Counter(map(_look, firsts)).values(), default=0)
    return len(firsts), sum(map(is_numbered, firsts)), alike


def on_side(boxes: Sequence[Box], lines: Sequence[Word], side: int) -> list[Caption]:
    """The nearest line to each grid. One that stands over two of them is a title."""
    captions = [_nearest(box, lines, side) for box in boxes]
    owners = Counter(line for caption in captions for line in caption)
    return [[line for line in caption if owners[line] == 1] for caption in captions]


def _nearest(box: Box, lines: Sequence[Word], side: int) -> Caption:
    """Neither a page's number nor the numbers of the columns make a caption."""

    def gap(line: Word) -> float:
        return line.box.centre[1] - box.bottom if side == BELOW else box.top - line.box.centre[1]

    near = [
        line
        for line in lines
        if box.grown(line.size).is_over(line.box) and 0 < gap(line) < max(3.5 * line.size, _REACH)
        if not _FOLIO.fullmatch(line.text)
    ]
    while near:
        least = min(map(gap, near))
        row = [line for line in near if gap(line) < least + line.size / 2]
        row.sort(key=lambda line: line.box.left)
        words = " ".join(line.text for line in row).split()
        if len(words) < 4 or not counts_up(words):
            return row
        near = [line for line in near if line not in row]
    return []
