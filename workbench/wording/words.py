"""The phrases from which sentences are built."""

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
    names_of,
    union,
)
from workbench.grid.caches import shape_cache
from workbench.proof import Step
from workbench.proof.record import listed_bits
from workbench.wording.messages import listing

Lines = list[str]  # A telling, one sentence to an item.

NUMBERS = ("no", "one", "two", "three", "four")


class Words:
    """Phrases about one shape of grid, in one style of cell names. `gap` follows a semicolon."""

    def __init__(self, shape: Shape, style: NameStyle, gap: str = " ") -> None:
        self.shape = shape
        self._semicolon = ";" + gap
        self.names = names_of(shape, style)
        self._cell_names = [name for name in self.names.cells for _ in shape.digits]
        self._house_names = [""] * shape.size + [*map(self.names.house, range(len(shape.houses)))]

    def cell(self, candidate: Candidate) -> str:
        """The name of a candidate's cell."""
        return self._cell_names[candidate]

    def filled(self, candidate: Candidate) -> str:
        """That a candidate is true: "r1c2 is 5"."""
        return f"{self.cell(candidate)} is {self.shape.digit_of(candidate)}"

    def cells(self, cells: Iterable[Cell], last: str = "and") -> str:
        """A list of cells: "r1c2, r1c3 and r1c5"."""
        return listing([self.names.cells[cell] for cell in cells], last)

    def places(self, mask: Mask, last: str = "or") -> str:
        """The cells of some candidates of one digit."""
        names = self._cell_names
        cells = [names[each] for each in listed_bits(mask)]
        final = cells.pop()
        return f"{', '.join(cells)} {last} {final}" if cells else final

    def house(self, constraint: Constraint) -> str:
        """The house of a digit's constraint: "row 2"."""
        return self._house_names[constraint // self.shape.size]

    def digit(self, constraint: Constraint) -> int:
        return constraint % self.shape.size + 1

    def lines(self, constraints: Sequence[Constraint]) -> str:
        """Several houses of one kind: "rows 2 and 6"."""
        size = self.shape.size
        return _houses(self.names, *sorted([each // size - size for each in constraints]))

    def slot(self, constraint: Constraint) -> str:
        """What a digit's constraint asks for: "the 5 of row 2"."""
        return f"the {self.digit(constraint)} of {self.house(constraint)}"

    def ruled_out(self, steps: Iterable[Step]) -> str:
        """What steps remove: "r6c9 and r7c9 cannot be 2, and r8c9 cannot be 2 or 5"."""
        removed = union(step.remove for step in steps)
        alike: defaultdict[str, list[Cell]] = defaultdict(list)
        for cell in self.shape.cells_in(removed):
            alike[listing(self.shape.digits_at(removed, cell), "or")].append(cell)
        return self.clauses([f"{self.cells(alike[each])} cannot be {each}" for each in alike])

    def clauses(self, parts: Sequence[str]) -> str:
        """Join statements that may hold lists of their own."""
        *others, final = parts
        if len(others) > 1:
            return self._semicolon.join([*others, f"and {final}"])
        return ", and ".join(parts)


@shape_cache
def words_of(shape: Shape, style: NameStyle = "rc", gap: str = " ") -> Words:
    """The shared phrases of a shape."""
    return Words(shape, style, gap)


@lru_cache(maxsize=256)
def _houses(names: Names, first: House, *others: House) -> str:
    if not others:
        return names.house(first)
    return f"{names.noun(first)}s {listing(map(names.number, (first, *others)))}"


def one(digit: int) -> str:
    """A digit with its article: "a 5", "an 8" or "an 11"."""
    return f"an {digit}" if digit in (8, 11) else f"a {digit}"


def opening(phrase: str) -> str:
    """A phrase that starts with a word, as the start of a sentence. Not for cell names."""
    return phrase[0].upper() + phrase[1:]
