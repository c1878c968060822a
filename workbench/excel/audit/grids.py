"""Draw a small grid."""

from collections.abc import Callable

from workbench.excel import styles
from workbench.excel.audit.parts import Part
from workbench.excel.audit_format import NOTHING_LEFT, options_text
from workbench.excel.proof_sheet.facts import BLANK
from workbench.excel.ranges import Range
from workbench.excel.writer import Run, Style
from workbench.grid import Cell, Shape
from workbench.grid.caches import shape_cache
from workbench.report import palette
from workbench.report.grids import Grid, GridCell, State
from workbench.wording.claims import KEY_GAP, KEY_WORD
from workbench.wording.key import MEANINGS

AXIS: Style = {**styles.CENTRED, **styles.NOTE}
HEADING: Style = {**styles.SECTION, "shrink": True}
LABEL: Style = {**styles.CENTRED, "bold": True}
BRACKETS: Style = {"num_format": '"["0"]";;;"["@"]"'}
LOOKS: dict[State, Style] = {
    "open": {},
    "given": styles.PRESET,
    "placed": {**styles.SOLVED, **BRACKETS},
    "solved": {},
    "clash": {**styles.FAIL, "num_format": '0"!";;;@"!"'},
    "differs": {"bold": True, "font_color": "#FFFFFF", "bg_color": palette.HEADING},
    "dead-end": styles.FAIL,
}
KEY: dict[str, tuple[str, Style]] = {
    "preset": (MEANINGS["preset"], {"bold": True, "font_color": palette.PRESET}),
    "solved": (f"[{MEANINGS['solved']}]", {"bold": True, "font_color": palette.SOLVED}),
    "earlier": (MEANINGS["earlier"], {}),
    "pair": (MEANINGS["pair"], styles.PAIR),
}


def mark(shape: Shape, digit: int) -> str | int:
    """A digit as a cell holds it: a number, or above 9 a letter."""
    return digit if digit <= 9 else shape.symbols[digit - 1]


def shown(shape: Shape, cell: GridCell) -> str | int:
    """A cell's digit, or its last one or two options. With more than two it stays blank."""
    if cell.state in ("open", "dead-end"):
        return options_text([shape.symbols[digit - 1] for digit in cell.digits])
    return mark(shape, cell.digits[0]) if cell.digits else ""


@shape_cache
def look(shape: Shape, cell: Cell, state: State, options: int, studied: bool = False) -> Style:
    """The whole style of a cell. An open one has so many `options`."""
    font = {**styles.DIGIT, **LOOKS[state]}
    if state in ("open", "dead-end"):
        own = {0: styles.FAIL, 2: {**styles.PAIR, **styles.TEXT}}.get(options, {})
        font = {**styles.DIGIT, "font_size": 10 if options == 2 else 12, **own, **LOOKS[state]}
    edges = styles.box_edges(shape, *divmod(cell, shape.size))
    return {**edges, **(styles.STUDY if studied else {}), **scaled(shape, font)}


def draw_grid(
    part: Part,
    place: Range,
    shape: Shape,
    grid: Grid,
    step: int,
    row: int | None = None,
    link: Callable[[Cell], str] = lambda _: "",
    options: bool = True,
) -> None:
    """The grid after a step, with the `row` under study shaded, and a `link` for some cells.

    Without `options`, an open cell is blank even where it has only one or two digits left.
    """
    for cell, held in enumerate(grid):
        spot, text = place.at(*divmod(cell, shape.size)), shown(shape, held)
        style = look(shape, cell, held.state, min(len(held.digits), 3), shape.row_of(cell) == row)
        if held.state == "open" and not options:
            part.fact(spot, "", BLANK, look(shape, cell, "open", 3))
        elif held.state == "dead-end" and not text:
            part.say(Range(*spot), NOTHING_LEFT, style)
        elif held.state in ("open", "dead-end"):
            part.fact(spot, text, part.facts.options(step, cell), style)
        else:
            part.fact(spot, text, part.facts.digit(step, cell), style, link=link(cell))


def draw_axes(part: Part, grid: Range, heading: str | None, studied: int | None = None) -> None:
    """Head a grid, and number its rows and columns, with an arrow at the row under study."""
    if heading:
        part.say(grid.line(-2), heading, HEADING)
    for at in range(grid.rows):
        part.say(Range(*grid.at(-1, at)), at + 1, AXIS)
        label = (f"{at + 1}►", LABEL) if at == studied else (at + 1, AXIS)
        part.say(Range(*grid.at(at, -1)), *label)


def key(entries: list[tuple[str, Style]]) -> list[Run]:
    """A key in one line, in which each meaning is written in its own look."""
    plain: Style = {"font_size": 9}
    runs: list[Run] = [(KEY_WORD, {**styles.NOTE, "bold": True})]
    for text, font in entries:
        runs += [(KEY_GAP, styles.NOTE), (text, {**font, **plain})]
    return runs


def scaled(shape: Shape, font: Style) -> Style:
    """Fewer cells are larger cells, so their font grows too."""
    return {**font, "font_size": round(font.get("font_size", 11) * (9 / shape.size) ** 0.5)}
