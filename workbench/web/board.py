"""A board as the lists of numbers that `assets/picture.js` and `assets/board.js` draw."""

from typing import Any

from workbench.grid import bits
from workbench.report.board import Board


def draw_board(board: Board) -> dict[str, Any]:
    """The roles, links and regions. A page follows the digits and the pencil marks by itself."""
    return {
        "houses": board.houses,
        "covers": board.covers,
        "sets": board.sets,
        "pattern": bits(board.pattern),
        "fins": bits(board.fins),
        "witnesses": board.shape.cells_in(board.witnesses),
        "sights": board.sights,
        "arrows": [(bits(tail), bits(head), strong) for tail, head, strong in board.arrows],
        "clashes": list(board.clashes),
        "removed": bits(board.removed),
        "placed": bits(board.placed),
        "assumed": bits(board.assumed),
        "deadEnd": board.dead_end,
    }
