"""`workbench audit`: write the audit trail of one puzzle."""

from pathlib import Path
from typing import Annotated

from typer import Option

from workbench.api.auditing import FORMATS, audit, audit_file
from workbench.api.outputs import format_of
from workbench.cli import options
from workbench.cli.inputs import Reader
from workbench.cli.messages import warn
from workbench.cli.terminal.moves import summary_lines
from workbench.files import vet_output, write_file
from workbench.proof import Order
from workbench.text import printable
from workbench.wording import FALLBACK_WARNING
from workbench.wording.reviews import KEY_UNREAD

Outputs = Annotated[
    list[Path],
    Option(
        "--output",
        "-o",
        metavar="OUT",
        help="A workbook (.xlsx), a lesson page (.html), or the log (.json, .csv). May repeat.",
    ),
]
Ordered = Annotated[
    Order | None,
    Option(
        "--order",
        help="Go row by row (the default), or easiest move first (the default for .html alone).",
    ),
]


def command(
    outputs: Outputs,
    source: options.Input = "-",
    techniques: options.Techniques = "all",
    order: Ordered = None,
    names: options.Names = None,
    paper: options.Paper = "a4",
    *,
    reader: Reader,
) -> None:
    """Write a puzzle's audit trail, and print its verdict."""
    formats = {output: format_of(output, FORMATS) for output in outputs}
    for output in outputs:
        vet_output(output, [source])
    order = order or ("easiest" if set(formats.values()) == {"html"} else "rows")
    report = audit(reader.one(source), techniques=techniques, order=order)
    contents = {output: audit_file(report, formats[output], names, paper) for output in formats}
    for output, content in contents.items():
        write_file(output, content)
    print(*summary_lines(report, names or "rc"), sep="\n")
    print(*(f"Wrote {printable(str(output))}" for output in contents), sep="\n")
    if report.puzzle.key_error:
        warn(f"{report.puzzle.source}: {KEY_UNREAD}")
    if "backtracking" in report.techniques:
        warn(FALLBACK_WARNING)
