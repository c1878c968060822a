"""Share the search out in numbered tasks, take their finds in order, and keep those that are new.

Each task has random numbers of its own, so it does not matter which process does it.
"""

import itertools
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from itertools import chain, repeat
from random import Random
from typing import TypeVar

from workbench.books.duplicates import Seen
from workbench.generating.breeding import family
from workbench.generating.census import census
from workbench.generating.digging import dig, random_plan
from workbench.generating.request import Request, ShortfallError
from workbench.generating.variants import variant_dig
from workbench.grid import Puzzle
from workbench.workers.batch import HERE, Crew, Workers, chunks, crew_of

Task = TypeVar("Task")
Find = TypeVar("Find")

# How many tries in a row may bring nothing new, before the search is given up.
_IDLE_DIGS = 20_000
_IDLE_FAMILIES = 3
_IDLE_CANDIDATES = 400_000  # In all the digs of other shapes: 548 of a 9x9, and 97 of a 16x16.


def new_puzzles(
    request: Request, number: int, seed: int, workers: Workers = HERE
) -> Generator[Puzzle, None, None]:
    """So many different puzzles. If too few are found, `ShortfallError` follows the last."""
    # With the request in the seed, an easy sheet does not give away the answers of a hard one.
    salted = f"{seed} {request.size} {request.level} {request.technique}"
    made: list[Puzzle] = []
    seen: Seen[bool] = Seen()
    idle = 0
    with crew_of(workers) as crew:
        tries, patience = _tries(request, number, salted, crew)
        for finds in tries:
            idle += 1
            for puzzle in finds:
                if not seen.add(puzzle, True):
                    idle = 0
                    made.append(puzzle)
                    yield puzzle
                    if len(made) == number:
                        return
            if idle >= patience:
                break
    raise ShortfallError(request.shortfall(len(made), number), made)


def _tries(
    request: Request, number: int, seed: str, crew: Crew
) -> tuple[Iterable[Iterable[Puzzle]], int]:
    """What each try finds, by the search that suits the request; and how many may be in vain."""
    if not request.is_classic:
        seeds = (f"{seed} {request} {serial}" for serial in itertools.count())
        patience = _IDLE_CANDIDATES // request.size**3
        return _shared(crew, partial(variant_dig, request), seeds), patience
    if request.size == 4:
        return [census(request, Random(seed))], 1
    if request.technique:
        dice = (Random(f"{seed} {serial}") for serial in itertools.count())
        return _shared(crew, partial(family, request), dice), _IDLE_FAMILIES
    batches = chunks((f"{seed} {serial}" for serial in itertools.count()), _batch_sizes(number))
    return chain.from_iterable(_shared(crew, partial(_digs, request), batches)), _IDLE_DIGS


def _batch_sizes(number: int) -> Iterator[int]:
    """A few puzzles are dug sooner than NumPy loads. Many are dug fastest in large batches."""
    first = [12] * 3 if number <= 12 else []
    return chain(first, [min(max(2 * number, 128), 512)], repeat(512))


def _digs(request: Request, seeds: list[str]) -> Iterator[list[Puzzle]]:
    """What each dig finds: a puzzle, or none."""
    shape = request.shape
    for path in dig(shape, [random_plan(shape, request.symmetry, Random(seed)) for seed in seeds]):
        yield list(request.sparsest(shape, path))


def _shared(
    crew: Crew, work: Callable[[Task], Iterable[Find]], tasks: Iterable[Task]
) -> Iterable[Iterable[Find]]:
    """Another process must finish a task to send its finds. This one goes only as far as asked."""
    return crew.tasks(partial(_finished, work) if crew.pool else work, tasks)


def _finished(work: Callable[[Task], Iterable[Find]], task: Task) -> Iterable[Find]:
    return list(work(task))
