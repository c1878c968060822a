"""Formulas for what the ledger says after a step, to which the other sheets are held.

Each gives the text that a cell should show. Where its claim does not hold, it gives another.
"""

from workbench.excel.audit_format import IN_ROW
from workbench.excel.proof_sheet.lookup import DEAD
from workbench.excel.proof_sheet.steps import Steps
from workbench.grid import Candidate, Cell

BLANK = '""'


class FactFormulas:
    def __init__(self, steps: Steps) -> None:
        self._states, self._settled = steps.states, steps.settled
        self._shape = steps.lookup.shape

    def digit(self, step: int, cell: Cell) -> str:
        """The digit of a filled cell."""
        return f"MID({self._states[step].filled.cell},{cell + 1},1)"

    def options(self, step: int, cell: Cell) -> str:
        """An open cell as a small grid shows it."""
        return f'IFERROR(VLOOKUP({self._live(step, cell)},Options,2,0),"")'

    def marks(self, step: int, cell: Cell) -> str:
        """The digits that are live in a cell, with no gaps."""
        return f'SUBSTITUTE({self._live(step, cell)},"{DEAD}","")'

    def possible(self, step: int, candidate: Candidate) -> str:
        return f'MID({self._states[step].live.cell},{candidate + 1},1)&"?"'

    def in_row(self, step: int, candidate: Candidate) -> str:
        shape, symbol = self._shape, self._shape.symbol_of(candidate)
        first = shape.houses[shape.row_of(shape.cell_of(candidate))][0]
        row = f"MID({self._states[step].filled.cell},{first + 1},{shape.size})"
        return f'IF(FIND("{symbol}",{row})>0,"{IN_ROW}","?")'

    def name(self, cell: Cell) -> str:
        return f"INDEX(CellNames,{cell + 1})"

    def filled_name(self, step: int, cell: Cell) -> str:
        """The name of a cell that is filled."""
        return f'IF({self.digit(step, cell)}=".","?",{self.name(cell)})'

    def cause(self, candidate: Candidate) -> str:
        """The witness, or else the step, that removed a candidate."""
        row, closing = self._settled[candidate]
        return f'IF(H{row}={candidate + 1},N{closing},"?")'

    def told(self, step: int, column: str) -> str:
        """A cell of the row that closes a step."""
        return f"{column}{self._states[step].row}"

    def _live(self, step: int, cell: Cell) -> str:
        line = self._shape.candidate(cell, 1) + 1
        return f"MID({self._states[step].live.cell},{line},{self._shape.size})"
