"""What a player needs to know about a partly solved grid, as data."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from workbench.engine import explain
from workbench.grid import Candidate, Cell, Puzzle, bits
from workbench.proof import AuditLog
from workbench.search import completions, solutions


class Mistake(NamedTuple):
    """A wrong entry, and whether it is wrong even without the player's other entries."""

    entry: Candidate
    wrong_alone: bool


def way_on(puzzle: Puzzle, techniques: str | Iterable[str]) -> AuditLog | list[Mistake]:
    """The wrong entries if there are any, or else the log from the player's position.

    If the givens have no solution, the entries are ignored and the log shows why there is none.
    """
    if not solutions(puzzle, 1):
        return explain(puzzle, techniques)
    position = replace(puzzle, givens=puzzle.filled, entries="")
    return list(_mistakes(puzzle)) or explain(position, techniques)


def possible_digits(puzzle: Puzzle, cell: Cell) -> list[int]:
    """The digits that a cell holds in the solutions of the givens."""
    shape = puzzle.shape
    start = shape.start(puzzle.givens)
    return [
        digit
        for digit in shape.digits
        if completions(shape, start & shape.spared[shape.candidate(cell, digit)], 1)
    ]


def _mistakes(puzzle: Puzzle) -> Iterator[Mistake]:
    """Entries are judged by the rules, not against one key: of several solutions, any will do."""
    shape = puzzle.shape
    start = live = shape.start(puzzle.givens)
    for entry in bits(shape.mask_of(puzzle.entries)):
        if completions(shape, live & shape.spared[entry], 1):
            live &= shape.spared[entry]
        else:
            yield Mistake(entry, not completions(shape, start & shape.spared[entry], 1))
