"""Tell a grid from the sums, counts, masks and candidates that people keep beside one.

A grid, even with a few slips, hardly repeats a digit in a row or a column. Other tables do.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

from workbench.grid import Puzzle, Unreadable, digit_for, shape_of
from workbench.reading.alphabets import is_symbol, symbol_of
from workbench.reading.maps import map_in
from workbench.reading.marks import UNCALCULATED
from workbench.reading.pairing import Drawn, Found
from workbench.reading.tables.ranges import CellRange, Spot

_PLACES = 2500  # At which a hidden grid is sought in one cluster.


class Clutter(NamedTuple):
    """What a table would be taken for, if its file had no puzzle."""

    found: Drawn | Unreadable


def without_clutter(found: Iterable[Found | Clutter]) -> Iterator[Found]:
    waiting: list[Found] = []
    has_puzzle = False
    for each in found:
        if isinstance(each, Clutter):
            waiting.append(each.found)
        else:
            has_puzzle |= isinstance(each, Drawn | Puzzle | list)
            yield each
    yield from () if has_puzzle else waiting


def digits_in(spots: Iterable[Spot], texts: Mapping[Spot, str]) -> dict[Spot, str]:
    """The cells that hold one symbol. A zero is a blank."""
    cells = ((spot, texts[spot]) for spot in spots if spot in texts)
    return {spot: symbol_of(text) for spot, text in cells if is_symbol(text) and text != "0"}


def repeats(digits: Mapping[Spot, str]) -> float:
    """How often a digit repeats in its row or column: 0 in a grid, 0.7 in a full random table."""
    lines = {(axis, spot[axis], digit) for spot, digit in digits.items() for axis in (0, 1)}
    return 2 - len(lines) / len(digits) if digits else 0


def is_helper(
    block: CellRange, texts: Mapping[Spot, str], puzzles: Iterable[Puzzle], is_named: bool
) -> bool:
    """Whether a square of a grid's size holds something else, or the candidates of a puzzle.

    One that `is_named` as a puzzle or a key may be badly wrong.
    """
    cells = [texts.get(spot, "") for spot in block.spots()]
    digits, size = digits_in(block.spots(), texts), len(block.rows)
    if regions := map_in(cells):  # Solvers number the usual boxes.
        return len(set(zip(regions, shape_of(size).regions, strict=True))) == size
    if sum(cell.isdigit() and not is_symbol(cell) for cell in cells) > size:
        is_pencilled = all(len(set(cell)) == len(cell) > 0 for cell in cells)
        return not is_pencilled or any(_lists(cells, puzzle) for puzzle in puzzles)
    kinds = len(set(digits.values()))
    if kinds < 3 and (len(digits) >= size or not kinds):
        return UNCALCULATED not in cells or not is_named
    return repeats(digits) > (1 if is_named else 0.5)


def _lists(cells: Sequence[str], puzzle: Puzzle) -> bool:
    pairs = zip(puzzle.givens, cells, strict=False)
    return len(cells) == len(puzzle.givens) and all(
        given in f".{cell}" or cell == "0" for given, cell in pairs
    )


def hides_grid(spots: Collection[Spot], texts: Mapping[Spot, str], sizes: Iterable[int]) -> bool:
    """Whether some square among these cells could be a grid, or a map, of one of the sizes."""
    digits = digits_in(spots, texts)
    if not digits:
        return False
    rows, columns = CellRange.around(digits)
    for size in sizes:
        corners = product(*(lines[: max(len(lines) - size + 1, 1)] for lines in (rows, columns)))
        for corner in islice(corners, _PLACES):
            square = list(CellRange.square(*corner, size).spots())
            inside = {spot: digits[spot] for spot in square if spot in digits}
            if _could_be_grid(inside, size) or map_in([texts.get(spot, "") for spot in square]):
                return True
    return False


def _could_be_grid(digits: Mapping[Spot, str], size: int) -> bool:
    kinds = set(digits.values())
    if len(digits) < max(size * size // 5, size) or len(kinds) < size - 1:
        return False
    if size <= 9 and not (kinds <= set("123456789") and digit_for(max(kinds)) <= size):
        return False
    is_spread = all(  # Labels and keys to a sheet lie along a line or two.
        size - 3 <= len(lines) and max(lines.values()) * 3 <= max(len(digits), 6)
        for lines in (Counter(spot[axis] for spot in digits) for axis in (0, 1))
    )
    return is_spread and repeats(digits) < 0.15
