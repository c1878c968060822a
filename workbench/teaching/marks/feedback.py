"""What a class's marks add up to: the slips and the commonest mistakes."""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from workbench.report.leaflet import Block, Leaflet, Paragraph
from workbench.teaching.marks.marks import Marked
from workbench.teaching.practice.work import ANALYSES
from workbench.techniques import CATALOGUE
from workbench.wording import feedback as say
from workbench.wording.practice import TALLY

_FEW_MISTAKES = 6  # Each of so many has a row of its own. More share rows, to save paper.
_FEW_CREDITS = 3


class CommonMistake(NamedTuple):
    """A kind of mistake, how many pupils made it and how often, and who."""

    mistake: str
    pupils: int
    times: int
    who: str


def slip(marked: Marked, title: str) -> Leaflet:
    """What to hand back to a pupil."""
    marks = marked.marks
    if marks.result == "other puzzle" or not marked.started:
        return Leaflet(title, [Paragraph(say.OTHER_PUZZLE if marked.started else say.NOT_STARTED)])
    is_solved, tally = marks.result == "solved", TALLY(**vars(marks))
    outcome = say.OUTCOME(result=marks.result, solved=marks.solved, count=marks.blanks, tally=tally)
    blocks: list[Block] = [Paragraph(f"{outcome} {_on_technique(marked)}")]
    if credit := list(marked.credit[:_FEW_CREDITS]):
        more = len(marked.credit) - len(credit)
        told = [*credit, say.MORE_RIGHT(count=more)] if more else credit
        blocks.append(Paragraph(" ".join(told), say.CREDIT))
    if marks.result == "no solution":
        blocks.append(Paragraph(say.NO_SOLUTION))
    elif not marked.mistakes:
        praise = say.NO_MISTAKE if is_solved else say.NO_MISTAKE_YET
        blocks.append(Paragraph(say.LEAPS if marks.missing else praise))
    if marked.mistakes:
        blocks.append(Paragraph(say.KEY))
    beside = len(marked.mistakes) <= _FEW_MISTAKES
    figures = (each.figure._replace(beside=beside) for each in marked.mistakes)
    return Leaflet(title, [*blocks, *figures])


def _on_technique(marked: Marked) -> str:
    """How near the pupil came to the lesson's technique or, without one, which they used."""
    if not marked.technique:
        names = [row.name for row in CATALOGUE.values() if row.id in marked.used]
        return say.TECHNIQUES(names=names) if names else say.NO_TECHNIQUES
    faults = {each.near for each in marked.mistakes if each.kind != say.IDLE}
    if marked.technique in marked.used:
        sentence = say.USED
    elif faults:
        sentence = say.NEARLY if faults == {ANALYSES[marked.technique]} else say.NOT_USED
    else:
        sentence = say.OTHER_WAY if marked.marks.result == "solved" else say.TO_COME
    return sentence(name=CATALOGUE[marked.technique].name)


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
