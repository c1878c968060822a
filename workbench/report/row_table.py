"""A row analysis in the making: what a person has ruled out of one row so far, and what is left."""

from collections.abc import Iterable
from typing import NamedTuple

from workbench.grid import Candidate, Cell, Mask, Puzzle, bits, union
from workbench.reviewing.judgements import Judgement
from workbench.wording import Words
from workbench.wording.frames import IN_ROW


class TableSquare(NamedTuple):
    """One square of the table. `digit` is that of a solved cell."""

    look: str
    text: str = ""
    digit: int = 0


class RowTable(NamedTuple):
    """`entries` has a square for each digit of each cell, and `results` one for each cell."""

    entries: list[list[TableSquare]]
    results: list[TableSquare]
    solved: Mask


def row_table(words: Words, puzzle: Puzzle, judgements: Iterable[Judgement], row: int) -> RowTable:
    """The table of a row, counted from 0. The puzzle's entries are the person's digits."""
    shape, cells = words.shape, words.shape.houses[row]
    filled = shape.mask_of(puzzle.filled)
    taken = shape.digits_in(filled & shape.house_masks[row])
    struck = {
        candidate: each.stated.reason.cells
        for each in judgements
        if not each.is_mistake
        for candidate, places in each.stated.claims
        if not places
    }
    empty = [cell for cell in cells if not filled & shape.masks[cell]]
    wanted = [digit for digit in shape.digits if digit not in taken]
    live = union(1 << shape.candidate(cell, digit) for cell in empty for digit in wanted)
    live &= ~union(1 << candidate for candidate in struck)
    constraints = [*empty, *(shape.digit_in(row, digit) for digit in wanted)]
    left = (live & shape.masks[each] for each in constraints)
    solved = union(each for each in left if each.bit_count() == 1)

    def entry(cell: Cell, candidate: Candidate) -> TableSquare:
        digit = shape.digit_of(candidate)
        symbol = shape.symbols[digit - 1]
        if cell not in empty:
            return TableSquare("filled")
        if digit in taken:
            return TableSquare("in-row", IN_ROW)
        if witnesses := struck.get(candidate):
            return TableSquare("witnessed", words.cells(witnesses))
        if solved >> candidate & 1:
            return TableSquare("solved", f"[{symbol}]", digit)
        if candidate in struck:
            return TableSquare("dropped", f"{symbol}?")
        two = (live & shape.masks[cell]).bit_count() == 2
        return TableSquare("pair" if two else "possible", f"{symbol}?")

    def result(cell: Cell) -> TableSquare:
        def symbols(mask: Mask) -> list[str]:
            return [shape.symbols[digit - 1] for digit in shape.digits_at(mask, cell)]

        if cell not in empty:
            return TableSquare(
                "held" if puzzle.givens[cell] == "." else "preset", symbols(filled)[0]
            )
        if digits := shape.digits_at(solved, cell):
            return TableSquare("solved", f"[{symbols(solved)[0]}]", digits[0])
        return (
            TableSquare("pair", "/".join(symbols(live)))
            if len(symbols(live)) == 2
            else TableSquare("open", "open")
        )

    entries = [[entry(cell, each) for each in bits(shape.masks[cell])] for cell in cells]
    return RowTable(entries, list(map(result, cells)), solved)
