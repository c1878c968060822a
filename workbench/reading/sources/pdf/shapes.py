"""What a page shows. Lengths are points, to the right and down."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

Point = tuple[float, float]
Colour = tuple[int, ...]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: list[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def span(self) -> float:
        return max(self.right - self.left, self.bottom - self.top)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left < point[0] < self.right and self.top < point[1] < self.bottom

    def is_over(self, other: "Box") -> bool:
        """Whether one stands above or below some of the other."""
        return self.left < other.right and other.left < self.right


class Word(NamedTuple):
    text: str
    box: Box
    size: float
    ink: Colour = (0, 0, 0)
    centres: tuple[Point, ...] = ()  # Of the ink of each character.


class Stroke(NamedTuple):
    """A level or upright line: where it lies, where it starts and ends, and how thick it is."""

    at: float
    start: float
    end: float
    width: float


@dataclass
class Page:
    number: int
    creator: str  # The program that made the file.
    paper: Box
    words: list[Word] = field(default_factory=list)
    level: list[Stroke] = field(default_factory=list)
    upright: list[Stroke] = field(default_factory=list)
    fills: list[tuple[Box, Colour]] = field(default_factory=list)
    drawings: list[Box] = field(default_factory=list)  # Curves.
    slants: list[Box] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)


def outside(boxes: Sequence[Box], words: Iterable[Word]) -> list[Word]:
    return [word for word in words if not any(box.holds(word.box.centre) for box in boxes)]


def lines_of(words: Iterable[Word], gap: float = 0.8) -> list[Word]:
    """Each of the `phrases`, as one word."""
    return [
        Word(
            " ".join(w.text for w in each),
            each[0].box._replace(right=each[-1].box.right),
            each[0].size,
        )
        for each in phrases(words, gap)
    ]


def phrases(words: Iterable[Word], gap: float = 0.8) -> Iterator[list[Word]]:
    """Words on a line that no more than `gap` times their size parts, in reading order."""
    lines: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.box.centre[1]):
        if not lines or word.box.centre[1] - lines[-1][0].box.centre[1] > word.size / 3:
            lines.append([])
        lines[-1].append(word)
    for line in lines:
        phrase: list[Word] = []
        for word in sorted(line, key=lambda word: word.box.left):
            if phrase and word.box.left - phrase[-1].box.right > gap * word.size:
                yield phrase
                phrase = []
            phrase.append(word)
        yield phrase
