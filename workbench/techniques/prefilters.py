"""Quick tests of where a family of patterns could remove anything.

Most searches find nothing, and these let a finder skip them. They may name places where no finder
succeeds, but never leave one out. Their work grows steeply with the grid, so for other shapes than
the classic ones they name every place.
"""

from functools import lru_cache
from operator import itemgetter

from workbench.grid import House, Mask, Position, Shape, bits, union
from workbench.grid.caches import shape_cache, shape_lru_cache
from workbench.techniques.cells import cell_digits


@shape_lru_cache(1)
def unplaceable(position: Position) -> Mask:
    """The candidates that a pattern of one digit could remove, such as a fish or an X-chain.

    They belong to no template: no way to place that digit once in every house.
    """
    shape, live, _ = position
    if not shape.classic:
        return position.undecided
    # Each digit is shifted to the place of the 1, so that all digits share one cache.
    ones = [live >> offset & shape.planes[0] for offset in range(shape.size)]
    found = union([_unplaceable(shape, each) << offset for offset, each in enumerate(ones)])
    return found & position.undecided


@shape_lru_cache(256)
def _unplaceable(shape: Shape, ones: Mask) -> Mask:
    """Place a 1 in each row in turn, and merge the ways that leave the same places open."""
    rows = [
        [(1 << each, shape.spared[each] ^ 1 << each) for each in bits(ones & row)]
        for row in shape.house_masks[: shape.size]
    ]
    ways = {ones: 0}  # For the places that are left: those used on the ways there.
    for row in sorted(rows, key=len):
        before, ways = ways, {}
        for place, spared in row:
            for left, used in before.items():
                if left & place:
                    rest = left & spared
                    ways[rest] = ways.get(rest, place) | used | place
    return ones ^ ways.get(0, 0)


@shape_lru_cache(1)
def crowded_houses(position: Position) -> list[House]:
    """The houses in which a naked or a hidden subset could remove something."""
    shape = position.shape
    if not shape.classic:
        return list(range(len(shape.houses)))
    marks = cell_digits(position)
    return [house for house, pick in enumerate(_pickers(shape)) if _crowded(pick(marks))]


@shape_cache
def _pickers(shape: Shape) -> list["itemgetter[tuple[int, ...]]"]:
    return [itemgetter(*cells) for cells in shape.houses]


@lru_cache(maxsize=1024)
def _crowded(marks: tuple[int, ...]) -> bool:
    """Whether some cells have fewer digits than their number, or as many and share one outside.

    That covers hidden subsets too: beside one, the house's other cells are a naked subset.
    """
    # A choice of cells is a mask of their digits, and above those a bit for each cell left out.
    # So it has `count` bits exactly if it has as many digits as cells.
    cells = [(1 << at, digits) for at, digits in enumerate(marks, len(marks)) if digits]
    choices, count = [0], len(cells)
    for left_out, digits in cells:
        choices = [each | part for part in (left_out, digits) for each in choices]
    if choices[-1].bit_count() > count:  # A cell has no digit left, so that argument fails.
        return True
    tight = [choice for choice in choices[1:] if choice.bit_count() <= count]
    return any(
        choice.bit_count() < count or (choice & left_out and choice & digits)
        for choice in tight
        for left_out, digits in cells
    )
