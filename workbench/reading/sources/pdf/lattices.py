"""Lay a page out in rows and columns: by its ruled lines, or by its digits' own even spacing."""

from bisect import bisect, bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from statistics import median_low
from typing import NamedTuple

from workbench.grid import SIZES, shape_of
from workbench.reading.grids.ranges import Border, CellRange, Spot
from workbench.reading.sources.pdf.shapes import SPACE, Box, Page, Text, lines_of

_NEAR = 2.6  # Points. Lines that are closer are one.
_MOST_LINES = 200  # Each way. More make a chart or a pattern.
_MOST_STROKES = 20_000  # On a page. With more, only their spacing holds its digits in place.


class Lattice(NamedTuple):
    """The edges of some columns and rows, and the widths of the borders that are drawn on them."""

    xs: list[float]
    ys: list[float]
    borders: dict[Border, float]

    @property
    def cells(self) -> CellRange:
        return CellRange(range(1, len(self.ys)), range(1, len(self.xs)))

    def box(self, block: CellRange) -> Box:
        (rows, columns), (xs, ys, _) = block, self
        return Box(xs[columns[0] - 1], ys[rows[0] - 1], xs[columns[-1]], ys[rows[-1]])

    def covered(self, box: Box) -> Iterator[Spot]:
        """The cells whose centres lie in a box."""
        return product(_covered(self.ys, *box[1::2]), _covered(self.xs, *box[::2]))

    def sorted_in(self, characters: Iterable[Text]) -> dict[Spot, list[Text]]:
        """A character belongs to the cell that holds its centre."""
        box, cells = self.box(self.cells), dict[Spot, list[Text]]()
        for each in characters:
            if box.holds(each.centre):
                x, y = each.centre
                cells.setdefault((bisect(self.ys, y), bisect(self.xs, x)), []).append(each)
        return cells


def ruled(page: Page) -> Iterator[Lattice]:
    """A lattice for each drawing of lines that touch."""
    strokes = sorted({each for each in page.strokes if max(each[1].sides) > 2 * _NEAR})
    for drawing in _touching([box for _, box in strokes] if len(strokes) <= _MOST_STROKES else []):
        lines = [strokes[at] for at in sorted(drawing)]  # The widest comes last, and so counts.
        level = [(width, box) for width, box in lines if box.sides[0] > box.sides[1]]
        upright = [(width, box) for width, box in lines if box.sides[0] <= box.sides[1]]
        xs = _distinct((box.centre[0] for _, box in upright), _NEAR)
        ys = _distinct((box.centre[1] for _, box in level if _covered(xs, *box[::2])), _NEAR)
        if min(len(xs), len(ys)) > 1 and max(len(xs), len(ys)) <= _MOST_LINES:
            xs, ys = _subdivided(xs, ys, page.characters)
            borders = {((r, c), (r, c + 1)): width for r, c, width in _sides(level, 1, ys, xs)}
            borders |= {((r, c), (r + 1, c)): width for c, r, width in _sides(upright, 0, xs, ys)}
            yield Lattice(xs, ys, borders)


def spaced(characters: Sequence[Text]) -> Iterator[Lattice]:
    """Rows and columns for words that stand at even distances, with no lines."""
    words = lines_of(characters, SPACE)
    near = 0.45 * median_low(word.size for word in words) if words else 0
    for ys in _even_edges([word.centre[1] for word in words], near):
        xs = [word.centre[0] for word in words if ys[0] < word.centre[1] < ys[-1]]
        yield from (Lattice(edges, ys, {}) for edges in _even_edges(xs, near))


def _touching(boxes: Sequence[Box]) -> Iterator[list[int]]:
    """The indexes of each group of boxes that touch, or nearly."""
    import numpy as np

    left, top, right, bottom = np.reshape([box.grown(0.75 * _NEAR) for box in boxes], (-1, 4)).T
    is_free = np.ones(len(boxes), bool)
    while is_free.any():
        group = [int(is_free.argmax())]
        for at in group:
            is_free[at] = False
            is_over = (left < right[at]) & (right > left[at])
            near = np.flatnonzero(is_free & is_over & (top < bottom[at]) & (bottom > top[at]))
            is_free[near] = False
            group += near.tolist()
        yield group


def _distinct(values: Iterable[float], near: float) -> list[float]:
    """The least of each group of values that lie near each other."""
    kept: list[float] = []
    for value in sorted(values):
        kept += [value] if not kept or value - kept[-1] > near else []
    return kept


def _sides(
    lines: Iterable[tuple[float, Box]], axis: int, places: list[float], edges: list[float]
) -> Iterator[tuple[int, int, float]]:
    """Each side of a cell that a line covers: the line's number, the cell's, and the width."""
    for width, box in lines:
        for at in _covered(edges, *box[1 - axis :: 2]):
            yield bisect_left(places, box.centre[axis] - _NEAR) + 1, at, width


def _covered(edges: Sequence[float], start: float, end: float) -> range:
    middles = [(one + other) / 2 for one, other in pairwise(edges)]
    return range(bisect(middles, start) + 1, bisect(middles, end) + 1)


def _even_edges(centres: Sequence[float], near: float) -> Iterator[list[float]]:
    """The edges between centres, for each stretch whose gaps are a few times the usual one."""
    if len(lines := _distinct(centres, near)) < 3:
        return
    gaps = sorted(after - before for before, after in pairwise(lines))
    pitch, stretches = gaps[len(gaps) // 3], [lines[:1]]
    for before, after in pairwise(lines):
        steps = round((after - before) / pitch)
        if 0 < steps <= 3 and abs((after - before) / pitch - steps) < 0.25:
            stretches[-1] += _divided(before, after, steps)[1:]
        else:
            stretches.append([after])
    for each in stretches:
        if 3 <= len(each) <= _MOST_LINES:
            yield [*(centre - pitch / 2 for centre in each), each[-1] + pitch / 2]


def _divided(start: float, end: float, parts: int) -> list[float]:
    return [start + (end - start) * at / parts for at in range(parts + 1)]


def _subdivided(xs: list[float], ys: list[float], characters: Sequence[Text]) -> list[list[float]]:
    """The edges of the cells, if only a frame or its boxes are drawn and the digits show them."""
    frame, boxes = Box(xs[0], ys[0], xs[-1], ys[-1]), (len(xs) - 1, len(ys) - 1)
    for size in SIZES:
        if boxes in ((1, 1), (shape_of(size).box_rows, shape_of(size).box_columns)):
            inside = [each for each in characters if frame.holds(each.centre)]
            centres = [
                each.box.centre for each in (lines_of(inside, SPACE) if size > 9 else inside)
            ]
            finer = [_divided(edges[0], edges[-1], size) for edges in (xs, ys)]
            if inside and all(map(_fits, finer, zip(*centres, strict=True))):
                return finer
    return [xs, ys]


def _fits(edges: Sequence[float], centres: Sequence[float]) -> bool:
    """Whether every centre has the same place in its cell, and they fill half of the lines."""
    places = [divmod((centre - edges[0]) / (edges[1] - edges[0]), 1) for centre in centres]
    lines, shares = zip(*places, strict=True)
    return max(shares) - min(shares) < 0.2 and len(set(lines)) * 2 > len(edges)
