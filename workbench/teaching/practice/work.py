"""What a pupil types, and what the typed words mean."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Literal, NamedTuple, get_args

from workbench.grid import Cell, NameStyle, Shape, names_of

Analysis = Literal["group", "single", "locked", "pair"]
Offer = Literal["row", Analysis]
Word = Literal["digit", "row", "cell", "house", "group"]

OFFERS: tuple[Offer, ...] = ("row", "pair", "locked", "group", "single")  # In a frame's order.

# The analysis in which a pupil uses each of the `classic` techniques.
ANALYSES: dict[str, Offer] = {
    "naked-single": "row",
    "group-of-three": "group",
    "hidden-single": "single",
    "naked-pair": "pair",
    "pointing": "locked",
    "claiming": "locked",
}

_CELLS: tuple[str, ...] = ("row{0}column{1}", "row{0},column{1}", "row{0}col{1}", "column{1}row{0}")
_CELLS += ("r{0},c{1}", "c{1}r{0}")

# The other analyses take a line each. These are the kinds of word in the line's three entries.
WORDS: dict[Analysis, tuple[Word | None, Word, Word]] = {
    "group": ("digit", "group", "cell"),
    "single": ("digit", "house", "cell"),
    "locked": ("digit", "house", "house"),
    "pair": (None, "cell", "cell"),
}


class Line(NamedTuple):
    """The three entries of one of the other analyses. A pair has no `digit`."""

    digit: str = ""
    first: str = ""
    second: str = ""


@dataclass(frozen=True)
class Entries:
    """All that is typed in one frame. The key of a reason is its digit and its column, from 0."""

    row: str = ""
    reasons: Mapping[tuple[int, int], str] = field(default_factory=dict)
    lines: Mapping[Analysis, Line] = field(default_factory=dict)


class Seat(NamedTuple):
    """A pupil's number in the list of a class, from 1, and the length of that list."""

    number: int
    pupils: int


@dataclass(frozen=True)
class Work:
    """What a workbook sets, and all that is typed in it. `givens` has dots for blanks.

    `pencil_marks`, if any, has the digits left in each cell at the start. `technique` is that of
    the lesson. A `short` exercise ends with the first cell that is solved. `set_givens` is the
    workbook's own record of the puzzle that it was made with. A template has none.
    """

    shape: Shape
    givens: str
    frames: tuple[Entries, ...] = ()
    pupil: str = ""
    style: NameStyle = "acba"
    pencil_marks: tuple[str, ...] = ()
    offered: tuple[Offer, ...] = OFFERS
    technique: str = ""
    short: bool = False
    seat: Seat | None = None
    set_givens: str = ""

    @property
    def typed_over(self) -> bool:
        """Whether the givens were changed. Without a record, only a given out of place shows it."""
        if self.set_givens:
            return self.givens != self.set_givens
        cells = zip(self.givens, self.pencil_marks if self.short else (), strict=False)
        return "." not in self.givens or any((given != ".") == bool(left) for given, left in cells)

    @property
    def started(self) -> bool:
        return any(entries != Entries() for entries in self.frames)


class Group(NamedTuple):
    """The rows or the columns that run through the same boxes."""

    name: str
    cells: frozenset[Cell]


def plain(typed: str) -> str:
    """Spaces and capitals make no difference."""
    return typed.replace(" ", "").lower()


def misread(typed: str) -> Literal["number", "address"] | None:
    """What a `plain` entry looks like, if it names no cell: "3", or a spreadsheet's "d7"."""
    if re.fullmatch("[0-9]{1,4}", typed):
        return "number"
    return "address" if re.fullmatch("[a-z][0-9]{1,3}", typed) else None


@cache
def groups_of(shape: Shape) -> tuple[Group, ...]:
    """The groups of rows, then those of columns."""
    return tuple(
        Group(
            f"{shape.kind(lines[0])}s {start + 1}-{start + count}",
            frozenset(cell for line in lines[start : start + count] for cell in shape.houses[line]),
        )
        for lines, count in ((shape.rows, shape.box_rows), (shape.columns, shape.box_columns))
        for start in range(0, shape.size, count)
    )


@cache
def spellings_of(shape: Shape) -> dict[Word, dict[str, int]]:
    """For each kind of word, what its `plain` spellings mean.

    A cell goes by either style of name, and "column 4" may be cut to "c4".
    """
    styles = (names_of(shape, style).cells for style in get_args(NameStyle))
    cells = {name: cell for names in styles for cell, name in enumerate(names)}
    for form, cell in product(_CELLS, shape.cells):
        cells[form.format(cell // shape.size + 1, cell % shape.size + 1)] = cell
    houses = _long_and_short(choices_of(shape)["house"])
    houses |= {f"col{at}": column for at, column in enumerate(shape.columns, 1)}
    rows = {str(row + 1): row for row in shape.rows}
    return {
        "digit": {str(digit): digit for digit in shape.digits},
        "row": rows | {word: at for word, at in houses.items() if at in shape.rows},
        "cell": cells,
        "house": houses | _boxes_in_words(shape),
        "group": _long_and_short(choices_of(shape)["group"]),
    }


def choices_of(shape: Shape) -> dict[Word, list[str]]:
    """The words that are few enough for a drop-down list, in full."""
    return {
        "digit": [str(digit) for digit in shape.digits],
        "house": [names_of(shape).house(house) for house in range(len(shape.houses))],
        "group": [group.name for group in groups_of(shape)],
    }


def _boxes_in_words(shape: Shape) -> dict[str, int]:
    """Such as "top right box" and "middle-left box". Only the centre has a name of one word."""
    downs = ["top", *["middle"] * (shape.box_columns - 2), "bottom"]
    acrosses = ["left", *["middle"] * (shape.box_rows - 2), "right"]
    names: dict[str, int] = {}
    for box, (down, across) in zip(shape.boxes, product(downs, acrosses), strict=True):
        words = [down + across, f"{down}-{across}"]
        for word in ("middle", "centre", "center") if down == across else words:
            names |= {word: box, f"{word}box": box}
    return names


def _long_and_short(names: list[str]) -> dict[str, int]:
    return {
        spelling: at
        for at, name in enumerate(names)
        for spelling in (plain(name), name[0] + name.split()[1])
    }
