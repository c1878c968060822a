"""Lay out new puzzles as text or as a workbook."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from workbench.files.csv_rows import csv_file, csv_lines, json_lines
from workbench.files.writing import Paper
from workbench.grid import Puzzle
from workbench.report.rating import rate
from workbench.wording.finding_rows import VARIANT_COLUMNS, variant_fields
from workbench.wording.messages import counted
from workbench.wording.scales import scales_line

Form = Literal["table", "grid", "csv", "json"]
RATING = ("level", "score", "hardest")


def puzzle_lines(puzzles: Iterable[Puzzle], columns: Sequence[str], form: Form) -> Iterator[str]:
    """The puzzles as text. The columns are "puzzle", then perhaps those of `_row`."""
    if form == "grid":
        return (("\n" if at else "") + _drawn(each, columns) for at, each in enumerate(puzzles))
    if form == "table":
        return (_line(puzzle, columns) for puzzle in puzzles)
    rows = (_row(puzzle, columns) for puzzle in puzzles)
    return csv_lines(columns, rows) if form == "csv" else json_lines(columns, rows)


def puzzle_file(
    puzzles: Sequence[Puzzle], columns: Sequence[str], form: Form | None, paper: Paper
) -> bytes:
    """The content of a text file in some `form`, or else of a workbook."""
    if form is None:
        return _workbook(puzzles, columns, paper)
    if form == "csv":
        return csv_file(columns, (_row(puzzle, columns) for puzzle in puzzles))
    return "".join(puzzle_lines(puzzles, columns, form)).encode()


def _workbook(puzzles: Sequence[Puzzle], columns: Sequence[str], paper: Paper) -> bytes:
    """The content of a workbook with a row for each puzzle."""
    from workbench.excel.table import FIXED_WIDTH, Column, table_workbook

    width = 0.9 * len(puzzles[0].givens) + 4
    heads = [
        Column(name) if name in (*RATING, "variant") else Column(name, width, FIXED_WIDTH)
        for name in columns
    ]
    rows = [_row(puzzle, columns) for puzzle in puzzles]
    summary = counted(len(rows), "puzzle")
    if "level" in columns:
        summary += f". {scales_line(puzzle.shape for puzzle in puzzles)}"
    return table_workbook("Sudoku puzzles", heads, rows, summary, paper, "Puzzles")


def _row(puzzle: Puzzle, columns: Sequence[str]) -> list[str | float]:
    rating = rate(puzzle)._asdict() if "level" in columns else {}
    variant = dict(zip(VARIANT_COLUMNS, variant_fields(puzzle), strict=True))
    known = {"puzzle": puzzle.givens, "solution": puzzle.key, **rating, **variant}
    return ["" if known[name] is None else known[name] for name in columns]


def _words(puzzle: Puzzle, columns: Sequence[str]) -> str:
    return " ".join(filter(None, map(str, _row(puzzle, columns))))


def _line(puzzle: Puzzle, columns: Sequence[str]) -> str:
    """The grids, and then the words that a reader takes as the label, which names the rules."""
    grids = [name for name in ("puzzle", "regions", "solution") if name in columns]
    label = _words(puzzle, RATING) if "level" in columns else ""
    return " ".join(filter(None, [_words(puzzle, grids), label, _rules(puzzle)])) + "\n"


def _rules(puzzle: Puzzle) -> str:
    rules = variant_fields(puzzle)[0].replace(",", " ")
    return rules and f"{rules} sudoku"


def _drawn(puzzle: Puzzle, columns: Sequence[str]) -> str:
    text = _grid(puzzle.givens, puzzle.size)
    label = _words(puzzle, RATING) if "level" in columns else ""
    if heading := f"{label} {_rules(puzzle)}".strip():
        text = f"# {heading}\n{text}"
    if regions := variant_fields(puzzle)[1]:
        text += f"\n# Regions\n{_grid(regions, puzzle.size)}"
    if "solution" in columns:
        text += f"\n# Solution\n{_grid(puzzle.key, puzzle.size)}"
    return text


def _grid(marks: str, size: int) -> str:
    marks = marks.replace(".", "_")
    return "".join(" ".join(marks[at : at + size]) + "\n" for at in range(0, len(marks), size))
