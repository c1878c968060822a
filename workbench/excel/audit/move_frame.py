"""The page of any move that is no row analysis: its reasoning beside one large, marked grid.

title                          previous  summary  next    status
what the technique is, or a banner
sections of text    the grid                              key
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from workbench.excel import frame_parts, styles
from workbench.excel.audit import grids
from workbench.excel.audit.text_box import Section, write_sections
from workbench.excel.frame_layout import TABLE_WIDTH, Frame
from workbench.excel.frame_parts import KeyEntry
from workbench.excel.ranges import Range
from workbench.excel.writer import Run, Sheet, Style
from workbench.grid import Candidate, Cell, Mask, Names, Shape

_KEY_ROWS = 18  # A cell spans several rows, so that the key beside it can have about this many.
_GAP = "\N{NO-BREAK SPACE}"  # Centring would drop plain spaces from the ends of a line.
_PENCIL: Style = {"font_name": "Courier New", "font_family": 3, "font_size": 10}
_LEAD: Style = {"text_wrap": True, "valign": "vcenter", "italic": True, "font_size": 12}
_BANNER: Style = {**styles.BANNER, **styles.CENTRED, "text_wrap": True, "font_size": 14}


class Role(NamedTuple):
    """A part that candidates play: the font of their digits, and the shade of their cells."""

    meaning: str
    font: Style
    shade: str = ""

    @property
    def shading(self) -> Style:
        return {"bg_color": self.shade} if self.shade else {}


@dataclass(frozen=True)
class Plate:
    """What to draw. A candidate takes the font of its first role, and a cell its first shade."""

    lead: str
    sections: Sequence[Section]
    filled: Mask
    pencil: Mask = 0  # The pencil marks.
    roles: Sequence[tuple[Role, Mask]] = ()
    studied: Mask = 0  # All the candidates of the houses to look at.
    placed: Mask = 0
    captions: Mapping[Cell, str] = field(default_factory=dict)  # In an open cell, above any marks.
    alarm: bool = False  # Whether the lead is a banner.


@dataclass(frozen=True)
class PlateFrame(Frame):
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


def draw_plate(sheet: Sheet, frame: PlateFrame, plate: Plate, names: Names, givens: Mask) -> None:
    shape = frame.shape
    frame_parts.write(sheet, frame.lead, plate.lead, _BANNER if plate.alarm else _LEAD)
    write_sections(sheet, frame, frame.notes, plate.sections)
    for at in shape.rows:
        look = {**frame_parts.AXIS, "font_size": 11}
        sheet.put(*frame.grid.at(-1, at), at + 1, look)
        frame_parts.write(sheet, frame.cell(at, -1), at + 1, look, {"align": "right", "indent": 1})
    for cell in shape.cells:
        _draw_cell(sheet, frame, plate, cell, givens)
    sheet.put(frame.grid.row - 1, frame.status.column, "Key", styles.SECTION)
    frame_parts.draw_entries(sheet, frame.grid.row, frame.status.column, _key(plate))
    frame_parts.draw_naming(sheet, frame, names.style)


def _draw_cell(sheet: Sheet, frame: PlateFrame, plate: Plate, cell: Cell, givens: Mask) -> None:
    shape, inside = frame.shape, frame.shape.masks[cell]
    block = frame.cell(*divmod(cell, shape.size))
    looks = [frame.grid_style(cell), styles.STUDY if plate.studied & inside else {}]
    roles = [role for role, mask in plate.roles if mask & inside]
    if filled := (plate.filled | plate.placed) & inside:
        looks += [{"font_size": 216 // shape.size}]
        looks += [grids.filled_look(shape, cell, givens, plate.placed)]
        looks += [{**role.font, **role.shading} for role, mask in plate.roles if mask & filled][:1]
        frame_parts.write(sheet, block, shape.digits_at(filled, cell)[0], *looks)
        return
    looks += [{"text_wrap": True}, *[role.shading for role in reversed(roles)]]
    sheet.merge(*block, *looks)
    size, caption = 90 // shape.size, plate.captions.get(cell)
    if plate.pencil & inside:
        heading = f"{caption or _GAP}\n", {"font_size": size - 2, "bold": True}
        sheet.rich(*block.at(), [heading, *_marks(shape, plate, cell, size)], *looks)
    elif caption:
        sheet.put(*block.at(), caption, *looks, {"font_size": size + 2})


def _marks(shape: Shape, plate: Plate, cell: Cell, size: int) -> list[Run]:
    """A cell's pencil marks, each digit in the place that it has in every cell."""
    digits = shape.digits_at(plate.pencil, cell)
    plain: Style = {**_PENCIL, "font_size": size}
    runs: list[Run] = []
    for digit in shape.digits:
        if digit > 1:
            runs.append((_GAP if (digit - 1) % shape.box_columns else "\n", plain))
        if digit in digits:
            runs.append((str(digit), {**plain, **_font(plate, shape.candidate(cell, digit))}))
        else:
            runs.append((_GAP, plain))
    joined = groupby(runs, lambda run: run[1])
    return [("".join(text for text, _ in same), font) for font, same in joined]


def _font(plate: Plate, candidate: Candidate) -> Style:
    return next((role.font for role, mask in plate.roles if mask >> candidate & 1), {})


def _key(plate: Plate) -> list[KeyEntry]:
    preset, solved, _, earlier = frame_parts.GRID_KEY
    entries = [
        (preset, True),
        (earlier, True),
        (solved, plate.placed),
        (
            KeyEntry("2 3", _PENCIL, "Still possible"),
            plate.pencil,
        ),
        (KeyEntry(None, styles.STUDY, "Where to look"), plate.studied),
        *[
            (KeyEntry(3, {**role.font, **role.shading}, role.meaning), mask)
            for role, mask in plate.roles
        ],
    ]
    return [entry for entry, used in entries if used]
