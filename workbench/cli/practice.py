"""`workbench practice`: a workbook in which a person makes the audit trail."""

from pathlib import Path
from typing import Annotated

from typer import Option

from workbench.api.practice import write_practice
from workbench.cli import options
from workbench.cli.inputs import Reader
from workbench.cli.messages import warn
from workbench.errors import InputError
from workbench.files import vet_output
from workbench.grid import SHAPES, Puzzle
from workbench.text import listing, printable

Output = Annotated[Path, Option("--output", "-o", metavar="OUT.xlsx", help="The file to write.")]
Blank = Annotated[
    int | None,
    Option("--blank", metavar="4|6|9", help="Make a template of this size, for any puzzle."),
]
Frames = Annotated[
    int | None,
    Option("--frames", metavar="N", help="How many frames. The default suits the puzzle."),
]
Force = Annotated[bool, Option("--force", help="Replace the file if it exists, and keep a copy.")]


def command(
    output: Output,
    source: options.Input = "-",
    blank: Blank = None,
    frames: Frames = None,
    force: Force = False,
    *,
    reader: Reader,
    names: options.Names = None,
    paper: options.Paper = "a4",
) -> None:
    """Make a workbook that judges a pupil's typed reasons.

    Warns if the puzzle needs more than the classic techniques, which the workbook offers.
    """
    vet_output(output, [source])
    puzzle = reader.one(source) if blank is None else _empty(blank, source)
    caution = write_practice(
        puzzle, output, names=names or "acba", paper=paper, frames=frames, force=force
    )
    if caution:
        warn(f"{puzzle.source}: {caution}")
    print(f"Wrote {printable(str(output))}")


def _empty(size: int, source: str) -> Puzzle:
    if source != "-":
        raise InputError("--blank makes a template, so it takes no puzzle")
    if size not in SHAPES:
        raise InputError(f"--blank {size}: the size must be {listing(SHAPES, 'or')}")
    return Puzzle("." * SHAPES[size].area)
