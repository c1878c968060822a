"""`workbench audit`: write the audit trail of one puzzle."""

from pathlib import Path
from typing import Annotated

from typer import Option

from workbench.api.auditing import audit
from workbench.api.outputs import audit_form
from workbench.books.checking import check
from workbench.cli import options
from workbench.cli.common import one_puzzle, warn
from workbench.cli.options import OrderChoice, PaperChoice
from workbench.cli.terminal.summary import summary_lines
from workbench.files import vet_output, write_file
from workbench.grid import NameStyle, Puzzle
from workbench.text import printable
from workbench.wording import FALLBACK_WARNING
from workbench.wording.findings import key_warning

Outputs = Annotated[
    list[Path],
    Option(
        "--output",
        "-o",
        metavar="OUT",
        help="A workbook (.xlsx), a lesson page (.html), or the log (.json, .csv). May repeat.",
    ),
]
Order = Annotated[
    OrderChoice | None,
    Option(
        "--order",
        help="Go row by row (the default), or easiest move first (the default for .html alone).",
    ),
]


def command(
    outputs: Outputs,
    source: options.Input = "-",
    techniques: options.Techniques = "all",
    order: Order = None,
    names: options.Names = None,
    paper: options.Paper = PaperChoice.a4,
    number: options.Number = None,
    sheet: options.Sheet = None,
    cells: options.Cells = None,
) -> None:
    """Write a puzzle's audit trail, and print its verdict."""
    forms = {output: audit_form(output) for output in outputs}
    for output in outputs:
        vet_output(output, [source])
    only_lessons = all(output.suffix.lower() == ".html" for output in outputs)
    order = order or (OrderChoice.easiest if only_lessons else OrderChoice.rows)
    report = audit(one_puzzle(source, number, sheet, cells), techniques, order.value)
    style: NameStyle | None = names.value if names else None
    contents = {output: form(report, style, paper.value) for output, form in forms.items()}
    for output, content in contents.items():
        write_file(output, content)
    print(*summary_lines(report, style or "rc"), sep="\n")
    print(*(f"Wrote {printable(str(output))}" for output in contents), sep="\n")
    if report.puzzle.key or report.puzzle.key_error:
        _warn_of_key(report.puzzle, style or "rc")
    if "backtracking" in report.techniques:
        warn(FALLBACK_WARNING)


def _warn_of_key(puzzle: Puzzle, style: NameStyle) -> None:
    """The verdict is on the givens alone, and must not pass for one on the answer beside them."""
    (finding,) = check([puzzle])
    if warning := key_warning(finding, style):
        warn(f"{puzzle.source}: {warning}")
