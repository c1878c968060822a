"""Give the lines of a book to its grids, as their captions and as the notes under them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from workbench.reading.cells.marks import counts_up
from workbench.reading.sources.pdf.shapes import Box, Text

Caption = list[Text]  # The parts of one line, from left to right.
_ABOVE, _BELOW = -1, 1

_REACH = 50  # Points from a grid, or more for large type.
_NUMBERED = re.compile(r"[#(]?(?:[^\W\d]+[.:]? ?){0,3}#?\d+\b(?! ?(?:clues|givens|to |[-\u2013]9))")
_FOLIO = re.compile(r"\W*page \d+(?: of \d+)?\W*", re.IGNORECASE)


def is_numbered(line: Text) -> bool:
    """Whether a line starts as "Puzzle 3" and "No. 3" do."""
    return bool(_NUMBERED.match(line.text[:40])) and not _FOLIO.fullmatch(line.text)


def captions_in(
    pages: Sequence[tuple[list[Box], list[Text]]], is_own: bool
) -> Iterator[list[Caption]]:
    """For each page of grids and lines, the caption of each grid.

    A page has them on the side where more grids have one, and where they are numbered and alike.
    If nothing tells, that is the last page's side, and our own are above. A page break may part a
    grid from its caption, which is then the nearest line over the break that looks like them.
    """
    side, looks, taken = _ABOVE, set[tuple[int, str]](), set[Text]()
    for at, (boxes, lines) in enumerate(pages):
        sides = {each: _on_side(boxes, lines, each) for each in (side, -side)}
        for each, end in (_ABOVE, 0), (_BELOW, -1):
            if boxes and not sides[each][end] and 0 <= at + each < len(pages):
                known = _looks(sides[each]) | (looks if each == side else set())
                spare = [line for line in _margin(*pages[at + each], -each) if line not in taken]
                sides[each][end] = [line for line in spare if _look(line) in known][:1]
        side = _ABOVE if is_own else max(sides, key=lambda each: _merit(sides[each]))
        looks |= _looks(sides[side])
        taken.update(chain(*sides[side]))
        yield sides[side]


def _margin(boxes: Sequence[Box], lines: Sequence[Text], side: int) -> list[Text]:
    """The lines on one side of all the grids of a page, from the edge of the paper inwards."""
    return [line for line in lines[::-side] if all(_gap(box, line, side) > 0 for box in boxes)]


def _on_side(boxes: Sequence[Box], lines: Sequence[Text], side: int) -> list[Caption]:
    """The nearest line to each grid. One that stands over two of them is a title."""
    captions = [_nearest(box, lines, side) for box in boxes]
    owners = Counter(chain(*captions))
    return [[line for line in caption if owners[line] == 1] for caption in captions]


def notes_under(box: Box, lines: Sequence[Text]) -> list[Text]:
    """The lines that follow each other under a grid."""
    notes, bottom = [], box.bottom
    for line in lines:
        if box.bottom < line.centre[1] < bottom + 2 * line.size and box.is_over(line.box):
            notes.append(line)
            bottom = line.box.bottom
    return notes


def _gap(box: Box, line: Text, side: int) -> float:
    return line.centre[1] - box.bottom if side == _BELOW else box.top - line.centre[1]


def _nearest(box: Box, lines: Sequence[Text], side: int) -> Caption:
    """Neither a page's number nor the numbers of the columns make a caption."""
    gaps = {
        line: gap
        for line in lines
        if 0 < (gap := _gap(box, line, side)) < max(3.5 * line.size, _REACH)
        if box.grown(line.size).is_over(line.box) and not _FOLIO.fullmatch(line.text)
    }
    if not gaps:
        return []
    least = min(gaps.values())
    row = [line for line in gaps if gaps[line] < least + line.size / 2]
    row.sort(key=lambda line: line.box.left)
    words = " ".join(line.text for line in row).split()
    if len(words) >= 4 and counts_up(words):
        return _nearest(box, [line for line in gaps if line not in row], side)
    return row


def _look(line: Text) -> tuple[int, str]:
    """What the captions of a book share: their size, and the words before their numbers."""
    return round(line.size), re.split(r"\d", line.text)[0] if is_numbered(line) else ""


def _looks(captions: Sequence[Caption]) -> set[tuple[int, str]]:
    return {look for each in captions if each and (look := _look(each[0]))[1]}


def _merit(captions: Sequence[Caption]) -> tuple[int, int, int]:
    firsts = [each[0] for each in captions if each]
    alike = max(Counter(map(_look, firsts)).values(), default=0)
    return len(firsts), sum(map(is_numbered, firsts)), alike
