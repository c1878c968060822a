"""What the colours and the names of cells mean. The instructions and every frame show it."""

from workbench.grid import Names, names_of
from workbench.sheets import layout, styles
from workbench.sheets.canvas import Sheet, Style
from workbench.sheets.layout import Block, KeyEntry
from workbench.sheets.practice import looks

ENTRIES = 9

_SAMPLE: Style = {**styles.CENTRED, **looks.THIN, **looks.SHRINK}
_MEANING: Style = {"valign": "vcenter", "indent": 1, "font_size": 9}


def draw(sheet: Sheet, block: Block, names: Names) -> None:
    """A sample and its meaning in each row. Where rows are few, the most obvious are left out."""
    name = names.cells[names.shape.box_columns]
    *coloured, plain = layout.GRID_KEY
    entries = (
        *coloured,
        KeyEntry(None, looks.NARROWED, "Lost a digit by another analysis"),
        plain,
        KeyEntry(None, looks.STRUCK_OUT, "Needs no reason"),
        KeyEntry(name, looks.RIGHT, "A right reason"),
        KeyEntry(name, looks.WRONG, "A wrong reason"),
        KeyEntry(None, {**looks.INPUT, "locked": True}, "Type here"),
    )
    for down, entry in enumerate(entries[: block.rows]):
        sheet.put(*block.at(down), entry.sample, _SAMPLE, entry.style)
        sheet.put(*block.at(down, 1), entry.meaning, _MEANING)


def naming(names: Names) -> str:
    """How to read a cell's name, and its other spelling."""
    shape = names.shape
    other = names_of(shape, "rc" if names.style == "acba" else "acba").cells[shape.box_columns]
    return f"{layout.naming(shape, names.style)} You may also type that name as {other}."
