"""Breed puzzles that need one technique.

Chance alone brings a puzzle for a pair at once, but one for a jellyfish hardly ever. So a *family*
starts with random puzzles, and each further generation is dug from relatives of the best so far.
For the rarest techniques a family has a head start: `founders.json` holds puzzles that need them,
which longer searches found.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from workbench.generating.digging import dig, nearby_plan, random_plan
from workbench.generating.disguises import disguised
from workbench.generating.judging import Appraisal, Judge
from workbench.generating.request import Request
from workbench.grid import Puzzle
from workbench.grid.symmetry import has_symmetry
from workbench.rating import Difficulty
from workbench.rating.rater import measure
from workbench.wording.causes import generating as causes

FOUNDERS = Path(__file__).with_name("founders.json")

_GENERATION = 256
_PARENTS = 12
_PATIENCE = 12  # Generations that bring nothing better, after which a family dies out.
_ENOUGH = 4  # Relatives are alike at heart, so a family ends once it has given so many puzzles.


def family(request: Request, rng: Random) -> Iterator[Puzzle]:
    """The puzzles of one family, each with a solution of its own. There may be none."""
    found: set[str] = set()
    ancestors = founders(request)
    notes = (causes.BRED(),) if ancestors else ()
    for children in generations(request, ancestors, rng):
        for (faults, _, offer), solution in children.items():
            if any(faults) or solution in found:
                continue
            puzzle = Puzzle(offer, key=solution, shape=request.shape)
            measured = measure(puzzle)
            if isinstance(measured, Difficulty) and measured.hardest == request.technique:
                found.add(solution)
                yield replace(disguised(puzzle, request.symmetry, rng), notes=notes)
        if len(found) >= _ENOUGH:
            return


def generations(
    request: Request, ancestors: Sequence[str], rng: Random
) -> Iterator[dict[Appraisal, str]]:
    """Each generation's new puzzles, with their solutions. Of equals, the younger breed."""
    shape, symmetry, judge = request.shape, request.symmetry, Judge(request)
    parents = [judge.appraise(grid)[0] for grid in ancestors]
    met, record, idle = set(parents), None, 0
    while idle < _PATIENCE:
        plans = [
            nearby_plan(shape, symmetry, rng.choice(parents).grid, rng)
            if parents
            else random_plan(shape, symmetry, rng)
            for _ in range(_GENERATION)
        ]
        judged = ((judge.best_of(path), path[0]) for path in dig(shape, plans))
        children = {child: solution for child, solution in judged if child not in met}
        yield children
        met.update(children)
        parents = sorted([*children, *parents], key=lambda each: each.faults)[:_PARENTS]
        idle = idle + 1 if parents[0].faults == record else 0
        record = parents[0].faults


def founders(request: Request) -> list[str]:
    """The stored puzzles that have the request's technique, size and symmetry."""
    return [
        grid
        for grid in _stored().get(request.technique or "", [])
        if len(grid) == request.shape.area and has_symmetry(request.size, grid, request.symmetry)
    ]


@cache
def _stored() -> dict[str, list[str]]:
    stored: dict[str, list[str]] = json.loads(FOUNDERS.read_text("utf-8"))
    return stored
