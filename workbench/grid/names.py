"""What cells, houses, candidates and constraints are called."""

from functools import cached_property, lru_cache
from typing import Literal, get_args

from workbench.errors import InputError
from workbench.grid.shape import Shape
from workbench.grid.tables import House
from workbench.grid.variants import extra_houses
from workbench.wording.causes import solving as causes

NameStyle = Literal["acba", "rc"]


class Names:
    """Tables of names, indexed by number. Only `cells` depends on the style.

    `rc` calls the cell in row 6 and column 9 `r6c9`; `acba` calls it `6_96`, for box, column and
    row, or above 9x9 `6_9_6`. Evidence always uses the first.
    """

    def __init__(self, shape: Shape, style: NameStyle) -> None:
        if style not in get_args(NameStyle):
            raise InputError(causes.UNKNOWN_NAMES(style=style))
        self.shape = shape
        self.style = style
        places = [(cell // shape.size + 1, cell % shape.size + 1) for cell in shape.cells]
        self.cells = tuple(row.name for row in shape.constraints[: shape.area])
        if style == "acba":
            boxed = zip(shape.regions, places, strict=True)
            gap = "_" if shape.size > 9 else ""
            self.cells = tuple(f"{box + 1}_{column}{gap}{row}" for box, (row, column) in boxed)
        self._extra = dict(enumerate(extra_houses(shape), shape.boxes.stop))

    def house(self, house: House) -> str:
        """A house in words, such as "column 7" or "the rising diagonal"."""
        if house in self._extra:
            return self._extra[house].name
        return f"{self.noun(house)} {self.number(house)}"

    def noun(self, house: House) -> str:
        """What a house is, in a word: "row", "box", "region", "diagonal" and so on."""
        if house in self._extra:
            return self._extra[house].noun
        is_region = self.shape.jigsaw and house in self.shape.boxes
        return "region" if is_region else self.shape.kind(house)

    def number(self, house: House) -> int:
        """A house's place among those of its kind, from 1."""
        return self.shape.number(house)

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """`r2c7=5` and so on."""
        return tuple(row.name for row in self.shape.candidates)

    @cached_property
    def constraints(self) -> tuple[str, ...]:
        """`r2c7`, `r2#5`, `c7#5`, `b3#5` and so on."""
        return tuple(row.name for row in self.shape.constraints)


@lru_cache(maxsize=16)
def names_of(shape: Shape, style: NameStyle = "rc") -> Names:
    """The shared name tables of a shape."""
    return Names(shape, style)
