"""The Names sheet: what each cell is called."""

from workbench.excel import frame_parts, styles
from workbench.excel.audit import grids
from workbench.excel.audit_format import NAMES_SHEET, SUMMARY_SHEET
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.writer import Book
from workbench.grid import Names, names_of
from workbench.wording.key import naming


def write_names(book: Book, names: Names) -> None:
    """A grid of the names that the frames use, and of those of the Proof sheet if they differ."""
    shape, size = names.shape, names.shape.size
    sheet = book.sheet(NAMES_SHEET, landscape=False)
    sheet.raw.fit_to_pages(1, 1)
    sheet.raw.set_column_pixels(0, 0, 34)
    sheet.raw.set_column_pixels(1, size, 684 // size)
    sheet.raw.set_row(0, 30)
    sheet.put(0, 0, "The names of the cells", styles.TITLE)
    sheet.link(0, size, on_sheet(SUMMARY_SHEET, "A1"), "Summary", styles.LINK, styles.CENTRED)
    uses = {"In the frames, the Log and the Proof": names}
    if names.style != "rc":
        uses = {"In the frames and the Log": names, "In the Proof": names_of(shape, "rc")}
    for index, (heading, shown) in enumerate(uses.items()):
        grid = Range(5 + index * (size + 4), 1, size, size)
        sheet.put(grid.row - 3, 0, heading, styles.SECTION)
        sheet.put(grid.row - 2, 0, naming(shape, shown.style))
        frame_parts.draw_axes(sheet, grid)
        for row in range(grid.row, grid.row + size):
            sheet.raw.set_row_pixels(row, 360 // size)
        grids.draw_grid(sheet, grid, shape, [(name, {"font_size": 13}) for name in shown.cells])
