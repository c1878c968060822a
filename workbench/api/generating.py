"""Make puzzles to order, and lay them out as text or as a workbook."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from workbench.csv_rows import csv_lines, json_lines
from workbench.files import Paper
from workbench.generating import ShortfallError, Symmetry, generate
from workbench.grid import Puzzle
from workbench.rating import Level
from workbench.report.rating import rate
from workbench.text import counted

__all__ = ["Level", "ShortfallError", "Symmetry", "generate"]  # Passed on to the command.

Form = Literal["table", "grid", "csv", "json"]
RATING = ("level", "score", "hardest")


def puzzle_lines(puzzles: Iterable[Puzzle], columns: Sequence[str], form: Form) -> Iterator[str]:
    """The puzzles as text. The columns are "puzzle", then perhaps "solution" and `RATING`."""
    if form == "grid":
        return (("\n" if at else "") + _drawn(each, columns) for at, each in enumerate(puzzles))
    rows = (_row(puzzle, columns) for puzzle in puzzles)
    if form == "table":
        return (" ".join(map(str, row)) + "\n" for row in rows)
    return csv_lines(columns, rows) if form == "csv" else json_lines(columns, rows)


def puzzle_workbook(puzzles: Sequence[Puzzle], columns: Sequence[str], paper: Paper) -> bytes:
    """The content of a workbook with a row for each puzzle."""
    from workbench.excel.table import FIXED_WIDTH, Column, table_workbook

    width = 0.9 * len(puzzles[0].givens) + 4
    heads = [
        Column(name) if name in RATING else Column(name, width, FIXED_WIDTH) for name in columns
    ]
    rows = [_row(puzzle, columns) for puzzle in puzzles]
    summary = counted(len(rows), "puzzle")
    return table_workbook("Sudoku puzzles", heads, rows, summary, paper, "Puzzles")


def _row(puzzle: Puzzle, columns: Sequence[str]) -> list[str | float]:
    rating = rate(puzzle)._asdict() if "level" in columns else {}
    known = {"puzzle": puzzle.givens, "solution": puzzle.key, **rating}
    return [known[name] for name in columns]


def _drawn(puzzle: Puzzle, columns: Sequence[str]) -> str:
    text = _grid(puzzle.givens, puzzle.size)
    if "level" in columns:
        text = f"# {' '.join(map(str, _row(puzzle, RATING)))}\n{text}"
    if "solution" in columns:
        text += f"\n# Solution\n{_grid(puzzle.key, puzzle.size)}"
    return text


def _grid(marks: str, size: int) -> str:
    marks = marks.replace(".", "_")
    return "".join(" ".join(marks[at : at + size]) + "\n" for at in range(0, len(marks), size))
