"""Fit text to merged cells, whose size no spreadsheet adjusts by itself. Lengths are in pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench import palette
from workbench.excel import styles
from workbench.excel.frame_layout import Frame
from workbench.excel.ranges import Range
from workbench.excel.wrapping import height_of
from workbench.excel.writer import Run, Sheet, Style

_INDENT = 12
_SIZES = (13, 12, 11, 10, 9, 8)
_BLOCK: Style = {**styles.PROSE, "align": "left", "indent": 1}
_CUT = " … The Log has the rest."


class Section(NamedTuple):
    heading: str
    text: str


def write_sections(sheet: Sheet, frame: Frame, block: Range, sections: Sequence[Section]) -> None:
    """Fill a block with those sections that have any text."""
    width, height = frame.pixels(block)
    sections, size = fitted([each for each in sections if each.text], width - _INDENT, height)
    bold = {"bold": True, "font_color": palette.HEADING, "font_size": size}
    runs: list[Run] = []
    for heading, text in sections:
        runs += [("\n\n" * bool(runs) + heading + "\n", bold), (text, {"font_size": size})]
    sheet.merge(*block, _BLOCK)
    sheet.rich(*block.at(), runs, _BLOCK)


def fitted(sections: list[Section], width: int, height: int) -> tuple[list[Section], int]:
    """The largest font in which the sections fit. If none does, the longest is cut short."""
    whole = "\n\n".join(f"{heading}\n{text}" for heading, text in sections)
    for size in _SIZES:
        if height_of(whole, width, size) <= height:
            return sections, size
    longest = max(sections, key=lambda section: len(section.text))
    kept = longest.text[: len(longest.text) * 4 // 5].rpartition(" ")[0]
    shorter = longest._replace(text=kept + _CUT)
    return fitted([shorter if each is longest else each for each in sections], width, height)
