"""Lay a page's words out in rows and columns: by its ruled lines, or by their own even spacing."""

from bisect import bisect, bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, product
from statistics import median_low
from typing import NamedTuple

from workbench.grid import SIZES, shape_of
from workbench.reading.grids.ranges import Border, CellRange, Spot
from workbench.reading.sources.pdf.shapes import Box, Page, Point, Stroke, Word

_NEAR = 2.6  # Points. Lines that are closer are one, and a gap that is shorter is none.
_MOST_LINES = 200  # Each way. More make a chart or a pattern.


class Lattice(NamedTuple):
    """The edges of some columns and rows, and the widths of the borders that are drawn on them."""

    xs: list[float]
    ys: list[float]
    borders: dict[Border, float]

    @property
    def cells(self) -> CellRange:
        return CellRange(range(1, len(self.ys)), range(1, len(self.xs)))

    def box(self, block: CellRange) -> Box:
        rows, columns = block
        xs, ys = self.xs, self.ys
        return Box(xs[columns[0] - 1], ys[rows[0] - 1], xs[columns[-1]], ys[rows[-1]])

    def covered(self, box: Box) -> Iterator[Spot]:
        """The cells whose centres lie in a box."""
        return product(
            _covered(self.ys, box.top, box.bottom), _covered(self.xs, box.left, box.right)
        )

    def sorted_in(self, words: Iterable[Word]) -> dict[Spot, list[Word]]:
        """The words in each cell. A digit belongs to the cell that holds its centre."""
        box, cells = self.box(self.cells), dict[Spot, list[Word]]()
        for word in words:
            if not box.is_over(word.box):
                continue
            is_prose = any(map(str.islower, word.text))
            centres = [word.box.centre] * len(word.text) if is_prose else word.centres
            for spot, run in groupby(
                zip(word.text, centres, strict=True), lambda it: self._spot(it[1])
            ):
                text, own = zip(*run, strict=True)
                if box.holds(own[0]):
                    cells.setdefault(spot, []).append(
                        word._replace(text="".join(text), centres=own)
                    )
        return cells

    def _spot(self, point: Point) -> Spot:
        return bisect(self.ys, point[1]), bisect(self.xs, point[0])


def ruled(page: Page) -> Iterator[Lattice]:
    """Each drawing of lines that cross."""
    level, upright = _runs(page.level), _runs(page.upright)
    if len(level) * len(upright) > 25 * _MOST_LINES**2:
        return
    drawings: list[tuple[set[int], set[int]]] = []
    for at, (line, _) in enumerate(level):
        rows, columns = {at}, {n for n, (other, _) in enumerate(upright) if _cross(line, other)}
        for joined in [each for each in drawings if each[1] & columns]:
            drawings.remove(joined)
            rows, columns = rows | joined[0], columns | joined[1]
        drawings += [(rows, columns)] if len(columns) > 1 else []
    for rows, columns in drawings:
        across, down = [level[at] for at in rows], [upright[at] for at in columns]
        xs, ys = (sorted({run.at for run, _ in runs}) for runs in (down, across))
        if min(len(xs), len(ys)) > 1 and max(len(xs), len(ys)) <= _MOST_LINES:
            xs, ys = _subdivided(Lattice(xs, ys, {}), page.words)
            borders = {((r, c), (r, c + 1)): width for r, c, width in _edges(across, ys, xs)}
            borders |= {((r, c), (r + 1, c)): width for c, r, width in _edges(down, xs, ys)}
            yield Lattice(xs, ys, borders)


def spaced(words: Sequence[Word]) -> Iterator[Lattice]:
    """Rows and columns for words that stand at even distances, with no lines."""
    near = 0.45 * median_low(word.size for word in words) if words else 0
    for ys in _even_edges([word.box.centre[1] for word in words], near):
        xs = [x for x, y in (word.box.centre for word in words) if ys[0] < y < ys[-1]]
        yield from (Lattice(edges, ys, {}) for edges in _even_edges(xs, near))


