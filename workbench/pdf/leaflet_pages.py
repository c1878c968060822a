"""Lay out leaflets. Blocks become strips, which are as wide as the page and are never split.

ReportLab's Platypus would replace only the 20 lines that break pages: its paragraphs need a second
font for bold, which `Typesetter` draws with an outline. It would also cost every PDF 55 ms to
import, and the single file 175 kB.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, takewhile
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


class Line(NamedTuple):
    """Some text in a strip. `drop` is from the top of the strip to the top of the text."""

    text: str
    left: float
    size: float
    bold: bool = False
    drop: float = 0


class Strip(NamedTuple):
    """Each board has its left, drop and side. A strip that is `joined` stays with the next."""

    height: float
    texts: Sequence[Line] = ()
    boards: Sequence[tuple[Board, float, float, float]] = ()
    joined: bool = False
    cut: bool = False  # A line to cut along.


Column = list[list[Line]]  # The pieces of each of its lines.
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
            for at, strip in enumerate(strips):
                kept = [*takewhile(lambda each: each.joined, strips[at:])]
                group = strips[at : at + len(kept) + 1]
                is_free = pages[-1] and not pages[-1][-1].joined
                if is_free and _height([*pages[-1], *group]) > room:
                    if not any(each.texts for each in group):
                        continue  # A space at the foot of a page.
                    pages.append([])
                pages[-1].append(strip)
        return pages

    def draw(self, canvas: Canvas, pages: Iterable[Page]) -> None:
        layout = self.layout
        for page in pages:
            top = layout.height - MARGIN
            for strip in page:
                for board, left, drop, side in strip.boards:
                    draw_board(canvas, board, Square(MARGIN + left, top - drop, side), layout.sizes)
                for text, left, size, bold, drop in strip.texts:
                    self.words.draw(canvas, text, MARGIN + left, top - drop - size, size, bold=bold)
                if strip.cut:
                    canvas.setDash([4, 4])
                    canvas.line(MARGIN, top - _GAP, layout.right, top - _GAP)
                top -= strip.height
            footer = page_number(canvas.getPageNumber())
            self.words.draw(canvas, footer, layout.width / 2, MARGIN - 4, self.size, anchor=0.5)
            canvas.showPage()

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
            yield Strip(1.5 * size, [Line(line, 0, size, bold=True)], joined=True)

    def _paragraph(self, text: str, lead: str, left: float, room: float) -> Column:
        """The pieces of each line. A lead that takes much of a line has its own."""
        words, size = self.words, self.size
        leads = [[Line(line, left, size, True)] for line in words.wrapped(lead, size, room)]
        indent = words.width(f"{leads[-1][0].text} ", size) if leads else 0
        runs_in = 0 < indent < room / 2
        lines = words.wrapped(text, size, room, indent if runs_in else 0)
        if runs_in and lines:
            leads[-1].append(Line(lines.pop(0), left + indent, size))
        return leads + [[Line(line, left, size)] for line in lines]

    def _caption(self, figure: Figure, left: float, room: float) -> Column:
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
            places = [(figure, left, *self._room_for(figure.board)) for figure, left in row]
            tallest = max(side for *_, side in places)
            boards = [(each.board, left, tallest - side, side) for each, left, _, side in places]
            yield Strip(tallest + 4, boards=boards, joined=True)
            captions = [self._caption(each, left, column) for each, left, column, _ in places]
            yield from _stacked(captions, _KEPT_LINES)
            yield Strip(0.7 * _GAP)

    def _beside(self, figure: Figure) -> Iterator[Strip]:
        _, side = self._room_for(figure.board)
        lines = self._caption(figure, side + _GAP, self.width - side - _GAP)
        level = ceil(side / (_LEADING * self.size))
        first, *rest = _stacked([lines], level)
        yield first._replace(
            height=level * _LEADING * self.size, boards=[(figure.board, 0, 0, side)]
        )
        yield from rest
        yield Strip(0.7 * _GAP)

    def _listing(self, entries: Sequence[str]) -> Iterator[Strip]:
        """Three columns, read downwards. A long list starts afresh every few dozen entries."""
        size, width = 0.88 * self.size, (self.width + _GAP / 2) / 3

        def lines(entry: str, left: float) -> Column:
            wrapped = self.words.wrapped(entry, size, width - 1.5 * size, -size)
            return [
                [Line(line, left + (size if at else 0), size)] for at, line in enumerate(wrapped)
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


def _stacked(columns: Sequence[Column], kept: int) -> Iterator[Strip]:
    """A strip for the first `kept` lines of some columns, and one for each further line.

    Text comes a column at a time, so that it is copied and read aloud in order.
    """
    depth = max(map(len, columns))
    for start, end in pairwise(sorted({0, *range(min(kept, depth), depth + 1)})):
        texts = [
            piece._replace(drop=at * _LEADING * piece.size)
            for column in columns
            for at, pieces in enumerate(column[start:end])
            for piece in pieces
        ]
        yield Strip((end - start) * _LEADING * texts[0].size, texts)


def _height(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)
