"""Draw the pages, in pure black on white: a photocopier loses greys and colours."""

from collections.abc import Sequence
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from workbench.grid import Puzzle
from workbench.pdf.layout import MARGIN, Layout, Square
from workbench.pdf.typesetting import Typesetter

_DIGIT_HEIGHT = 0.73  # Of the type's size.
_LARGEST_CELL = 90  # Digits stop growing with their cells here, or a 4x4 would shout.
_SQUARE_CAP = 2


class PrintedGrid(NamedTuple):
    """A grid with its caption. `solution` fills the blanks, on an answer page."""

    puzzle: Puzzle
    number: int
    label: str
    remark: str
    solution: str = ""


class PageDrawer(NamedTuple):
    """Draws pages on a canvas. Digits always have the package's font, whose height is known."""

    canvas: Canvas
    layout: Layout
    words: Typesetter
    digits: Typesetter
    title: str
    title_size: float

    def pages(self, grids: Sequence[PrintedGrid], places: int, answers: bool) -> None:
        for at in range(0, len(grids), places):
            self._page(grids[at : at + places], places, answers)

    def _page(self, grids: Sequence[PrintedGrid], places: int, answers: bool) -> None:
        canvas, layout, words, _, title, title_size = self
        text = layout.sizes.text
        words.draw(canvas, title, MARGIN, layout.title_line, title_size, bold=True)
        if answers:
            words.draw(canvas, "Answers", MARGIN, layout.name_line, 1.3 * text, bold=True)
        else:
            split = MARGIN + 0.64 * (layout.right - MARGIN)
            self._blank("Name", MARGIN, split - text)
            self._blank("Date", split, layout.right)
        for grid, square in zip(grids, layout.squares(places), strict=False):
            self._caption(grid, square)
            self._rules(grid.puzzle, square)
            self._fill(grid, square)
        footer = f"Page {canvas.getPageNumber()}"
        words.draw(canvas, footer, layout.width / 2, MARGIN, 0.9 * text, anchor=0.5)
        canvas.showPage()

    def _blank(self, word: str, left: float, right: float) -> None:
        canvas, layout, words, *_ = self
        y, size = layout.name_line, layout.sizes.text
        words.draw(canvas, word, left, y, size)
        canvas.setLineWidth(layout.sizes.thin)
        canvas.line(left + words.width(word, size) + size / 2, y - 1, right, y - 1)

    def _caption(self, grid: PrintedGrid, square: Square) -> None:
        """The number and the label on the left, the level on the right."""
        canvas, layout, words, *_ = self
        size = layout.sizes.text
        y, right = square.top + 0.55 * size, square.left + square.side
        number = f"{grid.number}."
        start = square.left + words.width(number, size) + size / 2
        room = right - words.width(grid.remark, size) - size / 2 - start
        words.draw(canvas, number, square.left, y, size, bold=True)
        if grid.label:
            fitted = max(0.7 * size, size * min(1, 0.999 * room / words.width(grid.label, size)))
            words.draw(canvas, words.shortened(grid.label, fitted, room), start, y, fitted)
        words.draw(canvas, grid.remark, right, y, size, anchor=1)

    def _rules(self, puzzle: Puzzle, square: Square) -> None:
        canvas, sizes, shape = self.canvas, self.layout.sizes, puzzle.shape
        left, top, side = square
        weight = max(1, side / 330)
        canvas.setLineCap(_SQUARE_CAP)
        for line in range(shape.size + 1):
            offset = side * line / shape.size
            canvas.setLineWidth(weight * (sizes.thin if line % shape.box_rows else sizes.thick))
            canvas.line(left, top - offset, left + side, top - offset)
            canvas.setLineWidth(weight * (sizes.thin if line % shape.box_columns else sizes.thick))
            canvas.line(left + offset, top, left + offset, top - side)

    def _fill(self, grid: PrintedGrid, square: Square) -> None:
        """In an answer, the clues are bold and the other digits are smaller."""
        sizes, givens = self.layout.sizes, grid.puzzle.givens
        pitch = square.side / grid.puzzle.size
        for cell, mark in enumerate(grid.solution or givens):
            if mark == ".":
                continue
            is_clue = givens[cell] != "."
            size = sizes.digit * min(pitch, _LARGEST_CELL) * (1 if is_clue else 0.88)
            row, column = divmod(cell, grid.puzzle.size)
            x = square.left + (column + 0.5) * pitch
            y = square.top - (row + 0.5) * pitch - _DIGIT_HEIGHT * size / 2
            bold = is_clue and (sizes.bold_clues or bool(grid.solution))
            self.digits.draw(self.canvas, mark, x, y, size, anchor=0.5, bold=bold)
