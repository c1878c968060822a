"""The Cells sheet: a row for each solved cell, with its reason and the cells that it rests on."""

from collections.abc import Mapping
from functools import partial

from workbench.excel import audit_format as spec
from workbench.excel import styles
from workbench.excel.audit.parts import Part
from workbench.excel.audit.places import Places, zoom
from workbench.excel.audit_format import TOLD_COLUMNS, Told
from workbench.excel.board import mark
from workbench.excel.proof_sheet import Ledger
from workbench.excel.ranges import Range, on_sheet
from workbench.excel.wrapping import height_of
from workbench.excel.writer import Sheet, Style
from workbench.proof.replay import Placement
from workbench.report import palette
from workbench.report.frames import Frame, FramedLog
from workbench.wording import boards, sheets
from workbench.wording.frames import NOUNS
from workbench.wording.workbook import CELLS_INTRODUCTION

_REASON = 390  # Its width.
_CELL: Style = {**styles.CENTRED, **styles.RULED, "font_size": 10, "text_wrap": True}
_GROUND: Style = {**_CELL, **styles.LINK, "text_wrap": False, "shrink": True}


def write_cells(
    sheet: Sheet, framed: FramedLog, told: Mapping[int, Told], places: Places, ledger: Ledger
) -> None:
    size, top = framed.shape.size, spec.CELLS_HEAD
    widths = [42, 60, 42, 110, 50, _REASON, *[54 if size <= 9 else 64] * (size - 1)]
    by = len(widths) if framed.log.order == "person" else None
    widths += [100] if by else []
    sheet.set_widths(widths)
    head = Part(sheet, ledger)
    sheet.raw.set_row(0, 30)
    head.say(Range(0, 0, 1, 5), sheets.CELLS_TITLE, styles.TITLE)
    corner = Range(0, len(widths) - 2, 1, 2)
    head.say(corner, spec.SUMMARY_SHEET, styles.LINK, styles.CENTRED, link=spec.HOME)
    head.say(Range(1, 0, 1, len(widths)), CELLS_INTRODUCTION, {"valign": "top", "shrink": True})
    look = {**styles.TABLE_HEAD, **styles.CENTRED}
    headings = *sheets.CELLS_HEADINGS, NOUNS[framed.log.order], sheets.REASON
    for column, heading in enumerate(headings):
        head.say(Range(top, column), heading, look)
    head.say(Range(top, spec.CELLS_COLUMNS, 1, size - 1), boards.RESTS_ON, look)
    if by:
        head.say(Range(top, by), sheets.BY, look)
    head.close(sheets.CELLS_PART, on_sheet(sheet.name, "A1"))
    solved = [(frame, each) for frame in framed.frames for each in framed.solved_in(frame)]
    for frame, placement in solved:
        part = Part(sheet, ledger, partial(_found, len(solved), placement.step))
        _write_row(part, framed, frame, placement, told[placement.step], places)
    table = Range(top, 0, len(solved) + 1, spec.CELLS_COLUMNS + size - 1)
    sheet.book.define(spec.SOLVED_CELLS, sheet, table.cells(fixed=True))
    sheet.raw.set_zoom(zoom(sum(widths), 1))
    sheet.raw.freeze_panes(top + 1, 0)
    sheet.raw.repeat_rows(top)


def _found(rows: int, step: int, _: int, column: int) -> str:
    """A cell of a step's row, wherever sorting has put it."""
    steps, cells = (
        on_sheet(spec.CELLS_SHEET, Range(spec.CELLS_HEAD, at, rows + 1).cells())
        for at in (0, column)
    )
    return f"INDEX({cells},MATCH({step},{steps},0))"


def _write_row(
    part: Part, framed: FramedLog, frame: Frame, placed: Placement, told: Told, places: Places
) -> None:
    shape, facts, step = framed.shape, part.facts, placed.step
    cell, digit = shape.cell_of(placed.candidate), shape.digit_of(placed.candidate)
    row, name, reason = places.cell_row(cell), framed.words.names.cells[cell], told.reason or ""

    def copy(field: str) -> str:
        return facts.told(step, TOLD_COLUMNS[field])

    part.sheet.raw.set_row_pixels(row, 6 + max(34, height_of(reason, _REASON * 1.15, 10)))
    part.fact((row, 0), step, facts.told(step, "A"), _CELL)
    part.fact((row, 1), name, facts.filled_name(step, cell), _CELL, {"bold": True})
    large = {"bold": True, "font_size": 14, "font_color": palette.SOLVED}
    part.fact((row, 2), mark(shape, digit), facts.digit(step, cell), _CELL, large)
    part.fact((row, 3), told.technique or "", copy("technique"), _CELL)
    number, link = copy("frame" if told.frame else "move"), places.frame(frame.number)
    part.fact((row, 4), frame.number, number, _CELL, styles.LINK, link=link)
    part.fact((row, 5), reason, copy("reason"), _CELL, {"align": "left"})
    strip = Range(row, spec.CELLS_COLUMNS, 1, shape.size - 1)
    draw_grounds(part, framed, placed, strip, places)
    if told.by:
        part.fact(strip.at(0, strip.columns), told.by, copy("by"), _CELL)
    part.close(sheets.CELL_PART(cell=name), places.reason(cell))


def draw_grounds(
    part: Part, framed: FramedLog, placed: Placement, strip: Range, places: Places
) -> None:
    """For each rival of a placement, a link to the filled cell or the step that rules it out."""
    shape, facts = framed.shape, part.facts
    for column, (rival, cell, step) in enumerate(placed.grounds):
        if cell is None:
            text, link = boards.STEP(number=step), places.frame(framed.causes[rival].frame.number)
        else:
            text, link = framed.words.names.cells[cell], places.reason(cell)
        is_own = cell == shape.cell_of(rival)
        expected = facts.filled_name(placed.step - 1, cell or 0) if is_own else facts.cause(rival)
        is_given = cell is not None and framed.givens & shape.masks[cell]
        look = styles.PRESET if is_given else {}
        part.fact(strip.at(0, column), text, expected, _GROUND, look, link=link)
