"""The cell styles and borders that all workbooks share."""

from workbench import palette
from workbench.excel.writer import Style
from workbench.grid import Shape

TITLE: Style = {"bold": True, "font_size": 20, "font_color": palette.HEADING, "valign": "vcenter"}
SECTION: Style = {"bold": True, "font_size": 12, "font_color": palette.HEADING, "valign": "vcenter"}
PROSE: Style = {"text_wrap": True, "valign": "top"}
NOTE: Style = {"font_size": 9, "font_color": palette.FAINT}
CENTRED: Style = {"align": "center", "valign": "vcenter"}
LINK: Style = {"font_color": palette.LINK, "underline": 1}
TEXT: Style = {"num_format": "@"}
RULED: Style = {"bottom": 1, "bottom_color": palette.UNUSED}
TABLE_HEAD: Style = {
    "bold": True,
    "font_color": "#FFFFFF",
    "bg_color": palette.HEADING,
    "valign": "vcenter",
}

DIGIT: Style = {**CENTRED, "font_size": 15}
PRESET: Style = {"bold": True, "font_color": palette.PRESET, "bg_color": palette.PRESET_SHADE}
SOLVED: Style = {"bold": True, "font_color": palette.SOLVED, "num_format": '"["0"]"'}
PAIR: Style = {"bold": True, "italic": True, "font_color": palette.PAIR}
STUDY: Style = {"bg_color": palette.STUDY}
UNUSED: Style = {"bg_color": palette.UNUSED}

PASS: Style = {"bold": True, "font_color": palette.SOLVED, "bg_color": palette.SOLVED_SHADE}
FAIL: Style = {"bold": True, "font_color": "#FFFFFF", "bg_color": palette.PRESET}
STATUS: Style = {**CENTRED, "num_format": '0;0;0;"Proof check: "@'}
BANNER: Style = {"bold": True, "font_color": "#FFFFFF", "bg_color": palette.WARNING}


def edges(top: bool, left: bool, bottom: bool, right: bool) -> Style:
    """A cell's borders: thick and black where true, otherwise thin and grey."""
    style: dict[str, object] = {}
    for side, thick in (("top", top), ("left", left), ("bottom", bottom), ("right", right)):
        style[side] = 2 if thick else 1
        style[f"{side}_color"] = palette.INK if thick else palette.RULE
    return style


def box_edges(shape: Shape, row: int, column: int) -> Style:
    """The borders of one cell of a Sudoku grid."""
    down, across = row % shape.box_rows, column % shape.box_columns
    return edges(
        down == 0, across == 0, down == shape.box_rows - 1, across == shape.box_columns - 1
    )
