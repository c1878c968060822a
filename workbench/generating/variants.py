"""Dig a variant or a large grid. These have no bulk search, so each is dug on its own."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from workbench.errors import WorkLimitError
from workbench.generating.digging import blanked
from workbench.generating.jigsaws import random_jigsaw
from workbench.generating.judging import Judge
from workbench.generating.request import Request
from workbench.grid import Puzzle, Shape
from workbench.grid.symmetry import Symmetry, orbits_of
from workbench.search import Effort, completions, random_solution

# A clue stays if it takes more positions than this to show that it can go. So what is made is
# quick to check and to explain.
_POSITIONS = 100
_POSITIONS_ABOVE_NINE = 12


def variant_dig(request: Request, seed: str) -> Iterator[Puzzle]:
    """The puzzle of one dig, if it meets the request."""
    rng, shape = Random(seed), request.shape
    with suppress(WorkLimitError):
        solution = random_solution(shape, rng)
        assert solution, "the request has seen to that"
        if request.needs_map:
            shape, solution = random_jigsaw(shape, solution, rng)
            if not shape.jigsaw:
                return
        path = _dug(shape, solution, request.symmetry, rng)
        if request.technique:
            faults, _, offer = Judge(request, shape).best_of(path)
            if not any(faults):
                yield Puzzle(offer, key=solution, shape=shape)
        else:
            yield from request.sparsest(shape, path)


def _dug(shape: Shape, solution: str, symmetry: Symmetry, rng: Random) -> list[str]:
    orbits, path = orbits_of(shape.size, symmetry), [solution]
    most = _POSITIONS if shape.size <= 9 else _POSITIONS_ABOVE_NINE
    for orbit in rng.sample(orbits, len(orbits)):
        trial = blanked(path[-1], orbit)
        with suppress(WorkLimitError):
            if len(completions(shape, shape.start(trial), 2, Effort(shape, most))) == 1:
                path.append(trial)
    return path
