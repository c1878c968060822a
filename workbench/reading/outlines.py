"""What the eye sees first on a sheet: closed frames of borders, and clusters of filled cells."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import itemgetter

from workbench.reading.ranges import Block, Spot

REACH = 3  # A grid with one solution has at most two empty rows or columns side by side.

Border = tuple[Spot, Spot]  # It joins two corners. A corner is named by the cell below and right.


def frames(borders: Iterable[Border]) -> Iterator[Block]:
    """The cells inside each connected drawing of borders whose outline is a whole rectangle."""
    joined: dict[Spot, list[Spot]] = {}
    for one, other in borders:
        joined.setdefault(one, []).append(other)
        joined.setdefault(other, []).append(one)
    while joined:
        start, waiting = joined.popitem()
        corners = {start}
        while waiting:
            corners.add(corner := waiting.pop())
            waiting += joined.pop(corner, ())
        outline = Block.around(corners)
        is_closed = all(corner in corners for edge in outline.edges() for corner in edge.spots())
        if is_closed and min(map(len, outline)) > 1:
            yield Block(outline.rows[:-1], outline.columns[:-1])


def clusters(spots: Iterable[Spot]) -> Iterator[list[Spot]]:
    """Groups of cells that no wide, empty stretch of rows or columns divides."""
    waiting = [(list(spots), 0)]
    while waiting:
        group, depth = waiting.pop()
        parts = (_parted(group, 0) or _parted(group, 1)) if depth < 8 else []
        waiting += [(part, depth + 1) for part in parts]
        if group and not parts:
            yield group


def _parted(group: list[Spot], axis: int) -> list[list[Spot]]:
    group.sort(key=itemgetter(axis))
    cuts = [at for at, (a, b) in enumerate(pairwise(group), 1) if b[axis] - a[axis] > REACH]
    return [group[start:end] for start, end in pairwise([0, *cuts, len(group)])] if cuts else []
