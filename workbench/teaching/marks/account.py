"""The account of a marking: what became of each file, and who has not handed in."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from workbench.teaching.marks.marks import Marked, Marks, noted, other_puzzle
from workbench.teaching.marks.pupils import Roster, called, number_in, owners
from workbench.teaching.practice.work import Seat, Work
from workbench.wording import account as say
from workbench.wording.pack import HANDED_IN, WORKBOOKS

Fate = Literal["marked", "copy", "original", "passed over", "of the pack"]


@dataclass(frozen=True, eq=False)
class Lesson:
    """A pack: its pupils, and what was `set_for` the one with a number, if that is known."""

    name: str
    pupils: Roster
    set_for: Callable[[int], Work | None]


class Place(NamedTuple):
    """A file's folder on a disk, the pack that it lies in, and which of its folders `within`."""

    folder: str = ""
    lesson: Lesson | None = None
    within: str = ""


class Entry(NamedTuple):
    """One file, and a `note` if it is a copy or is passed over."""

    marked: Marked
    place: Place = Place()
    fate: Fate = "marked"
    note: str = ""

    @property
    def is_read(self) -> bool:
        return self.marked.marks.result != "unreadable"


class Account(NamedTuple):
    """An entry for each file in its order, the absent with their numbers, and doubts."""

    entries: list[Entry]
    absent: list[tuple[int, str]]
    warnings: list[str]


_NO_PACK = Lesson("", {}, lambda _: None)


def account(found: Sequence[Entry], packs: Sequence[Lesson], names: Sequence[str]) -> Account:
    """Settle each lesson's files. `names` is the teacher's list of the class, if any."""
    entries, absent, warnings = list(found), [], []
    lessons: dict[Lesson, list[int]] = {}
    for at, lesson in enumerate(_lessons_of(entries, packs)):
        if entries[at].fate == "marked":
            lessons.setdefault(lesson, []).append(at)
    real = lessons.keys() - {_NO_PACK}
    for lesson, places in lessons.items():
        settled = _settled([entries[at] for at in places], lesson, dict(enumerate(names, 1)))
        for at, entry in zip(places, settled, strict=True):
            entries[at] = entry
        if lesson in real or not real:
            files = [each.marked for each in settled if each.fate in ("marked", "copy")]
            missing, doubts = _roll_call(files, lesson, dict(enumerate(names, 1)))
            where = f" ({lesson.name})" if len(real) > 1 else ""
            absent += [(number, name + where) for number, name in missing]
            warnings += doubts
    return Account(entries, absent, list(dict.fromkeys(warnings)))


def _lessons_of(entries: Sequence[Entry], packs: Sequence[Lesson]) -> Iterator[Lesson]:
    """A file is a pack's if it was handed in there, or is its work, or lies among its work.

    Beside one pack alone, so is any upload, and any file of one of its pupils.
    """

    def proven(entry: Entry) -> Lesson | None:
        marked, (_, near, within) = entry.marked, entry.place
        if within in (HANDED_IN, WORKBOOKS):
            return near
        for pack in packs if entry.is_read else ():
            (number,) = owners([marked], pack.pupils, is_packs=True)
            if number and _is_set(marked, pack.set_for(number)):
                return pack
        return near if near and marked.seat and marked.seat.pupils == len(near.pupils) else None

    sure = list(map(proven, entries))
    folders = {each.place for each, pack in zip(entries, sure, strict=True) if pack}
    only = packs[0] if len(packs) == 1 and any(sure) else _NO_PACK
    for entry, pack in zip(entries, sure, strict=True):
        near = entry.place.lesson if entry.place in folders else None
        is_late = not entry.place.folder or called(entry.marked, only.pupils)
        yield pack or near or (only if is_late else _NO_PACK)


def _settled(entries: Sequence[Entry], lesson: Lesson, names: Roster) -> list[Entry]:
    """Set aside the originals and the copies, and hold the rest to what was set."""
    entries = list(entries)
    if any(each.place.within == HANDED_IN or _is_work(each) for each in entries):
        entries = [
            each._replace(fate="original") if _is_original(each) else each for each in entries
        ]
    live = [at for at, each in enumerate(entries) if each.fate == "marked" and each.is_read]
    roster = lesson.pupils or names
    numbers = owners([entries[at].marked for at in live], roster, is_packs=bool(lesson.pupils))
    owner = dict(zip(live, numbers, strict=True))
    kept: dict[object, int] = {}
    for at in sorted(live, key=lambda at: _merit(entries[at]), reverse=True):
        marked = entries[at].marked
        seat = (lesson.pupils and owner[at]) or (marked.seat and (marked.seat, marked.marks.pupil))
        key = (seat, marked.marks.puzzle) if seat else (owner[at], marked.identity)
        if (first := entries[kept.setdefault(key, at)].marked) is not marked:
            why = say.COPY if first.identity == marked.identity else say.OUTDONE
            note = why(file=marked.marks.file, other=first.marks.file)
            entries[at] = entries[at]._replace(fate="copy", note=note)
    peers = [entries[at] for at in kept.values()]
    for at in live:
        marked, place, number = entries[at].marked, entries[at].place, owner[at]
        set_works = {
            n: work for n in ([number] if number else roster) if (work := lesson.set_for(n))
        }
        fitting = [n for n, work in set_works.items() if _is_set(marked, work)]
        if marked.marks.result == "other puzzle" or fitting:
            number = fitting[0] if len(fitting) == 1 else number
        elif set_works:
            marked = other_puzzle(marked, say.NOT_SET)
        else:
            beside = [each.marked for each in peers if each.place.folder == place.folder]
            is_stranger = any(numbers) and not (number or number_in(marked.marks.file))
            marked = _beside(marked, beside, is_stranger)
        if lesson.pupils and number:
            marked = marked._replace(seat=Seat(number, len(lesson.pupils)))
            marked = _named(marked, marked.marks.pupil or lesson.pupils[number])
        entries[at] = entries[at]._replace(marked=marked)
    return entries


