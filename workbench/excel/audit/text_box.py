"""Fit text to merged cells, whose size no spreadsheet adjusts by itself. Lengths are in pixels."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from workbench.excel import styles
from workbench.excel.wrapping import height_of
from workbench.excel.writer import Run, Style
from workbench.report import palette
from workbench.wording.boards import CUT_SHORT
from workbench.wording.frames import Section

BOX: Style = {**styles.PROSE, "align": "left"}
_PROSE = 1.1  # Prose is so much narrower than the digits that `height_of` allows for.
_SIZES = (11, 10, 9, 8)
_HEADING: Style = {"bold": True, "font_color": palette.HEADING}


class Flow(NamedTuple):
    """The text of two boxes side by side, and the height of the taller."""

    left: list[Run]
    right: list[Run]
    height: int


def flowed(sections: Sequence[Section], widths: tuple[int, int], height: int, gap: str) -> Flow:
    """Share sections between two boxes, in the largest font that fits, or else cut them short.

    `gap` stands between a heading and its text. If it is a line break, sections stand apart too.
    """
    lines = [
        (heading if at == 0 else "", line)
        for heading, text in sections
        for at, line in enumerate(text.splitlines())
    ]
    for size in _SIZES:
        split, needed = _split(lines, widths, size, gap, height)
        if needed <= height:
            return Flow(_runs(lines[:split], size, gap), _runs(lines[split:], size, gap), needed)
    longest = max(sections, key=lambda section: len(section.text))
    kept = longest.text[: len(longest.text) * 4 // 5 - len(CUT_SHORT)].rpartition(" ")[0]
    shorter = longest._replace(text=f"{kept} {CUT_SHORT}")
    return flowed([shorter if at is longest else at for at in sections], widths, height, gap)


def _split(
    lines: list[tuple[str, str]], widths: tuple[int, int], size: int, gap: str, most: int
) -> tuple[int, int]:
    """Where the second box starts, at a heading if that fits, and the height that is needed."""
    apart = gap if gap.isspace() else ""
    texts = [f"{apart}{head}{gap}{line}" if head else line for head, line in lines]
    left, right = (
        [0, *accumulate(height_of(text, width * _PROSE, size) for text in texts)]
        for width in widths
    )
    heights = {at: max(left[at], right[-1] - right[at]) for at in range(1, len(lines) + 1)}
    whole = [at for at in heights if heights[at] <= most and (at == len(lines) or lines[at][0])]
    split = min(whole or heights, key=heights.__getitem__)
    return split, heights[split]


def _runs(lines: list[tuple[str, str]], size: int, gap: str) -> list[Run]:
    runs: list[Run] = []
    for heading, line in lines:
        start = "\n" if runs else ""
        if heading:
            apart = gap if runs and gap.isspace() else ""
            runs.append((f"{start}{apart}{heading}{gap}", {**_HEADING, "font_size": size}))
        runs.append((line if heading else start + line, {"font_size": size}))
    return runs
