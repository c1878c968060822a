"""Help a player on from a partly solved grid, giving away as little as is asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from workbench.engine import explain
from workbench.grid import Candidate, Cell, NameStyle, Puzzle, bits
from workbench.report import Scene, scenes
from workbench.search import completions, solutions
from workbench.wording import hints, name_of, sentence, where_to_look, words_of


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
    _scenes: tuple[Scene, ...] = field(default=(), repr=False, compare=False)


def hint(puzzle: Puzzle, techniques: str | Iterable[str] = "all", names: NameStyle = "rc") -> Hint:
    """The easiest way from the givens and the player's entries to one more digit."""
    words = words_of(puzzle.shape, names)
    if not solutions(puzzle, 1):
        return Hint(answer=hints.no_solution(words, explain(puzzle, techniques)))
    if wrong := tuple(hints.mistake(words, puzzle, *each) for each in mistakes(puzzle)):
        return Hint(mistakes=wrong)
    log = explain(Puzzle(puzzle.filled, source=puzzle.source), techniques)
    moves = []
    for scene in scenes(log):
        moves += [] if scene.routine else [scene]
        if scene.move.placed:
            break
    else:
        return Hint(answer=hints.no_move(words, log))
    first = moves[0].move
    return Hint(
        where_to_look(words, first.steps[0]),
        hints.technique(first),
        "\n".join(f"{name_of(each.move)}: {sentence(words, each.move.steps)}" for each in moves),
        _scenes=tuple(moves),
    )


def mistakes(puzzle: Puzzle) -> Iterator[tuple[Candidate, bool]]:
    """Each wrong entry, and whether it is wrong even without the others.

    Entries are judged by the rules, not against one key: of several solutions, any will do.
    """
    shape = puzzle.shape
    start = live = shape.start(puzzle.givens)
    for entry in bits(shape.mask_of(puzzle.entries)):
        if completions(shape, live & shape.spared[entry], 1):
            live &= shape.spared[entry]
        else:
            yield entry, not completions(shape, start & shape.spared[entry], 1)


def confirm(puzzle: Puzzle, cell: Cell, digit: int | None, names: NameStyle) -> tuple[bool, str]:
    """Whether a digit, or else the cell's entry, can be right. With neither, the cell's digit."""
    shape, words = puzzle.shape, words_of(puzzle.shape, names)
    start = shape.start(puzzle.givens)
    possible = [
        each
        for each in shape.digits
        if completions(shape, start & shape.spared[shape.candidate(cell, each)], 1)
    ]
    if not possible:
        return False, hints.no_solution(words, explain(puzzle))
    if digit is None and puzzle.filled[cell] != ".":
        digit = int(puzzle.filled[cell])
    return digit is None or digit in possible, hints.confirmation(words, cell, digit, possible)
