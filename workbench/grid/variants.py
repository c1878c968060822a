"""The rules that change a grid's houses. A new kind of extra house is a row in `EXTRA_HOUSES`."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from workbench.errors import InputError
from workbench.grid.shape import SIZES, SYMBOLS, Shape, shape_of
from workbench.grid.tables import Cell
from workbench.wording.causes import solving as causes


class ExtraHouse(NamedTuple):
    """A house beside the rows, columns and boxes: "the rising diagonal" is a "diagonal".

    Its `sign` marks its cells in a grid of text.
    """

    name: str
    noun: str
    cells: tuple[Cell, ...]
    sign: str = "+"


def _diagonals(size: int) -> list[ExtraHouse]:
    falling = tuple(row * size + row for row in range(size))
    rising = tuple(row * size + size - 1 - row for row in range(size))
    return [
        ExtraHouse("the falling diagonal", "diagonal", falling, "\\"),
        ExtraHouse("the rising diagonal", "diagonal", rising, "/"),
    ]


def _windows(size: int) -> list[ExtraHouse]:
    corners = (10, 14, 46, 50) if size == 9 else ()
    offsets = [row * size + column for row in range(3) for column in range(3)]
    return [
        ExtraHouse(f"window {number}", "window", tuple(corner + each for each in offsets), "~")
        for number, corner in enumerate(corners, 1)
    ]


# Each rule's houses in a grid of some size; none where the rule does not fit.
EXTRA_HOUSES: dict[str, Callable[[int], list[ExtraHouse]]] = {
    "diagonal": _diagonals,
    "windoku": _windows,
}
RULES = (*EXTRA_HOUSES, "jigsaw")


def variant_shape(size: int, rules: Iterable[str] = (), regions: str = "") -> Shape:
    """The shape with these rules. `regions` is a jigsaw's map, with a mark for each cell.

    >>> rules_of(variant_shape(4, ["diagonal"], "1112122233343444"))
    ('diagonal', 'jigsaw')
    """
    rules = set(rules)
    if size not in SIZES:
        raise InputError(causes.UNKNOWN_SIZE(sizes=SIZES, size=size))
    if unknown := sorted(rules - set(RULES)):
        raise InputError(causes.UNKNOWN_RULE(rule=unknown[0], rules=RULES))
    if "jigsaw" in rules and not regions:
        raise InputError(causes.NEEDS_MAP())
    extra = []
    for rule, houses_in in EXTRA_HOUSES.items():
        if rule in rules:
            if not (houses := houses_in(size)):
                raise InputError(causes.NO_SUCH_VARIANT(size=size, rule=rule))
            extra += [house.cells for house in houses]
    return shape_of(size, _numbered(size, regions) if regions else (), extra)


def rules_of(shape: Shape) -> tuple[str, ...]:
    """The rules whose houses a shape has."""
    found = [
        rule
        for rule, houses_in in EXTRA_HOUSES.items()
        if (houses := houses_in(shape.size)) and all(each.cells in shape.extra for each in houses)
    ]
    return (*found, "jigsaw") if shape.jigsaw else tuple(found)


def extra_houses(shape: Shape) -> list[ExtraHouse]:
    """A shape's extra houses, with their names. One that no rule has goes by its number."""
    kinds = EXTRA_HOUSES.values() if shape.extra else ()
    known = {house.cells: house for houses_in in kinds for house in houses_in(shape.size)}
    return [
        known.get(cells) or ExtraHouse(f"extra house {number}", "extra house", cells)
        for number, cells in enumerate(shape.extra, 1)
    ]


def region_map(shape: Shape) -> str:
    """Each cell's box or region as text, counted from 1."""
    return "".join(SYMBOLS[region] for region in shape.regions)


def _numbered(size: int, regions: str) -> list[int]:
    if len(regions) != size * size:
        raise InputError(causes.MAP_AREA(cells=len(regions), needed=size * size))
    sizes = Counter(sorted(regions))
    if wrong := [
        causes.REGION_SIZE(region=mark, count=n) for mark, n in sizes.items() if n != size
    ]:
        raise InputError(causes.UNEVEN_REGIONS(regions=wrong, size=size))
    return list(map(list(sizes).index, regions))
