"""Where everything stands in a frame, for the audit and the practice workbook alike.

    title                          previous  summary  next    status
    1 grid before     2 table: a digit by a cell of the row   key to the table
                      3 result
    4 grid after      notes                                   key to the grids

A frame is one landscape page, and frames stack down a sheet. This module draws the furniture. The
caller fills the cells, adding `Frame.grid_style`, `table_style` or `result_style` for the borders.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from workbench.grid import Cell, NameStyle, Shape, names_of
from workbench.sheets import styles
from workbench.sheets.canvas import Sheet, Style, Value, address, on_sheet

AXIS: Style = {**styles.CENTRED, **styles.NOTE}
LABEL: Style = {**styles.CENTRED, "bold": True}
SMALL_PAIR: Style = {**styles.PAIR, "font_size": 11}  # "4/8" has to fit a cell of the grid.

# In pixels. A frame is over 1.55 times as wide as it is tall, so it fits A4 and Letter by width.
_GRID_SIDE = 288
TABLE_WIDTH = 594


class Block(NamedTuple):
    """A rectangle of cells. `sheet.merge(*block)` joins it, and `block.at()` is its first cell."""

    row: int
    column: int
    rows: int = 1
    columns: int = 1

    def at(self, down: int = 0, across: int = 0) -> tuple[int, int]:
        return self.row + down, self.column + across

    def line(self, down: int) -> "Block":
        """One of the block's rows."""
        return Block(self.row + down, self.column, 1, self.columns)

    def cells(self, fixed: bool = False) -> str:
        """`B3:J11`, or `B3` for one cell."""
        first = address(*self.at(), fixed)
        last = address(*self.at(self.rows - 1, self.columns - 1), fixed)
        return first if first == last else f"{first}:{last}"


class KeyEntry(NamedTuple):
    sample: Value
    style: Style
    meaning: str


GRID_KEY = (
    KeyEntry(3, {**styles.DIGIT, **styles.PRESET}, "Preset"),
    KeyEntry(3, {**styles.DIGIT, **styles.SOLVED}, "Solved in this frame"),
    KeyEntry("2/4", SMALL_PAIR, "1 of 2: two digits left"),
    KeyEntry(3, styles.DIGIT, "Solved earlier"),
)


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
    def page(self) -> Block:
        rows = len(self.heights)
        return Block(self.top + self.index * rows, 0, rows, len(self.widths))

    @property
    def title(self) -> Block:
        return Block(self.page.row, 0, 1, 2 * self.shape.size)

    @property
    def links(self) -> Block:
        return Block(self.page.row, self.title.columns, 1, 3)

    @property
    def status(self) -> Block:
        return Block(self.page.row, self.page.columns - 2, 1, 2)

    @property
    def before(self) -> Block:
        return Block(self.page.row + 3, 1, self.shape.size, self.shape.size)

    @property
    def after(self) -> Block:
        return self.before._replace(row=self.before.row + self.shape.size + 3)

    @property
    def table(self) -> Block:
        return self.before._replace(column=self.shape.size + 3)

    @property
    def heads(self) -> Block:
        return self.table.line(-1)

    @property
    def digits(self) -> Block:
        return self.table._replace(column=self.table.column - 1, columns=1)

    @property
    def result(self) -> Block:
        return self.table.line(self.shape.size + 1)

    @property
    def notes(self) -> Block:
        """Room for sentences, level with the grid after."""
        return self.after._replace(column=self.digits.column, columns=self.shape.size + 1)

    @property
    def foot(self) -> Block:
        return self.page.line(self.page.rows - 1)

    def pixels(self, block: Block) -> tuple[int, int]:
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


def set_up(sheet: Sheet, shape: Shape, frames: int, kind: type[Frame] = Frame) -> None:
    """Lay out a sheet for so many frames of one kind."""
    lay_out(sheet, [kind(shape, index) for index in range(frames)])


def lay_out(sheet: Sheet, frames: Sequence[Frame]) -> None:
    """Size the rows and columns of a sheet of frames, and give each frame a page."""
    for column, width in enumerate(frames[0].widths):
        sheet.raw.set_column_pixels(column, column, width)
    for frame in frames:
        for row, height in enumerate(frame.heights, frame.page.row):
            sheet.raw.set_row_pixels(row, height)
    sheet.raw.set_h_pagebreaks([frame.page.row for frame in frames[1:]])
    sheet.raw.print_area(0, 0, *frames[-1].foot.at(0, frames[-1].page.columns - 1))


