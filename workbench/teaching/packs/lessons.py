"""What a pack teaches, and what it sets each pupil: on new puzzles, or on the teacher's own."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from workbench.books.exercises import Exercise, exercises
from workbench.errors import InputError
from workbench.generating.request import Request
from workbench.grid import SHAPES, Puzzle
from workbench.rating import Level
from workbench.teaching.packs.class_set import class_set, technique_of, usual_technique
from workbench.teaching.packs.short_exercises import short_exercise
from workbench.teaching.packs.stock import is_unfound
from workbench.wording import pack as say
from workbench.wording.causes import teaching as causes


class Lesson(NamedTuple):
    """What a pack teaches, and each pupil's exercise."""

    technique: str
    example: Puzzle
    exercises: Sequence[Exercise]
    short: bool
    notes: Sequence[str] = ()


def new_lesson(
    count: int,
    technique: str | None,
    level: Level | None,
    size: int,
    seed: int,
    whole: bool,
    progress: Callable[[int], object] | None,
) -> Lesson:
    if size not in SHAPES:
        raise InputError(causes.PACK_SIZE(sizes=list(SHAPES), size=size))
    Request(size, level, technique)  # It refuses what cannot be made.
    technique = technique or technique_of(level or "easy", size, seed)
    shown, made, disguised = class_set(count, technique, level, size, seed, whole, progress)
    if whole:
        made = list(exercises([each.puzzle for each in made], levels=False, technique=technique))
    return Lesson(technique, shown, made, not whole, [say.DISGUISES] if disguised else [])


def lesson_on(
    book: Sequence[Puzzle], count: int, technique: str | None, seed: int, whole: bool
) -> Lesson:
    """A lesson on the teacher's puzzles, which are dealt out in turn."""
    if not book:
        raise InputError(causes.NO_PUZZLES())
    book = book[:count]
    for puzzle in book:
        if not puzzle.shape.classic or puzzle.size != book[0].size:
            raise InputError(causes.MIXED_PUZZLES(), puzzle.source)
    book = [each.puzzle for each in exercises(book, levels=False)]  # Only givens, and unique.
    technique = technique or usual_technique(book)
    Request(book[0].size, None, technique)
    made = list(
        exercises(book, levels=False, technique=technique) if whole else _cut_short(book, technique)
    )
    notes = [say.SHARED(count=len(made), pupils=count)] if len(made) < count else []
    dealt = list(islice(cycle(made), count))
    size = 9 if is_unfound(technique, book[0].size) else book[0].size
    shown = class_set(0, technique, None, size, seed).example
    return Lesson(technique, shown, dealt, not whole, notes)


def _cut_short(book: Iterable[Puzzle], technique: str) -> Iterator[Exercise]:
    for number, puzzle in enumerate(book, 1):
        if not (exercise := short_exercise(puzzle, technique)):
            name = f"{number} ({puzzle.label})" if puzzle.label else number
            raise InputError(causes.NO_EXERCISE(puzzle=name, technique=technique), puzzle.source)
        yield exercise
