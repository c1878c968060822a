"""Count the solutions of many grids, each by the search that suits it.

Loading NumPy costs as much as a few hard puzzles, so a handful of grids is searched one by one,
unless their solutions turn out to be very many. The rest go to the bulk search, and the few that it
gives up come back to be searched alone. The bulk search needs NumPy and a classic shape.
"""

from collections import defaultdict
from collections.abc import Sequence
from importlib.util import find_spec

from workbench.errors import InputError
from workbench.grid import Puzzle, Shape
from workbench.search.one import solutions_within_limit
from workbench.wording.causes import solving as causes

Answer = tuple[int, str]

STOPPED = "?"  # In place of a solution: the limit on work ended the count, which is 0 if under 2.

_HANDFUL = 12
_MOST_LISTED = 1000  # To count further, the bulk search is worth loading even for one grid.


def tally(shape: Shape, grids: Sequence[str], limit: int = 2) -> list[Answer]:
    """Each grid's number of solutions, capped at `limit`, and its solution if that number is 1.

    Grids have dots for blanks. Givens that clash leave no solution.

    >>> from workbench.grid import SHAPES
    >>> tally(SHAPES[4], ["12..3..2.14.4..1", "................", "11.............."], limit=100)
    [(1, '1234341221434321'), (100, ''), (0, '')]
    """
    if limit < 1:
        raise InputError(causes.BAD_LIMIT(limit=limit))
    if not _has_bulk(shape):
        return [tally_alone(shape, grid, limit) for grid in grids]
    if len(grids) <= _HANDFUL:
        answers = [tally_alone(shape, grid, min(limit, _MOST_LISTED)) for grid in grids]
        if limit <= _MOST_LISTED or all(count < _MOST_LISTED for count, _ in answers):
            return answers
    from workbench.search.bulk import search

    marks = b".123456789"[: shape.size + 1]
    stray = "".join(grids).encode("ascii", "replace").translate(None, marks)
    if stray or set(map(len, grids)) != {shape.area}:
        for grid in grids:
            Puzzle(grid, shape=shape)  # It refuses the grid, and says why.
    answers, given_up = search(shape, grids, limit)
    for place in given_up:
        answers[place] = tally_alone(shape, grids[place], limit)
    return answers


def suits_bulk(shape: Shape, number: int) -> bool:
    """Whether so many grids go to the bulk search, whatever the limit."""
    return number > _HANDFUL and _has_bulk(shape)


def _has_bulk(shape: Shape) -> bool:
    return shape.classic and find_spec("numpy") is not None


def tally_mixed(shapes: Sequence[Shape], grids: Sequence[str], limit: int = 2) -> list[Answer]:
    """`tally` for grids that each have a shape of their own."""
    if len(set(shapes)) == 1:
        return tally(shapes[0], grids, limit)
    alike = defaultdict(list)
    for shape, grid in zip(shapes, grids, strict=True):
        alike[shape].append(grid)
    answers = {shape: iter(tally(shape, some, limit)) for shape, some in alike.items()}
    return [next(answers[shape]) for shape in shapes]


def tally_alone(shape: Shape, grid: str, limit: int) -> Answer:
    """`tally` for one grid, by the search for one puzzle."""
    found, ended = solutions_within_limit(Puzzle(grid, shape=shape), limit)
    if not ended:
        return len(found) if len(found) > 1 else 0, STOPPED
    return len(found), found[0] if len(found) == 1 else ""
