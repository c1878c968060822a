"""Read a worksheet as an eye does: find grids by their lines, and digits by their places."""

from io import BytesIO
from typing import NamedTuple

from pypdf import PdfReader


class Word(NamedTuple):
    text: str
    x: float
    y: float
    size: float


class Grid(NamedTuple):
    digits: str
    caption: str
    box: tuple[int, int]  # Rows and columns between the heavy lines.
    bounds: tuple[float, float, float, float]
    smallest_digit: float


class Page(NamedTuple):
    size: tuple[int, int]
    grids: list[Grid]
    words: list[Word]
    operators: set[bytes]

    @property
    def text(self):
        return " ".join(word.text for word in self.words)


def pages_of(content):
    return [_page(page) for page in PdfReader(BytesIO(content), strict=True).pages]


def _page(page):
    words, lines, operators, pen = [], [], set(), {}

    def on_operator(operator, operands, *_):
        operators.add(operator)
        pen[operator] = operands
        if operator == b"l":
            lines.append(tuple(map(float, (*pen[b"m"], *operands, *pen[b"w"]))))

    def on_text(text, _, matrix, __, size):
        if text.strip():
            words.append(Word(text.strip(), matrix[4], matrix[5], size))

    page.extract_text(visitor_operand_before=on_operator, visitor_text=on_text)
    downs = [line for line in lines if line[0] == line[2]]
    grids = []
    while downs:
        left, top, _, bottom, _ = downs[0]
        side = top - bottom
        ours = [line for line in lines if _inside(*line[:2], left, bottom, side)]
        downs = [line for line in downs if line not in ours]
        grids.append(_grid(ours, words, left, bottom, side))
    size = round(page.mediabox.width), round(page.mediabox.height)
    return Page(size, grids, words, operators)


def _inside(x, y, left, bottom, side):
    return left - 0.1 <= x <= left + side + 0.1 and bottom - 0.1 <= y <= bottom + side + 0.1


def _grid(lines, words, left, bottom, side):
    across = [width for _, y, _, end_y, width in lines if y == end_y]
    down = [width for x, _, end_x, _, width in lines if x == end_x]
    size, top = len(across) - 1, bottom + side
    cells = [""] * size**2
    digits = [word for word in words if _inside(word.x, word.y, left, bottom, side)]
    for text, x, y, _ in digits:
        cells[int((top - y) / side * size) * size + int((x - left) / side * size)] += text
    caption = [word.text for word in words if 0 < word.y - top < 14 and -1 < word.x - left < side]
    return Grid(
        "".join(cell or "." for cell in cells),
        " ".join(caption),
        (across.index(max(across), 1), down.index(max(down), 1)),
        (left, bottom, left + side, top),
        min((word.size for word in digits), default=0),
    )
