"""The cell styles of a practice workbook, and the key to them."""

from workbench import palette
from workbench.excel import styles
from workbench.excel.frame_parts import GRID_KEY, KeyEntry
from workbench.excel.writer import Style
from workbench.grid import Names, Shape
from workbench.reviewing.practice.remarks import Answer
from workbench.wording.key import MEANINGS
from workbench.wording.practice import SIGNS

INPUT: Style = {"bg_color": "#FFEFDB", "locked": False}  # "Peach", in the instructions.
TYPED: Style = {**INPUT, **styles.TEXT}  # As text, or "1-3" would become a date.
STRUCK_OUT: Style = {"bg_color": "#D9D9D9", "font_color": palette.FAINT}
NARROWED: Style = {"bg_color": "#EBD9F5"}  # Not blue, which the remarks keep for "1 of 2".
RIGHT: Style = {**styles.PASS, "num_format": f'"{SIGNS[Answer.RIGHT]} "@'}
WRONG: Style = {**styles.FAIL, "num_format": f'"{SIGNS[Answer.WRONG]} "@'}

THIN: Style = styles.edges(False, False, False, False)
THICK: Style = styles.edges(True, True, True, True)
SHRINK: Style = {"shrink": True}
FAINT: Style = {"font_color": palette.FAINT}
REMARK: Style = {**styles.NOTE, "text_wrap": True, "valign": "vcenter"}
ADVICE: Style = {"valign": "vcenter"}


def line_remark(shape: Shape) -> Style:
    """A 4x4 frame leaves these remarks only one column."""
    return {**REMARK, **THIN, "indent": 1, "font_size": 9 if shape.size == 4 else 10}


def key(names: Names) -> list[KeyEntry]:
    """The key to the colours. A small frame has room for only the first few entries."""
    name = names.cells[names.shape.box_columns]
    *coloured, plain = GRID_KEY
    return [
        *coloured,
        KeyEntry(None, NARROWED, MEANINGS["narrowed"]),
        plain,
        KeyEntry(None, STRUCK_OUT, MEANINGS["struck"]),
        KeyEntry(name, RIGHT, MEANINGS["right"]),
        KeyEntry(name, WRONG, MEANINGS["wrong"]),
        KeyEntry(None, {**INPUT, "locked": True}, MEANINGS["input"]),
    ]
