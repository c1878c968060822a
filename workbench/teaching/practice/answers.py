"""What a pupil could rightly type on a board."""

from collections.abc import Iterator
from itertools import combinations

from workbench.grid import Names
from workbench.teaching.practice.board import PracticeBoard
from workbench.teaching.practice.work import Analysis, Entries, Line, groups_of


def row_entries(board: PracticeBoard, names: Names, row: int) -> Entries:
    """The row, with every reason that it needs."""
    reasons = {
        (digit, column): names.cells[witnesses[0]]
        for column, cell in enumerate(board.shape.houses[row])
        if board.grid[cell] == "."
        for digit in map(int, board.left[cell])
        if not board.holders(row, digit) and (witnesses := board.witnesses(cell, digit))
    }
    return Entries(str(row + 1), reasons)


def likely_lines(board: PracticeBoard, names: Names) -> Iterator[tuple[Analysis, Line]]:
    """Every line that holds, the simplest kinds first, among some that `judge_line` refuses."""
    shape = board.shape
    places = {
        (house, str(digit)): found
        for house, cells in enumerate(shape.houses)
        for digit in shape.digits
        if (found := [cell for cell in cells if board.allows(cell, digit)])
    }
    singles = [(*key, cells[0]) for key, cells in places.items() if len(cells) == 1]
    for _, digit, cell in singles:
        for group in groups_of(shape):
            if cell in group.cells:
                yield "group", Line(digit, group.name, names.cells[cell])
    for house, digit, cell in singles:
        yield "single", Line(digit, names.house(house), names.cells[cell])
    for cell, other in combinations([at for at in shape.cells if len(board.left[at]) == 2], 2):
        if board.left[cell] == board.left[other]:
            yield "pair", Line("", names.cells[cell], names.cells[other])
    for (house, digit), cells in reversed(places.items()):  # Boxes first: pointing is easier.
        for target in shape.houses_of[cells[0]]:
            if target != house and set(cells) <= set(shape.houses[target]):
                yield "locked", Line(digit, names.house(house), names.house(target))
