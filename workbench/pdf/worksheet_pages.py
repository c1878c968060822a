"""Draw the pages of a worksheet, on which each grid has a place of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from workbench.errors import InputError
from workbench.pdf.board import draw_board
from workbench.pdf.layout import MARGIN, Layout, Square
from workbench.pdf.typesetting import Typesetter
from workbench.report.worksheets import PrintedGrid
from workbench.wording import worksheets as say
from workbench.wording.causes import printing as causes

_NOTE = 0.78  # The size of the notes under a small grid, as a share of the text's.
_LEADING = 1.25
_WRITING_LINE = 8 * mm
_SMALLEST_GRID = 35 * mm


class PageDrawer(NamedTuple):
    """Draws pages on a canvas. `scales` says in the footer what the levels mean."""

    canvas: Canvas
    layout: Layout
    words: Typesetter
    title: str
    title_size: float
    scales: str

    def questions(
        self, grids: Sequence[PrintedGrid], places: int, lines: int, name_line: bool
    ) -> None:
        """Each grid has `lines` to write on."""
        for page in _pages(grids, places):
            self._title()
            if name_line:
                split = MARGIN + 0.64 * (self.layout.right - MARGIN)
                self._blank(say.NAME, MARGIN, split - self.layout.sizes.text, page[0].pupil)
                self._blank(say.DATE, split, self.layout.right)
            self._body(page, places, lines)

    def answers(self, grids: Sequence[PrintedGrid], places: int) -> None:
        canvas, layout, words, *_ = self
        for page in _pages(grids, places):
            self._title()
            size = 1.3 * layout.sizes.text
            words.draw(canvas, say.ANSWERS, MARGIN, layout.name_line, size, bold=True)
            self._body(page, places, 0)

    def _title(self) -> None:
        canvas, layout, words, title, title_size, _ = self
        words.draw(canvas, title, MARGIN, layout.title_line, title_size, bold=True)

    def _body(self, grids: Sequence[PrintedGrid], places: int, lines: int) -> None:
        canvas, layout, words, *_ = self
        size, room = layout.sizes.text * (_NOTE if places > 2 else 1), layout.column_width(places)
        notes = [
            [line for note in grid.notes for line in words.wrapped(note, size, room)]
            for grid in grids
        ]
        noted = _LEADING * size * max(map(len, notes))
        squares = layout.squares(places, below=noted + 1.1 * lines * _WRITING_LINE)
        if squares[0].side < _SMALLEST_GRID:
            raise InputError(causes.NO_ROOM())
        for grid, square, note in zip(grids, squares, notes, strict=False):
            self._caption(grid, square)
            draw_board(canvas, grid.board, square, layout.sizes, grid.numbered)
            left, foot = square.left - (room - square.side) / 2, square.top - square.side - size / 3
            for at, line in enumerate(note, 1):
                words.draw(canvas, line, left, foot - at * _LEADING * size, size)
            canvas.setLineWidth(layout.sizes.thin)
            for at in range(1, lines + 1):
                y = foot - noted - at * _WRITING_LINE
                canvas.line(left, y, left + room, y)
        self._footer()

    def _footer(self) -> None:
        canvas, layout, words, *_ = self
        size = 0.9 * layout.sizes.text
        page = say.page_number(canvas.getPageNumber())
        if self.scales:
            room = (layout.width - words.width(page, size)) / 2 - MARGIN - size
            for at, line in enumerate(words.wrapped(self.scales, 7.5, room)[::-1]):
                words.draw(canvas, line, MARGIN, MARGIN + 9 * at, 7.5)
        words.draw(canvas, page, layout.width / 2, MARGIN, size, anchor=0.5)
        canvas.showPage()

    def _blank(self, word: str, left: float, right: float, filled: str = "") -> None:
        canvas, layout, words, *_ = self
        y, size = layout.name_line, layout.sizes.text
        start = left + words.width(word, size) + size / 2
        words.draw(canvas, word, left, y, size)
        canvas.setLineWidth(layout.sizes.thin)
        canvas.line(start, y - 1, right, y - 1)
        self._fitted(filled, start + size / 2, y + size / 4, 1.2 * size, right - start - size / 2)

    def _caption(self, grid: PrintedGrid, square: Square) -> None:
        """The number and the label on the left, the level on the right."""
        canvas, layout, words, *_ = self
        size = layout.sizes.text
        y, right = square.top + 0.55 * size, square.left + square.side
        number = f"{grid.number}."
        start = square.left + words.width(number, size) + size / 2
        words.draw(canvas, number, square.left, y, size, bold=True)
        room = right - words.width(grid.remark, size) - size / 2 - start
        self._fitted(grid.label, start, y, size, room)
        words.draw(canvas, grid.remark, right, y, size, anchor=1)

    def _fitted(self, text: str, x: float, y: float, size: float, room: float) -> None:
        """Draw a user's text smaller if it is long, and then cut short. Or not at all."""
        words = self.words
        if line := words.drawable_or_empty(text):
            fitted = max(0.7 * size, size * min(1, 0.999 * room / words.width(line, size)))
            words.draw(self.canvas, words.shortened(line, fitted, room), x, y, fitted)


def _pages(grids: Sequence[PrintedGrid], places: int) -> list[Sequence[PrintedGrid]]:
    return [grids[at : at + places] for at in range(0, len(grids), places)]
