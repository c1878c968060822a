"""`workbench generate`: puzzles made to order."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from workbench.cli import options
from workbench.cli.common import ANSWER_IS_NO, warn
from workbench.cli.options import PaperChoice
from workbench.cli.terminal.progress import progress
from workbench.cli.terminal.tables import print_lines
from workbench.csv_rows import csv_lines
from workbench.errors import InputError
from workbench.files import vet_output, write_file
from workbench.generating import ShortfallError, generate
from workbench.grid import Puzzle
from workbench.report.rating import rate
from workbench.text import counted, listing, printable

Record = dict[str, str | float]


class LevelChoice(StrEnum):
    easy = "easy"
    medium = "medium"
    hard = "hard"
    evil = "evil"
    extreme = "extreme"


class SizeChoice(StrEnum):
    four = "4"
    six = "6"
    nine = "9"


class SymmetryChoice(StrEnum):
    rotate180 = "rotate180"
    rotate90 = "rotate90"
    mirror = "mirror"
    flip = "flip"
    diagonal = "diagonal"
    none = "none"


class Form(StrEnum):
    table = "table"
    grid = "grid"
    csv = "csv"
    json = "json"


_RATING = ("level", "score", "hardest")
# The forms that suit each kind of file, the usual one first.
_SUFFIXES = {
    ".txt": [Form.table, Form.grid],
    ".csv": [Form.csv],
    ".jsonl": [Form.json],
    ".xlsx": [],
}

Count = Annotated[
    int, Option("--count", "-n", min=1, metavar="N", help="How many puzzles to make.")
]
Level = Annotated[
    LevelChoice | None,
    Option(
        "--level", case_sensitive=False, help="The level, as `rate` finds it. The default is any."
    ),
]
Technique = Annotated[
    str | None,
    Option(
        "--technique",
        metavar="ID",
        help="Each puzzle needs this technique and nothing harder: see `workbench techniques`.",
    ),
]
AtTechnique = Annotated[
    bool, Option("--at-technique", help="Start each puzzle where the technique is the next move.")
]
Size = Annotated[SizeChoice, Option("--size", help="The number of rows.")]
Symmetry = Annotated[
    SymmetryChoice, Option("--symmetry", case_sensitive=False, help="The pattern of the clues.")
]
Seed = Annotated[
    int | None, Option("--seed", metavar="N", help="The same seed gives the same puzzles.")
]
Solutions = Annotated[bool, Option("--solutions", help="Give each puzzle's solution too.")]
Ratings = Annotated[bool, Option("--ratings", help="Give each puzzle's rating too.")]
Formatted = Annotated[
    Form | None,
    Option("--format", help="How to write the puzzles. The default, table, has one to a line."),
]
Output = Annotated[
    Path | None,
    Option("--output", "-o", metavar="OUT", help="Write to a .txt, .csv, .jsonl or .xlsx file."),
]


def command(
    count: Count = 1,
    level: Level = None,
    technique: Technique = None,
    at_technique: AtTechnique = False,
    size: Size = SizeChoice.nine,
    symmetry: Symmetry = SymmetryChoice.rotate180,
    seed: Seed = None,
    solutions: Solutions = False,
    ratings: Ratings = False,
    form: Formatted = None,
    output: Output = None,
    paper: options.Paper = PaperChoice.a4,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Make puzzles of a level, or for a technique.

    Each has one solution, and no two are alike even in disguise. If there are too few such puzzles,
    it keeps what it made, says why, and exits with 1.
    """
    form = _form_for(output, form) if output else form or Form.table
    columns = ["puzzle", *["solution"] * solutions, *_RATING * ratings]
    stream = generate(
        count,
        level=level.value if level else None,
        technique=technique,
        at_technique=at_technique,
        size=int(size),
        symmetry=symmetry.value,
        seed=seed,
        jobs=jobs,
        scheduler=scheduler,
    )
    shortfall = ""

    def records(puzzles: Iterable[Puzzle]) -> Iterator[Record]:
        nonlocal shortfall
        try:
            for puzzle in puzzles:
                known: Record = {"puzzle": puzzle.givens, "solution": puzzle.key}
                known |= rate(puzzle)._asdict() if ratings else {}
                yield {column: known[column] for column in columns}
        except ShortfallError as error:
            shortfall = str(error)

    with closing(stream), progress(stream, count) as puzzles:
        if not output:
            print_lines(_lines(form or Form.table, columns, records(puzzles)))
        elif made := list(records(puzzles)):
            text = form and "".join(_lines(form, columns, made))
            write_file(output, text.encode() if text else _workbook(columns, made, paper))
            print(f"Wrote {counted(len(made), 'puzzle')} to {printable(str(output))}")
    if shortfall:
        warn(shortfall, "error")
        raise Exit(ANSWER_IS_NO)


def _form_for(output: Path, asked: Form | None) -> Form | None:
    """The form of a text file, or None for a workbook. A bad name is refused before the work."""
    suffix = output.suffix.lower()
    if suffix not in _SUFFIXES:
        advice = f"; for worksheets, add | workbench print -o {output}" * (suffix == ".pdf")
        raise InputError(f"{output}: the name must end in {listing(_SUFFIXES, 'or')}{advice}")
    if asked and asked not in _SUFFIXES[suffix]:
        raise InputError(f"{output}: a {suffix} file cannot hold --format {asked}")
    vet_output(output, [])
    return asked or next(iter(_SUFFIXES[suffix]), None)


def _lines(form: Form, columns: Sequence[str], records: Iterable[Record]) -> Iterator[str]:
    if form is Form.csv:
        return csv_lines(columns, (list(record.values()) for record in records))
    if form is Form.json:
        return (json.dumps(record) + "\n" for record in records)
    if form is Form.grid:
        return ("\n" * bool(at) + _drawn(record) for at, record in enumerate(records))
    return (" ".join(map(str, record.values())) + "\n" for record in records)


def _drawn(record: Record) -> str:
    text = _grid(str(record["puzzle"]))
    if "level" in record:
        text = f"# {' '.join(str(record[name]) for name in _RATING)}\n{text}"
    if "solution" in record:
        text += f"\n# Solution\n{_grid(str(record['solution']))}"
    return text


def _grid(marks: str) -> str:
    size, marks = Puzzle(marks).size, marks.replace(".", "_")
    return "".join(" ".join(marks[at : at + size]) + "\n" for at in range(0, len(marks), size))


def _workbook(columns: Sequence[str], records: Sequence[Record], paper: PaperChoice) -> bytes:
    from workbench.excel.table import FIXED_WIDTH, Column, table_workbook

    width = 0.9 * len(str(records[0]["puzzle"])) + 4
    heads = [
        Column(name) if name in _RATING else Column(name, width, FIXED_WIDTH) for name in columns
    ]
    rows = [list(record.values()) for record in records]
    summary = counted(len(rows), "puzzle")
    return table_workbook("Sudoku puzzles", heads, rows, summary, paper.value, "Puzzles")