def _even_edges(centres: Sequence[float], near: float) -> Iterator[list[float]]:
    """The edges between centres, for each stretch whose gaps are a few times the usual one."""
    lines = sorted(set(_snapped(centres, near).values()))
    if len(lines) < 3:
        return
    gaps = sorted(after - before for before, after in pairwise(lines))
    pitch, stretches = gaps[len(gaps) // 3], [lines[:1]]
    for before, after in pairwise(lines):
        steps = round((after - before) / pitch)
        if 0 < steps <= 3 and abs((after - before) / pitch - steps) < 0.25:
            stretches[-1] += [before + (after - before) * (at + 1) / steps for at in range(steps)]
        else:
            stretches.append([after])
    for each in stretches:
        if 3 <= len(each) <= _MOST_LINES:
            yield [*(centre - pitch / 2 for centre in each), each[-1] + pitch / 2]


def _snapped(values: Iterable[float], near: float) -> dict[float, float]:
    """For each value, the first of those that lie near it."""
    snapped, first = {}, float("-inf")
    for value in sorted(values):
        snapped[value] = first = first if value - first <= near else value
    return snapped


def _runs(lines: Sequence[Stroke]) -> list[tuple[Stroke, list[Stroke]]]:
    """Lines that continue each other as one, with its pieces."""
    snapped = _snapped((line.at for line in lines), _NEAR)
    runs: list[tuple[Stroke, list[Stroke]]] = []
    for line in sorted(line._replace(at=snapped[line.at]) for line in lines):
        if runs and (last := runs[-1][0]).at == line.at and line.start <= last.end + _NEAR:
            runs[-1][1].append(line)
            runs[-1] = last._replace(end=max(last.end, line.end)), runs[-1][1]
        else:
            runs.append((line, [line]))
    return [run for run in runs if run[0].end - run[0].start > 2 * _NEAR]


def _cross(one: Stroke, other: Stroke) -> bool:
    reach = 1.5 * _NEAR
    return (
        one.start - reach <= other.at <= one.end + reach
        and other.start - reach <= one.at <= other.end + reach
    )


def _edges(
    runs: Iterable[tuple[Stroke, list[Stroke]]], places: Sequence[float], edges: Sequence[float]
) -> Iterator[tuple[int, int, float]]:
    """Each side of a cell that a line covers: the line's number, the cell's, and the width."""
    for line in sorted((line for _, pieces in runs for line in pieces), key=lambda it: it.width):
        for at in _covered(edges, line.start, line.end):
            yield bisect_left(places, line.at - _NEAR) + 1, at, line.width


def _covered(edges: Sequence[float], start: float, end: float) -> range:
    middles = [(one + other) / 2 for one, other in pairwise(edges)]
    return range(bisect(middles, start) + 1, bisect(middles, end) + 1)


def _subdivided(lattice: Lattice, words: Sequence[Word]) -> tuple[list[float], list[float]]:
    """The edges of the cells, if only a frame or its boxes are drawn and the digits show them."""
    xs, ys, _ = lattice
    boxes = len(xs) - 1, len(ys) - 1
    cells = lattice.sorted_in(words) if max(boxes) <= 4 else {}
    inside = [word for each in cells.values() for word in each]
    digits = [(x, word.box.centre[1]) for word in inside for x, _ in word.centres]
    if len(digits) <= max(len(cells), 3) or any(
        len(w.text) > 2 and w.text.strip(".0123456789") for w in inside
    ):
        return xs, ys
    for size in SIZES:
        if boxes in ((1, 1), (shape_of(size).box_rows, shape_of(size).box_columns)):
            finer = [
                [lines[0] + (lines[-1] - lines[0]) * at / size for at in range(size + 1)]
                for lines in (xs, ys)
            ]
            centres = digits if size <= 9 else [word.box.centre for word in inside]
            if all(_fits(finer[axis], [each[axis] for each in centres]) for axis in (0, 1)):
                return finer[0], finer[1]
    return xs, ys


def _fits(edges: Sequence[float], centres: Sequence[float]) -> bool:
    """Whether every centre has the same place in its cell, and they fill half of the lines."""
    places = [divmod((centre - edges[0]) / (edges[1] - edges[0]), 1) for centre in centres]
    lines, shares = zip(*places, strict=True)
    return max(shares) - min(shares) < 0.2 and len(set(lines)) * 2 > len(edges)
