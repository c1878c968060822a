"""Draw the frame of any move but a row analysis: its reasoning beside one large, marked grid.

title                          previous  summary  next    status
what the technique is, or a banner
sections of text    the grid                              key
"""

from dataclasses import dataclass
from itertools import groupby

from workbench import palette
from workbench.excel import frame_parts, styles
from workbench.excel.audit import grids
from workbench.excel.audit.text_box import write_sections
from workbench.excel.frame_layout import TABLE_WIDTH
from workbench.excel.frame_layout import Frame as Layout
from workbench.excel.frame_parts import KeyEntry
from workbench.excel.ranges import Range
from workbench.excel.writer import Run, Sheet, Style
from workbench.grid import Cell, Mask, Names, Shape
from workbench.report.move_frames import MoveFrame
from workbench.wording.frames import Meaning, Role

_KEY_ROWS = 18  # A cell spans several rows, so that the key beside it can have about this many.
_GAP = "\N{NO-BREAK SPACE}"  # Centring would drop plain spaces from the ends of a line.
_PENCIL: Style = {"font_name": "Courier New", "font_family": 3, "font_size": 10}
_LEAD: Style = {"text_wrap": True, "valign": "vcenter", "italic": True, "font_size": 12}
_BANNER: Style = {**styles.BANNER, **styles.CENTRED, "text_wrap": True, "font_size": 14}
_MARKED: Style = {"bold": True, "underline": 1}
_STRUCK: Style = {"bold": True, "font_color": palette.PRESET, "font_strikeout": True}
_BLUE: Style = {**_MARKED, "font_color": palette.PAIR}
_AMBER: Style = {**_MARKED, "font_color": palette.WARNING}
_COOL: Style = {"bg_color": palette.PAIR_SHADE}
_WARM: Style = {"bg_color": palette.WARNING_SHADE}
_LOOKS: dict[Role, tuple[Style, Style]] = {  # The font of a digit, and the shade of its cell.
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


@dataclass(frozen=True)
class MoveLayout(Layout):
    """The large grid takes the columns of a row analysis's table, so the two share a sheet."""

    @property
    def tall(self) -> int:
        """The rows of the sheet to one cell."""
        return _KEY_ROWS // self.shape.size

    @property
    def heights(self) -> list[int]:
        rows = self.tall * self.shape.size
        return [40, 54, 26, *[TABLE_WIDTH // rows] * rows, 10, 28]

    @property
    def lead(self) -> Range:
        return self.page.line(1)

    @property
    def grid(self) -> Range:
        return self.table._replace(rows=self.tall * self.shape.size)

    @property
    def notes(self) -> Range:
        return self.grid._replace(column=0, columns=self.shape.size + 2)

    def cell(self, row: int, column: int) -> Range:
        return Range(*self.grid.at(row * self.tall, column), self.tall)


def draw_move_frame(sheet: Sheet, layout: MoveLayout, shown: MoveFrame, names: Names) -> None:
    frame_parts.write(sheet, layout.lead, shown.lead, _BANNER if shown.alarm else _LEAD)
    write_sections(sheet, layout, shown.sections)
    look = {**frame_parts.AXIS, "font_size": 11}
    for at in layout.shape.rows:
        sheet.put(*layout.grid.at(-1, at), at + 1, look)
        frame_parts.write(sheet, layout.cell(at, -1), at + 1, look, {"align": "right", "indent": 1})
    for cell in layout.shape.cells:
        _draw_cell(sheet, layout, shown, cell)
    sheet.put(layout.grid.row - 1, layout.status.column, "Key", styles.SECTION)
    frame_parts.draw_entries(sheet, layout.grid.row, layout.status.column, _key(shown))
    frame_parts.draw_naming(sheet, layout, names.style)


def _draw_cell(sheet: Sheet, layout: MoveLayout, shown: MoveFrame, cell: Cell) -> None:
    shape, (state, digits) = layout.shape, shown.grid[cell]
    place = layout.cell(*divmod(cell, shape.size))
    looks = [layout.grid_style(cell), styles.STUDY if shown.studied & shape.masks[cell] else {}]
    if state != "open":
        role = _look(shown, 1 << shape.candidate(cell, digits[0]))
        looks += [{"font_size": 216 // shape.size}, grids.LOOKS[state], *role]
        frame_parts.write(sheet, place, digits[0], *looks)
        return
    looks += [{"text_wrap": True}, _look(shown, shape.masks[cell])[1]]
    sheet.merge(*place, *looks)
    size, caption = 90 // shape.size, shown.captions.get(cell)
    if shown.pencilled and digits:
        heading = f"{caption or _GAP}\n", {"font_size": size - 2, "bold": True}
        sheet.rich(*place.at(), [heading, *_marks(shape, shown, cell, size)], *looks)
    elif caption:
        sheet.put(*place.at(), caption, *looks, {"font_size": size + 2})


def _marks(shape: Shape, shown: MoveFrame, cell: Cell, size: int) -> list[Run]:
    """A cell's pencil marks, each digit in the place that it has in every cell."""
    plain: Style = {**_PENCIL, "font_size": size}
    runs: list[Run] = []
    for digit in shape.digits:
        if digit > 1:
            runs.append((_GAP if (digit - 1) % shape.box_columns else "\n", plain))
        if digit in shown.grid[cell].digits:
            font, _ = _look(shown, 1 << shape.candidate(cell, digit))
            runs.append((str(digit), {**plain, **font}))
        else:
            runs.append((_GAP, plain))
    joined = groupby(runs, lambda run: run[1])
    return [("".join(text for text, _ in same), font) for font, same in joined]


def _look(shown: MoveFrame, candidates: Mask) -> tuple[Style, Style]:
    """The font and shade of the first role that any of the candidates has."""
    return next((_LOOKS[role] for role, mask in shown.roles.items() if mask & candidates), ({}, {}))


def _key(shown: MoveFrame) -> list[KeyEntry]:
    preset, solved, _, earlier = frame_parts.GRID_KEY
    key = [preset, earlier]
    if any(cell.state == "placed" for cell in shown.grid):
        key.append(solved)
    if shown.pencilled:
        key.append(KeyEntry("2 3", _PENCIL, Meaning.POSSIBLE))
    if shown.studied:
        key.append(KeyEntry(None, styles.STUDY, "Where to look"))
    used = {role: _LOOKS[role] for role, mask in shown.roles.items() if mask}
    return key + [KeyEntry(3, {**font, **shade}, role) for role, (font, shade) in used.items()]
