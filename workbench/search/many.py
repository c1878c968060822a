"""Count the solutions of many grids, each by the search that suits it.

Loading NumPy costs as much as a few hard puzzles, so a handful of grids is searched one by one,
unless their solutions turn out to be very many. The rest go to the bulk search, and the few that it
gives up come back to be searched alone.
"""

from collections.abc import Sequence

from workbench.errors import InputError
from workbench.grid import Puzzle
from workbench.search.one import solutions

_HANDFUL = 12
_MOST_LISTED = 1000  # To count further, the bulk search is worth loading even for one grid.


def tally(grids: Sequence[str], limit: int = 2) -> list[tuple[int, str]]:
    """Each grid's number of solutions, capped at `limit`, and its solution if that number is 1.

    Grids have dots for blanks and may differ in size. Givens that clash leave no solution.

    >>> tally(["12..3..2.14.4..1", "................", "11.............."], limit=100)
    [(1, '1234341221434321'), (100, ''), (0, '')]
    """
    if limit < 1:
        raise InputError(f"the limit on solutions must be at least 1, not {limit}")
    areas = list(map(len, grids))
    if len(kinds := set(areas)) == 1:
        return _one_size(grids, limit)
    answers = {
        area: iter(_one_size([grid for grid in grids if len(grid) == area], limit))
        for area in kinds
    }
    return [next(answers[area]) for area in areas]


def _one_size(grids: Sequence[str], limit: int) -> list[tuple[int, str]]:
    if len(grids) <= _HANDFUL:
        answers = [_alone(grid, min(limit, _MOST_LISTED)) for grid in grids]
        if limit <= _MOST_LISTED or all(count < _MOST_LISTED for count, _ in answers):
            return answers
    from workbench.search.bulk import search

    shape = Puzzle(grids[0]).shape
    if "".join(grids).encode("ascii", "replace").translate(None, b".123456789"[: shape.size + 1]):
        for grid in grids:
            Puzzle(grid)  # It refuses the stray mark, and says where that is.
    answers, given_up = search(shape, grids, limit)
    for place in given_up:
        answers[place] = _alone(grids[place], limit)
    return answers


def _alone(grid: str, limit: int) -> tuple[int, str]:
    found = solutions(Puzzle(grid), limit)
    return len(found), found[0] if len(found) == 1 else ""
