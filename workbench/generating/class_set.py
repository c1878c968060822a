"""A different puzzle for each pupil of a class, and an example to teach from."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, cycle, islice
from random import Random

from workbench.books.exercises import Exercise
from workbench.errors import InputError
from workbench.generating.disguises import disguised
from workbench.generating.generator import generate
from workbench.generating.request import ShortfallError
from workbench.generating.short_exercises import short_exercise
from workbench.grid import Position, Puzzle
from workbench.rating import Level
from workbench.rating.stalls import find_stalls, hardest
from workbench.techniques import RANKS

_SAMPLE = 12  # Puzzles, from which the technique of a level is told.
_EXAMPLES = 6  # Puzzles that are tried for an example that starts at its technique.
_TRIES = 50  # Puzzles for each exercise that is wanted, before the search is given up.


def usual_technique(puzzles: Iterable[Puzzle]) -> str:
    """The technique that most of some unique puzzles need as their hardest."""
    starts = (Position.of(puzzle.shape, puzzle.givens) for puzzle in puzzles)
    needed = Counter(hardest(start, list(find_stalls(start))).id for start in starts)
    usual = max(needed, key=lambda each: (needed[each], -RANKS[each]))
    return {"exclusion": "naked-single", "backtracking": "what-if"}.get(usual, usual)


def technique_of(level: Level, size: int, seed: int) -> str:
    """What a lesson on puzzles of this level is about."""
    return usual_technique(islice(_stream(_SAMPLE, None, level, size, seed), _SAMPLE))


def example(technique: str, size: int, seed: int) -> Puzzle:
    """A puzzle to teach from. If it can, it starts where the technique is the next move."""
    puzzles = _stream(_TRIES, technique, None, size, ~seed)
    first = next(puzzles)
    for puzzle in islice(chain([first], puzzles), _EXAMPLES):
        if exercise := short_exercise(puzzle, technique):
            start = Puzzle(exercise.puzzle.givens, key=puzzle.key)
            if not Position.of(start.shape, start.givens).live & exercise.puzzle.erased:
                return start
    return first


def class_set(
    count: int, technique: str, level: Level | None, shown: Puzzle, seed: int, whole: bool = False
) -> Iterator[Exercise]:
    """Different exercises on the technique, none with the solution of the example that is `shown`.

    Where there are too few puzzles, as with 4x4, some return in disguise.
    """
    size = shown.size
    cut: Callable[[Puzzle], Exercise | None] = (
        Exercise if whole else lambda puzzle: short_exercise(puzzle, technique)
    )
    seen, tries = set(), _TRIES * (count + 1)
    for puzzle in islice(_stream(tries, technique, level, size, seed), tries):
        exercise = None if puzzle.key == shown.key else cut(puzzle)
        if exercise and exercise.puzzle.givens not in seen:
            seen.add(exercise.puzzle.givens)
            yield exercise
            if len(seen) == count:
                return
    raise InputError(
        f"a long search found only {len(seen)} different {size}x{size} exercises on {technique}, "
        f"and {count} are needed; try a larger --size, or --whole"
    )


def _stream(
    count: int, technique: str | None, level: Level | None, size: int, seed: int
) -> Iterator[Puzzle]:
    """Up to `count` new puzzles and, should they run out, their disguises without end."""
    try:
        yield from generate(count, technique=technique, level=level, size=size, seed=seed)
    except ShortfallError as shortfall:
        if not shortfall.made:
            raise InputError(str(shortfall).partition(": ")[2].partition(";")[0]) from None
        rng = Random(seed)
        yield from (disguised(puzzle, "rotate180", rng) for puzzle in cycle(shortfall.made))
