"""Count the solutions of many grids."""

from collections.abc import Sequence

from workbench.grid import Puzzle
from workbench.search.one import solutions

BATCH = 16384


def tally(grids: Sequence[str], limit: int = 2) -> list[tuple[int, str]]:
    """Each grid's number of solutions, capped at `limit`, and its solution if that number is 1."""
    found = (solutions(Puzzle(grid), limit) for grid in grids)
    return [(len(ours), ours[0] if len(ours) == 1 else "") for ours in found]
