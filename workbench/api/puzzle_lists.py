"""Lay out new puzzles as text or as a workbook."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal

from workbench.books.findings import Finding
from workbench.errors import InputError
from workbench.files.csv_rows import csv_file, csv_lines, json_lines
from workbench.files.writing import Paper, vet_output
from workbench.grid import Puzzle
from workbench.report.rating import rate
from workbench.wording.causes import jobs as causes
from workbench.wording.columns import Table
from workbench.wording.commands import NEW_PUZZLES_TITLE, PUZZLES
from workbench.wording.scales import scales_line

Form = Literal["table", "grid", "csv", "json"]

# The forms that suit each kind of file, the usual one first.
_FORMS: dict[str, list[Form]] = {
    "txt": ["table", "grid"],
    "csv": ["csv"],
    "jsonl": ["json"],
    "xlsx": [],
}


def form_for(path: Path, asked: Form | None) -> Form | None:
    """The form of a text file, or None for a workbook. A bad name is refused before the work."""
    suffix = path.suffix.lower()
    if suffix == ".pdf":
        raise InputError(causes.LIST_AS_PDF(suffixes=[f".{f}" for f in _FORMS], path=path), path)
    vet_output(path, [], _FORMS)
    if asked and asked not in _FORMS[suffix[1:]]:
        raise InputError(causes.WRONG_FORM(suffix=suffix, form=asked), path)
    return asked or next(iter(_FORMS[suffix[1:]]), None)


def puzzle_lines(puzzles: Iterable[Puzzle], table: Table, form: Form) -> Iterator[str]:
    """The puzzles as text. The table is one of `NEW_PUZZLES`."""
    if form in ("csv", "json"):
        return (csv_lines if form == "csv" else json_lines)(table.names, _rows(puzzles, table))
    records = (table.record(_finding(each, table)) for each in puzzles)
    texts = ({name: str(value) for name, value in each.items() if value != ""} for each in records)
    if form == "table":
        return map(_line, texts)
    return (("\n" if at else "") + _drawn(each) for at, each in enumerate(texts))


def puzzle_file(puzzles: Sequence[Puzzle], table: Table, form: Form | None, paper: Paper) -> bytes:
    """The content of a text file in some `form`, or else of a workbook."""
    if form == "csv":
        return csv_file(table.names, _rows(puzzles, table))
    if form:
        return "".join(puzzle_lines(puzzles, table, form)).encode()
    from workbench.excel.table import FIXED_WIDTH, Column, table_workbook

    width = 0.9 * len(puzzles[0].givens) + 4
    heads = [
        Column(each.name, width, FIXED_WIDTH) if each.look == "grid" else Column(each.name)
        for each in table.columns
    ]
    summary = PUZZLES(count=len(puzzles))
    if "ratings" in table.asked:
        summary += f". {scales_line(puzzle.shape for puzzle in puzzles)}"
    rows = list(_rows(puzzles, table))
    return table_workbook(NEW_PUZZLES_TITLE(), heads, rows, summary, paper, "Puzzles")


def _finding(puzzle: Puzzle, table: Table) -> Finding:
    rating = rate(puzzle) if "ratings" in table.asked else None
    return Finding(puzzle, "unique", 1, solution=puzzle.key, rating=rating)


def _rows(puzzles: Iterable[Puzzle], table: Table) -> Iterator[list[str | int | float]]:
    return (table.row(_finding(puzzle, table)) for puzzle in puzzles)


def _label(fields: dict[str, str]) -> list[str]:
    """The words that a reader takes as the label, which names the rules."""
    rules = [*fields["variant"].split(","), "sudoku"] if "variant" in fields else []
    return [*filter(None, map(fields.get, ("level", "score", "hardest"))), *rules]


def _line(fields: dict[str, str]) -> str:
    grids = filter(None, map(fields.get, ("puzzle", "regions", "solution")))
    return " ".join([*grids, *_label(fields)]) + "\n"


def _drawn(fields: dict[str, str]) -> str:
    headings = {"puzzle": " ".join(_label(fields)), "regions": "Regions", "solution": "Solution"}
    return "\n".join(_grid(headings[name], fields[name]) for name in headings if name in fields)


def _grid(heading: str, marks: str) -> str:
    size, marks = round(len(marks) ** 0.5), marks.replace(".", "_")
    rows = (" ".join(marks[at : at + size]) + "\n" for at in range(0, len(marks), size))
    return "".join([heading and f"# {heading}\n", *rows])
