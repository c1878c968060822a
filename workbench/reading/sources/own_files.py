"""The puzzle of one of the workbench's own logs or workbooks."""

from collections.abc import Iterable
from math import isqrt

from workbench.grid import names_of, shape_of
from workbench.grid.variants import EXTRA_HOUSES
from workbench.reading.cells.marks import Grid
from workbench.reading.records import Field, Place, Record


def own_record(place: Place, grid: Grid, extra: Iterable[Iterable[str]], regions: str) -> Record:
    """`extra` has the names of each extra house's cells. Our files all use the first alphabet."""
    houses, rules = set(map(frozenset, extra)), []
    size = isqrt(len(grid.givens))
    for rule, houses_in in EXTRA_HOUSES.items() if size else ():
        cells = names_of(shape_of(size)).cells
        its = {frozenset(cells[cell] for cell in house.cells) for house in houses_in(size)}
        if its and its <= houses:
            rules.append(rule)
            houses -= its
    rules += ["extra regions"] if houses else []
    grid = grid._replace(alphabets=grid.alphabets[:1], rules=tuple(rules), regions=regions)
    return Record(place, "block", [Field("puzzle", grid=grid)])
