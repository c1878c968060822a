"""Put the commands together, and turn errors into messages and exit codes."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from workbench.cli.common import UNUSABLE, warn
from workbench.errors import InputError

COMMANDS = (
    "audit",
    "verify",
    "explain",
    "hint",
    "solve",
    "check",
    "rate",
    "generate",
    "practice",
    "mark",
    "print",
    "techniques",
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"workbench {version('sudoku-workbench')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Solve Sudoku as a person does, with an audit trail that anyone can check.

    Start with: workbench audit puzzle.txt -o audit.xlsx
    """


def build(commands: Sequence[str] = COMMANDS) -> typer.Typer:
    """The application, with the `command` function of each named module."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in commands:
        app.command(name)(import_module(f"workbench.cli.{name}").command)
    return app


def _prepare_process() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # For consoles that lack a character.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start idle threads.
    gc.set_threshold(100_000)  # Batches and logs are many small objects, with no cycles to find.
    atexit.register(gc.freeze)  # Nor is there any need to look for them on the way out.


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one command and exit with its code."""
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    _prepare_process()
    # Loading only the command that was asked for keeps the start quick.
    app = build([name for name in COMMANDS if name in arguments[:1]] or COMMANDS)
    try:
        try:
            app(arguments, prog_name="workbench")
        finally:
            sys.stdout.flush()
    except InputError as error:
        warn(str(error), "error")
        sys.exit(UNUSABLE)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes on exit.
        sys.exit(1)
