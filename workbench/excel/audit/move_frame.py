"""Draw the frame of any move but a row analysis: one large, marked grid between its reasons."""

from collections.abc import Mapping

from workbench.excel import styles
from workbench.excel.audit import grids, text_box
from workbench.excel.audit.cells_sheet import draw_grounds
from workbench.excel.audit.parts import Part
from workbench.excel.audit.places import Places
from workbench.excel.audit_format import NOTHING_LEFT, FrameLayout
from workbench.excel.proof_sheet.facts import BLANK
from workbench.excel.ranges import Range
from workbench.excel.writer import Run, Style
from workbench.grid import Cell, Mask, Shape
from workbench.grid.caches import shape_cache
from workbench.report import palette
from workbench.report.frames import Frame, FramedLog
from workbench.report.move_frames import MoveFrame, move_frame
from workbench.wording.frames import Role, Section

_CAPTION, _LEAST_BODY, _GRID = 13, 32, 405  # Heights.
_MARKED: Style = {"bold": True, "underline": 1}
_STRUCK: Style = {"bold": True, "font_color": palette.PRESET, "font_strikeout": True}
_BLUE: Style = {**_MARKED, "font_color": palette.PAIR}
_AMBER: Style = {**_MARKED, "font_color": palette.WARNING}
_COOL: Style = {"bg_color": palette.PAIR_SHADE}
_WARM: Style = {"bg_color": palette.WARNING_SHADE}
_GREEN: Style = {"bold": True, "underline": 2, "font_color": palette.SOLVED}
_LOOKS: dict[Role, tuple[Style, Style]] = {  # The font of a digit, and the shade of its cell.
    Role.SOLVES: (_GREEN, {"bg_color": palette.SOLVED_SHADE}),
    Role.REMOVED: (_STRUCK, _WARM),
    Role.PATTERN: (_BLUE, _COOL),
    Role.FIN: ({**_AMBER, "underline": 2}, _COOL),
    Role.WITNESS: ({"underline": 2}, _COOL),
    Role.TWO_LEFT: (styles.PAIR, {}),
    Role.MATCHING: ({**styles.PAIR, **_MARKED}, _COOL),
    Role.SUPPOSED: (_STRUCK, _WARM),
    Role.FOLLOWS: (_BLUE, _COOL),
    Role.DEAD_END: (_AMBER, _WARM),
    Role.CLASH: (grids.LOOKS["clash"], {}),
}


def step_shown(frame: Frame, page: FrameLayout) -> int:
    """Pencil marks are those that the move starts from. Other grids show how the frame ends."""
    is_start = page.kind == "marks" and not frame.main.routine
    return frame.main.first_step - 1 if is_start else frame.steps[-1]


