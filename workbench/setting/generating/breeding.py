"""Breed puzzles that need one technique.

Chance alone brings a puzzle for a pair at once, but one for a jellyfish hardly ever. So a *family*
starts with random puzzles, and each further generation is dug from relatives of the best so far.
For the rarest techniques a family has a head start: `founders.json` holds puzzles that need them,
which longer searches found.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

from workbench.grid import Puzzle
from workbench.setting.generating.digging import dig, is_symmetric, nearby_plan, random_plan
from workbench.setting.generating.disguises import disguised
from workbench.setting.generating.judging import Appraisal, Judge
from workbench.setting.generating.request import Request
from workbench.setting.rating import rate

FOUNDERS = Path(__file__).with_name("founders.json")

_GENERATION = 256
_PARENTS = 12
_PATIENCE = 12  # Generations that bring nothing better, after which a family dies out.
_KIN = 4  # Relatives are alike at heart, so a family may give only so many for each generation.


def family(request: Request, rng: Random) -> Iterator[Puzzle]:
    """The puzzles of one family, each with a solution of its own. There may be none."""
    found: set[str] = set()
    for generation, appraisal, solution in descendants(request, founders(request), rng):
        if generation and len(found) >= _KIN * (generation + 1):
            return
        if not any(appraisal.faults) and solution not in found:
            puzzle = Puzzle(appraisal.offer, key=solution)
            if rate(puzzle).hardest == request.technique:
                found.add(solution)
                yield disguised(puzzle, request.symmetry, rng)


def descendants(
    request: Request, ancestors: Sequence[str], rng: Random
) -> Iterator[tuple[int, Appraisal, str]]:
    """Each new puzzle with its generation and solution. Of equals, the younger become parents."""
    shape, symmetry, judge = request.shape, request.symmetry, Judge(request)
    parents = [judge.appraise(grid)[0] for grid in ancestors]
    met = set(ancestors)
    last_gain = 0
    for generation in count(1 if parents else 0):
        plans = [
            nearby_plan(shape, symmetry, rng.choice(parents).grid, rng)
            if parents
            else random_plan(shape, symmetry, rng)
            for _ in range(_GENERATION)
        ]
        children = []
        for path in dig(plans):
            child = judge.best_of(path)
            if child.grid not in met:
                children.append(child)
                met.add(child.grid)
                yield generation, child, path[0]
        record = parents[0].faults if parents else None
        parents = sorted([*children, *parents], key=lambda each: each.faults)[:_PARENTS]
        if parents[0].faults != record:
            last_gain = generation
        if generation - last_gain >= _PATIENCE:
            return


def founders(request: Request) -> list[str]:
    """The stored puzzles that have the request's technique, size and symmetry."""
    return [
        grid
        for grid in _stored().get(request.technique or "", [])
        if len(grid) == request.shape.area and is_symmetric(request.shape, request.symmetry, grid)
    ]


@cache
def _stored() -> dict[str, list[str]]:
    stored: dict[str, list[str]] = json.loads(FOUNDERS.read_text("utf-8"))
    return stored
