"""Draw the parts that every frame has: headings, axes, links and keys."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.excel import styles
from workbench.excel.frame_layout import Frame
from workbench.excel.ranges import Range
from workbench.excel.writer import Sheet, Style, Value
from workbench.grid import NameStyle
from workbench.wording.key import MEANINGS, naming

AXIS: Style = {**styles.CENTRED, **styles.NOTE}
LABEL: Style = {**styles.CENTRED, "bold": True}
SMALL_PAIR: Style = {**styles.PAIR, "font_size": 11}  # "4/8" has to fit a cell of the grid.


class KeyEntry(NamedTuple):
    sample: Value
    style: Style
    meaning: str


GRID_KEY = (
    KeyEntry(3, {**styles.DIGIT, **styles.PRESET}, MEANINGS["preset"]),
    KeyEntry(3, {**styles.DIGIT, **styles.SOLVED}, MEANINGS["solved"]),
    KeyEntry("2/4", SMALL_PAIR, MEANINGS["pair"]),
    KeyEntry(3, styles.DIGIT, MEANINGS["earlier"]),
)


def lay_out(sheet: Sheet, frames: Sequence[Frame]) -> None:
    """Size the rows and columns of a sheet of frames, and give each frame a page."""
    for column, width in enumerate(frames[0].widths):
        sheet.raw.set_column_pixels(column, column, width)
    for frame in frames:
        for row, height in enumerate(frame.heights, frame.page.row):
            sheet.raw.set_row_pixels(row, height)
    sheet.raw.set_h_pagebreaks([frame.page.row for frame in frames[1:]])
    sheet.raw.print_area(0, 0, *frames[-1].foot.at(0, frames[-1].page.columns - 1))


def write(sheet: Sheet, block: Range, value: Value, *looks: Style) -> None:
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


def draw_axes(sheet: Sheet, grid: Range, studied: int | None = None) -> None:
    """Number a grid's rows and columns, with arrows at the row under study (from 0)."""
    for at in range(grid.rows):
        sheet.put(*grid.at(-1, at), at + 1, AXIS)
        sheet.put(*grid.at(at, -1), at + 1, AXIS)
    if studied is not None:
        sheet.put(*grid.at(studied, -1), f"{studied + 1} ►", LABEL)
        sheet.put(*grid.at(studied, grid.columns), "◄", LABEL)


def draw_heading(sheet: Sheet, block: Range, text: str) -> None:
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
