"""The sheet of instructions, with the key and the grid of cell names."""

from workbench.excel import styles
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.wrapping import row_height
from workbench.excel.writer import Sheet, Style
from workbench.grid import Names, names_of
from workbench.teaching.practice.work import Work, groups_of
from workbench.teaching.workbook import cell_styles
from workbench.teaching.workbook.layout import START_SHEET
from workbench.wording.practice_instructions import (
    INSTRUCTIONS_TITLE,
    TO_START,
    Instruction,
    instructions,
)

_SIDE = 360  # The width of the grid of names, in pixels.
_BESIDE = (20, 62, 140, 70, 70, 70)  # To its right: a gap, the key, and an example's three entries.
_CHARACTERS = 122  # In a line of a paragraph,
_CHARACTERS_BESIDE = 90  # and in one that has an example.
_PARAGRAPH: Style = {**styles.PROSE, "valign": "vcenter"}
_EXAMPLE: Style = {**styles.CENTRED, **cell_styles.THIN, **cell_styles.TYPED, "locked": True}


def write_instructions(sheet: Sheet, work: Work) -> None:
    shape, names = work.shape, names_of(work.shape, work.style)
    for column, width in enumerate([26, *[_SIDE // shape.size] * shape.size, *_BESIDE]):
        sheet.raw.set_column_pixels(column, column, width)
    line = Range(0, 1, 1, shape.size + len(_BESIDE))
    sheet.raw.set_row_pixels(0, 44)
    sheet.put(*line.at(), INSTRUCTIONS_TITLE, styles.TITLE)
    back = {**styles.LINK, **styles.CENTRED}
    sheet.link(0, line.columns, on_sheet(START_SHEET, "A1"), TO_START, back)
    sections = instructions(
        names,
        work.offered,
        groups_of(shape)[0].name,
        is_template=not work.givens.strip("."),
        is_pencilled=bool(work.pencil_marks),
    )
    for heading, paragraphs in sections.items():
        line = line.line(1)
        sheet.raw.set_row_pixels(line.row, 30)
        sheet.put(*line.at(), heading, styles.SECTION, {"valign": "bottom"})
        for paragraph in paragraphs:
            line = line.line(1)
            _paragraph(sheet, line, paragraph)
    _names_and_key(sheet, line.row + 2, names)
    sheet.raw.ignore_errors({"number_stored_as_text": Range(0, line.columns - 2, line.row).cells()})
    sheet.raw.fit_to_pages(1, 1)


def _paragraph(sheet: Sheet, line: Range, paragraph: Instruction) -> None:
    lead, text, example = paragraph
    whole = f"{lead}:  {text}" if lead else text
    block = line._replace(columns=line.columns - 3) if example else line
    characters = _CHARACTERS_BESIDE if example else _CHARACTERS
    sheet.raw.set_row(line.row, row_height(whole, characters, _PARAGRAPH))
    sheet.put_merged(block, whole, _PARAGRAPH)
    if lead:
        sheet.rich(*block.at(), [(f"{lead}. ", {"bold": True}), (text, {})], _PARAGRAPH)
    for across, entry in enumerate(example, line.columns - len(example)):
        sheet.put(*line.at(0, across), entry, _EXAMPLE)


def _names_and_key(sheet: Sheet, row: int, names: Names) -> None:
    shape = names.shape
    grid, entries = Range(row, 1, shape.size, shape.size), cell_styles.key(names)
    cell_styles.draw_axes(sheet, grid)
    for cell in shape.cells:
        spot = divmod(cell, shape.size)
        look = {**styles.CENTRED, **styles.box_edges(shape, *spot), "font_size": 10}
        sheet.put(*grid.at(*spot), names.cells[cell], look)
    for down in range(len(entries)):
        sheet.raw.set_row_pixels(row + down, 28)
    cell_styles.draw_key(sheet, *grid.at(0, shape.size + 1), entries)
