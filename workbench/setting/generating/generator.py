"""Take numbered tries in order, and keep each puzzle that is new."""

from collections.abc import Generator
from functools import partial
from itertools import chain, count
from random import Random

from workbench.grid import Puzzle
from workbench.report.rating import Level
from workbench.setting.batch import Workers, chunks, crew_of
from workbench.setting.duplicates import Seen
from workbench.setting.generating.digging import Symmetry, dig, random_plan
from workbench.setting.generating.judging import best_of
from workbench.setting.generating.request import Request, ShortfallError


def generate(
    number: int = 1,
    *,
    level: Level | None = None,
    technique: str | None = None,
    at_technique: bool = False,
    size: int = 9,
    symmetry: Symmetry = "rotate180",
    seed: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[Puzzle, None, None]:
    """Make puzzles, each with its solution as its `key`."""
    request = Request(size, level, technique, symmetry, at_technique)
    seed = Random().getrandbits(64) if seed is None else seed
    seen: Seen[bool] = Seen()
    idle = 0
    with crew_of(Workers(jobs, scheduler)) as crew:
        work = partial(_tries, request, seed)
        for puzzle in chain.from_iterable(crew.tasks(work, chunks(count(), 256))):
            idle += 1
            if puzzle and not seen.add(puzzle, True):
                idle = 0
                yield puzzle
                if len(seen) == number:
                    return
            if idle > 5000:
                raise ShortfallError(f"found no further {request}")


def _tries(request: Request, seed: int, numbers: list[int]) -> list[Puzzle | None]:
    dice = (Random(f"{seed} {request} {number}") for number in numbers)
    paths = dig(random_plan(request.shape, request.symmetry, rng) for rng in dice)
    return [
        Puzzle(grid, key=path[0]) if (grid := best_of(request, path)) else None for path in paths
    ]
