"""Judge a row analysis. `workbook.row_formulas` says the same to a spreadsheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from workbench.grid import Cell
from workbench.teaching.practice.board import PracticeBoard
from workbench.teaching.practice.remarks import Outcome, Remark
from workbench.teaching.practice.work import Entries, misread, plain, spellings_of


class Place(NamedTuple):
    """One digit of one cell. If it is `struck` out already, no reason is needed."""

    answer: Outcome
    struck: bool

    @property
    def possible(self) -> bool:
        return not self.struck and self.answer != Outcome.RIGHT


@dataclass(frozen=True)
class JudgedRow:
    """A judged table of reasons. The key of a place is its digit and its column."""

    row: int | None
    table: Mapping[tuple[int, int], Place]
    mistakes: Mapping[tuple[int, int], Remark]
    results: Mapping[Cell, str]  # The digits left in each cell of the row.

    def count(self, answer: Outcome) -> int:
        """How many places count as this answer. If struck out, only a wrong one counts."""
        places = (
            each for each in self.table.values() if answer == Outcome.WRONG or not each.struck
        )
        return sum(place.answer == answer for place in places)


def analyse_row(board: PracticeBoard, entries: Entries) -> JudgedRow:
    """Judge every reason against the board as it was, and only then read off the results."""
    shape, row = board.shape, spellings_of(board.shape)["row"].get(plain(entries.row))
    table, mistakes = {}, {}
    for digit in shape.digits:
        for column in range(shape.size):
            typed = plain(entries.reasons.get((digit, column), ""))
            table[digit, column] = place = _judge(board, row, column, digit, typed)
            if place.answer == Outcome.WRONG:
                mistakes[digit, column] = _why_wrong(board, row, column, digit, typed)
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
    return JudgedRow(row, table, mistakes, results)


def _judge(board: PracticeBoard, row: int | None, column: int, digit: int, typed: str) -> Place:
    if row is None:
        return Place(Outcome.WRONG if typed else Outcome.OPEN, struck=False)
    cell = board.shape.houses[row][column]
    left, witnesses = board.left[cell], board.witnesses(cell, digit)
    struck = len(left) == 1 or str(digit) not in left or board.holders(row, digit) > 0
    if not typed:
        return Place(Outcome.MISSING if witnesses else Outcome.OPEN, struck)
    # A house stands for its cell that holds the digit.
    holds = spellings_of(board.shape)["cell"].get(typed) in witnesses
    if (house := spellings_of(board.shape)["house"].get(typed)) is not None:
        holds = house in board.shape.houses_of[cell] and board.holders(house, digit) > 0
    return Place(Outcome.RIGHT if holds else Outcome.WRONG, struck)


def _why_wrong(
    board: PracticeBoard, row: int | None, column: int, digit: int, typed: str
) -> Remark:
    if row is None:
        return Remark("no row", {"digit": digit, "column": column + 1})
    cell = board.shape.houses[row][column]
    fields = {"digit": digit, "cell": cell}
    if (house := spellings_of(board.shape)["house"].get(typed)) is not None:
        is_own = house in board.shape.houses_of[cell]
        return Remark("not held" if is_own else "other house", {**fields, "house": house})
    if (witness := spellings_of(board.shape)["cell"].get(typed)) is None:
        return Remark(misread(typed) or "no name", fields)
    if board.grid[witness] == ".":
        return Remark("unsolved", {**fields, "witness": witness})
    held = int(board.grid[witness])
    fields |= {"witness": witness, "held": held}
    return Remark("unseen" if held == digit else "other digit", fields)
