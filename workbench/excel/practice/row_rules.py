"""Judge a row analysis. `row_formulas` says the same to a spreadsheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from workbench.excel.practice import remarks
from workbench.excel.practice.board import Board
from workbench.excel.practice.work import Entries, plain, spellings_of
from workbench.grid import Cell, Names

STRUCK = 4  # More than any answer.


class Answer(IntEnum):
    """What stands in one place of the table. Only the last rules a digit out."""

    OPEN = 0  # Nothing, and no cell rules the digit out.
    MISSING = 1  # Nothing, though a cell does.
    WRONG = 2
    RIGHT = 3


class Place(NamedTuple):
    """One digit of one cell. If it is `struck` out already, no reason is needed."""

    answer: Answer
    struck: bool

    @property
    def number(self) -> int:
        """Both in one, as the sheet keeps them."""
        return self.answer + STRUCK * self.struck

    @property
    def possible(self) -> bool:
        return not self.struck and self.answer != Answer.RIGHT


class Mistake(NamedTuple):
    digit: int
    column: int
    remark: str


@dataclass(frozen=True)
class RowAnalysis:
    """`table` is by digit and column. `lone` is each column's digit with no other place, or 0.

    `results` has the digits left in each cell of the row.
    """

    row: int | None
    table: Mapping[tuple[int, int], Place]
    mistakes: tuple[Mistake, ...]
    lone: tuple[int, ...]
    before: Board
    results: Mapping[Cell, str]

    def count(self, answer: Answer) -> int:
        """How many digits that were not struck out already have this answer."""
        return sum(place == (answer, False) for place in self.table.values())

    def in_row(self, digit: int) -> int:
        """How many cells of the row were solved with the digit."""
        return 0 if self.row is None else self.before.holders(self.row, digit)

    def places(self, digit: int) -> int:
        """How many cells of the row may still take the digit."""
        return sum(self.table[digit, column].possible for column in range(self.before.shape.size))


def analyse_row(board: Board, entries: Entries, names: Names) -> RowAnalysis:
    """Judge every reason against the board as it was, and only then read off the results."""
    shape, spellings = board.shape, spellings_of(board.shape)
    number = spellings["digit"].get(plain(entries.row))
    row = None if number is None else number - 1
    table, mistakes = {}, []
    for digit in shape.digits:
        for column in range(shape.size):
            cell = None if row is None else row * shape.size + column
            typed = plain(entries.reasons.get((digit, column), ""))
            table[digit, column] = place = _judge(board, cell, digit, typed)
            if place.answer == Answer.WRONG:
                remark = _why(board, names, cell, spellings["cell"].get(typed), digit, column)
                mistakes.append(Mistake(digit, column, remark))
    left = [
        [digit for digit in shape.digits if table[digit, column].possible]
        for column in range(shape.size)
    ]
    once = {digit for digit in shape.digits if sum(digit in digits for digits in left) == 1}
    lone = tuple(max(once.intersection(digits), default=0) for digits in left)
    results = {
        cell: board.grid[cell].strip(".") or str(lone[column] or "".join(map(str, left[column])))
        for column, cell in enumerate(() if row is None else shape.houses[row])
    }
    return RowAnalysis(row, table, tuple(mistakes), lone, board, results)


def _judge(board: Board, cell: Cell | None, digit: int, typed: str) -> Place:
    if cell is None:
        return Place(Answer.WRONG if typed else Answer.OPEN, struck=False)
    left, row = board.left[cell], board.shape.houses_of[cell][0]
    struck = len(left) == 1 or str(digit) not in left or board.holders(row, digit) > 0
    witnesses = board.witnesses(cell, digit)
    if not typed:
        return Place(Answer.MISSING if witnesses else Answer.OPEN, struck)
    holds = spellings_of(board.shape)["cell"].get(typed) in witnesses
    return Place(Answer.RIGHT if holds else Answer.WRONG, struck)


def _why(
    board: Board, names: Names, cell: Cell | None, witness: Cell | None, digit: int, column: int
) -> str:
    if cell is None:
        return remarks.NO_ROW.format(digit=digit, column=column + 1)
    if witness is None:
        return remarks.NO_NAME.format(digit=digit, cell=names.cells[cell])
    held = board.grid[witness]
    remark = {".": remarks.UNSOLVED, str(digit): remarks.UNSEEN}.get(held, remarks.OTHER_DIGIT)
    return remark.format(
        digit=digit, cell=names.cells[cell], witness=names.cells[witness], held=held
    )
