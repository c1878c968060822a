"""Tell a grid from the sums, counts, masks and candidates that people keep beside one.

A grid, even with a few slips, hardly repeats a digit in a row or a column. Other tables do.
"""

import re
from collections import Counter, deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, product
from typing import NamedTuple

from workbench.grid import digit_for, shape_of
from workbench.reading.cells.alphabets import is_symbol, symbol_of
from workbench.reading.cells.maps import map_in
from workbench.reading.cells.marks import UNCALCULATED, is_blank
from workbench.reading.grids.ranges import CellRange, Spot
from workbench.reading.records import Field, Record
from workbench.wording.causes import reading as causes

PENCILLED = re.compile(r"1?2?3?4?5?6?7?8?9?|[1-9](?:(?: or |[,/] ?|\s)[1-9])+")
_PLACES = 2500  # At which a hidden grid is sought in one cluster.


class Clutter(NamedTuple):
    """What a table would be taken for, if its file had no puzzle.

    One whose cells list `candidates` is clutter only beside the puzzle that they are for.
    """

    record: Record
    candidates: Sequence[str] = ()


def without_clutter(found: Iterable[Record | Clutter]) -> Iterator[Record]:
    """The records, with no grid in those that are clutter."""
    waiting: list[Clutter] = []
    puzzles: deque[str] = deque(maxlen=6)  # The latest.
    for each in chain(found, [None]):
        if isinstance(each, Clutter):
            waiting.append(each)
            continue
        if each:
            puzzles += (
                field.grid.givens for field in each.fields if field.grid and field.grid.givens
            )
        if waiting and (puzzles or each is None):
            yield from (_judged(table, puzzles) for table in waiting)
            waiting = []
        if each:
            yield each


def _judged(table: Clutter, puzzles: Collection[str]) -> Record:
    def is_for(givens: str) -> bool:
        pairs = zip(givens, table.candidates, strict=False)
        return all(given in f".{cell}" or is_blank(cell) or cell == "0" for given, cell in pairs)

    if not any(map(is_for, puzzles)):
        return table.record
    return Record(table.record.place, "other", [Field("", causes.OTHER_NUMBERS)])


def candidates_in(block: CellRange, texts: Mapping[Spot, str]) -> list[str]:
    """A square's cells, if many of them hold several digits."""
    cells = block.texts(texts)
    several = sum(len(c) > 1 and bool(PENCILLED.fullmatch(c)) and not is_symbol(c) for c in cells)
    return cells if several > len(block.rows) else []


def digits_in(spots: Iterable[Spot], texts: Mapping[Spot, str]) -> dict[Spot, str]:
    """The cells that hold one symbol. A zero is a blank."""
    cells = ((spot, texts[spot]) for spot in spots if spot in texts)
    return {spot: symbol_of(text) for spot, text in cells if is_symbol(text) and text != "0"}


def repeats(digits: Mapping[Spot, str]) -> float:
    """How often a digit repeats in its row or column: 0 in a grid, 0.7 in a full random table."""
    lines = {(axis, spot[axis], digit) for spot, digit in digits.items() for axis in (0, 1)}
    return 2 - len(lines) / len(digits) if digits else 0


def is_helper(block: CellRange, texts: Mapping[Spot, str], is_named: bool = False) -> bool:
    """Whether a square holds no grid, not even a badly wrong one. It may be named as one."""
    cells = block.texts(texts)
    digits, size = digits_in(block.spots(), texts), len(block.rows)
    if regions := map_in(cells):  # Solvers number the usual boxes.
        return len(set(zip(regions, shape_of(size).regions, strict=True))) == size
    if size <= 9:  # A letter may stand for a blank.
        digits = {spot: digit for spot, digit in digits.items() if texts[spot].isdigit()}
    counts = Counter(digits.values())
    if len(counts) < 3 and (len(digits) >= size or not counts):
        return UNCALCULATED not in cells or not is_named
    is_lopsided = max(counts.values()) * size > 2.5 * len(digits)  # As counts are.
    return not is_named and repeats(digits) > (0.5 if is_lopsided else 0.85)


def hides_grid(spots: Collection[Spot], texts: Mapping[Spot, str], sizes: Iterable[int]) -> bool:
    """Whether some square among these cells could be a grid, or a map, of one of the sizes."""
    varied = {spot[1] for spot in spots if texts.get(spot) not in ("0", "1")}  # Others are flags.
    digits = digits_in((spot for spot in spots if spot[1] in varied), texts)
    if not digits:
        return False
    places = {(row % 3, column % 3, digit) for (row, column), digit in digits.items()}
    if len(places) * 3 < len(digits) and len(places) < 27:
        return False  # Candidates, each in its own place of three by three cells.
    rows, columns = CellRange.around(digits)
    for size in sizes:
        corners = product(*(lines[: max(len(lines) - size + 1, 1)] for lines in (rows, columns)))
        for top, left in islice(corners, _PLACES):
            square = CellRange.square(top, left, size)
            inside = {spot: digits[spot] for spot in square.spots() if spot in digits}
            if could_be_grid(inside, size) or map_in(square.texts(texts)):
                return True
    return False


def could_be_grid(digits: Mapping[Spot, str], size: int) -> bool:
    """Whether digits are as many, as varied and as scattered as a puzzle's."""
    kinds = set(digits.values())
    if len(digits) < max(size * size // 5, size) or len(kinds) < size - 1:
        return False
    if size <= 9 and not (kinds <= set("123456789") and digit_for(max(kinds)) <= size):
        return False
    is_spread = all(  # Labels and keys to a sheet lie along a line or two.
        size - 3 <= len(lines) and max(lines.values()) * 3 <= max(len(digits), 6)
        for lines in (Counter(spot[axis] for spot in digits) for axis in (0, 1))
    )
    return is_spread and repeats(digits) < 0.4
