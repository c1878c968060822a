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

from functools import cached_property
from typing import NamedTuple

from workbench.excel.ranges import Range, on_sheet
from workbench.teaching.practice.work import Analysis, Work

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


class PracticeFrame:
    """The places of a workbook's frame that is `index`th, from 0. Lengths are in pixels."""

    def __init__(self, work: Work, index: int = 0) -> None:
        self.work, self.shape, self.index = work, work.shape, index
        self.has_table = "row" in work.offered
        self.lines: list[Analysis] = [kind for kind in work.offered if kind != "row"]
        self._measure()
        self._place_what_shows()
        self._place_workings()

    def _measure(self) -> None:
        """The page's columns and rows. LibreOffice may draw the columns a ninth wider."""
        size, lines, has_table = self.shape.size, len(self.lines), self.has_table
        side, table, remarks = (351, 360, 350) if self.work.pencil_marks else (270, 396, 392)
        grid = [side // size] * size
        right = [remarks] if has_table else grid
        self.widths = [30, *grid, 8, 48 if has_table else 8, *[table // size] * size, 22, *right]
        grid = [(243 if has_table and lines else 324) // size] * size
        below = [32, 16, *[30] * lines, 4, 22, 18, *grid, 26] if has_table else [4, 26]
        self.heights = [30, 40 if self.work.short else 2, 20, 18, *grid, *below]
        self.page = Range(self.index * len(self.heights), 0, len(self.heights), len(self.widths))

    def _place_what_shows(self) -> None:
        size, (top, _, rows, columns) = self.shape.size, self.page
        self.before = Range(top + 4, 1, size, size)
        # A row for each digit, and a column for each cell of the row under study.
        self.table = table = self.before._replace(column=size + 3)
        self.heads, self.result = table.line(-1), table.line(size)
        self.digits = Range(table.row, table.column - 1, size)
        right, wide = table.column + size + 1, size // 3
        self.remarks = Range(table.row, right, size)
        self.advice = self.remarks.line(size)
        self.title, self.pick = Range(top, 0, 1, size // 2 + 1), Range(top, size)
        self.links = [Range(top, table.column + at * wide, 1, wide) for at in range(3)]
        self.status = Range(top, right, 1, columns - right)
        self.task, self.foot = Range(top + 1, 1, 1, columns - 1), self.page.line(rows - 1)
        # `landing` is a thin row of unlocked cells under the entries. In LibreOffice, Enter goes
        # down to the next unlocked cell. Were that in the next frame, the remark on what was just
        # typed would scroll away.
        if self.has_table:
            self.after = self.before._replace(row=self.foot.row - size)
            self.landing = Range(self.after.row - 3, size, 1, right - size)
        else:
            self.after, self.landing = self.before._replace(column=right), self.result
        self.key = table._replace(row=self.after.row)

    def _place_workings(self) -> None:
        size, (top, _, rows, columns) = self.shape.size, self.page
        grids = [self.table._replace(column=columns + 3 + at * size) for at in range(9)]
        self.hidden = range(columns, grids[8].column + 9)
        self.score = Range(top, columns, 1, 3)  # Right, wrong and missing, alone in their columns.
        # The digits left in each cell, as text. `left_after` is all that the next frame takes over,
        # and `left_between` lacks what this frame's pair, pointing and claiming remove.
        self.left_after = after = grids[0]
        self.left_before = after._replace(row=after.row - rows) if self.index else grids[1]
        self.left_between = grids[2] if {"pair", "locked"} & {*self.lines} else self.left_before
        # For each place in the table: what its reason means, the judgement, and its code if wrong.
        self.witnesses, self.answers, self.wrong_places = grids[3:6]
        self.row = Range(top, self.witnesses.column)  # The meaning of `pick`.
        # For each digit: its holders in the row, and its places.
        self.by_digit = grids[6]._replace(columns=2)
        # For each of the first wrong reasons: its code, its meaning, its text and its remark.
        remarks = -(-_LEAST_REMARKS // size) * size
        self.by_mistake = Range(self.table.row, self.by_digit.column + 2, remarks, 4)
        # For each cell of the row: its digits before, its lone digit, and its digits after.
        self.by_column = self.answers._replace(row=top, rows=3)

    @cached_property
    def first(self) -> "PracticeFrame":
        return PracticeFrame(self.work)

    def target(self) -> str:
        """What a link to this frame points at. Selecting a screenful scrolls it into view."""
        rows = self.after.row - 2 - self.page.row if self.has_table else self.page.rows
        return on_sheet(FRAMES_SHEET, Range(self.page.row, 0, rows).cells())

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
        row, work = self.page.row + at, self.by_digit.column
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
