"""Solve a puzzle by search, with no explanation."""

from collections.abc import Callable, Sequence

from workbench.api.reading import Source, one_puzzle
from workbench.errors import InputError, WorkLimitError
from workbench.grid import Puzzle
from workbench.search import smallest_solution, solutions
from workbench.wording.causes import jobs as causes
from workbench.wording.commands import IS_ONE_OF_THEM, IS_SMALLEST


def solve(puzzle: Source, *, _on_others: Callable[[str], None] = lambda _which: None) -> str | None:
    """The solution, the smallest if there are several (within the limit on work), or None.

    >>> solve("12..3..2.14.4..1")
    '1234341221434321'
    """
    found = solutions(puzzle := one_puzzle(puzzle))
    if len(found) < 2:
        return found[0] if found else None
    try:
        solution, which = smallest_solution(puzzle), IS_SMALLEST()
    except WorkLimitError:
        solution, which = found[0], IS_ONE_OF_THEM()
    _on_others(which)
    return solution


def is_valid_sudoku(board: Sequence[Sequence[str]]) -> bool:
    """Whether nine rows of nine strings hold only "." and "1" to "9", with no repeat in a house.

    It says nothing of whether the grid can be solved. Another shape raises `ValueError`.

    >>> board = [["."] * 9 for _ in range(9)]
    >>> board[0][0] = board[1][1] = "5"
    >>> is_valid_sudoku(board)
    False
    """
    try:
        fits = [len(row) for row in board] == [9] * 9
    except TypeError:
        fits = False
    if not fits:
        raise InputError(causes.NO_BOARD())
    marks, allowed = [mark for row in board for mark in row], list(".123456789")
    return all(mark in allowed for mark in marks) and not Puzzle("".join(marks)).clashes()
