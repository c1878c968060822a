"""The cell styles and borders that all workbooks share."""

from workbench.excel.writer import Style
from workbench.grid import Shape
from workbench.grid.caches import shape_cache
from workbench.report import palette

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


@shape_cache
def box_edges(shape: Shape, row: int, column: int) -> Style:
    """The borders of one cell of a Sudoku grid, and the marks of any extra house that it is in."""

    def houses(down: int, across: int) -> set[int]:
        inside = row + down in shape.rows and column + across in shape.rows
        return set(shape.houses_of[(row + down) * shape.size + column + across] if inside else ())

    sides = {"top": (-1, 0), "left": (0, -1), "bottom": (1, 0), "right": (0, 1)}
    beside = {side: houses(*way) for side, way in sides.items()}
    box = shape.box_of(row * shape.size + column)
    style = dict(edges(*(box not in each for each in beside.values())))
    for house in sorted(houses(0, 0) - {*range(shape.boxes.stop)}):
        style["bg_color"] = palette.EXTRA
        outside = [side for side in sides if house not in beside[side]]
        if len(outside) == len(sides):  # A diagonal. The two codes add up to that of a cross.
            falls = house in houses(1, 1) | houses(-1, -1)
            slope = style.get("diag_type", 0) | (2 if falls else 1)
            style |= {"diag_type": slope, "diag_border": 1, "diag_color": palette.RULE}
        else:
            dashed = [side for side in outside if style[side] == 1]
            style |= dict.fromkeys(dashed, 8) | {f"{at}_color": palette.FAINT for at in dashed}
    return style
