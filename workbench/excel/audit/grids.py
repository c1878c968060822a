"""What a cell of a grid shows, and in which colour."""

from collections.abc import Mapping

from workbench.excel import frame_parts, styles
from workbench.excel.ranges import Range
from workbench.excel.writer import Sheet, Style, Value
from workbench.grid import Cell, Mask, Shape
from workbench.report import Pencilled

POSSIBLE: Style = {"font_size": 13}
FAULT: Style = {**styles.FAIL, "num_format": '0"!"'}
NOTHING_LEFT = "✗"


def filled_look(shape: Shape, cell: Cell, givens: Mask, placed: Mask) -> Style:
    """A filled cell is preset, solved just now, or solved earlier."""
    if givens & shape.masks[cell]:
        return styles.PRESET
    return styles.SOLVED if placed & shape.masks[cell] else {}


def shown(
    shape: Shape, cell: Cell, marks: Pencilled, givens: Mask, placed: Mask
) -> tuple[Value, Style]:
    """A cell's digit, or its last one or two options. With more than two it stays blank."""
    if filled := shape.digits_at(marks.solved, cell):
        return filled[0], filled_look(shape, cell, givens, placed)
    match shape.digits_at(marks.live, cell):
        case []:
            return NOTHING_LEFT, styles.FAIL
        case [only]:
            return f"{only}?", POSSIBLE
        case [low, high]:
            return f"{low}/{high}", {**frame_parts.SMALL_PAIR, **styles.TEXT}
    return None, {}


def draw_grid(
    sheet: Sheet, grid: Range, shape: Shape, contents: Mapping[Cell, tuple[Value, Style]]
) -> None:
    for cell, (value, look) in contents.items():
        spot, font = divmod(cell, shape.size), scaled(shape, {**styles.DIGIT, **look})
        sheet.put(*grid.at(*spot), value, styles.box_edges(shape, *spot), font)


def scaled(shape: Shape, look: Style) -> Style:
    """Fewer cells are larger cells, so their font grows too."""
    return {**look, "font_size": round(look.get("font_size", 11) * (9 / shape.size) ** 0.5)}
