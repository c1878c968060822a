"""`workbench pack`: everything for one lesson."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from workbench.api.class_list import pupils_in
from workbench.api.packing import file_names, pack
from workbench.cli import generate, options
from workbench.cli.messages import warn
from workbench.cli.terminal.progress import progress_bar
from workbench.files.safe_text import printable
from workbench.files.writing import vet_folder, write_folder
from workbench.grid import NameStyle
from workbench.wording.messages import counted
from workbench.wording.pack import GUIDE

ClassList = Annotated[
    Path,
    Option("--class", metavar="NAMES", help="The pupils' names: lines, a CSV file or a sheet."),
]
Into = Annotated[Path, Option("--into", metavar="FOLDER", help="The folder to write the pack in.")]
Size = Annotated[Literal[4, 6, 9], Option("--size", help="The number of rows.")]
Whole = Annotated[bool, Option("--whole", help="Set whole puzzles, in place of short exercises.")]
Names = Annotated[
    NameStyle, Option("--names", help="Call a cell r6c9 (rc) or 6_96 (acba: box, column, row).")
]
Font = Annotated[
    Path | None, Option("--font", metavar="FILE.ttf", help="A TrueType font for the pupils' names.")
]
Encoding = Annotated[
    str | None,
    Option("--encoding", metavar="NAME", help="The encoding of the names, such as cp1251."),
]
Force = Annotated[
    bool, Option("--force", help="Replace files that exist, and keep a copy of anyone's work.")
]


def command(
    class_list: ClassList,
    into: Into,
    technique: generate.Technique = None,
    level: generate.Levelled = None,
    size: Size = 9,
    seed: generate.Seed = None,
    whole: Whole = False,
    names: Names = "rc",
    paper: options.Paper = "a4",
    font: Font = None,
    encoding: Encoding = None,
    force: Force = False,
) -> None:
    """Make everything for one lesson, with an exercise for each pupil.

    Without --technique, the lesson is on what puzzles of the level usually need; that is easy by
    default. The pack's read-me.pdf says what to do with each file.
    """
    write_pack(
        pupils_shown(class_list, encoding),
        into,
        [class_list],
        force,
        technique=technique,
        level=level,
        size=size,
        seed=seed,
        whole=whole,
        names=names,
        paper=paper,
        font=font,
    )


def pupils_shown(class_list: Path, encoding: str | None = None) -> list[str]:
    """The names in a class list. The teacher is told who they are, and what else it held."""
    pupils, notes = pupils_in(class_list, encoding)
    for note in notes:
        warn(note, "note")
    return pupils


def write_pack(
    pupils: Sequence[str], into: Path, inputs: Sequence[str | Path], force: bool, **lesson: Any
) -> None:
    """Make a pack with these options of `pack`, and write it. A refusal comes before the work."""
    vet_folder(into, file_names(pupils), inputs, force=force)
    with progress_bar(len(pupils), "exercise") as report:
        files = pack(pupils, progress=report, **lesson)
    write_folder(into, files, inputs, force=force)
    for note in files.notes:
        warn(note, "note")
    made = f"a pack for {counted(len(pupils), 'pupil')}"
    print(printable(f"Wrote {made} to {into}. Start with {into / GUIDE}"))