def write(sheet: Sheet, block: Block, value: Value, *looks: Style) -> None:
    """Merge a block and put a value in it."""
    sheet.merge(*block, *looks)
    sheet.put(*block.at(), value, *looks)


def draw_header(
    sheet: Sheet,
    frame: Frame,
    title: str,
    previous: str | None,
    home: str,
    following: str | None,
    home_text: str = "Summary",
) -> None:
    """The title and the links, whose targets are as `on_sheet` spells them. `status` is merged."""
    write(sheet, frame.title, title, styles.TITLE)
    links = ((previous, "‹ Previous"), (home, home_text), (following, "Next ›"))
    for across, (target, text) in enumerate(links):
        if target:
            look = {**styles.CENTRED, **styles.LINK, "font_size": 10}
            sheet.link(*frame.links.at(0, across), target, text, look)
    sheet.merge(*frame.status, styles.CENTRED)


def draw_axes(sheet: Sheet, grid: Block, studied: int | None = None) -> None:
    """Number a grid's rows and columns, with arrows at the row under study (from 0)."""
    for at in range(grid.rows):
        sheet.put(*grid.at(-1, at), at + 1, AXIS)
        sheet.put(*grid.at(at, -1), at + 1, AXIS)
    if studied is not None:
        sheet.put(*grid.at(studied, -1), f"{studied + 1} ►", LABEL)
        sheet.put(*grid.at(studied, grid.columns), "◄", LABEL)


def draw_heading(sheet: Sheet, block: Block, text: str) -> None:
    """A heading above a grid or the table, clear of its axis labels."""
    sheet.put(*block.at(-2, -1), text, styles.SECTION)


def draw_grids(
    sheet: Sheet,
    frame: Frame,
    studied: int | None = None,
    headings: tuple[str, str] = ("1  Grid before", "4  Grid after"),
) -> None:
    """The headings and axes of both grids."""
    for grid, heading in zip((frame.before, frame.after), headings, strict=True):
        draw_heading(sheet, grid, heading)
        draw_axes(sheet, grid, studied)


def draw_table(sheet: Sheet, frame: Frame, heads: Sequence[str] = ()) -> None:
    """The headings and labels of the table of reasons and of the result row."""
    draw_heading(sheet, frame.table, "2  Which cell rules each digit out?")
    sheet.put(*frame.heads.at(0, -1), "digit", AXIS)
    for across, name in enumerate(heads):
        sheet.put(*frame.heads.at(0, across), name, LABEL)
    for digit in frame.shape.digits:
        sheet.put(*frame.digits.at(digit - 1), digit, LABEL)
    sheet.put(*frame.result.at(0, -1), "3  Result", styles.SECTION)


def draw_key(
    sheet: Sheet,
    frame: Frame,
    style: NameStyle,
    upper: Sequence[KeyEntry] = (),
    lower: Sequence[KeyEntry] = GRID_KEY,
) -> None:
    """As many entries as fit beside each half of the frame, and a line on names at its foot."""
    column = frame.status.column
    sheet.put(frame.heads.row - 1 if upper else frame.result.row, column, "Key", styles.SECTION)
    draw_entries(sheet, frame.before.row, column, upper[: frame.shape.size])
    draw_entries(sheet, frame.after.row, column, lower[: frame.shape.size])
    draw_naming(sheet, frame, style)


def draw_naming(sheet: Sheet, frame: Frame, style: NameStyle) -> None:
    sheet.put(*frame.foot.at(0, 1), naming(frame.shape, style), styles.NOTE, {"valign": "vcenter"})


def draw_entries(sheet: Sheet, top: int, column: int, entries: Sequence[KeyEntry]) -> None:
    """A key: a column of samples, with their meanings beside them."""
    thin = styles.edges(False, False, False, False)
    meaning = {"font_size": 9, "valign": "vcenter", "indent": 1, "text_wrap": True}
    for row, entry in enumerate(entries, top):
        sheet.put(row, column, entry.sample, styles.CENTRED, thin, entry.style)
        sheet.put(row, column + 1, entry.meaning, meaning)


def naming(shape: Shape, style: NameStyle) -> str:
    """How to read a cell's name."""
    name, column = names_of(shape, style).cells[shape.box_columns], shape.box_columns + 1
    if style == "rc":
        return f"Cell names: {name} means row 1, column {column}."
    return (
        f"Cell names: {name} means box 2, column {column}, row 1. "
        f"Boxes are numbered 1 to {shape.size}, left to right and top to bottom."
    )
