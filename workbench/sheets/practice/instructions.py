"""The sheet of instructions, with the key and the grid of cell names."""

from workbench.grid import Names, names_of
from workbench.sheets import layout, styles
from workbench.sheets.canvas import Sheet, Style, on_sheet
from workbench.sheets.layout import Block, KeyEntry
from workbench.sheets.practice import looks
from workbench.sheets.practice.places import START_SHEET
from workbench.sheets.practice.work import groups_of
from workbench.sheets.table import text_height

_PASSAGES = {
    "The idea": (
        "You solve the puzzle by giving reasons, and the workbook checks each one as you type it. "
        "It does not know the solution, so a guess gets you nowhere. Type only in the peach cells. "
        "If the puzzle on the Start sheet is empty, type one in first.",
    ),
    "Study a row": (
        "1.  Go to the next unused frame and pick a row, at the top. The table then has a column "
        "for each cell of that row. What is grey needs no reason: the cell is filled, the row has "
        "that digit, or you have ruled it out before.",
        "2.  For each other digit, look in Grid before for a cell that holds it, in the same "
        "column or box. Type that cell's name. If there is none, leave the place empty.",
        "3.  A right reason turns green. A wrong one turns red and removes nothing, and the remark "
        "beside the table says why.",
        "4.  Read the result. A cell is solved when it has one digit left, or when it is the only "
        'place in the row for a digit. With two digits left it turns blue: a "1 of 2" cell.',
        "5.  Go on to the next frame, which starts from your results. A cell that you have just "
        "solved counts as a reason only from then on, so a row is often worth a second visit.",
    ),
    "The other analyses": (
        "Every frame has a line for each of these. Use them whenever you like, with or without a "
        "row. They too work from Grid before.",
        "Group of three.  In the rows or columns that run through the same boxes, a digit stands "
        "once in each box. If just one of those boxes lacks it, and only one cell there can take "
        "it, that cell is solved. For example:  3  |  {group}  |  {cell}",
        "Hidden single.  If only one cell of a row, column or box can take a digit, that cell is "
        "solved. For example:  3  |  box 2  |  {cell}",
        "Pointing.  If a box can have a digit in only one row or column, the rest of that row or "
        "column cannot have it. For example:  3  |  box 2  |  row 1",
        "Claiming.  If a row or column can have a digit in only one box, the rest of that box "
        "cannot have it. For example:  3  |  row 1  |  box 2",
        "1 of 2.  If two blue cells in one row, column or box have the same two digits, they take "
        "both, and no other cell there can. Name the two cells. A row's study turns them blue.",
    ),
    "Your score": (
        "The Start sheet adds up your reasons. One is missing where a solved cell rules a digit "
        "out of the row that you picked, and you have not named it. You may go back to any frame "
        "to mend it or to add more, which also helps if you run short of frames.",
    ),
}
_LEADS = ("Group of three.", "Hidden single.", "Pointing.", "Claiming.", "1 of 2.")

_SIDE = 360  # The width of the grid of names, in pixels.
_MARGINS = (20, 62, 290)  # The columns to its right: a gap, the key's samples and their meanings.
_CHARACTERS = 112  # In a line of a passage.
_MEANING: Style = {"valign": "vcenter", "indent": 1, "font_size": 10}


def write_instructions(sheet: Sheet, names: Names) -> None:
    shape = names.shape
    for column, width in enumerate([26, *[_SIDE // shape.size] * shape.size, *_MARGINS]):
        sheet.raw.set_column_pixels(column, column, width)
    wide = shape.size + len(_MARGINS)
    sheet.raw.set_row_pixels(0, 44)
    sheet.put(0, 1, "How to make an audit trail", styles.TITLE)
    back = {**styles.LINK, "align": "right", "valign": "vcenter"}
    sheet.link(0, wide, on_sheet(START_SHEET, "A1"), "Back to Start", back)
    examples = {"cell": names.cells[shape.box_columns], "group": groups_of(shape)[0].name}
    row = 1
    for heading, passages in _PASSAGES.items():
        _heading(sheet, row, 1, heading)
        for down, passage in enumerate(passages, 1):
            _passage(sheet, Block(row + down, 1, 1, wide), passage.format(**examples))
        row += len(passages) + 1
    _names_and_key(sheet, row, names)
    sheet.raw.fit_to_pages(1, 1)


def _heading(sheet: Sheet, row: int, column: int, text: str) -> None:
    sheet.raw.set_row_pixels(row, 28)
    sheet.put(row, column, text, styles.SECTION)


def _passage(sheet: Sheet, block: Block, text: str) -> None:
    sheet.raw.set_row(block.row, text_height(text, _CHARACTERS, styles.PROSE))
    layout.write(sheet, block, text, styles.PROSE)
    if text.startswith(_LEADS):
        lead, stop, rest = text.partition(".")
        bold, prose = sheet.book.format({"bold": True}), sheet.book.format(styles.PROSE)
        sheet.raw.write_rich_string(*block.at(), bold, lead + stop, rest, prose)


def _names_and_key(sheet: Sheet, row: int, names: Names) -> None:
    shape, name = names.shape, names.cells[names.shape.box_columns]
    grid = Block(row + 3, 1, shape.size, shape.size)
    _heading(sheet, row, 1, "Cell names and colours")
    other = names_of(shape, "rc" if names.style == "acba" else "acba").cells[shape.box_columns]
    naming = f"{layout.naming(shape, names.style)} You may also type that name as {other}."
    _passage(sheet, Block(row + 1, 1, 1, shape.size + len(_MARGINS)), naming)
    layout.draw_axes(sheet, grid)
    for cell in shape.cells:
        spot = divmod(cell, shape.size)
        look = {**styles.CENTRED, **styles.box_edges(shape, *spot), "font_size": 10}
        sheet.put(*grid.at(*spot), names.cells[cell], look)
    key = (
        KeyEntry(None, {**looks.INPUT, "locked": True}, "Type here"),
        KeyEntry(None, looks.STRUCK_OUT, "Needs no reason"),
        KeyEntry(name, looks.RIGHT, "A right reason"),
        KeyEntry(name, looks.WRONG, "A wrong reason"),
        *layout.GRID_KEY,
    )
    for down in range(max(shape.size, len(key))):
        sheet.raw.set_row_pixels(grid.row + down, 28)
    for down, entry in enumerate(key):
        sample = grid.at(down, shape.size + 1)
        sheet.put(*sample, entry.sample, styles.CENTRED, looks.THIN, entry.style)
        sheet.put(*grid.at(down, shape.size + 2), entry.meaning, _MEANING)
