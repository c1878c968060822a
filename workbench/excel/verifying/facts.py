"""What a ledger that the checker has accepted says after each step, as the sheets spell it.

This is part of the format, so it works from the evidence alone, and shares no code with the frames.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from workbench.excel.audit_format import IN_ROW, options_text
from workbench.grid import Candidate, Cell, Mask, Names, Puzzle, bits, union


class Facts:
    """Steps count from 1, and step 0 is the start. Nothing within an assumption is a fact."""

    def __init__(self, puzzle: Puzzle, steps: Sequence[Mapping[str, Any]], names: Names) -> None:
        shape = self.shape = puzzle.shape
        self.names = names
        candidates = {name: at for at, name in enumerate(names.candidates)}
        constraints = {name: at for at, name in enumerate(names.constraints)}
        live, filled = shape.start(puzzle.givens), shape.mask_of(puzzle.givens)
        self.states = {0: (live, filled)}
        self.placements: list[tuple[int, Candidate, Mask]] = []  # Each with its step and rivals.
        self._causes: dict[Candidate, tuple[int, Cell | None]] = {}
        assumed: list[str] = []
        for number, step in enumerate(steps, 1):
            removed, base = step.get("remove", []), [constraints[at] for at in step.get("base", ())]
            if step["kind"] == "assume":
                assumed.append(step["candidate"])
            elif step["kind"] == "contradiction" and assumed:
                removed, base = [assumed.pop()], []
            if assumed:
                continue
            is_witness = (
                len({*base}) == 1 and shape.is_cell(base[0]) and filled & shape.masks[base[0]]
            )
            for name in removed:
                self._causes[candidates[name]] = number, base[0] if is_witness else None
            live &= ~union(1 << candidates[name] for name in removed)
            for placed in map(candidates.__getitem__, step.get("place", ())):
                rivals = shape.masks[base[0] if len(base) == 1 else shape.cell_of(placed)]
                self.placements.append((number, placed, rivals & ~(1 << placed)))
                filled |= 1 << placed
            self.states[number] = live, filled

    def digit(self, step: int, cell: Cell) -> str:
        """The digit of a filled cell, or nothing."""
        return self._spelled(self.states[step][1], cell)

    def small(self, step: int, cell: Cell) -> str:
        """A cell as a small grid shows it."""
        return self.digit(step, cell) or options_text([*self._spelled(self.states[step][0], cell)])

    def marks(self, step: int, cell: Cell) -> str:
        """A cell as a grid with pencil marks shows it, without the gaps."""
        left = self._spelled(self.states[step][0], cell)
        return left if len(left) > 1 else self.small(step, cell)

    def entry(self, before: int, after: int, candidate: Candidate) -> str:
        """What the table of a row analysis says of a candidate."""
        shape, cell = self.shape, self.shape.cell_of(candidate)
        symbol = shape.symbols[shape.digit_of(candidate) - 1]
        if self.digit(before, cell):
            return ""
        if self.states[before][1] & shape.masks[shape.in_house(candidate, shape.row_of(cell))]:
            return IN_ROW
        if self.digit(after, cell) == symbol:
            return symbol
        step, witness = self._causes.get(candidate, (after + 1, None))
        is_possible = step > after or (step > before and witness is None)
        return f"{symbol}?" if is_possible else self._cause(candidate)

    def grounds(self, step: int, rivals: Mask) -> list[str]:
        """For each rival of a placement: its own cell if that is filled, or what removed it."""
        filled = self.states[step - 1][1]
        return [
            self.names.cells[cell] if filled & self.shape.masks[cell] else self._cause(rival)
            for rival in bits(rivals)
            for cell in [self.shape.cell_of(rival)]
        ]

    def _cause(self, candidate: Candidate) -> str:
        if candidate not in self._causes:
            return ""
        step, witness = self._causes[candidate]
        return f"step {step}" if witness is None else self.names.cells[witness]

    def _spelled(self, mask: Mask, cell: Cell) -> str:
        return "".join(self.shape.symbols[digit - 1] for digit in self.shape.digits_at(mask, cell))
