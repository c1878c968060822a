"""`workbench explain`: print the moves in words, or the logs."""

import sys
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import partial
from typing import Annotated

from typer import Exit, Option

from workbench.cli import options
from workbench.cli.common import UNUSABLE, each_puzzle, warn
from workbench.cli.options import OrderChoice
from workbench.cli.terminal.moves import explanation
from workbench.cli.terminal.progress import progress
from workbench.cli.terminal.tables import print_lines
from workbench.engine import explain
from workbench.errors import SolverError
from workbench.grid import NameStyle, Puzzle, Unreadable
from workbench.proof import Order
from workbench.report import Report
from workbench.techniques import choose
from workbench.workers.batch import Workers, map_each


class Form(StrEnum):
    table = "table"
    json = "json"


Formatted = Annotated[Form, Option("--format", help="Numbered moves, or a log on each line.")]
Ordered = Annotated[OrderChoice, Option("--order", help="Easiest move first, or row by row.")]
EveryStep = Annotated[
    bool, Option("--all", help="Show the routine exclusions too, and each step of an assumption.")
]


def command(
    source: options.Input = "-",
    techniques: options.Techniques = "all",
    order: Ordered = OrderChoice.easiest,
    every_step: EveryStep = False,
    form: Formatted = Form.table,
    names: options.Names = None,
    number: options.Number = None,
    sheet: options.Sheet = None,
    cells: options.Cells = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Print the moves that solve each puzzle, in words."""
    tell = partial(_teller(form), style=names.value if names else "rc", every_step=every_step)
    work = partial(_told, choose(techniques), order.value, tell)
    puzzles = each_puzzle([source], number, sheet, cells)
    unreadable: list[Unreadable] = []
    with map_each(work, puzzles, Workers(jobs, scheduler), 8) as told, progress(told) as results:
        print_lines(_texts(results, "\n" * (form is Form.table), unreadable))
    if unreadable:
        raise Exit(UNUSABLE)


def _teller(form: Form) -> Callable[..., str]:
    if form is Form.json:
        return _log_line
    if not sys.stdout.isatty():
        return explanation
    from workbench.cli.terminal.screen import drawn_explanation

    return drawn_explanation


def _log_line(report: Report, style: NameStyle, every_step: bool) -> str:
    return report.to_json(style) + "\n"  # A log always has every step.


def _told(
    techniques: frozenset[str],
    order: Order,
    tell: Callable[[Report], str],
    puzzle: Puzzle | Unreadable,
) -> tuple[Puzzle | Unreadable, str]:
    if isinstance(puzzle, Unreadable):
        return puzzle, ""
    try:
        return puzzle, tell(Report(explain(puzzle, techniques, order)))
    except SolverError as error:  # The other puzzles are still explained.
        return Unreadable(puzzle.source, error.cause), ""


def _texts(
    results: Iterable[tuple[Puzzle | Unreadable, str]], gap: str, unreadable: list[Unreadable]
) -> Iterator[str]:
    before = ""
    for puzzle, text in results:
        if isinstance(puzzle, Unreadable):
            warn(str(puzzle), "error")
            unreadable[:] = [puzzle]
            continue
        for note in puzzle.notes:
            warn(f"{puzzle.source}: {note}", "note")
        yield before + text
        before = gap
