"""Whose scale a level is on. Publishers' scales differ, so a level is never given without it."""

from collections.abc import Iterable

from workbench.grid import Shape
from workbench.wording.messages import Text, say

_WEB_SUDOKU = Text("on Web Sudoku's scale")
_BY_TECHNIQUE = Text("by the hardest technique alone")

NO_MINUTES = Text("scores and minutes were fitted on classic puzzles, so it has none")


def scale_of(shape: Shape) -> str:
    """The words that follow a level."""
    return _WEB_SUDOKU if shape.classic else _BY_TECHNIQUE


def scales_line(shapes: Iterable[Shape]) -> str:
    """The sentence that goes with the levels of several puzzles; empty if there are none."""
    scales = set(map(scale_of, shapes))
    if len(scales) > 1:
        text = Text("Levels are {classic} for classic puzzles, and {other} for others.")
        return text(classic=_WEB_SUDOKU, other=_BY_TECHNIQUE)
    return say("Levels are {scale}.", scale=scales.pop()) if scales else ""
