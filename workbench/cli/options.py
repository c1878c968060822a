"""Arguments and options that mean the same in every command."""

from enum import StrEnum
from typing import Annotated

from typer import Argument, Option


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


class NameChoice(StrEnum):
    acba = "acba"
    rc = "rc"


class OrderChoice(StrEnum):
    rows = "rows"
    easiest = "easiest"


class PaperChoice(StrEnum):
    a4 = "a4"
    letter = "letter"


_INPUT = "A file, a puzzle typed here, or - for standard input (the default)."

Input = Annotated[str, Argument(metavar="[INPUT]", help=_INPUT, show_default=False)]
Inputs = Annotated[list[str] | None, Argument(metavar="[INPUT]...", help=_INPUT)]
Number = Annotated[
    int | None,
    Option("--puzzle", min=1, metavar="N", help="Take only the Nth puzzle of the input."),
]
Sheet = Annotated[
    str | None, Option("--sheet", metavar="NAME", help="Read only this sheet of a workbook.")
]
Cells = Annotated[
    str | None,
    Option("--range", metavar="A1:I9", help="Read only these cells of a sheet or table."),
]
Techniques = Annotated[
    str,
    Option(
        "--techniques",
        metavar="SET",
        help="all, classic, singles, or ids with commas between: see `workbench techniques`.",
    ),
]
Names = Annotated[
    NameChoice | None,
    Option(
        "--names",
        help="Call a cell r6c9 (rc) or 6_96 (acba: box, column, row). "
        "The default is acba in workbooks and rc elsewhere.",
    ),
]
Paper = Annotated[PaperChoice, Option("--paper", case_sensitive=False, help="The paper size.")]
Formatted = Annotated[Format, Option("--format", help="How to print the rows.")]
Jobs = Annotated[int, Option("--jobs", "-j", min=1, metavar="N", help="Work in N processes.")]
Scheduler = Annotated[
    str | None,
    Option("--scheduler", metavar="ADDRESS", help="Work on a Dask cluster (the `cluster` extra)."),
]
