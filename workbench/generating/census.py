"""List every 4x4 puzzle. There are so few that chance would soon only repeat itself."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, combinations
from random import Random

from workbench.books.duplicates import Seen
from workbench.generating.digging import blanked
from workbench.generating.disguises import disguised
from workbench.generating.judging import Judge
from workbench.generating.request import Request
from workbench.grid import SHAPES, Puzzle
from workbench.grid.symmetry import Symmetry, orbits_of
from workbench.search import solutions, tally


def census(request: Request, rng: Random) -> Iterator[Puzzle]:
    """Each puzzle that meets the request, at least once in some disguise, the sparsest first."""
    judge = Judge(request) if request.technique else None
    for puzzle in _unique_puzzles(request.symmetry, rng):
        if judge:
            faults, _, offer = judge.appraise(puzzle.givens)[0]
            if not any(faults):
                yield disguised(replace(puzzle, givens=offer), request.symmetry, rng)
        elif not request.levels_above(puzzle):
            yield disguised(puzzle, request.symmetry, rng)


def _unique_puzzles(symmetry: Symmetry, rng: Random) -> Iterator[Puzzle]:
    orbits, grids = orbits_of(4, symmetry), _full_grids(symmetry)
    for blanks in range(len(orbits) - 1, 0, -1):
        choices = combinations(orbits, blanks)
        trials = [blanked(grid, chain(*chosen)) for chosen in choices for grid in grids]
        rng.shuffle(trials)
        for givens, (count, solution) in zip(trials, tally(SHAPES[4], trials), strict=True):
            if count == 1:
                yield Puzzle(givens, key=solution)


def _full_grids(symmetry: Symmetry) -> list[str]:
    """The twelve grids that start 1234. With no pattern to keep, all are disguises of two."""
    grids = solutions(Puzzle("1234" + "." * 12), limit=100)
    seen: Seen[str] = Seen()
    return [grid for grid in grids if symmetry != "none" or not seen.add(Puzzle(grid), grid)]
