"""Everything for one lesson, as files in memory."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from workbench.api.auditing import audit, audit_file
from workbench.api.batches import Batch
from workbench.api.class_list import Pupils, pupils_in
from workbench.api.practice import Practice, practice_for
from workbench.api.reading import Source, readable
from workbench.books.exercises import Exercise, exercises, fault_message
from workbench.errors import InputError, with_place
from workbench.files.csv_rows import csv_file
from workbench.files.writing import Paper, StrPath, vet_paper, workbook_names, write_folder
from workbench.generating.request import Request
from workbench.grid import SHAPES, NameStyle, Puzzle, names_of
from workbench.rating import Level
from workbench.teaching.packs.class_set import class_set, technique_of, usual_technique
from workbench.teaching.packs.guide import guide
from workbench.teaching.packs.short_exercises import analyses_of, short_exercise
from workbench.teaching.packs.stock import is_unfound
from workbench.teaching.practice.work import ANALYSES, OFFERS, Entries, Seat, Work
from workbench.wording import pack as say
from workbench.wording.exercises import task
from workbench.wording.messages import listing

_FRAMES = 3  # One is enough for a short exercise. The others are for a longer way round.
_LINES = 4  # For the reason, under a worksheet's grid.


class Pack(dict[str, bytes]):
    """The content of each file of a lesson, by its name. `notes` are what the teacher must know.

    >>> pack(["Ann", "Bo"], size=4, seed=1).save("warm-up")
    """

    notes: Sequence[str] = ()

    def save(self, folder: StrPath, *, force: bool = False) -> None:
        """Write the files into a folder. Without `force`, nothing is written if one exists."""
        write_folder(folder, self, force=force)


class Lesson(NamedTuple):
    """What a pack teaches, and each pupil's exercise."""

    technique: str
    example: Puzzle
    exercises: Sequence[Exercise]
    short: bool
    notes: Sequence[str] = ()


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

    vet_paper(paper)
    (listed, notes), technique = pupils_in(pupils), technique and technique.lower()
    printed = printable_names(listed, font)  # It refuses a bad font before the search.
    seed = Random().getrandbits(64) if seed is None else seed
    if puzzles is None:
        lesson = _new_lesson(len(listed), technique, level, size, seed, whole, progress)
    else:
        book = list(map(readable, Batch(puzzles).puzzles()))
        lesson = _lesson_on(book, len(listed), technique, seed, whole or not technique)
    files = _files(lesson, listed, printed, names, paper, font)
    files.notes = [*notes, *files.notes]
    return files


def file_names(pupils: Sequence[str]) -> list[str]:
    """Every name that a pack for the pupils may have."""
    return [*say.OWN_FILES, *_workbook_paths(pupils)]


def _new_lesson(
    count: int,
    technique: str | None,
    level: Level | None,
    size: int,
    seed: int,
    whole: bool,
    progress: Callable[[int], object] | None,
) -> Lesson:
    if size not in SHAPES:
        raise InputError(f"the size of a pack is {listing(SHAPES, 'or')}, not {size!r}")
    Request(size, level, technique)  # It refuses what cannot be made.
    technique = technique or technique_of(level or "easy", size, seed)
    shown, made, disguised = class_set(count, technique, level, size, seed, whole, progress)
    if whole:
        made = list(exercises([each.puzzle for each in made], levels=False, technique=technique))
    return Lesson(technique, shown, made, not whole, [say.DISGUISES] if disguised else [])


def _lesson_on(
    book: Sequence[Puzzle], count: int, technique: str | None, seed: int, whole: bool
) -> Lesson:
    """A lesson on the teacher's puzzles, which are dealt out in turn."""
    if not book:
        raise InputError("there is no puzzle to hand out")
    book = book[:count]
    for puzzle in book:
        if not puzzle.shape.classic or puzzle.size != book[0].size:
            cause = "a pack takes classic puzzles of one size: 4x4, 6x6 or 9x9"
            raise InputError(with_place(puzzle.source, cause))
    made = list(exercises(book, levels=False))
    technique = technique or usual_technique(book)
    Request(book[0].size, None, technique)
    if whole:
        made = list(exercises(book, levels=False, technique=technique))
    else:
        made = list(_cut_short(made, technique))
    notes = [say.shared(len(made), count)] if len(made) < count else []
    dealt = list(islice(cycle(made), count))
    size = 9 if is_unfound(technique, book[0].size) else book[0].size
    shown = class_set(0, technique, None, size, seed).example
    return Lesson(technique, shown, dealt, not whole, notes)


