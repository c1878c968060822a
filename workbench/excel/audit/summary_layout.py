"""The Summary's layout: parts written one below another, on columns that suit its grids."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from workbench.excel import frame_parts, styles
from workbench.excel.ranges import Range
from workbench.excel.wrapping import height_of
from workbench.excel.writer import Sheet, Style, Value
from workbench.grid import Shape

_GRID_SIDE = 288
_PAGE_SHAPES = {"a4": 1.4, "letter": 1.26}  # Printed height for width, with a little to spare.
_TABLE_WIDTHS = (160, 72, 72)  # The least for a name and for each of two figures.
_KEPT_WITH_HEADING = 70
_TALLEST_ROW = 545  # Pixels: no spreadsheet row can be taller.
_TEXT: Style = {"text_wrap": True, "valign": "vcenter", "align": "left"}


class SummaryLayout:
    """Across the page stand two grids, each after its axis, and a key. `row` is the next free row.

    A table's cells are merged from those columns: a name, two figures, and the rest.
    """

    def __init__(self, sheet: Sheet, shape: Shape) -> None:
        self.sheet, self.row, self._size = sheet, 0, shape.size
        grid = [38, *[_GRID_SIDE // shape.size] * shape.size]
        self._widths = [*grid, *grid, 20, 46, 160]
        for column, width in enumerate(self._widths):
            sheet.raw.set_column_pixels(column, column, width)
        self.key_column = len(self._widths) - 2
        self._starts = [0]
        edges = [0, *accumulate(self._widths)]
        for least in _TABLE_WIDTHS:
            self._starts.append(bisect_left(edges, edges[self._starts[-1]] + least))
        self._page = self._room = sum(self._widths) * _PAGE_SHAPES[sheet.book.paper]
        self._breaks: list[int] = []
        self._headings: Sequence[str] = ()  # Of the table that is being written.

    def take(self, height: int, cells: int = 1) -> list[Range]:
        """The next row, cut into 1 to 4 cells. The last takes all the width that is left."""
        height = min(height, _TALLEST_ROW)
        self._keep(height)
        self._room -= height
        self.sheet.raw.set_row_pixels(self.row, height)
        self.row += 1
        return self._cut(self.row - 1, cells)

    def line(self, values: Sequence[Value], *looks: Style, least: int = 22) -> list[Range]:
        """Write a row of 1 to 4 values, as tall as they need."""
        blocks = self.take(max(least, self._height(values, looks)), len(values))
        for block, value in zip(blocks, values, strict=True):
            frame_parts.write(self.sheet, block, value, _TEXT, *looks)
        return blocks

    def heading(self, text: str) -> None:
        self._headings = ()
        self._keep(2 * _KEPT_WITH_HEADING)
        self.line([text], styles.SECTION, {"font_size": 13, "valign": "bottom"}, least=38)

    def head(self, *headings: str) -> None:
        self._headings = headings
        self._keep(_KEPT_WITH_HEADING)
        self.line(headings, styles.TABLE_HEAD)

    def entry(self, *values: Value, target: str = "", look: Style | None = None) -> None:
        """A row of a table, whose first cell may be a link. A new page repeats the headings."""
        looks = (styles.RULED, {"font_size": 10}, look or {})
        if self._headings and self._height(values, looks) > self._room:
            self._turn_page()
            self.head(*self._headings)
        first, *_ = self.line(values, *looks, least=0)
        if target:
            self.sheet.link(*first.at(), target, str(values[0]), _TEXT, *looks, styles.LINK)

    def band(self) -> tuple[Range, Range]:
        """Room for two grids side by side, with their headings and axes."""
        heights = (10, 26, 20, *[_GRID_SIDE // self._size] * self._size)
        self._keep(sum(heights))
        for height in heights:
            self.take(height)
        left = Range(self.row - self._size, 1, self._size, self._size)
        return left, left._replace(column=self._size + 2)

    def define(self, name: str, cells: Range) -> None:
        self.sheet.book.define(name, self.sheet, cells.cells(fixed=True))

    def _height(self, values: Sequence[Value], looks: Sequence[Style]) -> int:
        size = next((look["font_size"] for look in reversed(looks) if "font_size" in look), 11)
        blocks = self._cut(self.row, len(values))
        widths = [sum(self._widths[each.column : each.column + each.columns]) for each in blocks]
        cells = zip(values, widths, strict=True)
        return 4 + max(height_of(str(value), width, size) for value, width in cells)

    def _keep(self, height: int) -> None:
        """Start a new printed page unless so much room is left on this one."""
        if height > self._room:
            self._turn_page()

    def _turn_page(self) -> None:
        self._room = self._page
        self._breaks.append(self.row)
        self.sheet.raw.set_h_pagebreaks(self._breaks)

    def _cut(self, row: int, cells: int) -> list[Range]:
        starts = self._starts[:cells]
        ends = (*starts[1:], len(self._widths))
        return [Range(row, start, 1, end - start) for start, end in zip(starts, ends, strict=True)]
