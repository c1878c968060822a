"""Arguments and options that mean the same in every command."""

from typing import Annotated, Any, Literal

from typer import Argument, Option

from workbench.api import values
from workbench.errors import InputError
from workbench.wording.causes import jobs as causes

Format = Literal["table", "csv", "json"]

_INPUT_HELP = "A file, a puzzle typed here, or - for standard input (the default)."

Input = Annotated[str, Argument(metavar="[INPUT]", help=_INPUT_HELP, show_default=False)]
Inputs = Annotated[list[str] | None, Argument(metavar="[INPUT]...", help=_INPUT_HELP)]
Techniques = Annotated[
    str,
    Option(
        "--techniques",
        metavar="SET",
        help="all, classic, singles, or ids with commas between: see `workbench techniques`.",
    ),
]
Names = Annotated[
    values.NameStyle | None,
    Option(
        "--names",
        help="Call a cell r6c9 (rc) or 6_96 (acba: box, column, row). "
        "The default is acba in workbooks and rc elsewhere.",
    ),
]
Notation = Annotated[
    bool,
    Option("--notation", help="A line a move, as solvers write it. `review` reads it back."),
]
Paper = Annotated[values.Paper, Option("--paper", case_sensitive=False, help="The paper size.")]
Formatted = Annotated[Format, Option("--format", help="How to print the rows.")]
Jobs = Annotated[int, Option("--jobs", "-j", min=1, metavar="N", help="Work in N processes.")]
Scheduler = Annotated[
    str | None,
    Option("--scheduler", metavar="ADDRESS", help="Work on a Dask cluster (the `cluster` extra)."),
]


def option(usage: str, help: str, default: object = None, **limits: Any) -> Any:
    """An option of one command, as its parameter's default. `usage` is such as "--count -n N"."""
    flags = [word for word in usage.split() if word.startswith("-")]
    metavar = next((word for word in usage.split() if word not in flags), None)
    return Option(default, *flags, metavar=metavar, help=help, **limits)


def flag(name: str, help: str) -> Any:
    """The same, for an option that takes no value."""
    return Option(False, name, help=help)


def asks_for_variant(rules: str | None, regions: str | None) -> bool:
    """Whether --rules and --regions ask for more than the classic rules."""
    return bool(regions) or (rules or "classic").lower() != "classic"


def vet_notation(notation: bool, form: str) -> None:
    if notation and form == "json":
        raise InputError(causes.NOTATION_OR_JSON())
