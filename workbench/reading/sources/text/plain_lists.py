"""Plain lists: an unfinished 6x6 or 9x9 grid on each line, and nothing else.

In such a file no line bears on another, so it may be cut anywhere and read in any process.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TextIO

from workbench.errors import InputError
from workbench.grid import SHAPES, Puzzle, Shape
from workbench.grid.puzzle import vetted_puzzle
from workbench.reading.cells.maps import map_in, may_be_map
from workbench.wording.causes import reading as causes

_SHAPES = {shape.area: shape for shape in (SHAPES[6], SHAPES[9])}
_LINES_AT_ONCE = 2048


class Stretch(NamedTuple):
    """Some lines of a plain list, as one text. `first` is the number of the first."""

    name: str
    shape: Shape
    first: int
    text: str

    def grids(self) -> list[str]:
        """The lines, with dots for blanks."""
        return self.text.replace("0", ".").split("\n")

    def puzzle(self, line: int, grid: str) -> Puzzle:
        return vetted_puzzle(grid, f"{self.name}:{line}", self.shape, self.name)


class PlainList(NamedTuple):
    """A file that is plain from start to end, and its number of puzzles."""

    path: str
    shape: Shape
    length: int

    def stretches(self, sizes: Iterator[int]) -> Iterator[Stretch]:
        """The file, cut after each of so many lines."""
        done = 0
        with _opened(self.path) as stream:
            while size := min(next(sizes), self.length - done):
                length = size * (self.shape.area + 1)
                text = stream.read(length).removesuffix("\n")
                if len(text) != length - 1 or not text.isascii():
                    raise InputError(causes.FILE_CHANGED(), self.path)
                yield Stretch(self.path, self.shape, done + 1, text)
                done += size


def plain_list(path: str) -> PlainList | None:
    """Look through a file to see whether it is plain. A pipe is not, as it is read only once."""
    if path == "-" or not os.path.isfile(path):  # noqa: PTH113 (a typed puzzle may be too long)
        return None
    with suppress(OSError), _opened(path) as stream:  # The general reader names the cause.
        shape = plain_shape(stream.readline(max(_SHAPES) + 1).removesuffix("\n"))
        if not shape:
            return None
        length, size = 1, _LINES_AT_ONCE * (shape.area + 1)
        while text := stream.read(size):
            text = text.removesuffix("\n") if len(text) == size else text.rstrip("\n")
            if plain_shape(text) is not shape:
                return None
            length += (len(text) + 1) // (shape.area + 1)
        return PlainList(path, shape, length)
    return None


def plain_shape(text: str) -> Shape | None:
    """The shape of the grids, if some lines are plain. The last has no line end."""
    area = text.find("\n") if "\n" in text else len(text)
    shape = _SHAPES.get(area)
    if not shape or (len(text) + 1) % (area + 1):
        return None
    as_ones = bytes.maketrans(f"0{shape.symbols}".encode(), b"." + b"1" * shape.size)
    marks, ends = text.encode(errors="replace").translate(as_ones), len(text) // (area + 1)
    is_even = marks.translate(None, b".1") == marks[area :: area + 1] == b"\n" * ends
    return shape if is_even and b"1" * area not in marks and not _has_map(text, shape) else None


def _has_map(text: str, shape: Shape) -> bool:
    """Whether a line may be a map of regions. Such a line has no dots, and perhaps zeros."""
    if "0" not in text or (shape.size == 9 and not may_be_map(text)):
        return False
    return any(map(map_in, filter(may_be_map, text.split("\n"))))


def _opened(path: str) -> TextIO:
    return Path(path).open(encoding="utf-8-sig", errors="replace")
