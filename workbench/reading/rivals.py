"""A grid with no border, whose outer row is empty, seems to end at a number that stands beside it.

The cells alone cannot show that. The puzzle can: read a row or a column off, it hardly ever has a
solution. That is only ever a reason to stop and ask, never to choose a position.
"""

from collections.abc import Mapping
from itertools import product

from workbench.grid import SHAPES, Puzzle, bits, sweep_of
from workbench.reading.outlines import REACH
from workbench.reading.ranges import Block, Spot

_SHIFTS = sorted(product(range(1 - REACH, REACH), repeat=2), key=lambda by: sum(map(abs, by)))[1:]
_ONE_SLIP = 3  # The most clashes that one mistyped digit makes.
_PATIENCE = 2000  # Branches, after which a grid is taken to have several solutions.


def grid_in(block: Block, texts: Mapping[Spot, str]) -> Puzzle:
    """The digits of a square block. Any other cell counts as a blank."""
    digits = set(map(str, SHAPES[len(block.rows)].digits))
    cells = (texts.get(spot) for spot in block.spots())
    return Puzzle("".join(cell if cell in digits else "." for cell in cells))


def rival_of(block: Block, texts: Mapping[Spot, str], width: int) -> Block | None:
    """Another place for a block's grid, which leaves out some digits and makes a likelier puzzle.

    `width` is the table's, if that is known.
    """
    grid = grid_in(block, texts)
    if "." not in grid.givens:
        return None
    size, (top, left) = grid.size, block.corner
    filled = {spot for spot in block.spots() if spot in texts}
    count, garbled = _count(grid), len(grid.clashes()) > _ONE_SLIP
    for down, across in _SHIFTS:
        rival = Block.square(top + down, left + across, size)
        if min(rival.corner) < 1 or 0 < width < rival.columns[-1]:
            continue
        lone = sum(row not in rival.rows or at not in rival.columns for row, at in filled) == 1
        if (lone or not count) and all(s in filled for s in rival.spots() if s in texts):
            found = _count(other := grid_in(rival, texts))
            cured = garbled and abs(down) + abs(across) == 1 and not other.clashes()
            if found == 1 or (found and lone and not count) or cured:
                return rival
    return None


def is_shaky(block: Block, texts: Mapping[Spot, str]) -> bool:
    """Whether a grid has no solution, and only one digit to hold an edge of it in place."""
    counts = (sum(spot in texts for spot in edge.spots()) for edge in block.edges())
    return 1 in counts and not _count(grid_in(block, texts))


def _count(grid: Puzzle) -> int:
    """How many solutions a grid has: 0, 1, or 2 for several."""
    shape, sweep = grid.shape, sweep_of(grid.shape)
    stack, found = [(shape.start(grid.givens), 0)], 0
    for _ in range(_PATIENCE):
        if not stack or found == 2:
            return found
        if settled := sweep.settle(*stack.pop()):
            live, solved = settled
            choices = filter(None, ((live ^ solved) & mask for mask in shape.masks))
            fewest = min(choices, key=int.bit_count, default=0)
            stack += [(live & shape.spared[each], solved) for each in bits(fewest)]
            found += not fewest
    return 2
