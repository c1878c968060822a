"""Whether a grid that only its digits hold in place may really stand a row or two away."""

from collections.abc import Mapping
from itertools import product

from workbench.grid import Puzzle, shape_of
from workbench.reading.grids.ranges import WIDEST_GAP, CellRange, Spot
from workbench.search import solutions

_SHIFTS = sorted(
    product(range(1 - WIDEST_GAP, WIDEST_GAP), repeat=2), key=lambda by: sum(map(abs, by))
)[1:]
_ONE_SLIP = 3  # The most clashes that one mistyped digit makes.


def grid_in(block: CellRange, texts: Mapping[Spot, str]) -> Puzzle:
    """The digits of a square block. Any other cell counts as a blank."""
    digits = set(shape_of(len(block.rows)).symbols)
    cells = (texts.get(spot) for spot in block.spots())
    return Puzzle("".join(cell if cell in digits else "." for cell in cells))


def likelier_place(block: CellRange, texts: Mapping[Spot, str], width: int) -> CellRange | None:
    """Another place for a block's grid, which leaves out some digits and makes a likelier puzzle.

    A grid whose outer row is empty seems to end at a number that stands beside it, but then hardly
    ever has a solution. That is a reason to ask for the range, and never to choose one.
    `width` is the table's, if that is known.
    """
    grid = grid_in(block, texts)
    if "." not in grid.givens:
        return None
    size, (top, left) = grid.size, block.corner
    filled = {spot for spot in block.spots() if spot in texts}
    count, garbled = _count(grid), len(grid.clashes()) > _ONE_SLIP
    for down, across in _SHIFTS:
        other_place = CellRange.square(top + down, left + across, size)
        if min(other_place.corner) < 1 or 0 < width < other_place.columns[-1]:
            continue
        lone = (
            sum(row not in other_place.rows or at not in other_place.columns for row, at in filled)
            == 1
        )
        if (lone or not count) and all(s in filled for s in other_place.spots() if s in texts):
            found = _count(other := grid_in(other_place, texts))
            cured = garbled and abs(down) + abs(across) == 1 and not other.clashes()
            if found == 1 or (found and lone and not count) or cured:
                return other_place
    return None


def is_uncertain(block: CellRange, texts: Mapping[Spot, str]) -> bool:
    """Whether a grid has no solution, and only one digit to hold an edge of it in place."""
    counts = (sum(spot in texts for spot in edge.spots()) for edge in block.edges())
    return 1 in counts and (len(block.rows) > 9 or not _count(grid_in(block, texts)))


def _count(grid: Puzzle) -> int:
    """How many solutions a grid has: 0, 1, or 2 for several."""
    return len(solutions(grid))
