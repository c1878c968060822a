"""Tell whether the style of a cell hides its value, or shows other text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any

from openpyxl.styles.numbers import is_builtin

from workbench.excel.styles import STATUS
from workbench.reading.xlsx.colours import BLACK, WHITE, Colours
from workbench.reading.xlsx.workbook import Style
from workbench.wording.causes import verifying as causes

# Such as 0"!", which the audit uses itself, perhaps with a like form for letters.
_MARKS = r'(?:"[^\w"]*"|\\\W|[ !])*'
_MARKED_DIGIT = re.compile(f"{_MARKS}0{_MARKS}(;;;{_MARKS}@{_MARKS})?")
_TYPE_SIZES = 5, 40  # In points. Larger type does not fit a cell.
_DEEPEST_INDENT = 2
_LEAST_CONTRAST = 72  # Of 255, in red, green or blue. White on any of our pale fills has less.
_PICTURE_FONTS = re.compile("dings|dingbat|symbol|marlett|mdl2|mt extra", re.IGNORECASE)


def illegible(
    style: Style, runs: Iterable[Any], rules: Sequence[Any], colours: Colours
) -> str | None:
    """What keeps a cell from showing its value, in any of the looks that it can take.

    `runs` has the fonts of parts of its text, and `rules` the styles of its conditional formats.
    """
    if not shows_value(style.number_format) and style.number_format != STATUS["num_format"]:
        return causes.NUMBER_FORMAT(format=style.number_format)
    if style.indent > _DEEPEST_INDENT:
        return causes.INDENT(indent=style.indent)
    fonts = [style.font, *runs]
    for font in (*fonts, *(rule.font for rule in rules if rule.font)):
        if font.size is not None and not _TYPE_SIZES[0] <= font.size <= _TYPE_SIZES[1]:
            return causes.TYPE_SIZE(size=font.size)
        if _PICTURE_FONTS.search(font.name or ""):
            return causes.FONT(name=font.name)
    inks = {colours.rgb(font.color, BLACK) for font in fonts if font.color or font is style.font}
    for ink, ground in _pairs(inks, _grounds(style.fill, colours), rules, colours):
        if max(abs(a - b) for a, b in zip(ink, ground, strict=True)) < _LEAST_CONTRAST:
            return causes.FAINT
    return None


def shows_value(number_format: str) -> bool:
    """Whether a number format leaves a digit or a text as it is, but for marks around it."""
    if is_builtin(number_format.capitalize()):
        return "%" not in number_format
    return bool(_MARKED_DIGIT.fullmatch(number_format))


def _pairs(
    inks: set[bytes], grounds: set[bytes], rules: Sequence[Any], colours: Colours
) -> Iterator[tuple[bytes, bytes]]:
    """Each colour of type with each that may lie behind it. Two rules may hold at once."""
    looks: list[tuple[set[bytes], set[bytes]]] = [(inks, grounds)]
    for rule in rules:
        ink = {colours.rgb(rule.font.color, BLACK)} if rule.font and rule.font.color else set()
        looks.append((ink, _grounds(rule.fill, colours, True) if rule.fill else set()))
    for (ink, ground), (other_ink, other_ground) in product(looks, repeat=2):
        yield from product(ink or other_ink or inks, ground or other_ground or grounds)


def _grounds(fill: Any, colours: Colours, in_rule: bool = False) -> set[bytes]:
    """The colours of a fill. In a conditional format, a plain fill's is the background."""
    if hasattr(fill, "stop"):
        return {colours.rgb(stop.color, WHITE) for stop in fill.stop}
    front, back = colours.rgb(fill.fgColor, BLACK), colours.rgb(fill.bgColor, WHITE)
    if fill.patternType not in (None, "solid"):
        return {front, back}
    return {back if in_rule else front if fill.patternType else WHITE}
