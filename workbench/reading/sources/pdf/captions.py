"""Give the lines of a page to its grids, as their captions and as the notes under them."""

import re
from collections import Counter
from collections.abc import Sequence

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


def captions_of(
    boxes: Sequence[Box],
    lines: Sequence[Word],
    over: dict[int, list[Word]],
    usual: int,
    is_fixed: bool,
) -> tuple[int, list[Caption]]:
    """The side on which a page has its captions, and each grid's.

    That is the side where more grids have one, and where they are numbered and alike. If nothing
    tells, or if it `is_fixed`, it is the `usual` one. `over` has the lines beyond each page break
    that may be captions, the nearest first.
    """
    if is_fixed:
        return usual, _on_side(boxes, lines, usual)
    sides = {side: _on_side(boxes, lines, side) for side in (usual, -usual)}
    for side, captions in sides.items():
        end = 0 if side == ABOVE else -1
        looks = {_look(each[0]) for each in captions if each}
        if not captions[end]:
            captions[end] = [line for line in over[side] if _look(line) in looks][:1]

    def merit(side: int) -> tuple[int, int, int]:
        firsts = [each[0] for each in sides[side] if each]
        alike = max(Counter(map(_look, firsts)).values(), default=0)
        return len(firsts), sum(map(is_numbered, firsts)), alike

    side = max(sides, key=merit)
    return side, sides[side]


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


def _on_side(boxes: Sequence[Box], lines: Sequence[Word], side: int) -> list[Caption]:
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
