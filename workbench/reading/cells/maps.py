"""Maps of a jigsaw's regions: tell one from a puzzle or a key, and take one that is given."""

import re
from collections.abc import Sequence
from functools import cache
from math import isqrt

from workbench.grid import SIZES, shape_of
from workbench.reading.cells.alphabets import symbol_of


def may_be_map(text: str) -> bool:
    """A quick test for the fast paths: no sound puzzle or key has a digit thrice in a row."""
    if len(text) < 81:
        return any(digit * 2 in text for digit in "123456")
    return "111" in text or "222" in text or "333" in text or "444" in text


def map_in(cells: Sequence[str]) -> str:
    """The map that a grid's cells are, sound or not, if its marks come in patches.

    A jigsaw's patches are large. A killer's cages are small, and many.
    """
    size, marks = isqrt(len(cells)), "".join(map(symbol_of, cells))
    if size <= 9 and len(marks) > len(cells) and all(re.fullmatch(r"\d\d?", c) for c in cells):
        marks = "".join(chr(ord("Ā") + int(cell)) for cell in cells)  # A letter for each cage.
    if size not in SIZES or not len(marks) == len(cells) == size * size or not marks.isalnum():
        return ""
    across = [mark for at, mark in enumerate(marks) if at % size and mark == marks[at - 1]]
    down = [mark for mark, below in zip(marks, marks[size:], strict=False) if mark == below]
    patches = across + down
    share = 2 / 5 if are_cages(marks) else 2 / 3
    is_map = across and down and len(set(patches)) >= size - 1 and len(patches) > len(marks) * share
    return marks if is_map else ""


def are_cages(marks: str) -> bool:
    """Whether a square map has far more parts than a jigsaw has regions."""
    size = isqrt(len(marks))
    return size * size == len(marks) and len(set(marks)) * 2 > size * 3


@cache
def tall_boxes(size: int) -> str:
    """The map of the usual boxes stood on end."""
    shape = shape_of(size)
    wide, tall = shape.box_rows, shape.box_columns
    lines = range(size)
    return "".join(shape.symbols[row // tall * tall + at // wide] for row in lines for at in lines)


def map_written(text: str) -> str:
    """The marks of text that is said to be a map, without its comments and separators."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?m)^\s*(?:#|//).*", "", text))
    return "".join(map(symbol_of, words) if len(words) > max(SIZES) * 4 else words)
