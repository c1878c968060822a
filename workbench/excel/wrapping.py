"""The height of wrapped text. No spreadsheet fits merged cells to it, and not every one a row."""

from math import ceil
from textwrap import wrap

from workbench.excel.writer import Style

# In pixels, for each point of a font's size.
_CHARACTER_WIDTH = 0.66  # Calibri's digits are this wide, and its prose is narrower.
_FIXED_WIDTH = 0.8  # Courier's, the only font that a style names.
_LINE_HEIGHT = 1.7

_TALLEST = 409  # Excel's limit for a row, in points.


def height_of(text: str, width: float, size: int, fixed_width: bool = False) -> int:
    """How tall the text is when wrapped. Both lengths are in pixels."""
    characters = int(width / (size * (_FIXED_WIDTH if fixed_width else _CHARACTER_WIDTH))) or 1
    lines = sum(_lines(line, characters) for line in text.split("\n"))
    return ceil(lines * size * _LINE_HEIGHT)


def _lines(text: str, characters: int) -> int:
    if len(text) <= characters:
        return 1
    return len(wrap(text, characters, break_on_hyphens="-" in text)) or 1  # Quicker without.


def row_height(text: str, width: float, style: Style) -> float:
    """`height_of` in a spreadsheet's own units: points, for a width in characters."""
    pixels = height_of(text, 7 * width + 5, style.get("font_size", 11), "font_name" in style)
    return min(4 + 0.75 * pixels, _TALLEST)
