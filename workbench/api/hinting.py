"""Help a player on from a partly solved grid, giving away as little as is asked for."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from workbench.api.reading import Source, one_puzzle
from workbench.grid import Cell, NameStyle, Puzzle
from workbench.proof import AuditLog
from workbench.report import Scene, scenes
from workbench.reviewing.hints import possible_digits, way_on
from workbench.wording import hints, where_to_look, words_of


@dataclass(frozen=True)
class Hint:
    """The next move in three stages, each of which gives more away: where, technique, answer.

    If entries are wrong, `mistakes` has a sentence for each, and there is no move. Where there is
    no move for another reason, `answer` alone says why.

    >>> hint(Puzzle("12..3..2.14.4..1", entries="..4.............")).mistakes
    ('r1c3 is not 4: column 3 also has a 4 in r3c3.',)
    """

    where: str = ""
    technique: str = ""
    answer: str = ""
    mistakes: tuple[str, ...] = ()
    _moves: tuple[Scene, ...] = field(default=(), repr=False, compare=False)
    _wrong_cells: tuple[Cell, ...] = field(default=(), repr=False, compare=False)
    _solvable: bool = field(default=True, repr=False, compare=False)


def hint(
    puzzle: Source, *, techniques: str | Iterable[str] = "all", names: NameStyle = "rc"
) -> Hint:
    """The easiest way from a puzzle's givens and `entries` to one more digit.

    >>> hint("12..3..2.14.4..1").where
    'Look at box 2.'
    """
    puzzle = one_puzzle(puzzle)
    words, found = words_of(puzzle.shape, names), way_on(puzzle, techniques)
    if not isinstance(found, AuditLog):
        return Hint(
            mistakes=tuple(hints.mistake(words, puzzle, *each) for each in found),
            _wrong_cells=tuple(puzzle.shape.cell_of(each.entry) for each in found),
        )
    if not found.solutions:
        return Hint(answer=hints.no_solution(words, found), _solvable=False)
    if not (moves := _up_to_a_digit(found)):
        return Hint(answer=hints.no_move(words, found))
    first, answer = moves[0].move, hints.answer(words, [each.move for each in moves])
    return Hint(where_to_look(words, first.steps[0]), hints.technique(first), answer, _moves=moves)


def confirm(puzzle: Puzzle, cell: Cell, digit: int | None, names: NameStyle) -> tuple[bool, str]:
    """Whether a digit, or else the cell's entry, can be right. With neither, the cell's digit."""
    possible = possible_digits(puzzle, cell)
    if not possible:
        return False, hint(puzzle, names=names).answer
    if digit is None and puzzle.filled[cell] != ".":
        digit = int(puzzle.filled[cell])
    answer = hints.confirmation(words_of(puzzle.shape, names), cell, digit, possible)
    return digit is None or digit in possible, answer


def _up_to_a_digit(log: AuditLog) -> tuple[Scene, ...]:
    """The moves up to the first placement, less the routine ones. None if nothing is placed."""
    moves = []
    for scene in scenes(log):
        if not scene.routine:
            moves.append(scene)
        if scene.move.placed:
            return tuple(moves)
    return ()
