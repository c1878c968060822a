"""What a class's marks add up to: the slips, the commonest mistakes, and who is missing."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from workbench.report.leaflet import Block, Leaflet, Paragraph
from workbench.report.marks import Marked
from workbench.wording import feedback as say
from workbench.wording.practice import TALLY

_FEW_MISTAKES = 6  # Each of so many has a row of its own. More share rows, to save paper.


class CommonMistake(NamedTuple):
    """A kind of mistake, how many pupils made it and how often, and who."""

    mistake: str
    pupils: int
    times: int
    who: str


def slip(marked: Marked, title: str) -> Leaflet:
    """What to hand back to a pupil."""
    marks = marked.marks
    if not marked.started:
        return Leaflet(title, [Paragraph(say.NOT_STARTED)])
    outcome = say.outcome(marks.result, marks.solved, marks.blanks, TALLY.format_map(vars(marks)))
    blocks: list[Block] = [
        Paragraph(f"{outcome} {say.technique_use(marked.technique, marked.used)}")
    ]
    praise = say.NO_MISTAKE if marks.result == "solved" else say.NO_MISTAKE_YET
    blocks.append(Paragraph(say.KEY if marked.mistakes else praise))
    beside = len(marked.mistakes) <= _FEW_MISTAKES
    figures = (each.figure._replace(beside=beside) for each in marked.mistakes)
    return Leaflet(title, [*blocks, *figures])


def name_of(marked: Marked) -> str:
    """The pupil's name or, if none is typed, the file's."""
    return marked.marks.pupil or PurePath(marked.marks.file).name


def commonest(marked: Sequence[Marked]) -> list[CommonMistake]:
    """The kinds of mistake, by how many pupils made them."""
    times: Counter[str] = Counter()
    who: dict[str, dict[int, str]] = {}
    for at, each in enumerate(marked):
        for mistake in each.mistakes:
            times[mistake.kind] += mistake.times
            who.setdefault(mistake.kind, {})[at] = name_of(each)
    found = [
        CommonMistake(kind, len(who[kind]), times[kind], ", ".join(who[kind].values()))
        for kind in who
    ]
    return sorted(found, key=lambda each: (-each.pupils, -each.times))


def absent(marked: Sequence[Marked], pupils: Sequence[str]) -> list[tuple[int, str]]:
    """The number and name of each pupil without a file. A pack's files know the class's size.

    A file is known by its number in the pack, or else by the name in it, or else by its own name.
    """
    size = max((each.seat.pupils for each in marked if each.seat), default=0)
    waiting = dict(enumerate(pupils or map(say.unnamed, range(1, size + 1)), 1))
    count, others = len(waiting), []
    for each in marked:
        if each.seat and each.seat.pupils == count:
            waiting.pop(each.seat.number, None)
        else:
            others.append(each.marks)
    for marks in others:
        called = _letters(marks.pupil), _letters(PurePath(marks.file).stem)
        numbers = (
            number
            for number, name in waiting.items()
            if {_letters(name), _letters(f"{number}{name}")} & set(called) - {""}
        )
        waiting.pop(next(numbers, 0), None)
    return list(waiting.items())


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold()).lstrip("0")
