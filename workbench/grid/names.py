"""What cells, houses, candidates and constraints are called."""

from functools import cache, cached_property
from typing import Literal, get_args

from workbench.errors import InputError
from workbench.grid.shape import House, Shape

NameStyle = Literal["acba", "rc"]


class Names:
    """Tables of names, indexed by number. Only `cells` depends on the style.

    `rc` calls the cell in row 6 and column 9 `r6c9`; `acba` calls it `6_96`, for box, column and
    row. Evidence always uses the first.
    """

    def __init__(self, shape: Shape, style: NameStyle) -> None:
        if style not in get_args(NameStyle):
            raise InputError(f"names must be 'acba' or 'rc', not {style!r}")
        self.shape = shape
        self.style = style
        numbers = [[house % shape.size + 1 for house in houses] for houses in shape.houses_of]
        self._plain = tuple(f"r{row}c{column}" for row, column, _ in numbers)
        self.cells = (
            self._plain
            if style == "rc"
            else tuple(f"{box}_{column}{row}" for row, column, box in numbers)
        )

    def house(self, house: House) -> str:
        """A house in words, such as "column 7"."""
        return f"{self.shape.kind(house)} {house % self.shape.size + 1}"

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """`r2c7=5` and so on."""
        return tuple(f"{cell}={digit}" for cell in self._plain for digit in self.shape.digits)

    @cached_property
    def constraints(self) -> tuple[str, ...]:
        """`r2c7`, `r2#5`, `c7#5`, `b3#5` and so on."""
        numbers = self.shape.digits
        return self._plain + tuple(
            f"{kind}{number}#{digit}" for kind in "rcb" for number in numbers for digit in numbers
        )


@cache
def names_of(shape: Shape, style: NameStyle = "rc") -> Names:
    """The shared name tables of a shape."""
    return Names(shape, style)
