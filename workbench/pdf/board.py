"""Draw a board, in pure black on white: a photocopier loses greys and colours."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, dist, sqrt

from reportlab.pdfgen.canvas import Canvas

from workbench.grid import Candidate, Cell, Mask, bits
from workbench.pdf.layout import Sizes, Square
from workbench.pdf.typesetting import Typesetter
from workbench.report.board import Board

Point = tuple[float, float]  # In cells, across and down from the grid's top left corner.

_DIGIT_HEIGHT = 0.73  # Of the type's size.
_LARGEST_CELL = 90  # Digits stop growing with their cells here, or a 4x4 would shout.
_LARGEST_NUMBER = 11
_PENCIL = 0.3  # A pencil mark's size, as a share of the cell.
_LONE_PENCIL = 0.42  # Where a move's marks are all of one digit.
_REACH = 0.58  # Of a ring or a stroke from a pencil mark's middle, as a share of its size.
_BUTT, _ROUND, _SQUARE = 0, 1, 2  # The ends of a line.


def draw_board(
    canvas: Canvas, board: Board, square: Square, sizes: Sizes, numbered: bool = True
) -> None:
    """Fill the square with the board and any numbers of its rows and columns."""
    canvas.saveState()
    drawer = _BoardDrawer(canvas, board, square, sizes, numbered)
    drawer.rules()
    drawer.extra_houses()
    if numbered:
        drawer.numbers()
    drawer.digits()
    drawer.pencil_marks()
    drawer.removed_digits()
    drawer.roles()
    canvas.restoreState()


class _BoardDrawer:
    """Digits always have the package's font, whose height is known."""

    def __init__(
        self, canvas: Canvas, board: Board, square: Square, sizes: Sizes, numbered: bool
    ) -> None:
        self.canvas, self.board, self.sizes = canvas, board, sizes
        self.shape, self.type = board.shape, Typesetter()
        self.number_size = min(_LARGEST_NUMBER, max(5.5, 0.36 * square.side / self.shape.size))
        margin = (1.7 if self.shape.size > 9 else 1.3) * self.number_size if numbered else 0
        self.left, self.top = square.left + margin, square.top - margin
        self.pitch = (square.side - margin) / self.shape.size
        self.weight = max(min(1, 0.25 + square.side / 280), square.side / 330)
        self.across = ceil(sqrt(self.shape.size))  # Pencil marks to a line.
        marks = board.pencilled | board.pattern
        self.lone = bool(board.pattern) and len(self.shape.digits_in(marks)) == 1
        self.pencil = _LONE_PENCIL if self.lone else min(_PENCIL, 0.98 / self.across)

    def rules(self) -> None:
        """The lines between cells, heavy where the region changes."""
        size, regions = self.shape.size, self.shape.regions
        thick = self.sizes.thick * (1.4 if self.shape.jigsaw else 1)  # Nothing else shows them.
        rows = [regions[at : at + size] for at in range(0, size * size, size)]
        for lines, turn in ((rows, 1), (list(zip(*rows, strict=True)), -1)):
            outside = (-1,) * size
            for at, pair in enumerate(pairwise([outside, *lines, outside])):
                start = 0
                for heavy, run in groupby(one != other for one, other in zip(*pair, strict=True)):
                    end = start + len(list(run))
                    self._pen(thick if heavy else self.sizes.thin, _SQUARE)
                    ends = (start, at)[::turn], (end, at)[::turn]
                    self.canvas.line(*self._at(*ends[0]), *self._at(*ends[1]))
                    start = end

    def extra_houses(self) -> None:
        """A dashed outline or, for cells that touch only at corners, a dash across each corner."""
        size = self.shape.size
        for cells in self.shape.extra:
            centres = [self._centre(cell) for cell in cells]
            if all(abs(b[0] - a[0]) == b[1] - a[1] == 1 for a, b in pairwise(centres)):
                slope = centres[1][0] - centres[0][0]
                self._pen(1)
                for x, y in centres:
                    for way in (-1, 1):
                        corner, inner = ((x + way * slope * k, y + way * k) for k in (0.5, 0.28))
                        self._path([corner, inner])
            else:
                self._pen(1.1, dash=(0.14, 0.09))
                for edge in _outline(cells, size, 0.075):
                    self._path(edge)

    def numbers(self) -> None:
        size = self.number_size
        gap = 0.75 * size / self.pitch
        for at in range(self.shape.size):
            self._text(str(at + 1), (at + 0.5, -gap), size)
            self._text(str(at + 1), (-gap * (1.3 if self.shape.size > 9 else 1), at + 0.5), size)

    def digits(self) -> None:
        """Beside other digits the givens are bold, and the others are smaller."""
        _, givens, filled, *_ = self.board
        full = self.sizes.digit * min(self.pitch, _LARGEST_CELL)
        for each in bits(givens | filled):
            given = bool(givens >> each & 1)
            bold = given and (self.sizes.bold_clues or bool(filled))
            centre = self._centre(self.shape.cell_of(each))
            self._text(self.shape.symbol_of(each), centre, full if given else 0.88 * full, bold)

    def pencil_marks(self) -> None:
        board = self.board
        size, reach = self.pencil * min(self.pitch, _LARGEST_CELL), _REACH * self.pencil
        for each in bits(board.pencilled | board.pattern | board.removed):
            self._text(self.shape.symbol_of(each), self._spot(each), size)
        self._pen(0.7, _ROUND)
        for each in bits(board.pattern):
            self.canvas.circle(*self._at(*self._spot(each)), reach * self.pitch)

    def removed_digits(self) -> None:
        """A stroke through the pencil mark."""
        reach = _REACH * self.pencil
        self._pen(0.75, _ROUND)
        for x, y in map(self._spot, bits(self.board.removed)):
            self._path([(x - reach, y + 0.75 * reach), (x + reach, y - 0.75 * reach)])

    def roles(self) -> None:
        board, framed, shape = self.board, self.board.framed, self.shape
        self._pen(1.5, _ROUND, dash=(0, 0.13))
        for house in board.houses:
            for edge in _outline(shape.houses[house], shape.size, -0.085):
                self._path(edge)
        self._pen(1.6)
        for x, y in map(self._centre, framed):
            side = 0.78 * self.pitch
            self.canvas.roundRect(*self._at(x - 0.39, y + 0.39), side, side, side / 6)
        self._pen(0.8, _ROUND)
        for cell in shape.cells_in(board.witnesses):
            self.canvas.circle(*self._at(*self._centre(cell)), 0.41 * self.pitch)
        struck = shape.cells_in(board.removed)
        for cell in sorted({cell for _, cell in board.sights}.difference(framed, struck)):
            self._text("×", self._centre(cell), 0.55 * self.pitch)
        for tail, head, strong in board.arrows:
            self._arrow(tail, head, strong)

    def _arrow(self, tail: Mask, head: Mask, strong: bool) -> None:
        """A bowed arrow between the nearest marks, so that it clears those in line with them."""
        pairs = [(self._spot(a), self._spot(b)) for a in bits(tail) for b in bits(head)]
        start, end = min(pairs, key=lambda pair: dist(*pair))
        length, clear = dist(start, end), 0.55 * self.pencil
        if length <= 2.5 * clear:
            return
        a, b = complex(*start), complex(*end)
        bow = (a + b) / 2 + (b - a) / length * 1j * min(0.6, 0.25 * length)
        a, b = (each + (bow - each) / abs(bow - each) * clear for each in (a, b))
        self._pen(0.8, dash=() if strong else (0.1, 0.07))
        curve = [
            self._at(each.real, each.imag) for each in (a, (a + 2 * bow) / 3, (b + 2 * bow) / 3, b)
        ]
        self.canvas.bezier(*curve[0], *curve[1], *curve[2], *curve[3])
        back = (bow - b) / abs(bow - b) * 0.16
        self._pen(0.8, _ROUND)
        self._path([(z.real, z.imag) for z in (b + back * (1 + 0.5j), b, b + back * (1 - 0.5j))])

    def _centre(self, cell: Cell) -> Point:
        row, column = divmod(cell, self.shape.size)
        return column + 0.5, row + 0.5

    def _spot(self, candidate: Candidate) -> Point:
        """Where a pencil mark stands: each digit has its own place in a cell."""
        x, y = self._centre(self.shape.cell_of(candidate))
        if self.lone:
            return x - 0.14, y - 0.14
        down = ceil(self.shape.size / self.across)
        line, place = divmod(self.shape.digit_of(candidate) - 1, self.across)
        return (
            x + 0.88 * ((place + 0.5) / self.across - 0.5),
            y + 0.88 * ((line + 0.5) / down - 0.5),
        )

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.pitch, self.top - y * self.pitch

    def _text(self, text: str, centre: Point, size: float, bold: bool = False) -> None:
        x, y = self._at(*centre)
        self.type.draw(
            self.canvas, text, x, y - _DIGIT_HEIGHT * size / 2, size, anchor=0.5, bold=bold
        )

    def _pen(self, width: float, cap: int = _BUTT, dash: Sequence[float] = ()) -> None:
        self.canvas.setLineWidth(self.weight * width)
        self.canvas.setLineCap(cap)
        self.canvas.setDash([length * self.pitch for length in dash])

    def _path(self, points: Sequence[Point]) -> None:
        """Straight strokes. They are written as curves, so the only plain lines are the grid's."""
        for start, end in pairwise(self._at(*point) for point in points):
            self.canvas.bezier(*start, *start, *end, *end)


def _outline(cells: Collection[Cell], size: int, inset: float) -> Iterator[list[Point]]:
    """The edges around some cells, moved inwards by a share of a cell."""
    inside = {complex(cell % size, cell // size) for cell in cells}
    for cell in cells:
        at = complex(cell % size, cell // size)
        for out in (1, 1j, -1, -1j):
            if at + out in inside:
                continue
            middle, ends = at + 0.5 + 0.5j + out * (0.5 - inset), []
            for along in (out * 1j, out * -1j):
                turn = -1 if at + along not in inside else int(at + along + out in inside)
                end = middle + along * (0.5 + turn * inset)
                ends.append((end.real, end.imag))
            yield ends
