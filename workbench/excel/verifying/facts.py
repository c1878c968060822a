"""What a ledger that the checker has accepted says after each step, as the sheets spell it.

The spelling is part of the format, so it shares no code with the frames.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from workbench.excel.audit_format import IN_ROW, options_text
from workbench.grid import Candidate, Cell, Names, Puzzle
from workbench.proof.record import steps_in
from workbench.proof.replay import Pencilled, Placement, replay


class Facts:
    """Steps count from 1, and step 0 is the start. Nothing within an assumption is a fact."""

    def __init__(self, puzzle: Puzzle, steps: Sequence[Mapping[str, Any]], names: Names) -> None:
        self.shape, self.names, start = puzzle.shape, names, Pencilled.of(puzzle)
        replayed = replay(self.shape, start, steps_in(steps, self.shape))
        taken = [each for each in replayed if not each.depth]
        self.states = {0: start} | {each.number: each.after for each in taken}
        self.placements = [placement for each in taken for placement in each.placements()]
        self._causes = taken[-1].causes if taken else {}

    def digit(self, step: int, cell: Cell) -> str:
        """The digit of a filled cell, or nothing."""
        return self.shape.marks_at(self.states[step].solved, cell)

    def small(self, step: int, cell: Cell) -> str:
        """A cell as a small grid shows it."""
        return self.digit(step, cell) or options_text(
            [*self.shape.marks_at(self.states[step].live, cell)]
        )

    def marks(self, step: int, cell: Cell) -> str:
        """A cell as a grid with pencil marks shows it, without the gaps."""
        left = self.shape.marks_at(self.states[step].live, cell)
        return left if len(left) > 1 else self.small(step, cell)

    def entry(self, before: int, after: int, candidate: Candidate) -> str:
        """What the table of a row analysis says of a candidate."""
        shape, cell = self.shape, self.shape.cell_of(candidate)
        symbol = shape.symbol_of(candidate)
        if self.digit(before, cell):
            return ""
        if self.states[before].solved & shape.masks[shape.in_house(candidate, shape.row_of(cell))]:
            return IN_ROW
        if self.digit(after, cell) == symbol:
            return symbol
        witness, step = self._causes.get(candidate, (None, after + 1))
        is_possible = step > after or (step > before and witness is None)
        return f"{symbol}?" if is_possible else self._cause(witness, step)

    def grounds(self, placement: Placement) -> list[str]:
        """For each rival of a placement: its own cell if that is filled, or what removed it."""
        return [self._cause(cell, step) for _, cell, step in placement.grounds]

    def _cause(self, witness: Cell | None, step: int) -> str:
        if witness is not None:
            return self.names.cells[witness]
        return f"step {step}" if step else ""
