"""The cell styles of a practice workbook, their key, and the labels that its sheets share."""

from typing import NamedTuple

from workbench.excel import styles
from workbench.excel.ranges import Range
from workbench.excel.writer import Sheet, Style, Value
from workbench.grid import Cell, Names, Shape
from workbench.report import palette
from workbench.teaching.practice.remarks import SIGNS, Outcome
from workbench.wording.key import MEANINGS

INPUT: Style = {"bg_color": "#FFEFDB", "locked": False}  # "Peach", in the instructions.
TYPED: Style = {**INPUT, **styles.TEXT}  # As text, or "1-3" would become a date.
STRUCK_OUT: Style = {"bg_color": "#D9D9D9", "font_color": palette.FAINT}
NARROWED: Style = {"bg_color": "#EBD9F5"}  # Not blue, which the remarks keep for "1 of 2".
RIGHT: Style = {**styles.PASS, "num_format": f'"{SIGNS[Outcome.RIGHT]} "@'}
WRONG: Style = {**styles.FAIL, "num_format": f'"{SIGNS[Outcome.WRONG]} "@'}

THIN: Style = styles.edges(False, False, False, False)
THICK: Style = styles.edges(True, True, True, True)
SHRINK: Style = {"shrink": True}
FAINT: Style = {"font_color": palette.FAINT}
REMARK: Style = {**styles.NOTE, "text_wrap": True, "valign": "vcenter"}
ADVICE: Style = {"valign": "vcenter", "text_wrap": True, "font_size": 9, "bold": True}
TASK: Style = {"valign": "vcenter", "text_wrap": True, "bold": True}
AXIS: Style = {**styles.CENTRED, **styles.NOTE}
LABEL: Style = {**styles.CENTRED, "bold": True}
RESULT: Style = {**styles.CENTRED, **THICK, **SHRINK, "font_size": 13}

_DIGIT_POINTS = {4: 22, 6: 17, 9: 13}  # Any cell may come to show "4/8", in the same size.
_PENCIL_POINTS = {4: 16, 6: 13, 9: 10}


class KeyEntry(NamedTuple):
    sample: Value
    style: Style
    meaning: str


def grid_cell(shape: Shape, cell: Cell, pencilled: bool = False) -> Style:
    points = (_PENCIL_POINTS if pencilled else _DIGIT_POINTS)[shape.size]
    edges = styles.box_edges(shape, *divmod(cell, shape.size))
    return {**styles.CENTRED, **edges, **SHRINK, "font_size": points}


def table_cell(shape: Shape, digit: int, column: int) -> Style:
    wide = shape.box_columns
    sides = digit == 1, column % wide == 0, digit == shape.size, column % wide == wide - 1
    return {**styles.CENTRED, **styles.edges(*sides), **SHRINK, **TYPED}


def line_remark(beside: bool) -> Style:
    """A remark beside its line has less room than one below it."""
    return REMARK if beside else {**REMARK, "font_size": 11, "valign": "top"}


def key(names: Names) -> list[KeyEntry]:
    """The key to the colours. A small frame has room for only the first few entries."""
    name = names.cells[names.shape.box_columns]
    return [
        KeyEntry(3, styles.PRESET, MEANINGS["preset"]),
        KeyEntry(3, styles.SOLVED, MEANINGS["solved"]),
        KeyEntry("2/4", styles.PAIR, MEANINGS["pair"]),
        KeyEntry(None, NARROWED, MEANINGS["narrowed"]),
        KeyEntry(3, {}, MEANINGS["earlier"]),
        KeyEntry(None, STRUCK_OUT, MEANINGS["struck"]),
        KeyEntry(name, RIGHT, MEANINGS["right"]),
        KeyEntry(name, WRONG, MEANINGS["wrong"]),
        KeyEntry(None, {**INPUT, "locked": True}, MEANINGS["input"]),
    ]


def draw_axes(sheet: Sheet, grid: Range) -> None:
    """Number a grid's rows and columns."""
    for at in range(grid.rows):
        sheet.put(*grid.at(-1, at), at + 1, AXIS)
        sheet.put(*grid.at(at, -1), at + 1, AXIS)


def draw_key(sheet: Sheet, top: int, column: int, entries: list[KeyEntry]) -> None:
    """A column of samples, with their meanings beside them."""
    for row, entry in enumerate(entries, top):
        sheet.put(row, column, entry.sample, styles.CENTRED, THIN, SHRINK, entry.style)
        sheet.put(
            row, column + 1, entry.meaning, {"font_size": 9, "valign": "vcenter", "indent": 1}
        )
