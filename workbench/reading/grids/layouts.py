"""Know the sizes and layouts that cannot be read, so that each is refused by its name."""

from collections.abc import Collection, Mapping
from itertools import combinations, product

from workbench.grid import SIZES
from workbench.reading.cells.alphabets import is_symbol, symbol_of
from workbench.reading.cells.marks import is_mark, unsupported
from workbench.reading.grids.clutter import repeats
from workbench.reading.grids.ranges import CellRange, Spot
from workbench.wording.causes import reading as causes

_LAYOUTS = {(21, 21, 5): causes.SAMURAI, (12, 12, 4): causes.BUTTERFLY}


def is_numeral(text: str) -> bool:
    """Whether a cell may hold a digit of a grid of any size."""
    return is_symbol(text) or (len(text) == 2 and text.isdigit())


def layout_refused(block: CellRange, spots: Collection[Spot], texts: Mapping[Spot, str]) -> str:
    """The refusal for what some cells of a block make, with or without its empty lines."""
    if not (spots := [spot for spot in spots if is_numeral(texts[spot])]):
        return ""
    used = [set(lines) for lines in zip(*spots, strict=True)]
    sizes = [len(rows) for rows, columns in (block, used) if len(rows) == len(columns)]
    is_spaced = len(used[0]) + len(used[1]) + 2 < len(block.rows) + len(block.columns)
    causes = [other_size(spots, texts, size) for size in sizes[:1]]
    return max([*causes, "" if is_spaced else overlapping(spots, texts)])


def other_size(spots: Collection[Spot], texts: Mapping[Spot, str], size: int) -> str:
    """The refusal for numerals that make a grid of a size that is not read, or else nothing."""
    digits = {spot: symbol_of(texts[spot]) for spot in spots}
    if repeats(digits) > 0.05:  # Zeros may be blanks.
        digits = {spot: digit for spot, digit in digits.items() if digit != "0"}
    kinds = set(digits.values())
    if size < 5 or size in SIZES or len(digits) * 5 < size * size or repeats(digits) > 0.05:
        return ""
    fits = size - size // 18 <= len(kinds) <= size and (size > 9 or max(kinds) == str(size))
    return unsupported(size) if fits else ""


def overlapping(spots: Collection[Spot], texts: Mapping[Spot, str]) -> str:
    """The refusal for digits that make sound 9x9 grids with boxes in common, or else nothing."""
    rows, columns = CellRange.around(spots)
    height, width = (len(lines) + (len(lines) % 3 == 2) for lines in (rows, columns))
    is_tiled = not (height % 9 or width % 9)  # Grids may touch and not overlap.
    if is_tiled or not all(9 < lines < 60 and lines % 3 == 0 for lines in (height, width)):
        return ""
    digits = {spot: texts[spot] for spot in spots if texts[spot] != "0"}
    if not all(map(is_mark, digits.values())):
        return ""
    tops, lefts = {rows[0], rows[-1] + 1 - height}, {columns[0], columns[-1] + 1 - width}
    for top, left in product(tops, lefts):
        corners = product(range(top, top + height - 8, 3), range(left, left + width - 8, 3))
        found = [corner for corner in corners if _is_sound(corner, digits)]
        if any(abs(a - c) < 9 > abs(b - d) for (a, b), (c, d) in combinations(found, 2)):
            return _LAYOUTS.get((height, width, len(found)), causes.OVERLAPPING)()
    return ""


def _is_sound(corner: Spot, digits: Mapping[Spot, str]) -> bool:
    """Whether a 9x9 has digits in nearly every box, and none twice in a house."""
    spots = enumerate(CellRange.square(*corner, 9).spots())
    inside = {divmod(at, 9): digits[spot] for at, spot in spots if spot in digits}
    boxed = {(row // 3, column // 3, digit) for (row, column), digit in inside.items()}
    is_spread = len({each[:2] for each in boxed}) >= 8
    return is_spread and len(boxed) == len(inside) and not repeats(inside)
