"""The Summary's page: parts written one below another, on columns that suit its grids."""

from collections.abc import Sequence

from workbench.grid import Shape
from workbench.sheets import layout, styles
from workbench.sheets.audit.prose import height_of
from workbench.sheets.canvas import Sheet, Style, Value
from workbench.sheets.layout import Block

_GRID_SIDE = 288
_PAGE_SHAPES = {"a4": 1.4, "letter": 1.26}  # Printed height for width, with a little to spare.
_KEPT_WITH_HEADING = 70
_TALLEST_ROW = 545  # Pixels: no spreadsheet row can be taller.
_TEXT: Style = {"text_wrap": True, "valign": "vcenter", "align": "left"}


class Flow:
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
        name = shape.size // 2 + 1
        self._starts = (0, name, (name + len(grid)) // 2, len(grid))
        self._page = self._room = sum(self._widths) * _PAGE_SHAPES[sheet.book.paper]
        self._breaks: list[int] = []

    def take(self, height: int, cells: int = 1) -> list[Block]:
        """The next row, cut into 1 to 4 cells. The last takes all the width that is left."""
        height = min(height, _TALLEST_ROW)
        self._keep(height)
        self._room -= height
        self.sheet.raw.set_row_pixels(self.row, height)
        self.row += 1
        return self._cut(self.row - 1, cells)

    def line(self, values: Sequence[Value], *looks: Style, least: int = 22) -> list[Block]:
        """Write a row of 1 to 4 values, as tall as they need."""
        size = next((look["font_size"] for look in reversed(looks) if "font_size" in look), 11)
        blocks = self._cut(self.row, len(values))
        height = least
        for block, value in zip(blocks, values, strict=True):
            layout.write(self.sheet, block, value, _TEXT, *looks)
            width = sum(self._widths[block.column : block.column + block.columns])
            height = max(height, height_of(str(value), width, size) + 4)
        return self.take(height, len(values))

    def heading(self, text: str) -> None:
        self._keep(2 * _KEPT_WITH_HEADING)
        self.line([text], styles.SECTION, {"font_size": 13, "valign": "bottom"}, least=38)

    def head(self, *headings: str) -> None:
        self._keep(_KEPT_WITH_HEADING)
        self.line(headings, styles.TABLE_HEAD)

    def entry(self, *values: Value, target: str = "", look: Style | None = None) -> None:
        """A row of a table, whose first cell may be a link."""
        looks = (styles.RULED, {"font_size": 10}, look or {})
        first, *_ = self.line(values, *looks, least=20)
        if target:
            self.sheet.link(*first.at(), target, str(values[0]), _TEXT, *looks, styles.LINK)

    def band(self) -> tuple[Block, Block]:
        """Room for two grids side by side, with their headings and axes."""
        heights = (10, 26, 20, *[_GRID_SIDE // self._size] * self._size)
        self._keep(sum(heights))
        for height in heights:
            self.take(height)
        left = Block(self.row - self._size, 1, self._size, self._size)
        return left, left._replace(column=self._size + 2)

    def _keep(self, height: int) -> None:
        """Start a new printed page unless so much room is left on this one."""
        if height > self._room:
            self._room = self._page
            self._breaks.append(self.row)
            self.sheet.raw.set_h_pagebreaks(self._breaks)

    def _cut(self, row: int, cells: int) -> list[Block]:
        starts = self._starts[:cells]
        ends = (*starts[1:], len(self._widths))
        return [Block(row, start, 1, end - start) for start, end in zip(starts, ends, strict=True)]
