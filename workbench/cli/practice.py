"""`workbench practice`: a workbook in which a person makes the audit trail."""

import os
from pathlib import Path
from typing import Annotated

from typer import Option

from workbench.cli import options
from workbench.cli.common import one_puzzle, warn
from workbench.cli.options import PaperChoice
from workbench.engine import explain
from workbench.errors import InputError
from workbench.files import refuse_overwrite, write_file
from workbench.text import printable

Output = Annotated[Path, Option("--output", "-o", metavar="OUT.xlsx", help="The file to write.")]
Force = Annotated[bool, Option("--force", help="Replace the file if it exists.")]


def command(
    output: Output,
    source: options.Input = "-",
    force: Force = False,
    number: options.Number = None,
    sheet: options.Sheet = None,
    cells: options.Cells = None,
    names: options.Names = None,
    paper: options.Paper = PaperChoice.a4,
) -> None:
    """Make a workbook that judges a pupil's reasons as they are typed.

    Warns first if the puzzle needs more than the classic techniques, which the workbook offers.
    """
    from workbench.sheets.practice import caution_for, practice_workbook

    if output.suffix.lower() != ".xlsx":
        raise InputError(f"{output}: a practice workbook's name must end in .xlsx")
    refuse_overwrite(output, [source])
    if os.path.lexists(output) and not force:
        raise InputError(f"{output}: it exists and may hold someone's work; --force replaces it")
    puzzle = one_puzzle(source, number, sheet, cells)
    caution = caution_for(explain(puzzle, "classic"))
    if caution:
        warn(f"{puzzle.source}: {caution}")
    style = names.value if names else "acba"
    write_file(output, practice_workbook(puzzle, style, paper.value, caution))
    print(f"Wrote {printable(str(output))}")
