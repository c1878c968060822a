"""Fit text to merged cells, whose size no spreadsheet adjusts by itself. Lengths are in pixels."""

from collections.abc import Sequence

from workbench import palette
from workbench.excel import styles
from workbench.excel.frame_layout import Frame as Layout
from workbench.excel.wrapping import height_of
from workbench.excel.writer import Run, Sheet, Style
from workbench.wording.frames import Section

_INDENT = 12
_SIZES = (13, 12, 11, 10, 9, 8)
_BOX: Style = {**styles.PROSE, "align": "left", "indent": 1}
_CUT = " … The Log has the rest."


def write_sections(sheet: Sheet, layout: Layout, sections: Sequence[Section]) -> None:
    """Fill a frame's notes with those sections that have any text."""
    width, height = layout.pixels(layout.notes)
    sections, size = fitted([each for each in sections if each.text], width - _INDENT, height)
    bold = {"bold": True, "font_color": palette.HEADING, "font_size": size}
    runs: list[Run] = []
    for heading, text in sections:
        gap = "\n\n" if runs else ""
        runs += [(f"{gap}{heading}\n", bold), (text, {"font_size": size})]
    sheet.merge(*layout.notes, _BOX)
    sheet.rich(*layout.notes.at(), runs, _BOX)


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