def _named(marked: Marked, pupil: str) -> Marked:
    return marked._replace(marks=replace(marked.marks, pupil=pupil))


def _has_own_number(marked: Marked) -> bool:
    """Whether the file's name begins with the number of the workbook that it is."""
    return bool(marked.seat and marked.seat.number == number_in(marked.marks.file))


def _is_original(entry: Entry) -> bool:
    marked = entry.marked
    return (
        entry.place.within == WORKBOOKS
        and marked.marks.result != "other puzzle"
        and (entry.is_read and not marked.started)
    )


def _is_work(entry: Entry) -> bool:
    """Whether the file was handed in, and not just left where the pack put it."""
    return entry.is_read and entry.place.within != WORKBOOKS


def _merit(entry: Entry) -> tuple[int, ...]:
    """Of a pupil's files on one puzzle, that which got furthest counts."""
    marked, marks = entry.marked, entry.marked.marks
    got = marked.started, marks.solved, marks.right, -marks.wrong - marks.missing
    return *got, _is_work(entry), _has_own_number(marked), -len(marks.file)


def _is_set(marked: Marked, set_work: Work | None) -> bool:
    """Whether the file has the givens that were set, and is no easier in any other way."""
    work = marked.work
    if not set_work or marked.marks.puzzle != set_work.givens:
        return False
    if not work or not set_work.frames:  # A review has only givens, and so has a worksheet.
        return True
    return work.pencil_marks in ((), set_work.pencil_marks) and work.short <= set_work.short


def _beside(marked: Marked, peers: Sequence[Marked], is_stranger: bool) -> Marked:
    """Where no pack is at hand, most of the files in the folder show what was set.

    An odd file keeps its marks, with a note, unless it stands in the place of a pupil's own.
    """
    same = marked.seat, marked.marks.puzzle
    twins = [each for each in peers if each.seat and (each.seat, each.marks.puzzle) == same]
    if len(twins) > 1:
        owner = next(filter(_has_own_number, twins), None)
        if not owner:
            return noted(marked, say.SHARED)
        if owner.marks.pupil != marked.marks.pupil:
            is_numbered = number_in(marked.marks.file) not in (None, number_in(owner.marks.file))
            return other_puzzle(marked, say.NOT_SET) if is_numbered else noted(marked, say.SHARED)
    kinds = Counter(map(_kind, peers))
    usual = next((each for each in peers if 2 * kinds[_kind(each)] > len(peers)), marked)
    if usual.seat and _kind(usual) != _kind(marked):
        may_be_set = not marked.work and len(marked.marks.puzzle) == len(usual.marks.puzzle)
        if may_be_set or (marked.seat and kinds[_kind(marked)] > 1):  # Or it is a second lesson.
            return marked
        if marked.seat:
            seats = [each.seat for each in peers]
            is_stranger = marked.seat.pupils != usual.seat.pupils or seats.count(marked.seat) > 1
        return (noted if is_stranger else other_puzzle)(marked, say.NOT_OF_PACK)
    puzzles = Counter(each.marks.puzzle for each in peers if not each.seat)
    own = marked.marks.puzzle
    common = next((each for each in puzzles if 2 * puzzles[each] > puzzles.total()), own)
    if marked.seat or own == common:
        return marked
    has_record = marked.work and marked.work.set_givens
    return (noted if has_record or not _is_altered(common, own) else other_puzzle)(
        marked, say.NOT_COMMON
    )


def _is_altered(puzzle: str, other: str) -> bool:
    """Whether the other is the puzzle with givens added, or with one copied to the wrong cell."""
    changes = [given for given, typed in zip(puzzle, other, strict=False) if given != typed]
    is_near = len(changes) <= 2 or set(changes) == {"."}
    return is_near and len(puzzle) == len(other) and bool(puzzle.strip("."))


def _kind(marked: Marked) -> object:
    """What the workbooks of one pack have in common."""
    work = marked.work
    return work and work.seat and (work.seat.pupils, work.technique, work.short, work.shape.size)


def _roll_call(
    files: Sequence[Marked], lesson: Lesson, names: Roster
) -> tuple[list[tuple[int, str]], list[str]]:
    """The absent, and the warnings on the teacher's list. A pack's files know the class's size."""
    size = max((each.seat.pupils for each in files if each.seat), default=0)
    roster = lesson.pupils or {number: say.UNNAMED(number=number) for number in range(1, size + 1)}
    numbers, warnings = owners(files, roster, is_packs=True), []
    if names:
        known = [
            _named(each, lesson.pupils[number]) if number and lesson.pupils else each
            for each, number in zip(files, numbers, strict=True)
        ]
        listed = owners(known, names)
        pupils = [(each.marks.pupil, at) for each, at in zip(known, listed, strict=True)]
        strangers = list(dict.fromkeys(name for name, at in pupils if name and not at))
        is_other_class = len(strangers) > len({at for _, at in pupils if at})
        packed = owners([Marked(Marks("", name)) for name in lesson.pupils.values()], names)
        if packed and 2 * len(set(packed) - {None}) < min(len(names), len(packed)):
            pairs = zip(lesson.pupils.values(), packed, strict=True)
            is_other_class, strangers = True, strangers or [name for name, at in pairs if not at]
        if strangers:
            warnings.append((say.OTHER_CLASS if is_other_class else say.STRANGERS)(names=strangers))
        if not (is_other_class and roster):
            roster, numbers = names, listed
    return [(number, name) for number, name in roster.items() if number not in numbers], warnings
