"""`workbench generate`: puzzles made to order."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal

from typer import Exit, Option

from workbench.api import generating
from workbench.api.generating import Level, ShortfallError, generate
from workbench.api.puzzle_lists import RATING, Form, puzzle_file, puzzle_lines
from workbench.cli import options
from workbench.cli.messages import ANSWER_IS_NO, warn
from workbench.cli.terminal.progress import progress
from workbench.cli.terminal.tables import print_lines
from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.files.writing import vet_output, write_file
from workbench.grid import Puzzle
from workbench.wording.finding_rows import VARIANT_COLUMNS
from workbench.wording.messages import counted, listing
from workbench.wording.scales import scales_line

# The forms that suit each kind of file, the usual one first.
_SUFFIXES: dict[str, list[Form]] = {
    ".txt": ["table", "grid"],
    ".csv": ["csv"],
    ".jsonl": ["json"],
    ".xlsx": [],
}

Count = Annotated[
    int, Option("--count", "-n", min=1, metavar="N", help="How many puzzles to make.")
]
Levelled = Annotated[
    Level | None,
    Option(
        "--level",
        case_sensitive=False,
        help="The level, as `rate` finds it: on Web Sudoku's scale. The default is any.",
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
Size = Annotated[Literal[4, 6, 8, 9, 12, 16], Option("--size", help="The number of rows.")]
Rules = Annotated[
    str | None, Option("--rules", metavar="NAME,...", help="diagonal, windoku or jigsaw.")
]
Regions = Annotated[
    str | None,
    Option("--regions", metavar="MAP", help="A jigsaw's map. Without it, each gets its own."),
]
Symmetry = Annotated[
    generating.Symmetry,
    Option("--symmetry", case_sensitive=False, help="The pattern of the clues."),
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
    level: Levelled = None,
    technique: Technique = None,
    at_technique: AtTechnique = False,
    size: Size = 9,
    rules: Rules = None,
    regions: Regions = None,
    symmetry: Symmetry = "rotate180",
    seed: Seed = None,
    solutions: Solutions = False,
    ratings: Ratings = False,
    form: Formatted = None,
    output: Output = None,
    paper: options.Paper = "a4",
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Make puzzles of a level, or for a technique.

    Each has one solution, and no two are alike even in disguise. If there are too few such puzzles,
    it keeps what it made, says why, and exits with 1.
    """
    form = _form_for(output, form) if output else form or "table"
    columns = ["puzzle", *(["solution"] if solutions else []), *(RATING if ratings else ())]
    stream = generate(
        count,
        level=level,
        technique=technique,
        at_technique=at_technique,
        size=size,
        rules=rules,
        regions=regions,
        symmetry=symmetry,
        seed=seed,
        jobs=jobs,
        scheduler=scheduler,
    )
    if options.asks_for_variant(rules, regions):
        columns += VARIANT_COLUMNS
    shortfall = scale = ""
    notes: dict[str, None] = {}

    def until_short(puzzles: Iterable[Puzzle]) -> Iterator[Puzzle]:
        nonlocal shortfall, scale
        try:
            for puzzle in puzzles:
                notes.update(dict.fromkeys(puzzle.notes))
                scale = scale or scales_line([puzzle.shape])  # All have the same rules.
                yield puzzle
        except ShortfallError as error:
            shortfall = str(error)

    with progress(stream, count) as puzzles:
        if not output:
            print_lines(puzzle_lines(until_short(puzzles), columns, form or "table"))
        elif made := list(until_short(puzzles)):
            write_file(output, puzzle_file(made, columns, form, paper))
            print(f"Wrote {counted(len(made), 'puzzle')} to {printable(str(output))}")
    if ratings and scale and form:  # A workbook names the scale itself.
        print(scale, file=sys.stderr)
    for note in notes:
        warn(note)
    if shortfall:
        warn(shortfall, "error")
        raise Exit(ANSWER_IS_NO)


def _form_for(output: Path, asked: Form | None) -> Form | None:
    """The form of a text file, or None for a workbook. A bad name is refused before the work."""
    suffix = output.suffix.lower()
    if suffix not in _SUFFIXES:
        advice = f"; for worksheets, add | workbench print -o {output}" if suffix == ".pdf" else ""
        raise InputError(f"{output}: the name must end in {listing(_SUFFIXES, 'or')}{advice}")
    if asked and asked not in _SUFFIXES[suffix]:
        raise InputError(f"{output}: a {suffix} file cannot hold --format {asked}")
    vet_output(output, [])
    return asked or next(iter(_SUFFIXES[suffix]), None)
