"""What a pupil types, and what the typed words mean."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple, get_args

from workbench.grid import Cell, NameStyle, Shape, names_of

Analysis = Literal["group", "single", "locked", "pair"]
Word = Literal["digit", "cell", "house", "group"]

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


@dataclass(frozen=True)
class Work:
    """All that is typed in a workbook. `givens` has dots for blanks."""

    shape: Shape
    givens: str
    frames: tuple[Entries, ...] = ()
    pupil: str = ""
    style: NameStyle = "acba"


class Group(NamedTuple):
    """The rows or the columns that run through the same boxes."""

    name: str
    cells: frozenset[Cell]


def plain(typed: str) -> str:
    """Spaces and capitals make no difference."""
    return typed.replace(" ", "").lower()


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
    return {
        "digit": {str(digit): digit for digit in shape.digits},
        "cell": {
            name: cell
            for style in get_args(NameStyle)
            for cell, name in enumerate(names_of(shape, style).cells)
        },
        "house": _long_and_short(choices_of(shape)["house"]),
        "group": _long_and_short(choices_of(shape)["group"]),
    }


def choices_of(shape: Shape) -> dict[Word, list[str]]:
    """The words that are few enough for a drop-down list, in full."""
    return {
        "digit": [str(digit) for digit in shape.digits],
        "house": [names_of(shape).house(house) for house in range(len(shape.houses))],
        "group": [group.name for group in groups_of(shape)],
    }


def _long_and_short(names: list[str]) -> dict[str, int]:
    return {
        spelling: at
        for at, name in enumerate(names)
        for spelling in (plain(name), name[0] + name.split()[1])
    }
