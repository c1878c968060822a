"""The sheet of instructions, with the key and the grid of cell names."""

from workbench.excel import frame_parts, styles
from workbench.excel.practice import cell_styles, key
from workbench.excel.practice.layout import START_SHEET
from workbench.excel.practice.work import groups_of
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.wrapping import row_height
from workbench.excel.writer import Sheet, Style
from workbench.grid import Names

# Words before a colon and two spaces are bold. Entries after a bar are an example.
_PASSAGES = {
    "The idea": (
        "You solve the puzzle by giving reasons, and the workbook checks each one as you type it. "
        "It does not know the solution, so a guess gets you nowhere. Type only in the peach cells. "
        "If the puzzle on the Start sheet is empty, type one in first.",
    ),
    "Study a row": (
        "Pick a row:  Do this at the top of the next unused frame. The table then has a column for "
        "each cell of the row. What is grey needs no reason: the cell is filled, the row has that "
        "digit, or you have ruled it out before.",
        "Give reasons:  For each other digit, look in Grid before for a cell that holds it, in the "
        "same column or box. Type that cell's name. If there is none, leave the place empty.",
        "Check them:  A right reason turns green. A wrong one turns red and removes nothing. The "
        "remark beside the table says why, so that you can mend it or delete it.",
        "Read the result:  A cell is solved when it has one digit left, or when it is the only "
        'place in the row for a digit. With two digits left it turns blue: a "1 of 2" cell.',
        "Go on:  The next frame starts from your results. A cell that you have just solved counts "
        "as a reason only from then on, so a row is often worth a second visit.",
    ),
    "The other analyses": (
        "Every frame has a line for each of these. Use them whenever you like, with or without a "
        "row. They too work from Grid before. The examples show what to type.",
        "Group of three:  Take the rows or columns that run through the same boxes. If just one of "
        "those boxes lacks a digit, and only one cell there can take it, that cell is solved."
        "|3|{group}|{cell}",
        "Hidden single:  If only one cell of a row, column or box can take a digit, that cell is "
        "solved.|3|box 2|{cell}",
        "Pointing:  If a box can have a digit in only one row or column, the rest of that row or "
        "column cannot have it.|3|box 2|row 1",
        "Claiming:  If a row or column can have a digit in only one box, the rest of that box "
        "cannot have it.|3|row 1|box 2",
        "1 of 2:  If two blue cells in one row, column or box have the same two digits, no other "
        "cell there can have either. Study their rows first, to turn them blue.|{cell}|{next}",
    ),
    "Your score": (
        "The Start sheet adds up your reasons. One is missing where a solved cell rules a digit "
        "out of the row that you picked, and you have not named it. You may go back to any frame "
        "to mend it or to add more, which also helps if you run short of frames.",
    ),
}

_SIDE = 360  # The width of the grid of names, in pixels.
_BESIDE = (20, 62, 140, 70, 70, 70)  # To its right: a gap, the key, and an example's three entries.
_CHARACTERS = 122  # In a line of a passage,
_CHARACTERS_BESIDE = 90  # and in one that has an example.
_PASSAGE: Style = {**styles.PROSE, "valign": "vcenter"}
_EXAMPLE: Style = {**styles.CENTRED, **cell_styles.THIN, **cell_styles.TYPED, "locked": True}


def write_instructions(sheet: Sheet, names: Names) -> None:
    shape = names.shape
    for column, width in enumerate([26, *[_SIDE // shape.size] * shape.size, *_BESIDE]):
        sheet.raw.set_column_pixels(column, column, width)
    line = Range(0, 1, 1, shape.size + len(_BESIDE))
    sheet.raw.set_row_pixels(0, 44)
    sheet.put(*line.at(), "How to make an audit trail", styles.TITLE)
    back = {**styles.LINK, **styles.CENTRED}
    sheet.link(0, line.columns, on_sheet(START_SHEET, "A1"), "Start ›", back)
    cell, following = names.cells[shape.box_columns : shape.box_columns + 2]
    examples = {"cell": cell, "next": following, "group": groups_of(shape)[0].name}
    for heading, passages in {**_PASSAGES, "Names and colours": (key.naming(names),)}.items():
        line = line.line(1)
        sheet.raw.set_row_pixels(line.row, 30)
        sheet.put(*line.at(), heading, styles.SECTION, {"valign": "bottom"})
        for passage in passages:
            line = line.line(1)
            _passage(sheet, line, *passage.format(**examples).split("|"))
    _names_and_key(sheet, line.row + 2, names)
    sheet.raw.ignore_errors({"number_stored_as_text": Range(0, line.columns - 2, line.row).cells()})
    sheet.raw.fit_to_pages(1, 1)


def _passage(sheet: Sheet, line: Range, text: str, *example: str) -> None:
    block = line._replace(columns=line.columns - 3) if example else line
    characters = _CHARACTERS_BESIDE if example else _CHARACTERS
    sheet.raw.set_row(line.row, row_height(text, characters, _PASSAGE))
    frame_parts.write(sheet, block, text, _PASSAGE)
    lead, colon, rest = text.partition(":  ")
    if colon:
        sheet.rich(*block.at(), [(f"{lead}. ", {"bold": True}), (rest, {})], _PASSAGE)
    for across, entry in enumerate(example, line.columns - len(example)):
        sheet.put(*line.at(0, across), entry, _EXAMPLE)


def _names_and_key(sheet: Sheet, row: int, names: Names) -> None:
    shape = names.shape
    grid, entries = Range(row, 1, shape.size, shape.size), key.entries(names)
    frame_parts.draw_axes(sheet, grid)
    for cell in shape.cells:
        spot = divmod(cell, shape.size)
        look = {**styles.CENTRED, **styles.box_edges(shape, *spot), "font_size": 10}
        sheet.put(*grid.at(*spot), names.cells[cell], look)
    for down in range(len(entries)):
        sheet.raw.set_row_pixels(row + down, 28)
    frame_parts.draw_entries(sheet, *grid.at(0, shape.size + 1), entries)
