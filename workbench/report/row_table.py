"""The table of a row analysis: for each cell of a row, what rules out each digit."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from workbench.grid import Candidate, Cell, Mask, Puzzle, bits, union
from workbench.report.board import Board, board_of
from workbench.report.frames import Cause
from workbench.reviewing.judgements import Judgement
from workbench.wording import boards as say
from workbench.wording.frames import IN_ROW, Meaning
from workbench.wording.words import Words


class Entry(NamedTuple):
    """What the table says of one candidate.

    `stressed` marks a removal of this frame, or one of a cell's last two digits.
    """

    meaning: Meaning
    text: str = ""
    stressed: bool = False
    cause: Cause | None = None


def entries(board: Board, why: Callable[[Candidate], Entry | None]) -> dict[Candidate, Entry]:
    """An entry for each candidate of the board's row, cell by cell.

    The board has the digits before the analysis, and the marks after it. `why` tells what has
    ruled a candidate out, unless another digit needs its cell.
    """
    shape, digits = board.shape, board.givens | board.filled
    in_row = shape.house_masks[board.houses[0]]
    taken = shape.digits_in(digits & in_row)

    def entry(candidate: Candidate) -> Entry:
        in_cell, digit = shape.masks[shape.cell_of(candidate)], shape.digit_of(candidate)
        symbol = shape.symbols[digit - 1]
        if digits & in_cell:
            return Entry(Meaning.FILLED)
        if digit in taken:
            return Entry(Meaning.IN_ROW, IN_ROW, bool(board.removed >> candidate & 1))
        if board.placed >> candidate & 1:
            return Entry(Meaning.SOLVED, symbol)
        if board.marks >> candidate & 1:
            return Entry(Meaning.POSSIBLE, f"{symbol}?", (board.marks & in_cell).bit_count() == 2)
        return why(candidate) or Entry(Meaning.DROPPED, f"{symbol}?")

    return {each: entry(each) for each in bits(in_row)}


Square = tuple[str, str, int]  # For the app: its look, its text, and a digit to fill in or else 0.

_LOOKS = {
    Meaning.FILLED: "filled",
    Meaning.IN_ROW: "in-row",
    Meaning.NEW: "witnessed",
    Meaning.DROPPED: "dropped",
    Meaning.POSSIBLE: "possible",
}


class RowTable(NamedTuple):
    """`entries` has a square for each digit of each cell, and `results` one for each cell."""

    entries: list[list[Square]]
    results: list[Square]
    solved: Mask


def row_table(words: Words, puzzle: Puzzle, judgements: Iterable[Judgement], row: int) -> RowTable:
    """What a person has ruled out of a row so far. The puzzle's entries are their digits."""
    shape, cells, board = words.shape, words.shape.houses[row], board_of(puzzle, puzzle.filled)
    struck = {
        candidate: each.stated.reason.cells
        for each in judgements
        if not each.is_mistake
        for candidate, places in each.stated.claims
        if not places
    }
    taken = shape.digits_in((board.givens | board.filled) & shape.house_masks[row])
    empty = [cell for cell in cells if puzzle.filled[cell] == "."]
    wanted = [shape.digit_in(row, digit) for digit in shape.digits if digit not in taken]
    live = shape.held(empty) & shape.held(wanted) & ~union(1 << each for each in struck)
    left = (live & shape.masks[each] for each in (*empty, *wanted))
    solved = union(each for each in left if each.bit_count() == 1)
    table = entries(
        board._replace(marks=live, placed=solved, houses=(row,)),
        lambda each: Entry(Meaning.NEW, words.cells(struck[each])) if struck[each] else None,
    )

    def square(candidate: Candidate) -> Square:
        meaning, text, stressed, _ = table[candidate]
        if meaning is Meaning.SOLVED:
            return "solved", f"[{text}]", shape.digit_of(candidate)
        return "pair" if stressed else _LOOKS[meaning], text, 0

    def result(cell: Cell) -> Square:
        if cell not in empty:
            return "held" if puzzle.givens[cell] == "." else "preset", puzzle.filled[cell], 0
        if found := bits(solved & shape.masks[cell]):
            return square(found[0])
        symbols = [shape.symbols[digit - 1] for digit in shape.digits_at(live, cell)]
        return ("pair", "/".join(symbols), 0) if len(symbols) == 2 else ("open", say.OPEN, 0)

    squares = [list(map(square, bits(shape.masks[cell]))) for cell in cells]
    return RowTable(squares, list(map(result, cells)), solved)
