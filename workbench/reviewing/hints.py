"""What a player needs to know about a partly solved grid, as data."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from workbench.engine.explain import moves_from
from workbench.engine.rules import rules_for
from workbench.grid import Candidate, Cell, Position, Puzzle, bits, lowest, union
from workbench.proof import Move, holds
from workbench.search import completions
from workbench.techniques import CATALOGUE, choose


class Mistake(NamedTuple):
    """A wrong entry or an `erased` mark, and whether it is wrong even without the player's rest."""

    candidate: Candidate
    wrong_alone: bool
    erased: bool = False


def position_of(puzzle: Puzzle) -> Position:
    """Where the player stands: their entries are placed, and what their marks lack is gone."""
    return Position.of(puzzle.shape, puzzle.filled).after(0, puzzle.erased)


def mistakes(puzzle: Puzzle) -> Iterator[Mistake]:
    """Wrong entries, then true digits that were erased, for a puzzle that has a solution.

    They are judged by the rules, not against one key: of several solutions, any will do.
    """
    shape, erased = puzzle.shape, puzzle.erased
    start = live = shape.start(puzzle.givens)
    (solution,) = completions(shape, live, 1)
    entered = [(entry, shape.spared[entry]) for entry in bits(shape.mask_of(puzzle.entries))]
    marked = [(None, ~(erased & shape.masks[cell])) for cell in shape.cells_in(erased)]
    for entry, kept in (*entered, *marked):
        found = completions(shape, live & kept, 1) if solution & ~kept else [solution]
        if found:
            live, solution = live & kept, found[0]
        else:
            culprit = lowest(solution & ~kept) if entry is None else entry
            yield Mistake(culprit, not completions(shape, start & kept, 1), entry is None)


def way_to_a_digit(
    position: Position, techniques: str | Iterable[str], source: str = ""
) -> list[Move]:
    """The engine's moves from a sound position to its next placement. Empty if logic gives none."""
    rules = rules_for(position.shape, choose(techniques))
    for find in rules.singles:
        for move in find(position):
            return [move]
    moves = moves_from(rules, position, source)
    return moves[: next((at for at, move in enumerate(moves, 1) if move.placed), 0)]


def open_moves(position: Position, techniques: str | Iterable[str]) -> list[Move]:
    """Every pattern that holds now, easiest first."""
    allowed = choose(techniques)
    found: list[Move] = []
    for row in CATALOGUE.values():
        for move in row.find(position) if row.find and row.id in allowed else ():
            if _is_new(move, found) and holds(position.shape, position.live, move.steps):
                found.append(move)
    return found


def _is_new(move: Move, earlier: list[Move]) -> bool:
    """A placement comes once. Chains are countless, so each must remove something more."""
    if move.placed:
        return all(move.placed != each.placed for each in earlier)
    if CATALOGUE[move.technique].family == "chain":
        return bool(move.removed & ~union(each.removed for each in earlier))
    return all(move.removed & ~each.removed for each in earlier if each.technique == move.technique)


def possible_digits(puzzle: Puzzle, cell: Cell) -> list[int]:
    """The digits that a cell holds in the solutions of the givens."""
    shape = puzzle.shape
    start = shape.start(puzzle.givens)
    return [
        digit
        for digit in shape.digits
        if completions(shape, start & shape.spared[shape.candidate(cell, digit)], 1)
    ]
