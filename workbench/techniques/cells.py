"""A position cell by cell, in small masks, which are quick to compare."""

from functools import cache
from itertools import combinations

from workbench.grid import Cell, House, Mask, Position, bits, union
from workbench.grid.caches import shape_lru_cache


@shape_lru_cache(1)
def cell_digits(position: Position) -> list[int]:
    """Each cell's undecided digits, with the digit 1 in the lowest bit."""
    return position.shape.digit_masks(position.undecided)


def narrow_cells(position: Position, most: int) -> Mask:
    """The undecided candidates of the cells that have at most so many."""
    cells = zip(position.shape.masks, cell_digits(position), strict=False)
    return position.undecided & union([mask for mask, left in cells if left.bit_count() <= most])


def nested_cells(position: Position, width: int) -> list[tuple[House, Cell, Cell]]:
    """Two cells of a house, where one has two digits and the other has those among `width`."""
    houses, marks = position.shape.houses_of, cell_digits(position)
    narrow: dict[int, list[Cell]] = {}
    for cell, left in enumerate(marks):
        if left.bit_count() == 2:
            narrow.setdefault(left, []).append(cell)
    return sorted(
        {
            (house, min(cell, other), max(cell, other))
            for cell, wide in enumerate(marks)
            if wide.bit_count() == width
            for pair in _pairs_among(wide)
            for other in narrow.get(pair, ())
            if cell != other
            for house in houses[cell]
            if house in houses[other]
        }
    )


@cache
def _pairs_among(digits: int) -> list[int]:
    return [1 << one | 1 << other for one, other in combinations(bits(digits), 2)]
