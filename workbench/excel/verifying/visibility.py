"""Tell whether the style of a cell hides its value, or shows other text."""

import re
from typing import Any

from openpyxl.styles.numbers import is_builtin

from workbench.reading.xlsx.workbook import Style

# Such as 0"!", which the audit uses itself, perhaps with a like form for letters.
_MARKS = r'(?:"[^\w"]*"|\\\W|[ !])*'
_MARKED_DIGIT = re.compile(f"{_MARKS}0{_MARKS}(;;;{_MARKS}@{_MARKS})?")
_LEAST_TYPE = 4  # In points.
_LEAST_CONTRAST = 72  # Of 255, in red, green or blue. White on any of our pale fills has less.
_WHITE, _BLACK = b"\xff\xff\xff", b"\0\0\0"
_THEME = {0: _WHITE, 1: _BLACK}  # The first two colours that a spreadsheet offers.


def illegible(style: Style) -> str | None:
    """What keeps a style from showing a cell's value."""
    if not shows_value(style.number_format):
        return f"the number format {style.number_format!r}"
    if style.font.size is not None and style.font.size < _LEAST_TYPE:
        return f"{style.font.size:g}-point type"
    is_solid = getattr(style.fill, "patternType", None) == "solid"  # A gradient has no pattern.
    ink, ground = _rgb(style.font.color), _rgb(style.fill.fgColor) if is_solid else _WHITE
    if (
        ink
        and ground
        and max(abs(a - b) for a, b in zip(ink, ground, strict=True)) < _LEAST_CONTRAST
    ):
        return "type of nearly its own colour"
    return None


def _rgb(colour: Any) -> bytes | None:
    """The red, green and blue of one of openpyxl's colours, if they are known."""
    if colour is None or colour.tint:
        return None
    if colour.type == "rgb":
        return bytes.fromhex(colour.rgb[-6:])
    return _THEME.get(colour.theme) if colour.type == "theme" else None


def shows_value(number_format: str) -> bool:
    """Whether a number format leaves a digit or a text as it is, but for marks around it."""
    return is_builtin(number_format.capitalize()) or bool(_MARKED_DIGIT.fullmatch(number_format))
