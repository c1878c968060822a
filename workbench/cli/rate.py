"""`workbench rate`: one row a puzzle, with its level, score and hardest technique."""

import sys
from collections.abc import Iterable, Iterator
from typing import Annotated

from typer import Exit, Option

from workbench.api.rating import Rated, rate_each, row
from workbench.cli import options
from workbench.cli.inputs import Reader
from workbench.cli.messages import UNUSABLE, warn
from workbench.cli.terminal.progress import progress
from workbench.cli.terminal.tables import Tones, print_rows
from workbench.grid import Shape, Unreadable
from workbench.report.rating import COLUMNS
from workbench.wording.scales import scales_line

Why = Annotated[bool, Option("--why", help="Say in a sentence why each puzzle has its rating.")]

_TABLE_COLUMNS = ("source", "label", "level", "score", "hardest", "note")
_TONES: Tones = {
    "level": {
        "easy": "good",
        "medium": "plain",
        "hard": "doubtful",
        "evil": "bad",
        "extreme": "bad",
    }
}


def command(
    sources: options.Inputs = None,
    why: Why = False,
    form: options.Formatted = "table",
    *,
    reader: Reader,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Say of each puzzle how hard it is.

    The level is the grade that Web Sudoku would print; the score is roughly the minutes that a
    person needs. Variants and large grids get a level from their hardest technique, and no score.
    A puzzle that is not unique gets no rating. Exits with 2 if one cannot be read.
    """
    columns = _TABLE_COLUMNS if form == "table" else COLUMNS if why else COLUMNS[:-1]
    unreadable = False
    scales: dict[bool, Shape] = {}

    def rows(results: Iterable[Rated]) -> Iterator[list[str | float]]:
        nonlocal unreadable
        for rated in results:
            if isinstance(rated.puzzle, Unreadable):
                unreadable = True
                warn(str(rated.puzzle), "error")
            elif rated.rating:
                scales[rated.puzzle.shape.classic] = rated.puzzle.shape
            fields = row(rated, why_in_note=why and form == "table")
            yield [fields[column] for column in columns]

    with progress(rate_each(reader.each(sources), jobs, scheduler)) as results:
        print_rows(columns, rows(results), form, _TONES)
    if scales:
        print(scales_line(scales.values()), file=sys.stderr)
    if unreadable:
        raise Exit(UNUSABLE)
