"""How a practice workbook looks, and how its looks follow what is typed."""

from collections.abc import Iterable

from workbench import palette
from workbench.excel import styles
from workbench.excel.practice import remarks
from workbench.excel.ranges import Range, address
from workbench.excel.writer import Sheet, Style
from workbench.grid import Shape

Rule = tuple[str, Style]  # A condition on a block's first cell, and the look that it brings.

INPUT: Style = {"bg_color": "#FFEFDB", "locked": False}  # "Peach", in the instructions.
TYPED: Style = {**INPUT, **styles.TEXT}  # As text, or "1-3" would become a date.
STRUCK_OUT: Style = {"bg_color": "#D9D9D9", "font_color": palette.FAINT}
NARROWED: Style = {"bg_color": "#EBD9F5"}  # Not blue, which the remarks keep for "1 of 2".
RIGHT: Style = {**styles.PASS, "num_format": f'"{remarks.RIGHT} "@'}
WRONG: Style = {**styles.FAIL, "num_format": f'"{remarks.WRONG} "@'}

THIN: Style = styles.edges(False, False, False, False)
THICK: Style = styles.edges(True, True, True, True)
SHRINK: Style = {"shrink": True}
FAINT: Style = {"font_color": palette.FAINT}
REMARK: Style = {**styles.NOTE, "text_wrap": True, "valign": "vcenter"}
ADVICE: Style = {"valign": "vcenter"}


def line_remark(shape: Shape) -> Style:
    """A 4x4 frame leaves these remarks only one column."""
    return {**REMARK, **THIN, "indent": 1, "font_size": 9 if shape.size == 4 else 10}


def follow(sheet: Sheet, block: Range, rules: Iterable[Rule]) -> None:
    """Give each cell of the block the look of the first rule that holds for it.

    LibreOffice applies no more than the first, so the others are told to stop there too.
    """
    for condition, look in rules:
        rule = {"type": "formula", "criteria": f"={condition}", "stop_if_true": True}
        sheet.raw.conditional_format(block.cells(), {**rule, "format": sheet.book.format(look)})


def follow_signs(sheet: Sheet, block: Range) -> None:
    """Colour remarks by their signs."""
    colours = {
        remarks.RIGHT: palette.SOLVED,
        remarks.WRONG: palette.PRESET,
        remarks.UNFINISHED: palette.WARNING,
    }
    first = address(*block.at())
    rules = [(f'LEFT({first})="{sign}"', {"font_color": ink}) for sign, ink in colours.items()]
    follow(sheet, block, rules)
