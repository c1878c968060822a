"""Judge grids against a request, by the rating's own measures."""

from bisect import bisect_left
from collections.abc import Sequence

from workbench.grid import Puzzle
from workbench.setting.generating.request import Request
from workbench.setting.rating import LEVELS, level_of, rate
from workbench.setting.rating.ladder import RUNGS, climb, hardest
from workbench.techniques import CATALOGUE, Position

_RANKS = {technique: rank for rank, technique in enumerate(CATALOGUE)}


def best_of(request: Request, path: Sequence[str]) -> str | None:
    """Of ever sparser unique grids, the last that is not too hard, if it is hard enough."""
    grid = path[-1]
    if (excess := _excess(request, grid)) > 0:
        grid = path[bisect_left(path, 1, hi=len(path) - 1, key=lambda at: _excess(request, at)) - 1]
        excess = _excess(request, grid)
    if excess or (request.technique and rate(Puzzle(grid)).hardest != request.technique):
        return None
    return grid


def _excess(request: Request, grid: str) -> int:
    """1 if the grid is too hard in any way, or else -1 if it is too easy in any, or else 0."""
    puzzle, gaps = Puzzle(grid), [0]
    if request.level:
        gaps.append(LEVELS.index(level_of(puzzle)) - LEVELS.index(request.level))
    if request.technique:
        rank, start = _RANKS[request.technique], Position.of(puzzle.shape, grid)
        stalls = list(climb(start, [row for row in RUNGS if _RANKS[row.id] <= rank] or RUNGS[:1]))
        stuck = stalls and not stalls[-1].removed
        gaps.append(1 if stuck else _RANKS[hardest(start, stalls).id] - rank)
    return 1 if max(gaps) > 0 else -any(gaps)
