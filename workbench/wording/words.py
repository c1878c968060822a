"""The names and noun phrases that are the values of sentences."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from workbench.grid import (
    Candidate,
    Cell,
    Constraint,
    House,
    Mask,
    Names,
    NameStyle,
    Shape,
    bits,
    names_of,
    union,
)
from workbench.grid.caches import shape_cache
from workbench.proof import Step
from workbench.proof.record import listed_bits
from workbench.wording.messages import Text, listing, say

Lines = list[str]  # A telling, one sentence to an item.

MOVES = Text("{count:,} move", "{count:,} moves")
CANDIDATES = Text("{count:,} candidate", "{count:,} candidates")
PLURALS = {  # Of each kind of house that a sentence may name several of.
    "row": Text("rows"),
    "column": Text("columns"),
    "diagonal": Text("diagonals"),
    "window": Text("windows"),
    "extra house": Text("extra houses"),
}
_LOST = Text("{cells} cannot be {digits:or}", "{cells} cannot be {digits:or}")


class Words:
    """Phrases about one shape of grid, in one style of cell names. `gap` follows a semicolon."""

    def __init__(self, shape: Shape, style: NameStyle, gap: str = " ") -> None:
        self.shape = shape
        self._semicolon = ";" + gap
        self.names = names_of(shape, style)
        self._cell_names = [self.names.cells[shape.cell_of(at)] for at in bits(shape.everything)]
        self._house_names = [*map(self.names.house, range(len(shape.houses)))]

    def cell(self, candidate: Candidate) -> str:
        """The name of a candidate's cell."""
        return self._cell_names[candidate]

    def candidate(self, candidate: Candidate) -> dict[str, object]:
        """A candidate as the values `cell` and `digit`."""
        return {"cell": self._cell_names[candidate], "digit": self.shape.digit_of(candidate)}

    def constraint(self, constraint: Constraint) -> dict[str, object]:
        """A digit's constraint as the values `house` and `digit`."""
        return {"house": self.house(constraint), "digit": self.digit(constraint)}

    def filled(self, candidate: Candidate) -> str:
        """That a candidate is true: "r1c2 is 5"."""
        return say("{cell} is {digit}", **self.candidate(candidate))

    def options(self, cell: Cell, held: Mask) -> str:
        """That a cell holds one of some candidates: "r1c2 is 5 or 7"."""
        digits = self.shape.digits_at(held, cell)
        return say("{cell} is {digits:or}", cell=self.names.cells[cell], digits=digits)

    def cells(self, cells: Iterable[Cell], last: str = "and") -> str:
        """A list of cells: "r1c2, r1c3 and r1c5"."""
        return listing([self.names.cells[cell] for cell in cells], last)

    def places(self, mask: Mask, last: str = "or") -> str:
        """The cells of some candidates of one digit."""
        names = self._cell_names
        return listing([names[each] for each in listed_bits(mask)], last)

    def house(self, constraint: Constraint) -> str:
        """The house of a digit's constraint: "row 2"."""
        return self._house_names[self.shape.house_and_digit(constraint)[0]]

    def digit(self, constraint: Constraint) -> int:
        return self.shape.house_and_digit(constraint)[1]

    def lines(self, constraints: Sequence[Constraint]) -> str:
        """Several houses of one kind: "rows 2 and 6"."""
        houses = [self.shape.house_and_digit(each)[0] for each in constraints]
        return _houses(self.names, *sorted(houses))

    def slot(self, constraint: Constraint) -> str:
        """What a digit's constraint asks for: "the 5 of row 2"."""
        return say("the {digit} of {house}", **self.constraint(constraint))

    def ruled_out(self, steps: Iterable[Step]) -> str:
        """What steps remove: "r6c9 and r7c9 cannot be 2, and r8c9 cannot be 2 or 5".

        This is a list of statements, so a translation may need to put a colon before it.
        """
        removed = union(step.remove for step in steps)
        alike: defaultdict[tuple[int, ...], list[Cell]] = defaultdict(list)
        for cell in self.shape.cells_in(removed):
            alike[tuple(self.shape.digits_at(removed, cell))].append(cell)
        told = [_LOST(count=len(at), cells=self.cells(at), digits=of) for of, at in alike.items()]
        return self.clauses(told)

    def clauses(self, parts: Sequence[str]) -> str:
        """Join statements that may hold lists of their own."""
        *others, final = parts
        if len(others) > 1:
            return self._semicolon.join([*others, say("and {last}", last=final)])
        return say("{first}, and {last}", first=others[0], last=final) if others else final


@shape_cache
def words_of(shape: Shape, style: NameStyle = "rc", gap: str = " ") -> Words:
    """The shared phrases of a shape."""
    return Words(shape, style, gap)


@lru_cache(maxsize=256)
def _houses(names: Names, first: House, *others: House) -> str:
    if not others:
        return names.house(first)
    numbers = map(names.number, (first, *others))
    return say("{houses} {numbers:and}", houses=PLURALS[names.noun(first)], numbers=numbers)


def first_few(items: Sequence[object], most: int) -> list[object]:
    """The start of a long list, and then how many more it has."""
    more = [say("{count} more", count=len(items) - most)] if items[most:] else []
    return [*items[:most], *more]
