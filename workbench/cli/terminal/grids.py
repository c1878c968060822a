"""Grids for a terminal, in the workbook's colours and with their second cues."""

from collections.abc import Callable, Collection

from rich import box
from rich.table import Table
from rich.text import Text

from workbench.cli.terminal.styles import PATTERN, PRESET, SOLVED, STUDY, WARNING
from workbench.grid import Cell, Puzzle, Shape
from workbench.report import Scene, picture

MARKS_KEY = "[5] is solved, * is in the pattern, and -5 is removed."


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
            given = puzzle.givens[at] != "."
            return Text(f" {filled[0]} ", PRESET) if given else Text(f"[{filled[0]}]", SOLVED)
        text = Text(style=STUDY if at in studied else "")
        for digit in shape.digits_at(live & ~drawn.removed, at):
            in_pattern = digit in shape.digits_at(drawn.pattern | drawn.placed, at)
            text.append(str(digit), PATTERN if in_pattern else "")
        if shape.digits_at(drawn.pattern | drawn.placed, at):
            text.append("*", PATTERN)
        if removed := shape.digits_at(drawn.removed, at):
            text.append("-" + "".join(map(str, removed)), WARNING)
        return text

    return _boxes(shape, cell, gap=" ")


def _boxes(shape: Shape, draw: Callable[[Cell], Text], gap: str) -> Table:
    """A table with a cell for each box. Rich uses ASCII where the console has no box characters."""
    size, texts = shape.size, [draw(cell) for cell in shape.cells]
    for column in range(size):
        width = max(len(text) for text in texts[column::size])
        for text in texts[column::size]:
            text.pad_right(width - len(text))
    boxes = []
    for house in shape.boxes:
        cells, wide = shape.houses[house], shape.box_columns
        lines = [cells[start : start + wide] for start in range(0, size, wide)]
        boxes.append(Text("\n").join(Text(gap).join(texts[at] for at in line) for line in lines))
    table = Table(box=box.SQUARE, show_header=False, show_lines=True, padding=(0, len(gap)))
    for start in range(0, size, shape.box_rows):
        table.add_row(*boxes[start : start + shape.box_rows])
    return table
