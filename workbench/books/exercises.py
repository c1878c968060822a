"""The puzzles of a worksheet, with their solutions and levels. Each must be unique."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from workbench.books.checking import check
from workbench.books.findings import NOT_UNIQUE, UNDECIDED
from workbench.engine import explain
from workbench.errors import InputError
from workbench.grid import Puzzle
from workbench.proof import Move
from workbench.rating.difficulty import LEVELS, Difficulty
from workbench.rating.level import level_of
from workbench.rating.rater import measure
from workbench.techniques.catalogue import CATALOGUE, RANKS, techniques_near
from workbench.wording.causes import generating as causes
from workbench.wording.messages import placed

_FAULTS = NOT_UNIQUE | {UNDECIDED: "no verdict"}


class Exercise(NamedTuple):
    """A puzzle with its solution and level or, if it is not unique, with its fault.

    The pupil starts from the puzzle's entries and pencil marks. If the exercise is on a
    `technique`, `moves` lead from there to the answer. `task` says what to do, and `pupil` whose
    sheet it is. Exercises sort from easy to hard by `rank`.
    """

    puzzle: Puzzle
    solution: str = ""
    level: str = ""
    fault: str = ""
    technique: str = ""
    moves: tuple[Move, ...] = ()
    task: str = ""
    pupil: str = ""
    rank: tuple[float, ...] = ()


class NotUniqueError(InputError):
    """Some puzzles do not have exactly one solution. `faults` has a line for each."""

    def __init__(self, faults: Sequence[str]) -> None:
        super().__init__("; ".join(faults))
        self.faults = faults


def exercises(
    puzzles: Iterable[Puzzle],
    *,
    levels: bool = True,
    force: bool = False,
    ranks: bool = False,
    technique: str = "",
) -> Iterator[Exercise]:
    """Solve all the puzzles now, from their givens alone, and rate each as it is taken.

    Raises `NotUniqueError` if any is not unique, unless `force` is set.
    """
    if technique and (technique not in CATALOGUE or technique == "exclusion"):
        near = techniques_near(technique)
        cause = causes.NEAR_ONE_TO_PRACTISE if near else causes.NOT_TO_PRACTISE
        raise InputError(cause(technique=technique, near=near))
    puzzles = [replace(each, entries="", pencil_marks=()) for each in puzzles]
    solved = [
        Exercise(puzzle, finding.solution, fault=_FAULTS.get(finding.verdict, ""))
        for puzzle, finding in zip(puzzles, check(puzzles), strict=True)
    ]
    faults = [fault_message(each, number) for number, each in enumerate(solved, 1) if each.fault]
    if faults and not force:
        raise NotUniqueError(faults)

    def studied(exercise: Exercise) -> Exercise:
        puzzle = exercise.puzzle
        return exercise._replace(
            level=level_of(puzzle) if levels else "",
            rank=_rank(puzzle) if ranks else (),
            technique=technique,
            moves=_solve_with(technique, puzzle) if technique else (),
        )

    return (studied(each) if each.solution else each for each in solved)


def _rank(puzzle: Puzzle) -> tuple[float, ...]:
    found = measure(puzzle)
    assert isinstance(found, Difficulty)
    return LEVELS.index(found.level), found.score or 0, RANKS[found.hardest]


def _solve_with(technique: str, puzzle: Puzzle) -> tuple[Move, ...]:
    """The usual solve if it uses the technique, or else one with nothing harder. Or no moves."""
    for allowed in ("all", list(CATALOGUE)[: RANKS[technique] + 1]):
        moves = explain(puzzle, allowed, "easiest").moves
        if any(move.technique == technique for move in moves):
            return moves
    return ()


def fault_message(exercise: Exercise, number: int) -> str:
    """Name a faulty exercise by its place, its number on the sheets and its label."""
    puzzle = exercise.puzzle
    cause = causes.FAULTY_WITH_LABEL if puzzle.label else causes.FAULTY
    return placed(puzzle.source, cause(number=number, label=puzzle.label, fault=exercise.fault))