def draw_move_frame(
    part: Part, framed: FramedLog, frame: Frame, places: Places
) -> tuple[list[int], list[tuple[str, Style]]]:
    """Give the heights of the rows between the title and the foot, and the entries of the key."""
    shape, page, shown = framed.shape, places.pages[frame.number], move_frame(framed, frame)
    heights = [_CAPTION, max(_GRID // shape.size - _CAPTION, _LEAST_BODY)] * shape.size
    for at in shape.rows:
        row, column = page.spot(at * shape.size)
        part.say(Range(page.top + 1, column + at), at + 1, grids.AXIS)
        part.say(Range(row, column - 1), at + 1, grids.AXIS, {"align": "right", "indent": 1})
    witnesses = {cell for each in framed.solved_in(frame) for _, cell, _ in each.grounds}
    for cell in shape.cells:
        link = places.reason(cell) if cell in witnesses else ""
        _draw_cell(part, page, shape, shown, cell, step_shown(frame, page), link)
    left = Range(page.top + 2, 0, 2 * shape.size, shape.size + 2)
    right = left._replace(column=page.after.column, columns=shape.size)
    lead = Section("Beware" if shown.alarm else "The idea", shown.lead)
    sections = [each for each in (lead, *shown.sections) if each.text]
    flow = text_box.flowed(sections, (places.width(left), places.width(right)), sum(heights), "\n")
    for block, runs in (left, flow.left), (right, flow.right):
        part.say(block, runs or "", text_box.BOX, _WARM if shown.alarm else {})
    strip = _draw_strip(part, framed, frame, places)
    return [16, *heights, 26 if strip else 6], _key(shown)


def _draw_strip(part: Part, framed: FramedLog, frame: Frame, places: Places) -> bool:
    """Links to what a single rests on, or to the cells that another move solves."""
    page, solved = places.pages[frame.number], framed.solved_in(frame)
    if not solved:
        return False
    label = "Rests on" if page.kind == "digits" else "Solves"
    part.say(Range(*page.strip.at(0, -1)), label, styles.SECTION, {"font_size": 11})
    if page.kind == "digits":
        draw_grounds(part, framed, solved[0], page.strip, places)
        return True
    for column, placement in enumerate(solved[: page.size]):
        cell = framed.shape.cell_of(placement.candidate)
        name, link = framed.words.names.cells[cell], places.reason(cell)
        part.say(Range(*page.strip.at(0, column)), name, styles.CENTRED, styles.LINK, link=link)
    return True


def _draw_cell(
    part: Part, page: FrameLayout, shape: Shape, shown: MoveFrame, cell: Cell, step: int, link: str
) -> None:
    spot, (state, digits), facts = page.spot(cell), shown.grid[cell], part.facts
    own = shape.masks[cell] if state == "open" else 1 << shape.candidate(cell, digits[0])
    font, shade = _look(shown, own)
    blocked = shape.digits_at(shown.blocked, cell) if state == "open" else []
    look = {**(styles.STUDY if shown.studied & own else {}), **grids.LOOKS[state], **shade}
    look |= _WARM if blocked else {} if state == "open" else font
    above, below = _halves(shape, cell)
    fill = {name: look[name] for name in look if name in ("bg_color", "font_color")}
    if caption := shown.captions.get(cell):
        part.say(Range(spot[0] - 1, spot[1]), caption, above, fill)
    else:
        part.sheet.put(spot[0] - 1, spot[1], None, above, fill)
    small = grids.scaled(shape, {"font_size": 10 if shape.size <= 9 else 12, "text_wrap": True})
    if state != "open":
        large = grids.scaled(shape, {"font_size": 18 if shape.size <= 9 else 22})
        mark = grids.mark(shape, digits[0])
        part.fact(spot, mark, facts.digit(step, cell), below, large, look, link=link)
    elif blocked:
        text = NOTHING_LEFT if blocked[1:] else f"not {shape.symbols[blocked[0] - 1]}"
        part.say(Range(*spot), text, below, small, look)
    elif not shown.pencilled:
        part.fact(spot, "", BLANK, below, look)
    elif len(digits) < 2:
        text = str(grids.shown(shape, shown.grid[cell]))
        part.fact(spot, text, facts.options(step, cell), below, small, look, font)
    else:
        marks = _marks(shape, shown, cell, {"font_size": small["font_size"]})
        part.fact(spot, marks, facts.marks(step, cell), below, small, look, styles.TEXT)


@shape_cache
def _halves(shape: Shape, cell: Cell) -> tuple[Style, Style]:
    """The styles of a cell's caption and of its body, which share its borders."""
    edges = styles.box_edges(shape, *divmod(cell, shape.size))

    def without(*sides: str) -> Mapping[str, object]:
        return {name: edges[name] for name in edges if not name.startswith(sides)}

    caption = {**styles.CENTRED, "font_size": 7, "shrink": True, **without("bottom", "diag")}
    return caption, {"align": "center", "valign": "top", **without("top")}


def _marks(shape: Shape, shown: MoveFrame, cell: Cell, plain: Style) -> list[Run]:
    """A cell's pencil marks, each in the font of its role."""
    runs: list[Run] = []
    for digit in shown.grid[cell].digits:
        font = {**plain, **_look(shown, 1 << shape.candidate(cell, digit))[0]}
        gap = [(" ", plain)] if runs else []
        for text, look in [*gap, (shape.symbols[digit - 1], font)]:
            runs.append((runs.pop()[0] + text if runs and runs[-1][1] == look else text, look))
    return runs


def _look(shown: MoveFrame, candidates: Mask) -> tuple[Style, Style]:
    """The font and shade of the first role that any of the candidates has."""
    return next((_LOOKS[role] for role, mask in shown.roles.items() if mask & candidates), ({}, {}))


def _key(shown: MoveFrame) -> list[tuple[str, Style]]:
    key = [grids.KEY["preset"], grids.KEY["earlier"]]
    if any(cell.state == "placed" for cell in shown.grid):
        key.append(grids.KEY["solved"])
    used = [role for role, mask in shown.roles.items() if mask and role is not Role.CLASH]
    key += [(str(role), _LOOKS[role][0]) for role in used]
    if shown.pencilled:
        key.append(("Small digits are still possible", {}))
    return [*key, ("Yellow: where to look", {})] if shown.studied else key
