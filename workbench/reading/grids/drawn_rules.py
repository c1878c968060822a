"""The rules that a grid's looks show: regions by borders or by colours, and shaded houses."""

from collections.abc import Hashable, Mapping

from workbench.grid import shape_of
from workbench.grid.variants import EXTRA_HOUSES
from workbench.reading.grids.ranges import Border, CellRange, Spot, connected


def drawn_rules(
    block: CellRange, borders: Mapping[Border, float], fills: Mapping[Spot, Hashable]
) -> tuple[tuple[str, ...], str]:
    """The names of the rules, and the map of any regions."""
    size = len(block.rows)
    cells = dict(zip(CellRange.square(0, 0, size).spots(), block.spots(), strict=True))
    colours = [fills.get(spot) for spot in block.spots()]
    shaded = [{at for at, its in enumerate(colours) if its == colour} for colour in set(colours)]
    names = tuple(
        rule
        for rule, houses_in in EXTRA_HOUSES.items()
        if size > 4 and {cell for house in houses_in(size) for cell in house.cells} in shaded
    )
    widths = {  # Of the border between a cell and the one on its left, or the one above.
        (before, (r, c)): borders.get(((row, column), end), 0)
        for (r, c), (row, column) in cells.items()
        for before, end in (((r, c - 1), (row + 1, column)), ((r - 1, c), (row, column + 1)))
        if before in cells
    }
    thickest = sorted(set(widths.values()), reverse=True)[:4]
    joins = [[pair for pair in widths if widths[pair] < wall] for wall in thickest]
    if len(shaded) > 2:
        joins.append([(a, b) for a, b in widths if fills.get(cells[a]) == fills.get(cells[b])])
    usual = dict(zip(cells, shape_of(size).regions, strict=True))
    boxes = [*connected((a, b) for a, b in widths if usual[a] == usual[b])]
    for links in joins:
        regions = sorted(connected([*links, *((cell, cell) for cell in cells)]), key=min)
        odd = [region for region in regions if region not in boxes]
        if not odd:
            break
        whole = [r for r in odd if len(r) == size and min(map(len, CellRange.around(r))) > 1]
        if whole and all(len(region) == size for region in regions):
            marks = {cell: chr(65 + at) for at, region in enumerate(regions) for cell in region}
            return names, "".join(marks[cell] for cell in cells)
        if len(whole) > max(size // 3, 2) and len(regions) <= size + 3:  # A border has slipped.
            return (*names, "jigsaw"), ""
    return names, ""
