"""Put the commands together, and turn errors into messages and exit codes."""

import atexit
import errno
import gc
import inspect
import io
import os
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from workbench.cli.inputs import Reader
from workbench.cli.messages import UNUSABLE, notices_shown, warn
from workbench.cli.options import option
from workbench.errors import InputError

GROUPS = {
    "For everyone": ("app",),
    "For auditors": ("audit", "verify"),
    "For solvers": ("explain", "hint", "why", "review", "solve"),
    "For setters and editors": ("check", "rate", "generate"),
    "For teachers": ("pack", "practice", "mark", "print", "techniques"),
}
COMMANDS = tuple(name for names in GROUPS.values() for name in names)
_PIPE_CLOSED = 141  # What a shell reports of any program whose reader has gone.


class _GroupedCommands(TyperGroup):
    """Help that lists the commands by `GROUPS`, each with its whole first sentence.

    Typer's own panels need its Rich mode, which would put every help and usage error in boxes.
    """

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, COMMANDS))
        for heading, names in GROUPS.items():
            jobs = [
                (name.ljust(width), self.commands[name].get_short_help_str(200)) for name in names
            ]
            with formatter.section(heading):
                formatter.write_dl(jobs)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"workbench {version('sudoku-workbench')}")
        raise typer.Exit


def _root(
    version: bool = option(
        "--version", "Show the version.", False, callback=_show_version, is_eager=True
    ),
) -> None:
    """Solve Sudoku as a person does, with an audit trail that anyone can check.

    Start with: workbench audit puzzle.txt -o audit.xlsx

    A puzzle is its rows of digits, with . or 0 for a blank. Type it in a file, or in quotes in
    place of the file's name. For help with a command: workbench audit -h
    """


def build(commands: Sequence[str] = COMMANDS) -> typer.Typer:
    """The application, with the `command` function of each named module."""
    app = typer.Typer(
        cls=_GroupedCommands,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in commands:
        app.command(name)(_with_reader_options(import_module(f"workbench.cli.{name}").command))
    return app


def _with_reader_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of `Reader` in place of a `reader` parameter: it has no groups."""
    own, fields = inspect.signature(command).parameters, inspect.signature(Reader).parameters
    if "reader" not in own:
        return command

    @wraps(command)
    def gathering(**arguments: Any) -> None:
        reader = Reader(**{name: arguments.pop(name) for name in fields})
        command(reader=reader, **arguments)

    groups = (fields.values() if name == "reader" else [own[name]] for name in own)
    shown = [each.replace(kind=each.KEYWORD_ONLY) for group in groups for each in group]
    vars(gathering)["__signature__"] = inspect.Signature(shown)
    return gathering


def _prepare_process() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or a pipe gets UTF-8 on every system. A console may lack a character.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start idle threads.
    atexit.register(gc.freeze)  # There is no need to look for cycles on the way out.


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one command and exit with its code."""
    _prepare_process()
    asked = (sys.argv[1:] if arguments is None else arguments)[:1]
    # Loading only the command that was asked for keeps the start quick.
    app = build([name for name in COMMANDS if name in asked] or COMMANDS)
    try:
        with notices_shown():
            _run(app, arguments)
    except InputError as error:
        warn(str(error), "error")
        sys.exit(UNUSABLE)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes on exit.
        if error.errno in (errno.EPIPE, errno.EINVAL):  # The second is Windows' closed pipe.
            sys.exit(_PIPE_CLOSED)
        warn(f"{error.filename or 'standard output'}: {error.strerror or error}", "error")
        sys.exit(UNUSABLE)


def _run(app: typer.Typer, arguments: Sequence[str] | None) -> None:
    try:
        app(arguments, prog_name="workbench")  # Given None, Typer expands wildcards on Windows.
    except SystemExit as stop:
        if isinstance(stop.__context__, BrokenPipeError):  # Typer's code 1 would mean "no".
            raise stop.__context__ from None
        raise
    finally:
        sys.stdout.flush()
