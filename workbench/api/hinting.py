"""Help a player on from a partly solved grid, giving away as little as is asked for."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from workbench.api.reading import Source, one_puzzle
from workbench.engine import explain
from workbench.grid import Cell, NameStyle, Puzzle, digit_for
from workbench.proof import Move
from workbench.report import Scene
from workbench.report.scenes import scenes_from
from workbench.reviewing.hints import (
    Mistake,
    mistakes,
    open_moves,
    position_of,
    possible_digits,
    way_to_a_digit,
)
from workbench.search import completions, solutions
from workbench.techniques import choose
from workbench.wording import Words, hints, name_of, sentence, where_to_look, words_of
from workbench.wording.notation import notation, results


@dataclass(frozen=True)
class Hint:
    """The next move in three stages, each of which gives more away: where, technique, answer.

    `mistakes` has a sentence for each wrong entry and each true digit that the pencil marks lack,
    and then there is no move. Where there is no move for another reason, `answer` alone says why.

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
    _names: NameStyle = field(default="rc", repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The hint as plain data, with an item in `moves` for each line of the answer.

        >>> hint("12..3..2.14.4..1").to_dict()["moves"][0]["notation"]
        'Naked single: r1c3=3'
        """
        return {
            "where": self.where,
            "technique": self.technique,
            "answer": self.answer,
            "mistakes": list(self.mistakes),
            "moves": [_data(words_of(each.shape, self._names), each.move) for each in self._moves],
        }


def hint(
    puzzle: Source,
    *,
    techniques: str | Iterable[str] = "all",
    names: NameStyle = "rc",
    all_moves: bool = False,
) -> Hint:
    """The easiest way from a puzzle's givens, `entries` and `pencil_marks` to one more digit.

    With `all_moves`, the answer is instead every move that is open now, easiest first.

    >>> hint("12..3..2.14.4..1").where
    'Look at box 2.'
    """
    puzzle, allowed = one_puzzle(puzzle), choose(techniques)
    shape, words = puzzle.shape, words_of(puzzle.shape, names)
    if not solutions(puzzle, 1):
        return Hint(answer=hints.no_solution(words, explain(puzzle, allowed)), _solvable=False)
    if wrong := list(mistakes(puzzle)):
        return Hint(
            mistakes=tuple(_told(words, puzzle, each) for each in wrong),
            _wrong_cells=tuple(shape.cell_of(each.candidate) for each in wrong),
        )
    position = position_of(puzzle)
    if all_moves:  # Where no pattern is open, the next move is an assumption.
        moves = (
            open_moves(position, allowed) or way_to_a_digit(position, allowed, puzzle.source)[:1]
        )
        shown = tuple(scene for move in moves for scene in scenes_from(position, [move]))
    else:
        moves = way_to_a_digit(position, allowed, puzzle.source)
        shown = tuple(scenes_from(position, moves))
    if not moves:
        return Hint(answer=hints.no_move(words, completions(shape, position.live, 2)))
    where, technique = where_to_look(words, moves[0].steps[0]), hints.technique(words, moves[0])
    return Hint(where, technique, hints.answer(words, moves), _moves=shown, _names=names)


def confirm(puzzle: Puzzle, cell: Cell, digit: int | None, names: NameStyle) -> tuple[bool, str]:
    """Whether a digit, or else the cell's entry, can be right. With neither, the cell's digit."""
    possible = possible_digits(puzzle, cell)
    if not possible:
        return False, hint(puzzle, names=names).answer
    if digit is None and puzzle.filled[cell] != ".":
        digit = digit_for(puzzle.filled[cell])
    answer = hints.confirmation(words_of(puzzle.shape, names), cell, digit, possible)
    return digit is None or digit in possible, answer


def _told(words: Words, puzzle: Puzzle, mistake: Mistake) -> str:
    if mistake.erased:
        return hints.erasure(words, mistake.candidate, mistake.wrong_alone)
    return hints.mistake(words, puzzle, mistake.candidate, mistake.wrong_alone)


def _data(words: Words, move: Move) -> dict[str, Any]:
    return {
        "technique": move.technique,
        "name": name_of(move),
        "where": where_to_look(words, move.steps[0]),
        "reason": sentence(words, move.steps),
        "results": results(words.shape, move),
        "notation": notation(words.shape, move),
    }
