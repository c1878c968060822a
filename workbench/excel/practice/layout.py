"""The ranges of a practice frame: those of the shared layout, and the workings beside them.

The workings are in hidden columns of the same sheet, because not every program lets a conditional
format look at another sheet.
"""

from dataclasses import dataclass
from typing import NamedTuple

from workbench.excel.frame_layout import Frame
from workbench.excel.ranges import Range
from workbench.excel.writer import Style
from workbench.grid import Cell
from workbench.reviewing.practice.work import WORDS, Analysis

START_SHEET = "Start"
INSTRUCTIONS_SHEET = "Instructions"
FRAMES_SHEET = "Frames"
LOOKUP_SHEET = "Lookup"

_DIGIT_POINTS = {4: 22, 6: 17, 9: 13}  # Any cell may come to show "4/8", in the same size.


class LinePlaces(NamedTuple):
    """One of the other analyses: what the pupil sees, and then its workings."""

    label: Range
    entries: Range
    fence: Range  # Locked above and below: to the right stands the remark, which needs the entries.
    remark: Range
    meanings: Range  # Of the three entries.
    effect: Range  # Four cells, which say what the line changes if it holds.
    house: Range  # The house that it looks in,
    members: Range  # the cells of that house,
    strays: Range  # and those of them that spoil the argument.


@dataclass(frozen=True)
class PracticeFrame(Frame):
    """A frame with a row to pick, remarks beside the table, and the other analyses for notes."""

    @property
    def widths(self) -> list[int]:
        return [*super().widths[:-2], 62, 184]  # The remarks need more room than a key.

    @property
    def heights(self) -> list[int]:
        heights, cut = super().heights, self.shape.size + 5
        return [*heights[:cut], 28, 26, *heights[cut:]]

    @property
    def title(self) -> Range:
        return super().title._replace(columns=self.shape.size + 1)

    @property
    def links(self) -> Range:
        return super().links._replace(column=2 * self.shape.size)

    @property
    def after(self) -> Range:
        return self.before._replace(row=self.advice.row + 3)

    @property
    def pick(self) -> Range:
        return Range(self.page.row, self.table.column)

    @property
    def advice(self) -> Range:
        return self.result.line(1)

    @property
    def key(self) -> Range:
        return self.status._replace(row=self.after.row, rows=self.shape.size)

    def grid_style(self, cell: Cell) -> Style:
        points = _DIGIT_POINTS[self.shape.size]
        return {**super().grid_style(cell), "font_size": points, "shrink": True}

    def remark(self, digit: int) -> Range:
        """Beside the digit's row of the table."""
        return self.status._replace(row=self.table.row + digit - 1)

    def line(self, analysis: Analysis) -> LinePlaces:
        size = self.shape.size
        tall = size // len(WORDS)
        top, left = self.notes.at(list(WORDS).index(analysis) * tall)
        work = self._workings(2).column
        return LinePlaces(
            Range(top, left, tall),
            Range(top, left + 1, tall, 3),
            Range(self.notes.row - 1, left + 1, size + 2, 3),
            Range(top, left + 4, tall, size - 3),
            Range(top, work, 1, 3),
            Range(top, work + 3, 1, 4),
            Range(top, work + 7),
            Range(top, work + 8, 1, size),
            Range(top, work + 8 + size, 1, size),
        )

    @property
    def hidden(self) -> range:
        """The columns of the workings."""
        return range(self.page.columns, self.line("pair").strays.at(0, self.shape.size)[1])

    @property
    def score(self) -> Range:
        """Right, wrong and missing. Nothing else stands in these three columns."""
        return Range(self.page.row, self.page.columns, 1, 3)

    @property
    def row(self) -> Range:
        """The meaning of `pick`."""
        return Range(self.page.row, self.witnesses.column)

    @property
    def witnesses(self) -> Range:
        """The meaning of each reason in the table."""
        return self._workings(0)

    @property
    def answers(self) -> Range:
        """The judgement on each place in the table."""
        return self._workings(1)

    @property
    def by_digit(self) -> Range:
        """For each digit: its holders in the row, its places, and its last wrong reason."""
        return self._workings(2)._replace(columns=4)

    @property
    def by_column(self) -> Range:
        """For each cell of the row: its digits before, its lone digit, and its digits after."""
        return self.answers._replace(row=self.after.row, rows=3)

    @property
    def left_after(self) -> Range:
        """The digits left in each cell, as text. This is all that the next frame takes over."""
        return self.witnesses._replace(row=self.after.row)

    @property
    def left_before(self) -> Range:
        """The same of the frame before, or for the first frame what the givens leave."""
        if self.index == 0:
            return self._workings(3)
        return self.left_after._replace(row=self.after.row - self.page.rows)

    def _workings(self, number: int) -> Range:
        return self.table._replace(column=self.page.columns + 3 + number * self.shape.size)
