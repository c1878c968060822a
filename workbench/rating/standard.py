"""Put a solved puzzle into the one form that all its disguises share.

Which chain a finder meets first, and which single a simulated player picks, depend on how the grid
happens to lie. Rating the standard form takes that accident away.

Choose a box, with an order for its rows and its columns, and move it to the top left. That fixes
all the rest: the box names the digits, the solution's top row then orders the columns, and its left
column the rows. So a 9x9 puzzle has only 648 forms, transposed ones included, and the standard one
is the least. Counts of clues, which no disguise changes, rule out nearly all before they are spelt.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from workbench.grid import Puzzle, Shape


class _Corner(NamedTuple):
    """A grid, and the lines that are to come first in it."""

    givens: str
    solution: str
    rows: Sequence[int]
    columns: Sequence[int]


def standard_form(puzzle: Puzzle, solution: str) -> Puzzle:
    """The same puzzle, however it was relabelled, turned, or had its lines reordered."""
    size, views = puzzle.size, [(puzzle.givens, solution)]
    if puzzle.shape.box_rows == puzzle.shape.box_columns:
        views.append((_transposed(puzzle.givens, size), _transposed(solution, size)))
    corners = [corner for view in views for corner in _corners(puzzle.shape, *view)]
    least = min(key for key, _ in corners)
    return Puzzle(
        min(_spelt(corner, size) for key, corner in corners if key == least), shape=puzzle.shape
    )


def _transposed(grid: str, size: int) -> str:
    return "".join(grid[column::size] for column in range(size))


def _corners(
    shape: Shape, givens: str, solution: str
) -> Iterator[tuple[list[tuple[int, ...]], _Corner]]:
    """Each order of the boxes with the least counts of clues, with those counts as its key."""
    size = shape.size
    in_house = [sum(givens[cell] != "." for cell in house) for house in shape.houses]
    of_digit, kinds = Counter(givens), (shape.box_of, shape.row_of, shape.column_of)
    keys = [
        (*[in_house[house_of(cell)] for house_of in kinds], of_digit[solution[cell]], mark == ".")
        for cell, mark in enumerate(givens)
    ]
    boxes = [(sorted(keys[cell] for cell in shape.houses[box]), box) for box in shape.boxes]
    least = min(boxes)[0]
    for top, left in [divmod(shape.houses[box][0], size) for key, box in boxes if key == least]:
        for rows in permutations(range(top, top + shape.box_rows)):
            for columns in permutations(range(left, left + shape.box_columns)):
                cells = [row * size + column for row in rows for column in columns]
                yield [keys[cell] for cell in cells], _Corner(givens, solution, rows, columns)


def _spelt(corner: _Corner, size: int) -> str:
    givens, solution, rows, columns = corner
    box = "".join(solution[row * size + column] for row in rows for column in columns)
    names = str.maketrans(box, "123456789"[:size])
    solution = solution.translate(names)
    down = _ordered(solution[columns[0] :: size], len(rows))
    across = _ordered(solution[rows[0] * size :][:size], len(columns))
    return "".join(givens[row * size + column] for row in down for column in across).translate(
        names
    )


def _ordered(digits: str, group: int) -> list[int]:
    """The places of a line in the order of their digits, each band or stack staying together."""
    places = list(zip(digits, range(len(digits)), strict=True))
    groups = sorted(sorted(places[at : at + group]) for at in range(0, len(places), group))
    return [place for members in groups for _, place in members]
