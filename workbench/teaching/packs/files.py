"""The files of a lesson: worksheets, answers, workbooks, the class list and the teacher's page."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from workbench import pdf
from workbench.files.csv_rows import csv_file
from workbench.files.writing import Paper, StrPath, workbook_names
from workbench.grid import NameStyle
from workbench.report.leaflet import Block, Heading, Leaflet, Listing, Paragraph
from workbench.teaching.packs.lessons import Lesson
from workbench.teaching.packs.short_exercises import analyses_of
from workbench.teaching.practice.work import ANALYSES, OFFERS, Entries, Seat, Work
from workbench.teaching.workbook.workbook import blank_workbook, work_on
from workbench.wording import pack as say
from workbench.wording.causes.teaching import UNPRINTED_WORKSHEETS
from workbench.wording.exercises import task
from workbench.wording.messages import plainly
from workbench.wording.summaries import SUMMARIES

_FRAMES = 3  # One is enough for a short exercise. The others are for a longer way round.
_LINES = 4  # For the reason, under a worksheet's grid.


def workbook_paths(pupils: Sequence[str]) -> list[str]:
    return [f"{say.WORKBOOKS}/{name}" for name in workbook_names(pupils)]


def lesson_files(
    lesson: Lesson,
    example: Mapping[str, bytes],
    pupils: Sequence[str],
    names: NameStyle,
    paper: Paper,
    font: StrPath | None,
) -> tuple[dict[str, bytes], list[str]]:
    """The files of the `example` with all the others, and what the teacher must know."""
    technique, printed = lesson.technique, pdf.printable_names(pupils, font)
    run = [
        each._replace(pupil=pupil, task=task(technique, lesson.short))
        for each, pupil in zip(lesson.exercises, printed, strict=True)
    ]
    sheets = partial(
        pdf.worksheets,
        run,
        title=say.title(technique),
        paper=paper,
        font=font,
        labels=False,
        numbers=True,
    )
    marked = lesson.short and technique != "naked-single"  # They would give that away.
    books = dict(_workbooks(lesson, pupils, names, paper)) if technique in ANALYSES else {}
    paths = [path if path in books else "" for path in workbook_paths(pupils)]
    files = {
        **example,
        say.WORKSHEETS: sheets(
            per_page=1, answers=False, rules=True, pencil_marks=marked, lines=_LINES
        ),
        say.ANSWERS: sheets(questions=False, names=names),
        **books,
        say.CLASS_LIST: csv_file(("number", "name", "workbook"), zip(count(1), pupils, paths)),
    }
    notes = list(lesson.notes)
    if len(books) < len(pupils):
        why = say.CANNOT_FINISH if technique in ANALYSES else say.NO_WORKBOOKS
        notes.append(why(technique=technique))
    lacking = {at + 1: pupil for at, pupil in enumerate(pupils) if pupil != printed[at]}
    listed = [
        say.SEE_LIST(name=name, file=say.CLASS_LIST).lstrip() if number in lacking else name
        for number, name in enumerate(printed, 1)
    ]
    on_paper = [*notes, plainly(UNPRINTED_WORKSHEETS(sheets=lacking))] if lacking else notes
    files[say.GUIDE] = pdf.leaflets(
        [_guide(lesson, files, on_paper, listed)], paper=paper, font=font
    )
    if lacking:
        notes.append(UNPRINTED_WORKSHEETS(sheets=[f"{at} ({lacking[at]})" for at in lacking]))
    return files, notes


def _workbooks(
    lesson: Lesson, pupils: Sequence[str], names: NameStyle, paper: Paper
) -> Iterator[tuple[str, bytes]]:
    """A workbook for each exercise that can be finished in one. None is told its answer."""
    for at, path in enumerate(workbook_paths(pupils)):
        puzzle, caution = lesson.exercises[at].puzzle, ""
        if lesson.short:
            work = Work(
                puzzle.shape, puzzle.givens, (Entries(),) * _FRAMES, style=names, short=True
            )
            work = replace(work, pencil_marks=puzzle.pencil_marks, set_givens=puzzle.givens)
            offered = analyses_of(lesson.exercises[at])
        else:
            work, caution = work_on(puzzle, names)
            offered = tuple(
                filter({*work.offered, ANALYSES[lesson.technique]}.__contains__, OFFERS)
            )
        if not caution:
            work = replace(work, offered=offered, technique=lesson.technique)
            work = replace(work, pupil=pupils[at], seat=Seat(at + 1, len(pupils)))
            yield path, blank_workbook(work, paper)


def _guide(
    lesson: Lesson, files: Collection[str], notes: Sequence[str], names: Sequence[str]
) -> Leaflet:
    """What the teacher is to do with each of the `files`. `names` are the pupils', in order."""
    uses = {
        name: use for name, use in say.USES.items() if any(each.startswith(name) for each in files)
    }
    about = say.SHORT_EXERCISES if lesson.short else say.WHOLE_PUZZLES
    blocks: list[Block] = [
        Paragraph(SUMMARIES[lesson.technique]),
        Paragraph(about(count=len(names), size=lesson.exercises[0].puzzle.size)),
        Heading(say.FILES_HEAD),
        *(Paragraph(use, name) for name, use in uses.items()),
    ]
    if f"{say.WORKBOOKS}/" in uses:
        blocks += [Heading(say.MARKING_HEAD), *map(Paragraph, (say.MARKING, say.MARKING_COMMAND))]
    if notes:
        blocks += [Heading(say.NOTES_HEAD), *map(Paragraph, notes)]
    entries = [f"{number}. {name}" for number, name in enumerate(names, 1)]
    return Leaflet(
        say.title(lesson.technique), [*blocks, Heading(say.CLASS_HEAD), Listing(entries)]
    )
