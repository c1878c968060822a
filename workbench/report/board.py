"""A grid with all that is drawn on it. Each medium draws one in its own `board.py`."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from workbench.grid import Candidate, Cell, Constraint, House, Mask, Puzzle, Shape, union

State = Literal["open", "given", "placed", "solved"]
Sight = tuple[Candidate, Cell]  # A filled cell's digit, and a cell from which it is ruled out.


class Arrow(NamedTuple):
    """A link of a chain. Strong: if `tail` is false, `head` is true. Weak: the reverse."""

    tail: Mask
    head: Mask
    strong: bool


class Board(NamedTuple):
    """Digits and pencil marks, the roles that some of them play, links, and regions to look at."""

    shape: Shape
    givens: Mask = 0
    filled: Mask = 0  # The other digits.
    marks: Mask = 0  # Pencil marks. Those of filled cells are not drawn.

    # The roles of candidates.
    placed: Mask = 0  # Just filled in or, while it is still a pencil mark, about to be.
    removed: Mask = 0
    blocked: Mask = 0  # Removed earlier, and pointed out because the move relies on that.
    pattern: Mask = 0  # Fins included.
    fins: Mask = 0
    witnesses: Mask = 0  # Digits that rule something out.
    two_left: Mask = 0  # Of the cells that have only two.
    matching: Mask = 0  # The pair among those.
    assumed: Mask = 0
    follows: Mask = 0  # What an assumption would fill in,
    exhausted: Mask = 0  # and the candidates of a constraint, all of which it would remove.

    # The roles of cells.
    marked: Collection[Cell] = ()  # In question, such as those in which two solutions differ.
    wrong: Collection[Cell] = ()  # Or in a clash.
    dead_end: Collection[Cell] = ()  # Of a contradiction.
    captions: Mapping[Cell, str] = MappingProxyType({})

    # Links.
    sights: tuple[Sight, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    clashes: tuple[tuple[Candidate, Candidate], ...] = ()  # A removal, and what rules it out.

    # Regions.
    houses: tuple[House, ...] = ()  # Where to look,
    cells: Collection[Cell] = ()  # or else these.
    covers: tuple[House, ...] = ()  # Other houses whose digit a pattern uses up.
    sets: tuple[tuple[Constraint, ...], ...] = ()  # The almost locked sets of a chain.

    @property
    def studied(self) -> set[Cell]:
        """All the cells to look at."""
        return {*self.cells, *(cell for house in self.houses for cell in self.shape.houses[house])}

    @property
    def pencilled(self) -> Mask:
        """The pencil marks of the open cells."""
        return self.marks & ~self.shape.held(self.shape.cells_in(self.givens | self.filled))

    @property
    def framed(self) -> list[Cell]:
        """The cells in question, for a medium that has only one way to point at them."""
        return [*self.shape.cells_in(self.placed), *self.dead_end, *self.marked, *self.wrong]

    def at(self, cell: Cell) -> tuple[State, list[int]]:
        """A filled cell's digit, or an open cell's pencil marks."""
        shape, own = self.shape, self.shape.masks[cell]
        if self.givens & own:
            return "given", shape.digits_at(self.givens, cell)
        if digit := self.filled & own:
            return "placed" if digit & self.placed else "solved", shape.digits_at(digit, cell)
        return "open", shape.digits_at(self.marks, cell)

    def holding(self, solved: Mask, marks: Mask = 0) -> "Board":
        """The board with these digits and pencil marks."""
        return self._replace(filled=solved & ~self.givens, marks=marks)

    def seeing(self, sights: tuple[Sight, ...]) -> "Board":
        """The board with these sights, and their witnesses."""
        return self._replace(sights=sights, witnesses=union(1 << digit for digit, _ in sights))


def board_of(puzzle: Puzzle, grid: str = "", marked: Collection[Cell] = ()) -> Board:
    """The puzzle, or else a `grid` as it was written, even where that contradicts a given."""
    shape, digits = puzzle.shape, puzzle.shape.mask_of(grid or puzzle.givens)
    return Board(shape, shape.mask_of(puzzle.givens) & digits, marked=marked).holding(digits)
