"""Draw a board on a terminal, in the workbook's colours and with their second cues."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from workbench.cli.terminal.styles import PATTERN, PRESET, SOLVED, STUDY, WARNING
from workbench.grid import Cell, Shape
from workbench.grid.variants import extra_houses
from workbench.report.board import Board
from workbench.wording.boards import SIGN_OF_ONE, SIGN_OF_SEVERAL

# By the borders that meet: 1 from above, 2 from below, 4 from the left and 8 from the right.
_JOINTS = " │││─┘┐┤─└┌├─┴┬┼"
_PLAIN_JOINTS = " |||-+++-+++-+++"


def draw_board(board: Board, title: str | None = None) -> Table:
    """The cells within their borders. Those of an extra house are followed by its sign."""
    shape, size = board.shape, board.shape.size
    texts, meanings = [_cell(board, cell) for cell in shape.cells], dict[str, str]()
    for name, noun, cells, sign in extra_houses(shape):
        shared = SIGN_OF_SEVERAL(sign=sign, noun=noun)
        meanings[sign] = shared if sign in meanings else SIGN_OF_ONE(sign=sign, house=name)
        for at in cells:
            texts[at] = Text.assemble(texts[at], (sign, "dim"))
    for column in range(size):
        width = max(len(text) for text in texts[column::size])
        for text in texts[column::size]:
            text.pad_right(width - len(text))
    gap = " " if board.marks else ""
    table = _regions(shape, texts) if shape.jigsaw else _usual_boxes(shape, texts, gap)
    table.title, table.caption = title, Text("\n".join(meanings.values()))
    return table


def _cell(board: Board, cell: Cell) -> Text:
    """Digits that are no givens stand in brackets, and cells in question between arrows."""
    shape, (state, digits) = board.shape, board.at(cell)
    symbol = "." if state == "open" else shape.symbols[digits[0] - 1]
    if cell in board.marked or cell in board.wrong:
        return Text(f">{symbol}<", WARNING)
    if state != "open":
        return Text(f" {symbol} ", PRESET) if state == "given" else Text(f"[{symbol}]", SOLVED)
    if not board.marks:
        return Text(" . ")
    text = Text(style=STUDY if cell in board.studied else "")
    pattern = shape.digits_at(board.pattern | board.placed, cell)
    for digit in shape.digits_at(board.marks & ~board.removed, cell):
        text.append(shape.symbols[digit - 1], PATTERN if digit in pattern else "")
    if pattern:
        text.append("*", PATTERN)
    if removed := shape.digits_at(board.removed, cell):
        text.append("-" + "".join(shape.symbols[digit - 1] for digit in removed), WARNING)
    return text


def _regions(shape: Shape, texts: list[Text]) -> Table:
    """A jigsaw has room for a border on every side of every cell."""
    size, joints = shape.size, _PLAIN_JOINTS if Console().options.ascii_only else _JOINTS

    def region(row: int, column: int) -> int | None:
        return shape.regions[row * size + column] if {row, column} <= {*shape.rows} else None

    def left_of(row: int, column: int) -> bool:
        return region(row, column) != region(row, column - 1)

    def above(row: int, column: int) -> bool:
        return region(row, column) != region(row - 1, column)

    table = Table.grid()
    for row in range(size + 1):
        border, line = Text(no_wrap=True), Text(no_wrap=True)
        for column in range(size + 1):
            down, right = left_of(row, column), above(row, column)
            up, left = left_of(row - 1, column), above(row, column - 1)
            border.append(joints[up | down << 1 | left << 2 | right << 3])
            line.append(joints[down])
            if column < size:
                border.append(joints[right << 3] * len(texts[column]))
                line.append(texts[row % size * size + column])
        table.add_row(Text("\n").join([border, line] if row < size else [border]))
    return table


def _usual_boxes(shape: Shape, texts: list[Text], gap: str) -> Table:
    """A table with a cell for each box. Rich uses ASCII where the console has no box characters."""
    size, boxes = shape.size, []
    for house in shape.boxes:
        cells, wide = shape.houses[house], shape.box_columns
        lines = [cells[start : start + wide] for start in range(0, size, wide)]
        boxes.append(Text("\n").join(Text(gap).join(texts[at] for at in line) for line in lines))
    table = Table(box=box.SQUARE, show_header=False, show_lines=True, padding=(0, len(gap)))
    for start in range(0, size, shape.box_rows):
        table.add_row(*boxes[start : start + shape.box_rows])
    return table