def _cut_short(made: Iterable[Exercise], technique: str) -> Iterator[Exercise]:
    for number, whole in enumerate(made, 1):
        if not (exercise := short_exercise(whole.puzzle, technique)):
            fault = f"no place where {technique} is the easiest move and soon solves a cell"
            advice = "--whole sets the puzzles whole"
            raise InputError(f"{fault_message(whole._replace(fault=fault), number)}; {advice}")
        yield exercise


def _files(
    lesson: Lesson,
    pupils: Sequence[str],
    printed: Sequence[str],
    names: NameStyle,
    paper: Paper,
    font: StrPath | None,
) -> Pack:
    from workbench import pdf

    technique, size = lesson.technique, lesson.exercises[0].puzzle.size
    names_of(lesson.example.shape, names)  # It refuses an unknown style.
    title, asked = say.title(technique), task(technique, lesson.short)
    run = [
        each._replace(pupil=pupil, task=asked)
        for each, pupil in zip(lesson.exercises, printed, strict=True)
    ]
    report = audit(lesson.example, order="easiest")
    files, notes = Pack(), list(lesson.notes)
    files[say.LESSON] = audit_file(report, "html", names, paper)
    files[say.HANDOUT] = audit_file(report, "pdf", names, paper)
    marked = lesson.short and technique != "naked-single"  # They would give that away.
    files[say.WORKSHEETS] = pdf.worksheets(
        run,
        title=title,
        per_page=1,
        paper=paper,
        font=font,
        answers=False,
        labels=False,
        rules=True,
        numbers=True,
        pencil_marks=marked,
        lines=_LINES,
    )
    files[say.ANSWERS] = pdf.worksheets(
        run,
        title=title,
        paper=paper,
        font=font,
        questions=False,
        labels=False,
        numbers=True,
        names=names,
    )
    books = dict(_workbooks(lesson, pupils, names, paper)) if technique in ANALYSES else {}
    files |= books
    if len(books) < len(pupils):
        notes.append(say.CANNOT_FINISH if technique in ANALYSES else say.no_workbooks(technique))
    rows = [
        (number, pupil, name if name in books else "")
        for number, (pupil, name) in enumerate(zip(pupils, _workbook_paths(pupils), strict=True), 1)
    ]
    files[say.CLASS_LIST] = csv_file(("number", "name", "workbook"), rows)
    lacking = {at + 1: pupil for at, pupil in enumerate(pupils) if pupil != printed[at]}
    listed = [say.see_list(name) if at in lacking else name for at, name in enumerate(printed, 1)]
    on_paper = [*notes, say.unprinted(list(map(str, lacking)))] if lacking else notes
    page = guide(technique, say.about(len(pupils), size, lesson.short), files, on_paper, listed)
    files[say.GUIDE] = pdf.leaflets([page], paper=paper, font=font)
    owners = [f"{number} ({pupil})" for number, pupil in lacking.items()]
    files.notes = [*notes, say.unprinted(owners)] if lacking else notes
    return files


def _workbook_paths(pupils: Sequence[str]) -> list[str]:
    return [f"{say.WORKBOOKS}/{name}" for name in workbook_names(pupils)]


def _workbooks(
    lesson: Lesson, pupils: Sequence[str], names: NameStyle, paper: Paper
) -> Iterator[tuple[str, bytes]]:
    """A workbook for each exercise that can be finished in one. None is told its answer."""
    from workbench.teaching.workbook.workbook import blank_workbook

    for at, name in enumerate(_workbook_paths(pupils)):
        work, caution = _practice(lesson, lesson.exercises[at], names)
        if not caution:
            seat = Seat(at + 1, len(pupils))
            work = replace(work, pupil=pupils[at], technique=lesson.technique, seat=seat)
            yield name, blank_workbook(replace(work, set_givens=work.givens), paper)


def _practice(lesson: Lesson, exercise: Exercise, names: NameStyle) -> Practice:
    puzzle = exercise.puzzle
    if lesson.short:
        work = Work(puzzle.shape, puzzle.givens, (Entries(),) * _FRAMES, style=names, short=True)
        work = replace(work, pencil_marks=puzzle.pencil_marks, offered=analyses_of(exercise))
        return Practice(work, "")
    work, caution = practice_for(puzzle, names)
    needed = {*work.offered, ANALYSES[lesson.technique]}
    return Practice(replace(work, offered=tuple(filter(needed.__contains__, OFFERS))), caution)
