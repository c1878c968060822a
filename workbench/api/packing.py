"""Everything for one lesson, as files in memory."""

from collections.abc import Callable, Collection, Iterable, Sequence
from random import Random
from typing import Any

from workbench.api.auditing import audit, audit_file
from workbench.api.batches import Batch
from workbench.api.reading import Source, readable
from workbench.files.writing import Paper, StrPath, vet_folder, vet_paper, write_folder
from workbench.grid import NameStyle, names_of
from workbench.rating import Level
from workbench.teaching.class_list import Pupils, class_of
from workbench.teaching.packs.lessons import lesson_on, new_lesson
from workbench.wording.pack import HANDOUT, LESSON, OWN_FILES

__all__ = ["Pack", "class_of", "pack", "write_pack"]


class Pack(dict[str, bytes]):
    """The content of each file of a lesson, by its name. `notes` are what the teacher must know.

    >>> pack(["Ann", "Bo"], size=4, seed=1).save("warm-up")
    """

    notes: Sequence[str] = ()

    def save(self, folder: StrPath, *, force: bool = False) -> None:
        """Write the files into a folder. Without `force`, nothing is written if one exists."""
        write_folder(folder, self, force=force)


def pack(
    pupils: Pupils,
    *,
    technique: str | None = None,
    level: Level | None = None,
    size: int = 9,
    seed: int | None = None,
    whole: bool = False,
    puzzles: Source | Iterable[Source] | None = None,
    names: NameStyle = "rc",
    paper: Paper = "a4",
    font: StrPath | None = None,
    progress: Callable[[int], object] | None = None,
) -> Pack:
    """Make a lesson, its handout, a worksheet and a workbook for each pupil, and the answers.

    `pupils` is a list of names, or a file of them as a path or bytes. Each gets a short exercise,
    or with `whole` a whole puzzle. `puzzles` are used in place of new ones, and are cut short only
    if a `technique` is named. `progress` is told how many exercises are ready, as each is found.

    >>> sorted(pack(["Ann", "Bo"], size=4, seed=1))[-3:]
    ['workbooks/1-Ann.xlsx', 'workbooks/2-Bo.xlsx', 'worksheets.pdf']
    """
    from workbench.pdf import printable_names
    from workbench.teaching.packs.files import lesson_files

    vet_paper(paper)
    listed, technique = class_of(pupils), technique and technique.lower()
    printable_names(listed.names, font)  # It refuses a bad font before the search.
    count, seed = len(listed.names), Random().getrandbits(64) if seed is None else seed
    if puzzles is None:
        lesson = new_lesson(count, technique, level, size, seed, whole, progress)
    else:
        book = list(map(readable, Batch(puzzles).puzzles()))
        lesson = lesson_on(book, count, technique, seed, whole or not technique)
    names_of(lesson.example.shape, names)  # It refuses an unknown style.
    report = audit(lesson.example, order="easiest")
    example = {
        LESSON: audit_file(report, "html", names, paper),
        HANDOUT: audit_file(report, "pdf", names, paper),
    }
    files, notes = lesson_files(lesson, example, listed.names, names, paper, font)
    made = Pack(files)
    made.notes = [*listed.notes, *notes]
    return made


def write_pack(
    pupils: Sequence[str], folder: StrPath, inputs: Collection[StrPath], force: bool, **lesson: Any
) -> Pack:
    """Save the `pack` with these options, but over none of the `inputs`. A refusal comes first."""
    from workbench.teaching.packs.files import workbook_paths

    vet_folder(folder, [*OWN_FILES, *workbook_paths(pupils)], inputs, force=force)
    made = pack(pupils, **lesson)
    write_folder(folder, made, inputs, force=force)
    return made
