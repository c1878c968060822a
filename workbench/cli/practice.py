"""`workbench practice`: a workbook in which a person makes the audit trail."""

from pathlib import Path
from typing import Annotated

from typer import Option

from workbench.api.practice import practice_file, write_practice
from workbench.api.reading import readable
from workbench.cli import options
from workbench.cli.inputs import Reader, show_notes
from workbench.cli.messages import warn
from workbench.cli.terminal.progress import progress
from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.files.writing import Paper, vet_folder, vet_output, workbook_names, write_folder
from workbench.grid import SHAPES, NameStyle, Puzzle
from workbench.wording.messages import counted, listing

Output = Annotated[
    Path | None, Option("--output", "-o", metavar="OUT.xlsx", help="The file to write.")
]
Into = Annotated[
    Path | None,
    Option("--into", metavar="FOLDER", help="Write a workbook for each puzzle of the input here."),
]
ClassList = Annotated[
    Path | None,
    Option("--class", metavar="NAMES", help="With --into: deal the puzzles out, as a whole pack."),
]
Technique = Annotated[
    str | None,
    Option("--technique", metavar="ID", help="With --class: cut short exercises on this."),
]
Whole = Annotated[bool, Option("--whole", help="With --technique: keep the puzzles whole.")]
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
    output: Output = None,
    source: options.Input = "-",
    into: Into = None,
    class_list: ClassList = None,
    technique: Technique = None,
    whole: Whole = False,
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
    if (output is None) == (into is None):
        raise InputError("give -o OUT.xlsx for one workbook, or --into FOLDER for several")
    if (class_list and not into) or ((technique or whole) and not class_list):
        raise InputError("--class needs --into, and --technique and --whole need --class")
    if (into and blank is not None) or (class_list and frames is not None):
        raise InputError("--blank does not go with --into, nor --frames with --class")
    if output:
        vet_output(output, [source])
        puzzle = reader.one(source) if blank is None else _empty(blank, source)
        caution = write_practice(
            puzzle, output, names=names or "acba", paper=paper, frames=frames, force=force
        )
        if caution:
            warn(f"{puzzle.source}: {caution}")
        print(f"Wrote {printable(str(output))}")
    elif into:
        puzzles = list(map(readable, reader.each([source])))
        for puzzle in puzzles:
            show_notes(puzzle)
        if not class_list:
            _write_each(puzzles, into, source, names or "acba", paper, frames, force)
            return
        from workbench.cli.pack import pupils_shown, write_pack

        lesson = {"technique": technique, "whole": whole, "names": names or "rc", "paper": paper}
        write_pack(
            pupils_shown(class_list), into, [source, class_list], force, puzzles=puzzles, **lesson
        )


def _write_each(
    puzzles: list[Puzzle],
    into: Path,
    source: str,
    names: NameStyle,
    paper: Paper,
    frames: int | None,
    force: bool,
) -> None:
    files = workbook_names([puzzle.label for puzzle in puzzles])
    vet_folder(into, files, [source], force=force)
    made = (practice_file(puzzle, names, paper, frames) for puzzle in puzzles)
    with progress(made, len(puzzles)) as stream:
        contents, cautions = zip(*stream, strict=True)
    write_folder(into, dict(zip(files, contents, strict=True)), [source], force=force)
    for puzzle, caution in zip(puzzles, cautions, strict=True):
        if caution:
            warn(f"{puzzle.source}: {caution}")
    print(f"Wrote {counted(len(files), 'workbook')} to {printable(str(into))}")


def _empty(size: int, source: str) -> Puzzle:
    if source != "-":
        raise InputError("--blank makes a template, so it takes no puzzle")
    if size not in SHAPES:
        raise InputError(f"--blank {size}: the size must be {listing(SHAPES, 'or')}")
    return Puzzle("." * SHAPES[size].area)
