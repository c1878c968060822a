"""`workbench rate`: one row a puzzle, with its level, score and hardest technique."""

from collections.abc import Iterable, Iterator
from itertools import tee
from typing import Annotated

from typer import Exit, Option

from workbench.cli import options
from workbench.cli.common import UNUSABLE, each_puzzle, warn
from workbench.cli.options import Format
from workbench.cli.terminal.progress import progress
from workbench.cli.terminal.tables import Tones, print_rows
from workbench.grid import Unreadable
from workbench.rating import Rating
from workbench.report.rating import rating_or_reason, rating_row
from workbench.workers.batch import Workers, map_each

Why = Annotated[bool, Option("--why", help="Say in a sentence why each puzzle has its rating.")]

_COLUMNS = ("source", "label", "puzzle", "level", "score", "hardest", "note")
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
    form: options.Formatted = Format.table,
    number: options.Number = None,
    sheet: options.Sheet = None,
    cells: options.Cells = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Say of each puzzle how hard it is.

    The level is the grade that a puzzle site would print; the score is roughly the minutes that a
    person needs. A puzzle that is not unique gets no rating. Exits with 2 if one cannot be read.
    """
    columns = _TABLE_COLUMNS if form is Format.table else _COLUMNS + ("why",) * why
    puzzles, sent = tee(each_puzzle(sources, number, sheet, cells))
    unreadable = False

    def rows(outcomes: Iterable[Rating | str]) -> Iterator[list[str | float]]:
        nonlocal unreadable
        for outcome, puzzle in zip(outcomes, puzzles, strict=True):
            if isinstance(puzzle, Unreadable):
                unreadable = True
                warn(str(puzzle), "error")
            fields = rating_row(puzzle, outcome, why and form is Format.table)
            yield [fields.get(column, "") for column in columns]

    with (
        map_each(rating_or_reason, sent, Workers(jobs, scheduler), size=16) as stream,
        progress(stream) as outcomes,
    ):
        print_rows(columns, rows(outcomes), form, _TONES)
    if unreadable:
        raise Exit(UNUSABLE)
