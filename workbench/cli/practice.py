"""`workbench practice`: a workbook in which a person makes the audit trail."""

from pathlib import Path

from workbench.api.practice import template, write_practice, write_practices
from workbench.api.reading import readable
from workbench.api.values import vet_output
from workbench.cli import options
from workbench.cli.inputs import Reader, show_notes
from workbench.cli.messages import show, warn
from workbench.cli.options import flag, option
from workbench.cli.terminal.progress import progress_bar
from workbench.errors import InputError
from workbench.wording import pack as say
from workbench.wording.causes import teaching as causes


def command(
    output: Path | None = option("--output -o OUT.xlsx", "The file to write."),
    source: options.Input = "-",
    into: Path | None = option(
        "--into FOLDER", "Write a workbook for each puzzle of the input here."
    ),
    class_list: Path | None = option(
        "--class NAMES", "With --into: deal the puzzles out, as a whole pack."
    ),
    technique: str | None = option("--technique ID", "With --class: cut short exercises on this."),
    whole: bool = flag("--whole", "With --technique: keep the puzzles whole."),
    blank: int | None = option("--blank 4|6|9", "Make a template of this size, for any puzzle."),
    frames: int | None = option("--frames N", "How many frames. The default suits the puzzle."),
    force: bool = flag("--force", "Replace the file if it exists, and keep a copy."),
    *,
    reader: Reader,
    names: options.Names = None,
    paper: options.Paper = "a4",
) -> None:
    """Make a workbook that judges a pupil's typed reasons.

    Warns if the puzzle needs more than the classic techniques, which the workbook offers.
    """
    if (output is None) == (into is None):
        raise InputError(causes.OUTPUT_OR_FOLDER())
    if (class_list and not into) or ((technique or whole) and not class_list):
        raise InputError(causes.NEEDS_CLASS())
    if (into and blank is not None) or (class_list and frames is not None):
        raise InputError(causes.OPTIONS_CLASH())
    if blank is not None and source != "-":
        raise InputError(causes.BLANK_WITH_PUZZLE())
    style = names or ("rc" if class_list else "acba")
    if output:
        vet_output(output, [source])
        puzzles = [reader.one(source) if blank is None else template(blank)]
        cautions = [
            write_practice(puzzles[0], output, names=style, paper=paper, frames=frames, force=force)
        ]
        made = say.WROTE_FILE(file=output)
    elif into:
        puzzles = list(map(readable, reader.each([source])))
        for puzzle in puzzles:
            show_notes(puzzle)
        if class_list:
            from workbench.cli.pack import make_pack

            lesson = {"technique": technique, "whole": whole, "names": style, "paper": paper}
            make_pack(class_list, None, into, [source], force, puzzles=puzzles, **lesson)
            return
        with progress_bar(len(puzzles), "puzzle") as done:
            cautions = write_practices(puzzles, into, [source], done, style, paper, frames, force)
        made = say.WROTE_WORKBOOKS(count=len(puzzles), folder=into)
    for puzzle, caution in zip(puzzles, cautions, strict=True):
        if caution:
            warn(f"{puzzle.source}: {caution}")
    show(made)
