"""The ranges of a practice frame, and of the workings beside it.

    title                 pick a row    links         score
    grid before           table of reasons            a remark on each wrong one
                          result                      what to do next
    name of a line        its three entries           its remark
    grid after                                        key

All but the last part fits a screen of 1366x768. Without a table of reasons, the lines stand in its
place and the grid after stands beside them. The workings are in hidden columns of the same sheet,
because not every program lets a conditional format look at another sheet.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from workbench.excel.ranges import Range, on_sheet
from workbench.grid import Shape
from workbench.teaching.practice.work import OFFERS, Analysis, Offer, Work

START_SHEET = "Start"
INSTRUCTIONS_SHEET = "Instructions"
FRAMES_SHEET = "Frames"
LOOKUP_SHEET = "Lookup"

_LEAST_REMARKS = 9  # How many wrong reasons a frame has room to explain at once.


class LinePlaces(NamedTuple):
    """One of the other analyses: what the pupil sees, and then its workings."""

    label: Range
    entries: Range  # Three blocks of equal width.
    remark: Range
    meanings: Range  # Of the three entries.
    unknown: Range  # The first entry that should name a cell and does not.
    effect: Range  # Four cells, which say what the line changes if it holds.
    house: Range  # The house that it looks in,
    members: Range  # the cells of that house,
    strays: Range  # and those of them that spoil the argument.

    def entry(self, across: int) -> Range:
        wide = self.entries.columns // 3
        return Range(*self.entries.at(0, across * wide), 1, wide)


@dataclass(frozen=True)
class PracticeFrame:
    """The places of the frame that is `index`th, from 0. Lengths are in pixels."""

    shape: Shape
    index: int = 0
    offered: tuple[Offer, ...] = OFFERS
    pencilled: bool = False
    short: bool = False

    @classmethod
    def of(cls, work: Work, index: int = 0) -> "PracticeFrame":
        return cls(work.shape, index, work.offered, bool(work.pencil_marks), work.short)

    @property
    def first(self) -> "PracticeFrame":
        return replace(self, index=0)

    @property
    def has_table(self) -> bool:
        return "row" in self.offered

    @property
    def lines(self) -> list[Analysis]:
        return [kind for kind in self.offered if kind != "row"]

    @cached_property
    def widths(self) -> list[int]:
        """The width of each column of the page. LibreOffice may draw them a ninth wider."""
        size = self.shape.size
        side, table, remarks = (351, 360, 350) if self.pencilled else (270, 396, 392)
        grid = [side // size] * size
        right = [remarks] if self.has_table else grid
        return [30, *grid, 8, 48 if self.has_table else 8, *[table // size] * size, 22, *right]

    @cached_property
    def heights(self) -> list[int]:
        """The height of each row of the page."""
        size, lines = self.shape.size, len(self.lines)
        grid = [(243 if self.has_table and lines else 324) // size] * size
        top = [30, 40 if self.short else 2, 20, 18, *grid]
        if not self.has_table:
            return [*top, 4, 26]
        return [*top, 32, 16, *[30] * lines, 4, 22, 18, *grid, 26]

    @cached_property
    def page(self) -> Range:
        return Range(self.index * len(self.heights), 0, len(self.heights), len(self.widths))

    def target(self, sheet_name: str) -> str:
        """What a link to this frame points at. Selecting a screenful scrolls it into view."""
        rows = self.after.row - 2 - self.page.row if self.has_table else self.page.rows
        return on_sheet(sheet_name, Range(self.page.row, 0, rows).cells())

    @property
    def title(self) -> Range:
        return Range(self.page.row, 0, 1, self.shape.size // 2 + 1)

    @property
    def pick(self) -> Range:
        return Range(self.page.row, self.shape.size)

    @property
    def links(self) -> list[Range]:
        return self.thirds(self.page.row)

    @property
    def status(self) -> Range:
        column = self.table.column + self.shape.size + 1
        return Range(self.page.row, column, 1, self.page.columns - column)

    @property
    def task(self) -> Range:
        return Range(self.page.row + 1, 1, 1, self.page.columns - 1)

    @cached_property
    def before(self) -> Range:
        return Range(self.page.row + 4, 1, self.shape.size, self.shape.size)

    @cached_property
    def after(self) -> Range:
        if not self.has_table:
            return self.before._replace(column=self.status.column)
        return self.before._replace(row=self.foot.row - self.shape.size)

    @cached_property
    def table(self) -> Range:
        """A row for each digit, and a column for each cell of the row under study."""
        return self.before._replace(column=self.shape.size + 3)

    @property
    def heads(self) -> Range:
        return self.table.line(-1)

    @property
    def digits(self) -> Range:
        return self.table._replace(column=self.table.column - 1, columns=1)

    @property
    def result(self) -> Range:
        return self.table.line(self.shape.size)

    @property
    def remarks(self) -> Range:
        return self.table._replace(column=self.status.column, columns=1)

    @property
    def advice(self) -> Range:
        return self.remarks.line(self.shape.size)

    @property
    def landing(self) -> Range:
        """A thin row of unlocked cells under the entries.

        In LibreOffice, Enter goes down to the next unlocked cell. Were that in the next frame, the
        remark on what was just typed would scroll away.
        """
        if not self.has_table:
            return self.table.line(self.shape.size)
        column = self.pick.column
        return Range(self.after.row - 3, column, 1, self.status.column - column)

    @property
    def key(self) -> Range:
        return self.table._replace(row=self.after.row)

    @property
    def foot(self) -> Range:
        return self.page.line(self.page.rows - 1)

    def thirds(self, row: int) -> list[Range]:
        """Three blocks of a row, under or over the table."""
        wide = self.shape.size // 3
        return [Range(row, self.table.column + at * wide, 1, wide) for at in range(3)]

    def line(self, analysis: Analysis) -> LinePlaces:
        size, at = self.shape.size, self.lines.index(analysis)
        if self.has_table:
            top = self.result.row + 2 + at
            label, remark = Range(top, 1, 1, size), Range(top, self.status.column)
        else:  # Its name, the heads of its entries, the entries and the remark, one below another.
            tall = min((size + 2) // len(self.lines), 5)
            top = self.table.row + at * tall
            label = Range(top - 2, self.table.column, 1, size)
            remark = Range(top + 1, self.table.column, tall - 3, size)
        row, work = self.page.row + at, self._workings(6).column
        return LinePlaces(
            label,
            Range(top, self.table.column, 1, size // 3 * 3),
            remark,
            Range(row, work, 1, 3),
            Range(row, work + 3),
            Range(row, work + 4, 1, 4),
            Range(row, work + 8),
            Range(row, work + 9, 1, size),
            Range(row, work + 9 + size, 1, size),
        )

    @property
    def hidden(self) -> range:
        """The columns of the workings."""
        return range(self.page.columns, self._workings(8).column + 9)

    @property
    def score(self) -> Range:
        """Right, wrong and missing. Nothing else stands in these three columns."""
        return Range(self.page.row, self.page.columns, 1, 3)

    @property
    def row(self) -> Range:
        """The meaning of `pick`."""
        return Range(self.page.row, self.witnesses.column)

    @cached_property
    def left_after(self) -> Range:
        """The digits left in each cell, as text. This is all that the next frame takes over."""
        return self._workings(0)

    @cached_property
    def left_before(self) -> Range:
        """The same of the frame before, or for the first frame what the start leaves."""
        if self.index == 0:
            return self._workings(1)
        return self.left_after._replace(row=self.left_after.row - self.page.rows)

    @cached_property
    def left_between(self) -> Range:
        """The same without what the frame's pair, pointing and claiming remove."""
        return self._workings(2) if {"pair", "locked"} & {*self.offered} else self.left_before

    @cached_property
    def witnesses(self) -> Range:
        """The meaning of each reason in the table."""
        return self._workings(3)

    @cached_property
    def answers(self) -> Range:
        """The judgement on each place in the table."""
        return self._workings(4)

    @cached_property
    def wrong_places(self) -> Range:
        """The code of each place in the table whose reason is wrong."""
        return self._workings(5)

    @cached_property
    def by_digit(self) -> Range:
        """For each digit: its holders in the row, and its places."""
        return self._workings(6)._replace(columns=2)

    @cached_property
    def by_mistake(self) -> Range:
        """For each of the first wrong reasons: its code, its meaning, its text and its remark."""
        rows = -(-_LEAST_REMARKS // self.shape.size) * self.shape.size
        return Range(self.table.row, self.by_digit.column + 2, rows, 4)

    @cached_property
    def by_column(self) -> Range:
        """For each cell of the row: its digits before, its lone digit, and its digits after."""
        return self.answers._replace(row=self.page.row, rows=3)

    def _workings(self, number: int) -> Range:
        return self.table._replace(column=self.page.columns + 3 + number * self.shape.size)
