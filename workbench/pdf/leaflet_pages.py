"""Lay out leaflets. Blocks become strips, which are as wide as the page and are never split.

ReportLab's Platypus would replace only the breaking of pages. Its paragraphs take one font and need
a second for bold, where `Typesetter` has fallback fonts and outlines. It would also cost every PDF
55 ms to import, and the single file 175 kB.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from math import ceil
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from workbench.pdf.board import draw_board
from workbench.pdf.layout import MARGIN, Layout, Square
from workbench.pdf.typesetting import Typesetter
from workbench.report.board import Board
from workbench.report.leaflet import Block, Figure, Heading, Leaflet, Listing, Paragraph
from workbench.wording.worksheets import page_number

_GAP = 14
_LEADING = 1.25
_LONG_TEXT = 420  # Characters. More than these go beside their grid, not under it.
_LISTED = 66  # Entries of a list that are set together.
_KEPT_LINES = 16  # Of a figure's text, these stay on its page.
_LARGEST_SIDE = {False: 150, True: 220}  # By whether a grid has pencil marks or many cells.


class StripLine(NamedTuple):
    """A line in a strip. `drop` is from the top of the strip to the top of the line."""

    line: str
    left: float
    size: float
    bold: bool = False
    drop: float = 0
    column: int = 0


class Strip(NamedTuple):
    """Each grid has its left and its side. A strip that is `joined` stays with the next."""

    height: float
    texts: Sequence[StripLine] = ()
    grids: Sequence[tuple[Board, float, float]] = ()
    joined: bool = False
    cut: bool = False  # A line to cut along.


Page = list[Strip]


class LeafletSetter:
    """Turns leaflets into pages. `tight` sets pencil marks and text smaller, to save paper."""

    def __init__(self, layout: Layout, words: Typesetter, tight: bool = False) -> None:
        self.layout, self.words, self.tight = layout, words, tight
        self.width = layout.right - MARGIN
        self.size = layout.sizes.text * (0.75 if tight else 0.82)

    def pages(self, leaflets: Iterable[Leaflet], slips: bool = False) -> list[Page]:
        """Each leaflet starts a page, unless they are `slips` and it fits under the one before."""
        pages: list[Page] = []
        room = self.layout.height - 2 * MARGIN - self.layout.sizes.text
        for leaflet in leaflets:
            strips = list(self._strips(leaflet))
            cut = Strip(2 * _GAP, cut=True)
            if slips and pages and _height([*pages[-1], cut, *strips]) <= room:
                pages[-1].append(cut)
            else:
                pages.append([])
            for group in _groups(strips):
                if pages[-1] and _height([*pages[-1], *group]) > room:
                    if not any(strip.texts for strip in group):
                        continue  # A space at the foot of a page.
                    pages.append([])
                pages[-1] += group
        return pages

    def draw(self, canvas: Canvas, pages: Iterable[Page]) -> None:
        layout = self.layout
        for page in pages:
            top = layout.height - MARGIN
            for group in _groups(page):
                self._draw_group(canvas, group, top)
                top -= _height(group)
            footer = page_number(canvas.getPageNumber())
            self.words.draw(canvas, footer, layout.width / 2, MARGIN - 4, self.size, anchor=0.5)
            canvas.showPage()

    def _draw_group(self, canvas: Canvas, strips: Sequence[Strip], top: float) -> None:
        """Text is drawn a column at a time, so that it is copied and read aloud in order."""
        texts = []
        for strip in strips:
            texts += [(top - text.drop - text.size, text) for text in strip.texts]
            tallest = max((side for *_, side in strip.grids), default=0)
            for board, left, side in strip.grids:
                square = Square(MARGIN + left, top - tallest + side, side)
                draw_board(canvas, board, square, self.layout.sizes)
            if strip.cut:
                canvas.setDash([4, 4])
                canvas.line(MARGIN, top - _GAP, self.layout.right, top - _GAP)
            top -= strip.height
        for y, text in sorted(texts, key=lambda placed: placed[1].column):
            self.words.draw(canvas, text.line, MARGIN + text.left, y, text.size, bold=text.bold)

    def _strips(self, leaflet: Leaflet) -> Iterator[Strip]:
        yield from self._heading(leaflet.title, 0.8 * self.layout.sizes.title)
        for shares_a_row, blocks in groupby(leaflet.blocks, _shares_a_row):
            if shares_a_row:
                yield from self._rows([each for each in blocks if isinstance(each, Figure)])
                continue
            for block in blocks:
                match block:
                    case Heading(text):
                        yield from self._heading(text, 1.25 * self.size)
                    case Paragraph(text, lead):
                        yield from _stacked([self._paragraph(text, lead, 0, self.width)], 1)
                        yield Strip(0.6 * self.size)
                    case Listing(entries):
                        yield from self._listing(entries)
                    case Figure():
                        yield from self._beside(block)

    def _heading(self, text: str, size: float) -> Iterator[Strip]:
        for line in self.words.wrapped(text, size, self.width):
            yield Strip(1.5 * size, [StripLine(line, 0, size, bold=True)], joined=True)

    def _paragraph(self, text: str, lead: str, left: float, room: float) -> list[list[StripLine]]:
        """The pieces of each line. A lead that takes much of a line has its own."""
        words, size = self.words, self.size
        leads = [[StripLine(line, left, size, True)] for line in words.wrapped(lead, size, room)]
        indent = words.width(f"{leads[-1][0].line} ", size) if leads else 0
        runs_in = 0 < indent < room / 2
        lines = words.wrapped(text, size, room, indent if runs_in else 0)
        if runs_in and lines:
            leads[-1].append(StripLine(lines.pop(0), left + indent, size))
        return leads + [[StripLine(line, left, size)] for line in lines]

    def _caption(self, figure: Figure, left: float, room: float) -> list[list[StripLine]]:
        paragraphs = [("", figure.heading), *((line, "") for line in figure.lines)]
        return [
            line for text, lead in paragraphs for line in self._paragraph(text, lead, left, room)
        ]

    def _room_for(self, board: Board) -> tuple[float, float]:
        """The width of a figure's column, and the side of its grid."""
        size, roomy = board.shape.size, bool(board.pencilled) and not self.tight
        across = 2 if size > 9 or (size > 6 and roomy) else 3 if size > 4 else 4
        column = (self.width + _GAP) / across - _GAP
        return column, min(column, _LARGEST_SIDE[bool(board.pencilled) or size > 9])

    def _rows(self, figures: Iterable[Figure]) -> Iterator[Strip]:
        rows: list[list[tuple[Figure, float]]] = []
        left = self.width
        for figure in figures:
            column, _ = self._room_for(figure.board)
            if left + column > self.width + 1:
                rows.append([])
                left = 0
            rows[-1].append((figure, left))
            left += column + _GAP
        for row in rows:
            grids, captions = [], []
            for figure, left in row:
                column, side = self._room_for(figure.board)
                grids.append((figure.board, left, side))
                captions.append(self._caption(figure, left, column))
            yield Strip(max(side for *_, side in grids) + 4, grids=grids, joined=True)
            yield from _stacked(captions, _KEPT_LINES)
            yield Strip(0.7 * _GAP)

    def _beside(self, figure: Figure) -> Iterator[Strip]:
        _, side = self._room_for(figure.board)
        lines = self._caption(figure, side + _GAP, self.width - side - _GAP)
        leading = _LEADING * self.size
        level = ceil(side / leading)
        texts = [
            text._replace(drop=at * leading)
            for at, line in enumerate(lines[:level])
            for text in line
        ]
        yield Strip(level * leading, texts, [(figure.board, 0, side)])
        yield from _stacked([lines[level:]], 0)
        yield Strip(0.7 * _GAP)

    def _listing(self, entries: Sequence[str]) -> Iterator[Strip]:
        """Three columns, read downwards. A long list starts afresh every few dozen entries."""
        size, width = 0.88 * self.size, (self.width + _GAP / 2) / 3

        def lines(entry: str, left: float) -> list[list[StripLine]]:
            wrapped = self.words.wrapped(entry, size, width - 1.5 * size, -size)
            return [
                [StripLine(line, left + (size if at else 0), size)]
                for at, line in enumerate(wrapped)
            ]

        for start in range(0, len(entries), _LISTED):
            part = entries[start : start + _LISTED]
            depth = ceil(len(part) / 3)
            columns = [
                [line for entry in part[at * depth :][:depth] for line in lines(entry, at * width)]
                for at in range(3)
            ]
            yield from _stacked(columns, 2 * depth)
            yield Strip(0.7 * _GAP)


def _shares_a_row(block: Block) -> bool:
    return isinstance(block, Figure) and not block.beside and len("".join(block.lines)) < _LONG_TEXT


def _stacked(columns: Sequence[Sequence[Sequence[StripLine]]], kept: int) -> Iterator[Strip]:
    """A strip for each line of some columns. The first `kept` lines stay together."""
    rows = list(zip_longest(*columns, fillvalue=()))
    for number, pieces in enumerate(rows, 1):
        texts = [text._replace(column=at) for at, piece in enumerate(pieces) for text in piece]
        yield Strip(_LEADING * texts[0].size, texts, joined=number < min(kept, len(rows)))


def _groups(strips: Iterable[Strip]) -> Iterator[list[Strip]]:
    """The runs of strips that stay on one page."""
    group = []
    for strip in strips:
        group.append(strip)
        if not strip.joined:
            yield group
            group = []
    if group:
        yield group


def _height(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)
