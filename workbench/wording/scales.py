"""Whose scale a level is on. Publishers' scales differ, so a level is never given without it."""

from collections.abc import Iterable

from workbench.grid import Shape

_WEB_SUDOKU = "on Web Sudoku's scale"
_BY_TECHNIQUE = "by the hardest technique alone"

NO_MINUTES = "scores and minutes were fitted on classic puzzles, so it has none"


def scale_of(shape: Shape) -> str:
    """The words that follow a level."""
    return _WEB_SUDOKU if shape.classic else _BY_TECHNIQUE


def scales_line(shapes: Iterable[Shape]) -> str:
    """The sentence that goes with the levels of several puzzles; empty if there are none."""
    scales = set(map(scale_of, shapes))
    if len(scales) > 1:
        return f"Levels are {_WEB_SUDOKU} for classic puzzles, and {_BY_TECHNIQUE} for others."
    return f"Levels are {scales.pop()}." if scales else ""
