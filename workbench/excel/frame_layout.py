"""Where everything stands in a frame, for the audit and the practice workbook alike.

    title                          previous  summary  next    status
    1 grid before     2 table: a digit by a cell of the row   key to the table
                      3 result
    4 grid after      notes                                   key to the grids

A frame is one landscape page, and frames stack down a sheet. `frame_parts` draws what all have.
The caller fills the cells, with `Frame.grid_style`, `table_style` or `result_style` for borders.
"""

from dataclasses import dataclass
from functools import cached_property

from workbench.excel import styles
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.writer import Style
from workbench.grid import Cell, Shape

# In pixels. A frame is over 1.55 times as wide as it is tall, so it fits A4 and Letter by width.
_GRID_SIDE = 288
TABLE_WIDTH = 594


@dataclass(frozen=True)
class Frame:
    """The places of the frame that is `index`th, from 0, of those stacked below the row `top`.

    `table` has a row for each digit and a column for each cell of the row under study. Above it
    stand the cells' names, `heads`, and to its left the `digits`.
    """

    shape: Shape
    index: int = 0
    top: int = 0

    @property
    def widths(self) -> list[int]:
        """The width of each column of the page, in pixels."""
        size = self.shape.size
        return [
            34,
            *[_GRID_SIDE // size] * size,
            26,
            68,
            *[TABLE_WIDTH // size] * size,
            14,
            46,
            136,
        ]

    @property
    def heights(self) -> list[int]:
        """The height of each row of the page, in pixels."""
        side = [_GRID_SIDE // self.shape.size] * self.shape.size
        return [40, 26, 20, *side, 10, 32, 20, *side, 28]

    @cached_property
    def page(self) -> Range:
        rows = len(self.heights)
        return Range(self.top + self.index * rows, 0, rows, len(self.widths))

    @property
    def title(self) -> Range:
        return Range(self.page.row, 0, 1, 2 * self.shape.size)

    @property
    def links(self) -> Range:
        return Range(self.page.row, self.title.columns, 1, 3)

    @property
    def status(self) -> Range:
        return Range(self.page.row, self.page.columns - 2, 1, 2)

    @property
    def before(self) -> Range:
        return Range(self.page.row + 3, 1, self.shape.size, self.shape.size)

    @property
    def after(self) -> Range:
        return self.before._replace(row=self.before.row + self.shape.size + 3)

    @property
    def table(self) -> Range:
        return self.before._replace(column=self.shape.size + 3)

    @property
    def heads(self) -> Range:
        return self.table.line(-1)

    @property
    def digits(self) -> Range:
        return self.table._replace(column=self.table.column - 1, columns=1)

    @property
    def result(self) -> Range:
        return self.table.line(self.shape.size + 1)

    @property
    def notes(self) -> Range:
        """Room for sentences, level with the grid after."""
        return self.after._replace(column=self.digits.column, columns=self.shape.size + 1)

    @property
    def foot(self) -> Range:
        return self.page.line(self.page.rows - 1)

    def pixels(self, block: Range) -> tuple[int, int]:
        """The width and height of a block of this frame."""
        down = block.row - self.page.row
        widths = self.widths[block.column : block.column + block.columns]
        return sum(widths), sum(self.heights[down : down + block.rows])

    def target(self, sheet_name: str) -> str:
        """What a link to this frame points at. Selecting the whole page scrolls it into view."""
        return on_sheet(sheet_name, self.page._replace(columns=1).cells())

    def grid_style(self, cell: Cell) -> Style:
        return {**styles.DIGIT, **styles.box_edges(self.shape, *divmod(cell, self.shape.size))}

    def table_style(self, digit: int, column: int) -> Style:
        wide = self.shape.box_columns
        sides = digit == 1, column % wide == 0, digit == self.shape.size, column % wide == wide - 1
        return {**styles.CENTRED, **styles.edges(*sides)}

    def result_style(self) -> Style:
        return {**styles.CENTRED, "font_size": 13, **styles.edges(True, True, True, True)}
