"""`workbench explain`: print the moves in words, or the logs."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal

from typer import Exit

from workbench.api.explaining import Explained, Order, Report, explanations
from workbench.api.values import NameStyle, Unreadable
from workbench.cli import options
from workbench.cli.inputs import Reader, show_notes
from workbench.cli.messages import UNUSABLE
from workbench.cli.options import flag, option
from workbench.cli.terminal.lines import print_lines
from workbench.cli.terminal.progress import progress

Form = Literal["table", "json"]


def command(
    source: options.Input = "-",
    techniques: options.Techniques = "all",
    order: Order = option("--order", "Easiest move first, or row by row.", "easiest"),
    every_step: bool = flag(
        "--all", "Show the routine exclusions too, and each step of an assumption."
    ),
    form: Form = option("--format", "Numbered moves, or a log on each line.", "table"),
    names: options.Names = None,
    *,
    notation: options.Notation = False,
    reader: Reader,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Print the moves that solve each puzzle, in words."""
    render = partial(_renderer(form, notation), style=names or "rc", every_step=every_step)
    stream = explanations(reader.each([source]), render, techniques, order, jobs, scheduler)
    unreadable = False

    def texts(results: Iterable[Explained]) -> Iterator[str]:
        nonlocal unreadable
        gap = ""
        for puzzle, text in results:
            show_notes(puzzle)
            if isinstance(puzzle, Unreadable):
                unreadable = True
            else:
                yield gap + text
                gap = "\n" if form == "table" else ""

    with progress(stream) as results:
        print_lines(texts(results))
    if unreadable:
        raise Exit(UNUSABLE)


def _renderer(form: Form, notation: bool) -> Callable[..., str]:
    options.vet_notation(notation, form)
    if form == "json":
        return _log_line
    from workbench.cli.terminal.moves import explanation, in_notation

    if notation:
        return in_notation
    if not sys.stdout.isatty():
        return explanation
    from workbench.cli.terminal.screen import drawn_explanation

    return drawn_explanation


def _log_line(report: Report, style: NameStyle, every_step: bool) -> str:
    return report.to_json(style) + "\n"  # A log always has every step.
