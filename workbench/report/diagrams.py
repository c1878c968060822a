"""What a grid on paper shows: its digits, its pencil marks, and the marks of a move."""

from collections.abc import Collection
from typing import NamedTuple

from workbench.grid import Cell, Mask, Puzzle, Shape, union
from workbench.report import overlays
from workbench.report.picture import Picture, picture
from workbench.report.scenes import Scene


class Diagram(NamedTuple):
    """A grid to draw. `filled` has the digits that are no givens.

    Of the `move`, the houses are outlined, the pattern and the witnesses ringed, the removals
    struck out, and the cells that a witness rules out crossed. `numbered` numbers rows and columns.
    """

    shape: Shape
    givens: Mask
    filled: Mask = 0
    pencilled: Mask = 0
    move: Picture = Picture()
    framed: Collection[Cell] = ()
    numbered: bool = False


def diagram_of(puzzle: Puzzle, grid: str = "", framed: Collection[Cell] = ()) -> Diagram:
    """The puzzle, with the digits of `grid` in its blanks. Framed cells bring the numbers."""
    shape = puzzle.shape
    givens = shape.mask_of(puzzle.givens)
    filled = shape.mask_of(grid) & ~shape.held(shape.cells_in(givens))
    return Diagram(shape, givens, filled, framed=framed, numbered=bool(framed))


def move_diagram(scene: Scene, givens: Mask) -> Diagram:
    """A move, on the grid before it. A single needs no pencil marks, but for those it relies on."""
    shape, (live, solved), drawn = scene.shape, scene.before, picture(scene)
    pencilled = live & ~solved & _of_interest(shape, drawn)
    if drawn.placed or drawn.dead_end:
        drawn, pencilled = drawn._replace(removed=overlays.unseen(scene, drawn)), 0
    elif scene.move.assumes and not scene.move.fallback:
        *follows, last = map(picture, scene.inside())
        would_fill = union(each.assumed | each.placed for each in follows)
        drawn = drawn._replace(pattern=would_fill, dead_end=last.dead_end)
    elif wing := overlays.wing(scene, drawn):
        drawn = drawn._replace(arrows=tuple(wing))
    framed = [*shape.cells_in(drawn.placed), *drawn.dead_end]
    filled = (solved | drawn.placed) & ~givens
    return Diagram(shape, givens, filled, pencilled, drawn, framed, numbered=True)


def _of_interest(shape: Shape, drawn: Picture) -> Mask:
    """The pencil marks that let a reader check a pattern: its one digit's, or its houses'."""
    digits = shape.digits_in(drawn.pattern | drawn.removed)
    if drawn.pattern and len(digits) == 1:
        return shape.planes[digits[0] - 1]
    return union(shape.house_masks[house] for house in drawn.houses) or shape.everything
