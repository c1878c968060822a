"""A puzzle, and what its file said about it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from workbench.errors import InputError
from workbench.grid.shape import SIZES, SYMBOLS, Shape, digit_for, shape_of, union
from workbench.grid.tables import Cell, House, Mask
from workbench.wording.causes import solving as causes

_USUAL = {size * size: shape_of(size) for size in SIZES}
_STRAY = {size: f"[^.{SYMBOLS[:size]}]" for size in SIZES}


class Clash(NamedTuple):
    """A digit that stands more than once in a house."""

    house: House
    digit: int
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Puzzle:
    """A puzzle. Each grid is text in reading order, with dots for blanks and A to G for 10 to 16.

    `entries` are a player's digits alone, without the givens. `key` is the answer that the source
    offers, right or wrong. `source` is the puzzle's place in its file, and `notes` say what the
    reader had to decide. `key_error` is why the key that the source offers cannot be read.
    `key_source` is the place of a key that stands apart from its puzzle.
    `stated_level` is from a column of levels, and `rules_column` says if there is one of rules.
    `file` is the name of the file that it was read from.
    `shape` holds the houses; if it is not given they are the usual ones.
    `pencil_marks`, if there are any, has the digits that a player has left in each cell.

    >>> Puzzle("1..4.4....4.4..1", label="Monday").size
    4
    """

    givens: str
    label: str = ""
    source: str = ""
    entries: str = ""
    key: str = ""
    notes: tuple[str, ...] = ()
    key_error: str = ""
    pencil_marks: tuple[str, ...] = field(default=(), repr=False, kw_only=True)
    key_source: str = field(default="", repr=False, compare=False, kw_only=True)
    stated_level: str = field(default="", repr=False, compare=False, kw_only=True)
    rules_column: bool = field(default=False, repr=False, compare=False, kw_only=True)
    file: str = field(default="", repr=False, compare=False, kw_only=True)
    shape: Shape = field(default=cast(Shape, None), repr=False, kw_only=True)

    def __post_init__(self) -> None:
        area = len(self.givens)
        if not self.shape:
            if area not in _USUAL:
                raise InputError(causes.PUZZLE_AREA(usual=_USUAL, area=area))
            object.__setattr__(self, "shape", _USUAL[area])
        elif area != self.shape.area:
            raise InputError(causes.SHAPE_AREA(needed=self.shape.area, area=area))
        for grid in (self.givens, self.entries or None, self.key or None):
            if grid is None:
                continue
            if len(grid) != area:
                raise InputError(causes.GRID_AREA(area=area, cells=len(grid)))
            if stray := re.search(_STRAY[self.shape.size], grid):
                row, column = divmod(stray.start(), self.size)
                raise InputError(
                    causes.STRAY_MARK(
                        cell=f"r{row + 1}c{column + 1}", mark=stray[0], last=self.shape.symbols[-1]
                    )
                )
        if (marks := self.pencil_marks) and (
            len(marks) != area or set("".join(marks)) - set(self.shape.symbols)
        ):
            raise InputError(causes.BAD_PENCIL_MARKS(area=area))

    @property
    def size(self) -> int:
        """The number of rows."""
        return self.shape.size

    @property
    def filled(self) -> str:
        """The grid as the player has it: the givens and the entries together."""
        pairs = zip(self.givens, self.entries or self.givens, strict=True)
        return "".join(entry if given == "." else given for given, entry in pairs)

    @property
    def erased(self) -> Mask:
        """The candidates that the pencil marks leave out. A cell with no marks says nothing."""
        shape, filled = self.shape, self.filled
        return union(
            1 << shape.candidate(cell, digit)
            for cell, marks in enumerate(self.pencil_marks)
            for digit, symbol in enumerate(shape.symbols, 1)
            if marks and filled[cell] == "." and symbol not in marks
        )

    def clashes(self) -> list[Clash]:
        """Every digit that the givens repeat in a house."""
        found = []
        for house, cells in enumerate(self.shape.houses):
            marks = [self.givens[cell] for cell in cells]
            for mark in sorted({mark for mark in marks if marks.count(mark) > 1} - {"."}):
                holders = tuple(cell for cell in cells if self.givens[cell] == mark)
                found.append(Clash(house, digit_for(mark), holders))
        return found

    def clashing_cells(self) -> set[Cell]:
        return {cell for clash in self.clashes() for cell in clash.cells}


def vetted_puzzle(givens: str, source: str, shape: Shape, file: str) -> Puzzle:
    """A `Puzzle` whose text is known to be right, made in a quarter of the time. For long lists."""
    puzzle = object.__new__(Puzzle)  # The fields that are not set keep their defaults.
    vars(puzzle).update(givens=givens, source=source, shape=shape, file=file)
    return puzzle


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A place in a file that should hold a puzzle but cannot be read as one.

    It may also be an `answer` for which there is no puzzle.

    >>> str(Unreadable("week.txt:2", "line 2 has 15 cells, 16 needed"))
    'week.txt:2: line 2 has 15 cells, 16 needed'
    """

    source: str
    cause: str
    label: str = ""
    file: str = field(default="", repr=False, compare=False, kw_only=True)
    answer: str = field(default="", repr=False, kw_only=True)

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"
