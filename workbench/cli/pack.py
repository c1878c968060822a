"""`workbench pack`: everything for one lesson."""

from pathlib import Path
from typing import Any, Literal

from workbench.api.packing import class_of, write_pack
from workbench.api.values import NameStyle
from workbench.cli import generate, options
from workbench.cli.messages import show, warn
from workbench.cli.options import flag, option
from workbench.cli.terminal.progress import progress_bar
from workbench.wording.pack import GUIDE, WROTE_PACK


def command(
    class_list: Path = option(
        "--class NAMES", "The pupils' names: lines, a CSV file or a sheet.", ...
    ),
    into: Path = option("--into FOLDER", "The folder to write the pack in.", ...),
    technique: generate.Technique = None,
    level: generate.Levelled = None,
    size: Literal[4, 6, 9] = option("--size", "The number of rows.", 9),
    seed: generate.Seed = None,
    whole: bool = flag("--whole", "Set whole puzzles, in place of short exercises."),
    names: NameStyle = option(
        "--names", "Call a cell r6c9 (rc) or 6_96 (acba: box, column, row).", "rc"
    ),
    paper: options.Paper = "a4",
    font: Path | None = option("--font FILE.ttf", "A TrueType font for the pupils' names."),
    encoding: str | None = option("--encoding NAME", "The encoding of the names, such as cp1251."),
    force: bool = flag("--force", "Replace files that exist, and keep a copy of anyone's work."),
) -> None:
    """Make everything for one lesson, with an exercise for each pupil.

    Without --technique, the lesson is on what puzzles of the level usually need; that is easy by
    default. The pack's read-me.pdf says what to do with each file.
    """
    lesson = {"technique": technique, "level": level, "size": size, "seed": seed, "whole": whole}
    make_pack(class_list, encoding, into, [], force, names=names, paper=paper, font=font, **lesson)


def make_pack(
    class_list: Path,
    encoding: str | None,
    into: Path,
    inputs: list[str],
    force: bool,
    **lesson: Any,
) -> None:
    """Tell who is in the class before the long work, and then what was made for them."""
    pupils, notes = class_of(class_list, encoding)
    for note in notes:
        warn(note, "note")
    with progress_bar(len(pupils), "exercise") as done:
        made = write_pack(pupils, into, [*inputs, class_list], force, progress=done, **lesson)
    for note in made.notes:
        warn(note, "note")
    show(WROTE_PACK(count=len(pupils), folder=into, guide=into / GUIDE))
