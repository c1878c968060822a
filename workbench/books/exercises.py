"""The puzzles of a worksheet, with their solutions and levels. Each must be unique."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from workbench.books.checking import check
from workbench.books.findings import NOT_UNIQUE
from workbench.errors import InputError
from workbench.grid import Puzzle
from workbench.proof import Move
from workbench.rating.level import level_of


class Exercise(NamedTuple):
    """A puzzle with its solution and level or, if it is not unique, with its fault.

    The pupil starts from the puzzle's entries and pencil marks. If the exercise is on a
    `technique`, `moves` lead from there to the answer. `task` says what to do, and `pupil` whose
    sheet it is.
    """

    puzzle: Puzzle
    solution: str = ""
    level: str = ""
    fault: str = ""
    technique: str = ""
    moves: tuple[Move, ...] = ()
    task: str = ""
    pupil: str = ""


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
    solved = [
        Exercise(puzzle, finding.solution, fault=NOT_UNIQUE.get(finding.verdict, ""))
        for puzzle, finding in zip(puzzles, check(puzzles), strict=True)
    ]
    faults = [complaint(each, number) for number, each in enumerate(solved, 1) if each.fault]
    if faults and not force:
        raise NotUniqueError(faults)
    return (
        each._replace(level=level_of(each.puzzle)) if levels and each.solution else each
        for each in solved
    )


def complaint(exercise: Exercise, number: int) -> str:
    """Name a faulty exercise by its place, its number on the sheets and its label."""
    puzzle = exercise.puzzle
    place = f"{puzzle.source}: " if puzzle.source else ""
    label = f" ({puzzle.label})" if puzzle.label else ""
    return f"{place}puzzle {number}{label} has {exercise.fault}"
