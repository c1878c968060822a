"""Write moves as a log does, with the routine exclusions that they take for granted."""

from collections.abc import Sequence

from workbench.grid import Mask, Puzzle, bits, union
from workbench.proof import Move, Step
from workbench.reviewing.evidence import cut
from workbench.techniques.singles import exclusion


def with_exclusions(puzzle: Puzzle, moves: Sequence[Move]) -> tuple[Move, ...]:
    """The moves, from the givens on, each followed by the exclusions of the cell that it fills.

    An exclusion that is among the moves waits for its turn, unless an earlier move needs it.
    """
    shape, written = puzzle.shape, []
    live, solved = shape.start(puzzle.givens), shape.mask_of(puzzle.givens)
    at_once = ~union(move.removed for move in moves if move.technique == "exclusion")

    def exclude(witnesses: Mask, wanted: Mask) -> tuple[Step, ...]:
        nonlocal live
        steps = []
        for witness in bits(witnesses):
            if remove := live & wanted & shape.rivals[witness]:
                steps.append(exclusion(shape, witness, remove))
                live ^= remove
        return tuple(steps)

    def routine(wanted: Mask) -> None:
        if live & wanted and (steps := exclude(solved, wanted)):
            written.append(Move("exclusion", steps))

    routine(at_once)
    for move in moves:
        if move.technique != "exclusion":
            needs = shape.held([each for step in move.steps for each in step.base])
            needs |= shape.whole_cells(move.placed)
            routine(~at_once & (shape.everything if move.assumes else needs))
        if fresh := cut(move, live):
            live, solved = live & ~fresh.removed, solved | fresh.placed
            written.append(fresh._replace(steps=fresh.steps + exclude(fresh.placed, at_once)))
    return tuple(written)
