"""Help a player on from a partly solved grid, giving away as little as is asked for."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from workbench.api.reading import Source, one_puzzle, only
from workbench.engine import explain
from workbench.errors import InputError
from workbench.grid import Cell, NameStyle, Puzzle, digit_for, names_of
from workbench.proof import Move
from workbench.reading import read_value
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
from workbench.reviewing.moves.claims import named_cell
from workbench.reviewing.moves.text import read_move
from workbench.search import completions, solutions
from workbench.techniques import choose
from workbench.wording import hints
from workbench.wording.causes import jobs as causes
from workbench.wording.notation import notation, results
from workbench.wording.sentences import name_of, sentence, where_to_look
from workbench.wording.words import Words, words_of


@dataclass(frozen=True)
class Hint:
    """The next move in three stages, each of which gives more away: where, technique, answer.

    `mistakes` has a sentence for each wrong entry and each true digit that the pencil marks lack,
    and then there is no move. Where there is no move for another reason, `answer` alone says why.
    `right` is false if the puzzle has no solution, or if a digit that was asked about is wrong.

    >>> hint(Puzzle("12..3..2.14.4..1", entries="..4.............")).mistakes
    ('r1c3 is not 4: column 3 also has a 4 in r3c3.',)
    """

    where: str = ""
    technique: str = ""
    answer: str = ""
    mistakes: tuple[str, ...] = ()
    right: bool = field(default=True, repr=False)
    _moves: tuple[Scene, ...] = field(default=(), repr=False, compare=False)
    _wrong_cells: tuple[Cell, ...] = field(default=(), repr=False, compare=False)
    _puzzle: Puzzle | None = field(default=None, repr=False, compare=False)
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
    entries: Source | None = None,
    cell: str | None = None,
) -> Hint:
    """The easiest way from a puzzle's givens, `entries` and `pencil_marks` to one more digit.

    With `all_moves`, the answer is instead every move that is open now, easiest first. `entries`
    are the player's grid, or text such as "r1c2=5,r3c4=1". With a `cell`, such as "r1c3" or
    "r1c3=4", the answer says only whether that digit or entry is right, or gives a blank's digit.

    >>> hint("12..3..2.14.4..1").where
    'Look at box 2.'
    """
    puzzle, allowed = one_puzzle(puzzle), choose(techniques)
    if entries is not None:
        puzzle = _with_entries(puzzle, entries)
    shape, words = puzzle.shape, words_of(puzzle.shape, names)
    told = partial(Hint, _puzzle=puzzle, _names=names)
    asked, digit = _entry(cell, puzzle, "--cell") if cell is not None else (None, None)
    if not solutions(puzzle, 1):
        return told(answer=hints.no_solution(words, explain(puzzle, allowed)), right=False)
    if asked is not None:
        possible = possible_digits(puzzle, asked)
        if digit is None and puzzle.filled[asked] != ".":
            digit = digit_for(puzzle.filled[asked])
        answer = hints.confirmation(words, asked, digit, possible)
        return told(answer=answer, right=digit is None or digit in possible)
    if wrong := list(mistakes(puzzle)):
        return told(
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
        return told(answer=hints.no_move(words, completions(shape, position.live, 2)))
    where, technique = where_to_look(words, moves[0].steps[0]), hints.technique(words, moves[0])
    return told(where, technique, hints.answer(words, moves), _moves=shown)


def _entry(text: str, puzzle: Puzzle, option: str) -> tuple[Cell, int | None]:
    """A cell alone, or a move that places a digit in it."""
    shape, (name, equals, digit) = puzzle.shape, map(str.strip, text.lower().partition("="))
    if (cell := named_cell(name, shape)) is None:
        raise InputError(causes.NO_CELL(name=name), option)
    if not equals:
        return cell, None
    if len(claims := read_move(text, shape).claims) != 1 or not claims[0].places:
        raise InputError(causes.NO_DIGIT(digit=digit, size=shape.size), option)
    return cell, shape.digit_of(claims[0].candidate)


def _with_entries(puzzle: Puzzle, entries: Source) -> Puzzle:
    """The player's digits may come with the givens or without them."""
    marks = list(puzzle.entries or "." * len(puzzle.givens))
    if isinstance(entries, str) and "=" in entries and "://" not in entries:
        for word in entries.replace(",", " ").split():
            cell, digit = _entry(word, puzzle, "--entries")
            if digit is None:
                raise InputError(causes.LACKS_DIGIT(entry=word), "--entries")
            marks[cell] = puzzle.shape.symbols[digit - 1]
    else:
        played = only(read_value(entries), causes.SECOND_GRID())
        if played.size != puzzle.size:
            raise InputError(causes.OTHER_SIZE(), "--entries")
        marks, pencil_marks = list(played.filled), played.pencil_marks or puzzle.pencil_marks
        notes = (*puzzle.notes, *(f"{played.source}: {note}" for note in played.notes))
        puzzle = replace(puzzle, pencil_marks=pencil_marks, notes=notes)
    for cell, given in enumerate(puzzle.givens):
        if given != ".":
            if marks[cell] not in (given, "."):
                name = names_of(puzzle.shape).cells[cell]
                cause = causes.OVER_GIVEN(cell=name, given=given, entry=marks[cell])
                raise InputError(cause, "--entries")
            marks[cell] = "."
    return replace(puzzle, entries="".join(marks))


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
