"""A different puzzle for each pupil of a class, and an example to teach from."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from workbench.books.exercises import Exercise
from workbench.errors import InputError
from workbench.generating.disguises import disguised
from workbench.generating.generator import new_puzzles
from workbench.generating.request import Request, ShortfallError
from workbench.grid import Position, Puzzle
from workbench.rating import Level
from workbench.rating.stalls import find_stalls, hardest
from workbench.teaching.packs.short_exercises import short_exercise
from workbench.teaching.packs.stock import is_unfound, stock
from workbench.techniques import RANKS
from workbench.wording.causes import teaching as causes

_SAMPLE = 12  # Puzzles, from which the technique of a level is told.
_TRIES = 50  # Puzzles for each exercise that is wanted, before the search is given up.


class ClassSet(NamedTuple):
    """An example and the exercises, and whether some may be others in disguise."""

    example: Puzzle
    exercises: list[Exercise]
    has_disguises: bool


def usual_technique(puzzles: Iterable[Puzzle]) -> str:
    """The technique that most of some unique puzzles need as their hardest."""
    starts = (Position.of(puzzle.shape, puzzle.givens) for puzzle in puzzles)
    needed = Counter(hardest(start, list(find_stalls(start))).id for start in starts)
    usual = max(needed, key=lambda each: (needed[each], -RANKS[each]))
    return {"exclusion": "naked-single", "backtracking": "what-if"}.get(usual, usual)


def technique_of(level: Level, size: int, seed: int) -> str:
    """What a lesson on puzzles of this level is about."""
    return usual_technique(_supply(_SAMPLE, None, level, size, seed))


def class_set(
    count: int,
    technique: str,
    level: Level | None,
    size: int,
    seed: int,
    whole: bool = False,
    progress: Callable[[int], object] | None = None,
) -> ClassSet:
    """An example, and exercises on its technique that differ from it and from each other.

    Where new puzzles run out, as with 4x4, some return in disguise. Where they would take minutes
    to breed, all are stored ones in disguise.
    """
    if is_unfound(technique, size):
        raise InputError(causes.GRID_TOO_SMALL(size=size, technique=technique))
    wanted, tries = count + 1, _TRIES * (count + 1)
    taken: list[Puzzle] = []
    made: dict[str, Exercise] = {}

    def take(puzzle: Puzzle) -> bool:
        """Keep the puzzle's exercise if it is new, and the example does not give it away."""
        exercise = Exercise(puzzle) if whole else short_exercise(puzzle, technique)
        if not exercise or exercise.puzzle.givens in made:
            return False
        if taken and puzzle.key == taken[0].key:
            return False
        taken.append(puzzle)
        made[exercise.puzzle.givens] = exercise
        if progress:
            progress(len(made) - 1)  # The first is the example.
        return True

    rng, originals = Random(seed), stock(Request(size, level, technique))
    rng.shuffle(originals)
    if not originals:
        originals = list(islice(filter(take, _supply(tries, technique, level, size, seed)), wanted))
    has_disguises = len(made) < wanted
    for puzzle in islice(cycle(originals), tries):
        if len(made) < wanted:
            take(disguised(puzzle, "none", rng))
    if len(made) < wanted:
        raise InputError(causes.TOO_FEW_EXERCISES(size=size, technique=technique, count=count))
    return ClassSet(_example(taken[0], technique), [*made.values()][1:], has_disguises)


def _example(puzzle: Puzzle, technique: str) -> Puzzle:
    """The puzzle with the cells filled in that come before the technique."""
    exercise = short_exercise(puzzle, technique)
    return replace(puzzle, givens=(exercise.puzzle if exercise else puzzle).givens, key="")


def _supply(
    count: int, technique: str | None, level: Level | None, size: int, seed: int
) -> Iterator[Puzzle]:
    """Up to `count` puzzles, with symmetric clues unless there are none such."""
    for symmetry in ("rotate180", "none"):
        try:
            yield from new_puzzles(Request(size, level, technique, symmetry), count, seed)
        except ShortfallError as shortfall:
            if not shortfall.made:
                continue
        return
    raise InputError(causes.NONE_FOUND(wanted=Request(size, level, technique)))
