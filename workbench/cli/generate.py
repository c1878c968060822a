"""`workbench generate`: puzzles made to order."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal

from typer import Exit, Option

from workbench.api.generating import Level, ShortfallError, Symmetry, generate
from workbench.api.puzzle_lists import Form, form_for, puzzle_file, puzzle_lines
from workbench.api.values import Puzzle, write_file
from workbench.cli import options
from workbench.cli.messages import ANSWER_IS_NO, remark, show, warn
from workbench.cli.options import flag, option
from workbench.cli.terminal.lines import print_lines
from workbench.cli.terminal.progress import progress
from workbench.wording.columns import NEW_PUZZLES, table_of
from workbench.wording.commands import WROTE_PUZZLES
from workbench.wording.scales import scales_line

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
Seed = Annotated[
    int | None, Option("--seed", metavar="N", help="The same seed gives the same puzzles.")
]


def command(
    count: int = option("--count -n N", "How many puzzles to make.", 1, min=1),
    level: Levelled = None,
    technique: Technique = None,
    at_technique: bool = flag(
        "--at-technique", "Start each puzzle where the technique is the next move."
    ),
    size: Literal[4, 6, 8, 9, 12, 16] = option("--size", "The number of rows.", 9),
    rules: str | None = option("--rules NAME,...", "diagonal, windoku or jigsaw."),
    regions: str | None = option("--regions MAP", "A jigsaw's map. Without it, each gets its own."),
    symmetry: Symmetry = option(
        "--symmetry", "The pattern of the clues.", "rotate180", case_sensitive=False
    ),
    seed: Seed = None,
    solutions: bool = flag("--solutions", "Give each puzzle's solution too."),
    ratings: bool = flag("--ratings", "Give each puzzle's rating too."),
    form: Form | None = option(
        "--format", "How to write the puzzles. The default, table, has one to a line."
    ),
    output: Path | None = option("--output -o OUT", "Write to a .txt, .csv, .jsonl or .xlsx file."),
    paper: options.Paper = "a4",
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Make puzzles of a level, or for a technique.

    Each has one solution, and no two are alike even in disguise. If there are too few such puzzles,
    it keeps what it made, says why, and exits with 1.
    """
    form = form_for(output, form) if output else form or "table"
    variants = options.asks_for_variant(rules, regions)
    table = table_of(NEW_PUZZLES, solutions=solutions, ratings=ratings, variants=variants)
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
            print_lines(puzzle_lines(until_short(puzzles), table, form or "table"))
        elif made := list(until_short(puzzles)):
            write_file(output, puzzle_file(made, table, form, paper))
            show(WROTE_PUZZLES(count=len(made), path=output))
    if ratings and scale and form:  # A workbook names the scale itself.
        remark(scale)
    for note in notes:
        warn(note)
    if shortfall:
        warn(shortfall, "error")
        raise Exit(ANSWER_IS_NO)
