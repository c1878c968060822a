"""Whether a grid that only its digits hold in place may really stand a row or two away."""

from collections.abc import Mapping
from itertools import product

from workbench.grid import Puzzle, shape_of
from workbench.reading.cells.marks import counts_up
from workbench.reading.grids.clutter import is_helper
from workbench.reading.grids.ranges import WIDEST_GAP, CellRange, Spot
from workbench.search import solutions
from workbench.wording.causes import reading as causes

_STEPS = range(1 - WIDEST_GAP, WIDEST_GAP)
_SHIFTS = sorted(product(_STEPS, _STEPS), key=lambda by: sum(map(abs, by)))[1:]
_ONE_SLIP = 3  # The most clashes that one mistyped digit makes.


def grid_in(block: CellRange, texts: Mapping[Spot, str]) -> Puzzle:
    """The digits of a square block. Any other cell counts as a blank."""
    digits = set(shape_of(len(block.rows)).symbols)
    return Puzzle("".join(cell if cell in digits else "." for cell in block.texts(texts)))


def doubt_about(block: CellRange, texts: Mapping[Spot, str], strays: set[Spot], width: int) -> str:
    """Why a small grid may stand elsewhere, or nothing. `strays` are digits of no grid.

    A grid whose outer row is empty seems to end at a number that stands beside it, but then hardly
    ever has a solution. That is a reason to ask for the range, and never to choose one.
    """
    if len(block.rows) > 9 or is_helper(block, texts):
        return ""
    grid, (top, left) = grid_in(block, texts), block.corner
    edges = ([*filter(None, edge.texts(texts))] for edge in block.edges())
    if grid.clashes() and any(len(edge) >= grid.size - 1 and counts_up(edge) for edge in edges):
        return causes.GRID_OR_LABELS(block=block)
    if grid.size < 9 and not strays.isdisjoint(block.grown(WIDEST_GAP).spots()):
        return causes.GRID_OR_PART(block=block)
    filled, is_solvable = texts.keys() & block.spots(), bool(solutions(grid))
    for down, across in _SHIFTS if "." in grid.givens else ():
        other = CellRange.square(top + down, left + across, grid.size)
        inside = texts.keys() & other.spots()
        is_lone = len(filled - inside) == 1
        is_off = min(other.corner) < 1 or 0 < width < other.columns[-1]
        if not is_off and inside <= filled and (is_lone or not is_solvable):
            count = len(solutions(moved := grid_in(other, texts)))
            is_cured = len(grid.clashes()) > _ONE_SLIP and not moved.clashes()
            is_better = (count and is_lone) or (is_cured and abs(down) + abs(across) == 1)
            if count == 1 or (is_better and not is_solvable):
                return causes.TWO_PLACES(block=block, other=other)
    return ""


def is_uncertain(block: CellRange, texts: Mapping[Spot, str]) -> bool:
    """Whether one digit holds an edge in place, and no solution bears that place out."""
    counts = (sum(spot in texts for spot in edge.spots()) for edge in block.edges())
    return 1 in counts and (len(block.rows) > 9 or not solutions(grid_in(block, texts)))
