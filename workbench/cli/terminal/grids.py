"""Grids for a terminal, in the workbook's colours and with their second cues."""

from collections.abc import Callable, Collection

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from workbench.cli.terminal.styles import PATTERN, PRESET, SOLVED, STUDY, WARNING
from workbench.grid import Cell, Puzzle, Shape
from workbench.grid.variants import extra_houses
from workbench.report import Scene, picture

MARKS_KEY = "[5] is solved, * is in the pattern, and -5 is removed."

# By the borders that meet: 1 from above, 2 from below, 4 from the left and 8 from the right.
_JOINTS = " │││─┘┐┤─└┌├─┴┬┼"
_PLAIN_JOINTS = " |||-+++-+++-+++"


def draw_grid(puzzle: Puzzle, solution: str | None = None, marked: Collection[Cell] = ()) -> Table:
    """The givens, with a solution's other digits in brackets and `marked` cells between arrows."""

    def cell(at: Cell) -> Text:
        given, found = puzzle.givens[at], solution[at] if solution else "."
        if at in marked:
            return Text(f">{found if given == '.' else given}<", WARNING)
        if given != ".":
            return Text(f" {given} ", PRESET)
        return Text(" . ") if found == "." else Text(f"[{found}]", SOLVED)

    return _boxes(puzzle.shape, cell, gap="")


def draw_marks(puzzle: Puzzle, scene: Scene) -> Table:
    """The pencil marks before a move, with its pattern and removals: see `MARKS_KEY`."""
    shape, (live, solved), drawn = scene.shape, scene.before, picture(scene)
    studied = {cell for house in drawn.houses for cell in shape.houses[house]}

    def cell(at: Cell) -> Text:
        if filled := shape.digits_at(solved, at):
            given, mark = puzzle.givens[at] != ".", shape.symbols[filled[0] - 1]
            return Text(f" {mark} ", PRESET) if given else Text(f"[{mark}]", SOLVED)
        text = Text(style=STUDY if at in studied else "")
        for digit in shape.digits_at(live & ~drawn.removed, at):
            in_pattern = digit in shape.digits_at(drawn.pattern | drawn.placed, at)
            text.append(shape.symbols[digit - 1], PATTERN if in_pattern else "")
        if shape.digits_at(drawn.pattern | drawn.placed, at):
            text.append("*", PATTERN)
        if removed := shape.digits_at(drawn.removed, at):
            text.append("-" + "".join(shape.symbols[digit - 1] for digit in removed), WARNING)
        return text

    return _boxes(shape, cell, gap=" ")


def _boxes(shape: Shape, draw: Callable[[Cell], Text], gap: str) -> Table:
    """The cells within their borders. Those of an extra house are followed by its sign."""
    size, texts = shape.size, [draw(cell) for cell in shape.cells]
    meanings: dict[str, str] = {}
    for name, noun, cells, sign in extra_houses(shape):
        meanings[sign] = f"a {noun}" if sign in meanings else name
        for at in cells:
            texts[at] = Text.assemble(texts[at], (sign, "dim"))
    for column in range(size):
        width = max(len(text) for text in texts[column::size])
        for text in texts[column::size]:
            text.pad_right(width - len(text))
    table = _regions(shape, texts) if shape.jigsaw else _usual_boxes(shape, texts, gap)
    table.caption = Text("\n".join(f"{sign} marks {name}" for sign, name in meanings.items()))
    return table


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
