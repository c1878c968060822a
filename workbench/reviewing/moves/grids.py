"""Part the grids that stand among a person's moves from the moves."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from workbench.grid import SIZES, Shape
from workbench.reviewing.moves.claims import CELL
from workbench.reviewing.moves.text import read_move

_AREAS = "|".join(rf"(?:\+?[0-9A-G._*]){{{size**2}}}" for size in SIZES)
_IN_A_LINE = re.compile(rf"(?<![\w.+])(?=[\w.*+]{{16}})(?:{_AREAS})(?![\w.])")
_ROW = re.compile(r"[0-9A-G._*:|+=,;/\"'\[\]\s\u2500-\u257f-]*")
_CLAIM = re.compile(rf"{CELL}|[=≠]|<>", re.IGNORECASE)
_FEWEST_MARKS = 12  # With fewer, some lines of digits were not meant as a grid.
BROKEN_GRID = re.compile(rf"[\d.]{{{_FEWEST_MARKS}}}")


class Part(NamedTuple):
    """Some of the text, and the number of its first line."""

    line: int
    text: str
    is_grid: bool


def parts_of(lines: Iterable[str], shape: Shape) -> Iterator[Part]:
    """Each grid, in one line or several, and each other line. A grid's label is left out."""

    def is_row(each: tuple[int, str]) -> bool:
        return bool(_ROW.fullmatch(each[1])) and not read_move(each[1], shape).claims

    for rows, group in groupby(enumerate(lines, 1), is_row):
        block = list(group)
        text = "\n".join(line.rstrip("\n") for _, line in block)
        if rows and re.search(r"\d", text) and len(re.findall(r"[\w.]", text)) >= _FEWEST_MARKS:
            yield Part(next(number for number, line in block if line.strip()), text, True)
            continue
        for number, line in block:
            grids = [] if line.lstrip().startswith(("#", "//")) else _IN_A_LINE.findall(line)
            yield from (Part(number, grid, True) for grid in grids)
            rest = _IN_A_LINE.sub(";", line) if grids else line
            if not grids or seems_to_claim(rest) or BROKEN_GRID.search(rest):
                yield Part(number, rest, False)


def seems_to_claim(text: str) -> bool:
    """Whether some text may hold a move, be it readable or not."""
    return bool(_CLAIM.search(text))
