"""Solve and rate the puzzles of a print run, and refuse those that would waste a class's time."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from workbench.errors import InputError
from workbench.grid import Puzzle
from workbench.rating import level_of
from workbench.search import tally_mixed


class Exercise(NamedTuple):
    """A puzzle with its solution and level or, if it is not unique, with its fault."""

    puzzle: Puzzle
    solution: str = ""
    level: str = ""
    fault: str = ""


class NotUniqueError(InputError):
    """Some puzzles do not have exactly one solution. `faults` has a line for each."""

    def __init__(self, faults: Sequence[str]) -> None:
        super().__init__("; ".join(faults))
        self.faults = faults


def exercises(
    puzzles: Iterable[Puzzle], *, levels: bool = True, force: bool = False
) -> Iterator[Exercise]:
    """Solve all the puzzles now, and rate each as it is taken.

    Raises `NotUniqueError` if any is not unique, unless `force` is set.
    """
    puzzles = list(puzzles)
    answers = tally_mixed([each.shape for each in puzzles], [each.givens for each in puzzles])
    solved = [
        Exercise(puzzle, solution, fault=_fault(puzzle, count))
        for puzzle, (count, solution) in zip(puzzles, answers, strict=True)
    ]
    faults = [complaint(each, number) for number, each in enumerate(solved, 1) if each.fault]
    if faults and not force:
        raise NotUniqueError(faults)
    return (_rated(each) if levels and each.solution else each for each in solved)


def complaint(exercise: Exercise, number: int) -> str:
    """Name a faulty exercise by its place, its number in the run and its label."""
    puzzle = exercise.puzzle
    place = f"{puzzle.source}: " if puzzle.source else ""
    label = f" ({puzzle.label})" if puzzle.label else ""
    return f"{place}puzzle {number}{label} has {exercise.fault}"


def _fault(puzzle: Puzzle, count: int) -> str:
    if count == 0:
        return "clashing givens" if puzzle.clashes() else "no solution"
    return "several solutions" if count > 1 else ""


def _rated(exercise: Exercise) -> Exercise:
    return exercise._replace(level=level_of(exercise.puzzle))
