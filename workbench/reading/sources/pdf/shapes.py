"""What a page shows. Lengths are points, to the right and down."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Colour = tuple[int, ...]
SPACE = 1 / 6  # A gap that is wider than this share of the type's size parts two words.


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def sides(self) -> Point:
        return self.right - self.left, self.bottom - self.top

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left < point[0] < self.right and self.top < point[1] < self.bottom

    def is_over(self, other: "Box") -> bool:
        """Whether one stands above or below some of the other."""
        return self.left < other.right and other.left < self.right


@dataclass(frozen=True, eq=False)
class Text:
    """A character, a word or a line. A character's `centre` is that of its ink."""

    text: str
    box: Box
    centre: Point
    size: float
    ink: Colour


@dataclass
class Page:
    number: int
    creator: str  # The program that made the file.
    paper: Box
    characters: list[Text] = field(default_factory=list)
    strokes: list[tuple[float, Box]] = field(default_factory=list)  # Level or upright, by width.
    fills: list[tuple[Box, Colour]] = field(default_factory=list)
    curves: list[Box] = field(default_factory=list)
    slants: list[Box] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)


def outside(boxes: Sequence[Box], texts: Iterable[Text]) -> list[Text]:
    return [text for text in texts if not any(box.holds(text.centre) for box in boxes)]


def lines_of(characters: Iterable[Text], gap: float = 0.8) -> list[Text]:
    return [joined(phrase) for phrase in phrases(characters, gap)]


def joined(phrase: Sequence[Text]) -> Text:
    first = phrase[0]
    rest = (" " * _is_apart(one, other, SPACE) + other.text for one, other in pairwise(phrase))
    text = " ".join("".join([first.text, *rest]).split())
    box = first.box._replace(right=phrase[-1].box.right)
    return Text(text, box, box.centre, first.size, first.ink)


def phrases(characters: Iterable[Text], gap: float = 0.8) -> Iterator[list[Text]]:
    """Characters on a line that no more than `gap` times their size parts, in reading order."""
    rows: list[list[Text]] = []
    for each in sorted(characters, key=lambda each: each.box.centre[1]):
        if not rows or each.box.centre[1] - rows[-1][0].box.centre[1] > each.size / 3:
            rows.append([])
        rows[-1].append(each)
    for row in rows:
        row.sort(key=lambda each: each.centre)
        cuts = [at for at, pair in enumerate(pairwise(row), 1) if _is_apart(*pair, gap)]
        yield from (row[start:end] for start, end in pairwise([0, *cuts, len(row)]))


def _is_apart(one: Text, other: Text, gap: float) -> bool:
    return other.box.left - one.box.right > gap * other.size
