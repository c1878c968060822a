"""The Names sheet: what each cell is called, and a variant's houses."""

from workbench.excel import audit_format as spec
from workbench.excel import styles
from workbench.excel.audit.parts import Part
from workbench.excel.board import AXIS
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.writer import Sheet
from workbench.grid import Names, Shape, names_of
from workbench.wording import sheets
from workbench.wording.key import naming
from workbench.wording.workbook import HOUSES


def write_names(part: Part, names: Names) -> None:
    """A grid of the names that the frames use, and of those of the evidence if they differ."""
    sheet, shape, size = part.sheet, names.shape, names.shape.size
    sheet.raw.fit_to_pages(1, 1)
    sheet.raw.set_column_pixels(0, 0, 34)
    sheet.raw.set_column_pixels(1, size, max(576 // size, 62))
    sheet.raw.set_row(0, 30)
    sheet.put(0, 0, sheets.NAMES_TITLE, styles.TITLE)
    sheet.link(0, size, spec.HOME, spec.SUMMARY_SHEET, styles.LINK, styles.CENTRED)
    uses = {sheets.EVERYWHERE: names}
    if names.style != "rc":
        uses = {sheets.IN_FRAMES: names, sheets.IN_EVIDENCE: names_of(shape)}
    first = spec.regions_place(size)._replace(column=1)
    for index, (heading, shown) in enumerate(uses.items()):
        grid = first._replace(row=first.row + index * (size + 5 + len(shape.extra) + 1))
        sheet.put(grid.row - 3, 1, naming(shape, shown.style))
        part.axes(grid, heading)
        for cell, name in enumerate(shown.cells):
            row, column = divmod(cell, size)
            look = {**styles.CENTRED, **styles.box_edges(shape, row, column)}
            part.say(Range(*grid.at(row, column)), name, look)
            sheet.raw.set_row_pixels(grid.row + row, max(324 // size, 24))
    part.close(sheets.NAMES_PART, on_sheet(sheet.name, "A1"))
    write_houses(sheet, shape)


def write_houses(sheet: Sheet, shape: Shape) -> None:
    """The ranges from which the formulas and `verify` read a variant's houses."""
    size, names = shape.size, names_of(shape)
    if shape.jigsaw:
        place = spec.regions_place(size)
        sheet.raw.set_column_pixels(place.column, place.column + size - 1, 36)
        sheet.put(*place.at(-2), HOUSES["regions"], styles.SECTION)
        for cell, region in enumerate(shape.regions):
            spot = divmod(cell, size)
            sheet.put(*place.at(*spot), region + 1, styles.CENTRED, styles.box_edges(shape, *spot))
        sheet.book.define(spec.REGIONS, sheet, place.cells(fixed=True))
    if shape.extra:
        place = spec.extra_place(size, len(shape.extra))
        sheet.put(*place.at(-1), HOUSES["extra"], styles.SECTION)
        for row, house in enumerate(shape.extra):
            sheet.put(*place.at(row, -1), f"x{row + 1}", AXIS)
            for column, cell in enumerate(house):
                sheet.put(*place.at(row, column), names.cells[cell], styles.CENTRED, styles.RULED)
            sheet.put(*place.at(row, size), names.house(shape.boxes.stop + row), {"indent": 1})
        sheet.book.define(spec.EXTRA_HOUSES, sheet, place.cells(fixed=True))
