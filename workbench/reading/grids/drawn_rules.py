"""The rules that a grid's looks show: regions by borders or by colours, and shaded houses."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

from workbench.grid import shape_of
from workbench.grid.variants import EXTRA_HOUSES
from workbench.reading.grids.ranges import Border, CellRange, Spot


def drawn_rules(
    block: CellRange, borders: Mapping[Border, float], fills: Mapping[Spot, Hashable]
) -> tuple[tuple[str, ...], str]:
    """The names of the rules, and the map of any regions."""
    size, spots = len(block.rows), list(block.spots())
    colours = [fills.get(spot) for spot in spots]
    shaded = [{at for at, its in enumerate(colours) if its == colour} for colour in set(colours)]
    names = tuple(
        rule
        for rule, houses_in in EXTRA_HOUSES.items()
        if size > 4 and {cell for house in houses_in(size) for cell in house.cells} in shaded
    )
    widths = {}  # Of the border between two cells.
    for cell, (row, column) in enumerate(spots):
        if cell % size:
            widths[cell - 1, cell] = borders.get(((row, column), (row + 1, column)), 0)
        if cell >= size:
            widths[cell - size, cell] = borders.get(((row, column), (row, column + 1)), 0)

    def is_thinner(least: float, one: int, other: int) -> bool:
        return widths[one, other] < least

    joins: list[Callable[[int, int], bool]] = [
        partial(is_thinner, width) for width in sorted(set(widths.values()), reverse=True)[:4]
    ]
    if len(shaded) > 2:
        joins.append(lambda one, other: colours[one] == colours[other])
    boxes = _parts(shape_of(size).regions)
    for is_joined in joins:
        regions = _regions(size * size, [pair for pair in widths if is_joined(*pair)])
        if regions == boxes:
            break
        whole = [
            cells
            for cells in regions
            if len(cells) == size and cells not in boxes
            if len({cell // size for cell in cells}) > 1 < len({cell % size for cell in cells})
        ]
        if whole and all(len(cells) == size for cells in regions):
            marks = {cell: chr(65 + at) for at, cells in enumerate(regions) for cell in cells}
            return names, "".join(marks[cell] for cell in sorted(marks))
        if len(whole) > max(size // 3, 2) and len(regions) <= size + 3:  # A border has slipped.
            return (*names, "jigsaw"), ""
    return names, ""


def _regions(area: int, joined: list[tuple[int, int]]) -> list[list[int]]:
    marks = list(range(area))
    for one, other in joined:
        old, new = marks[one], marks[other]
        if old != new:
            marks = [new if mark == old else mark for mark in marks]
    return _parts(marks)


def _parts(marks: Sequence[int]) -> list[list[int]]:
    """The cells of each mark, in the order of their first."""
    parts: dict[int, list[int]] = {}
    for cell, mark in enumerate(marks):
        parts.setdefault(mark, []).append(cell)
    return list(parts.values())
