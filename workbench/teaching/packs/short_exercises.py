"""Cut a short exercise out of a puzzle: from where its technique is needed to the first cell.

Short exercises are fair by their making. Those on one technique differ by at most three typed
reasons, however many are made, so no class has to be balanced.
"""

from collections.abc import Iterator
from dataclasses import replace

from workbench.books.exercises import Exercise
from workbench.engine.plan import choices
from workbench.engine.rules import rules_for
from workbench.errors import SolverError
from workbench.grid import Position, Puzzle, names_of
from workbench.proof import Move, holds
from workbench.teaching.practice.answers import row_entries
from workbench.teaching.practice.board import PracticeBoard
from workbench.teaching.practice.row_rules import analyse_row
from workbench.teaching.practice.work import ANALYSES, OFFERS, Offer
from workbench.techniques import CATALOGUE, RANKS, choose
from workbench.techniques.singles import hidden_singles, naked_singles

SPREAD = 3  # The most by which the typed reasons of two exercises differ.
_FULLEST = 2 / 3  # Of the cells. In a fuller grid a naked single leaves nothing to look for.


def short_exercise(puzzle: Puzzle, technique: str) -> Exercise | None:
    """The shortest exercise on the technique in a unique puzzle, if it has one.

    The technique is its first move, and no easier one is open there. The move of a `classic`
    technique solves a cell at once; a rarer one may take two more moves to do so.
    """
    solve = list(_solve(puzzle, technique))
    found = _on_rows(solve) if technique == "naked-single" else _on_moves(solve, technique)
    if not (best := min(found, key=lambda each: len(each[1]), default=None)):
        return None
    (shape, live, solved), moves = best
    marks = tuple(
        "" if mark != "." else "".join(map(str, shape.digits_at(live, cell)))
        for cell, mark in enumerate(shape.spell(solved))
    )
    start = replace(puzzle, givens=shape.spell(solved), entries="", key="", pencil_marks=marks)
    return Exercise(start, technique=technique, moves=moves)


def analyses_of(exercise: Exercise) -> tuple[Offer, ...]:
    """What a practice workbook must offer for any way through a short exercise."""
    puzzle, find = exercise.puzzle, CATALOGUE[exercise.technique].find
    needed = {ANALYSES[exercise.technique]}
    if find and CATALOGUE[exercise.technique].family != "single":
        shape, live, solved = Position.of(puzzle.shape, puzzle.givens)
        live &= ~puzzle.erased
        ends = (
            Position(shape, live & ~move.removed, solved)
            for move in find(Position(shape, live, solved))
        )
        if any(any(hidden_singles(end)) and not any(naked_singles(end)) for end in ends):
            needed.add("single")
    return tuple(each for each in OFFERS if each in needed)


def _solve(puzzle: Puzzle, technique: str) -> Iterator[tuple[Position, Move]]:
    """Each move, easiest first, with the position before it."""
    shape = puzzle.shape
    rules = rules_for(shape, choose("all" if technique not in ANALYSES else "classic"))
    position = Position.of(shape, puzzle.givens)
    planned = iter(choices(rules, rules.without(position, 0))[0])
    while position.undecided:
        move = next((move for find in rules.singles for move in find(position)), None)
        if not move:
            move = next(planned).planned.told(shape, position.live)
            if not holds(shape, position.live, move.steps):
                raise SolverError(puzzle.source)
        yield position, move
        live = position.live & ~move.removed
        if move.placed:
            live &= shape.spared[move.placed.bit_length() - 1]
        position = Position(shape, live, position.solved | move.placed)


def _on_moves(
    solve: list[tuple[Position, Move]], technique: str
) -> Iterator[tuple[Position, tuple[Move, ...]]]:
    most = 2 if technique in ANALYSES else SPREAD + 1
    for at, (position, first) in enumerate(solve):
        if first.technique == technique:
            moves = tuple(move for _, move in solve[at : at + most])
            end = next((count for count, move in enumerate(moves, 1) if move.placed), 0)
            if end and all(RANKS[move.technique] <= RANKS[technique] for move in moves[:end]):
                yield position, moves[:end]


def _on_rows(solve: list[tuple[Position, Move]]) -> Iterator[tuple[Position, tuple[Move, ...]]]:
    """Full pencil marks would give a naked single away, so these show only what each row lacks.

    The cheapest row that solves a cell must take a fair number of reasons.
    """
    for (shape, _, solved), first in solve:
        if first.technique != "naked-single" or solved.bit_count() > _FULLEST * shape.area:
            continue
        grid, costs = shape.spell(solved), {}
        board = PracticeBoard.of(shape, grid)
        for row in shape.rows:
            entries = row_entries(board, names_of(shape), row)
            if board.changed(analyse_row(board, entries).results).unsolved < board.unsolved:
                costs[row] = len(entries.reasons)
        least = min(costs.values())
        for move in naked_singles(Position.of(shape, grid)):
            row = shape.row_of(shape.cells_in(move.placed)[0])
            if costs[row] == least and least - shape.size // 2 in range(SPREAD + 1):
                taken = shape.held(
                    shape.digit_in(shape.row_of(cell), int(mark))
                    for cell, mark in enumerate(grid)
                    if mark != "."
                )
                yield Position(shape, shape.everything & ~taken, solved), (move,)
                return
