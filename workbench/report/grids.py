"""What each cell of a drawn grid holds."""

from typing import Literal, NamedTuple

from workbench.grid import Cell, Mask
from workbench.report.frames import FramedLog
from workbench.report.scenes import Pencilled

State = Literal["open", "given", "placed", "solved", "clash", "differs", "dead-end"]


class GridCell(NamedTuple):
    """A filled cell's digit, or an open cell's candidates. `placed` means solved just now."""

    state: State
    digits: tuple[int, ...]


Grid = tuple[GridCell, ...]  # In reading order.


def grid_of(framed: FramedLog, marks: Pencilled, placed: Mask = 0) -> Grid:
    """The grid with these marks, once `placed` is filled in too."""
    shape = framed.shape
    states: dict[State, Mask] = {"given": framed.givens, "placed": placed, "solved": marks.solved}

    def shown(cell: Cell) -> GridCell:
        for state, mask in states.items():
            if mask & shape.masks[cell]:
                return GridCell(state, tuple(shape.digits_at(mask, cell)))
        return GridCell("open", tuple(shape.digits_at(marks.live, cell)))

    return tuple(map(shown, shape.cells))
