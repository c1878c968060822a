"""The sizes and positions on a page. Lengths are in points, from the lower left corner."""

from dataclasses import dataclass
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

PAPERS = {"a4": A4, "letter": LETTER}
ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # Columns and rows.
MARGIN = 15 * mm  # Clear of what printers and photocopiers cut off.

_GAP = 9 * mm


class Sizes(NamedTuple):
    """The sizes that large print changes."""

    title: float
    smallest_title: float
    text: float
    digit: float  # As a share of the cell.
    thin: float
    thick: float
    bold_clues: bool
    most_puzzles: int  # To a page, unless the user says otherwise.
    answers: int


ORDINARY = Sizes(20, 10, 11, 0.62, 0.5, 2.1, bold_clues=False, most_puzzles=4, answers=6)
LARGE = Sizes(28, 16, 18, 0.78, 1.2, 3.6, bold_clues=True, most_puzzles=1, answers=2)


class Square(NamedTuple):
    left: float
    top: float
    side: float


@dataclass(frozen=True, slots=True)
class Layout:
    """A paper and its sizes. From the top: title, name line, grids with captions, footer."""

    width: float
    height: float
    sizes: Sizes

    @property
    def right(self) -> float:
        return self.width - MARGIN

    @property
    def title_line(self) -> float:
        return self.height - MARGIN - 0.8 * self.sizes.title

    @property
    def name_line(self) -> float:
        return self.title_line - self.sizes.text - 7 * mm

    def column_width(self, per_page: int) -> float:
        return (self.right - MARGIN + _GAP) / ARRANGEMENTS[per_page][0] - _GAP

    def squares(self, per_page: int, below: float = 0) -> list[Square]:
        """The grids' places in reading order, each with room for a caption and `below` it."""
        columns, rows = ARRANGEMENTS[per_page]
        caption = 1.6 * self.sizes.text
        top, bottom = self.name_line - _GAP / 3, MARGIN + 1.6 * self.sizes.text
        across = self.column_width(per_page) + _GAP
        down = (top - bottom) / rows
        side = min(across - _GAP, down - caption - below - _GAP / 2)
        indent = MARGIN + (across - _GAP - side) / 2
        drop = caption + max((down - caption - below - side) / 3, _GAP / 2)
        return [
            Square(indent + column * across, top - row * down - drop, side)
            for row in range(rows)
            for column in range(columns)
        ]
