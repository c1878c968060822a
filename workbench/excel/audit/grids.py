"""Draw a small grid."""

from collections.abc import Iterable

from workbench import palette
from workbench.excel import frame_parts, styles
from workbench.excel.ranges import Range
from workbench.excel.writer import Sheet, Style, Value
from workbench.grid import Shape
from workbench.report.grids import GridCell, State

POSSIBLE: Style = {"font_size": 13}
NOTHING_LEFT = "✗"
LOOKS: dict[State, Style] = {
    "given": styles.PRESET,
    "placed": styles.SOLVED,
    "solved": {},
    "clash": {**styles.FAIL, "num_format": '0"!"'},
    "differs": {"bold": True, "font_color": "#FFFFFF", "bg_color": palette.HEADING},
    "dead-end": styles.FAIL,
}


def shown(cell: GridCell) -> tuple[Value, Style]:
    """A cell's digit, or its last one or two options. With more than two it stays blank."""
    match cell:
        case _, []:
            return NOTHING_LEFT, styles.FAIL
        case "open", [only]:
            return f"{only}?", POSSIBLE
        case "open", [low, high]:
            return f"{low}/{high}", {**frame_parts.SMALL_PAIR, **styles.TEXT}
    return (None, {}) if cell.state == "open" else (cell.digits[0], LOOKS[cell.state])


def draw_grid(
    sheet: Sheet, place: Range, shape: Shape, cells: Iterable[tuple[Value, Style]], row: int = -1
) -> None:
    """Write the cells in reading order, and shade the `row` under study."""
    for cell, (value, look) in enumerate(cells):
        spot, font = divmod(cell, shape.size), scaled(shape, {**styles.DIGIT, **look})
        shade = styles.STUDY if spot[0] == row else {}
        sheet.put(*place.at(*spot), value, styles.box_edges(shape, *spot), shade, font)


def scaled(shape: Shape, look: Style) -> Style:
    """Fewer cells are larger cells, so their font grows too."""
    return {**look, "font_size": round(look.get("font_size", 11) * (9 / shape.size) ** 0.5)}
