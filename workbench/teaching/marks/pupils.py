"""Whose each file is: by the name typed in it, or else by its own name, or else by its number."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import PurePath

from workbench.teaching.marks.marks import Marked

Roster = Mapping[int, str]  # Each pupil's name, by their number in a list.


def number_in(file: str) -> int | None:
    """The pupil's number with which a pack begins a file's name."""
    found = re.match("([0-9]{1,4})[-.]", PurePath(file).name)
    return int(found[1]) if found else None


def seat_of(marked: Marked) -> int | None:
    return marked.seat.number if marked.seat else number_in(marked.marks.file)


def called(marked: Marked, roster: Roster) -> list[int]:
    """The pupils who have the name that is in the file, or else the name of the file."""
    stem = re.sub(r" ?\([0-9]+\)$", "", PurePath(marked.marks.file).stem)
    for name in (marked.marks.pupil, stem, re.sub("^[0-9]+", "", stem)):
        spellings = _spellings(name)
        if found := [number for number in roster if spellings & _spellings(roster[number])]:
            return found
    return []


def owners(files: Sequence[Marked], roster: Roster, *, is_packs: bool = False) -> list[int | None]:
    """The number in the list of each file's pupil, if they are in it.

    A file's own number settles nothing but namesakes, unless the list `is_packs` own, or the other
    files show that it is in the pack's order.
    """
    named = [called(each, roster) for each in files]
    seats = [(each.seat, found) for each, found in zip(files, named, strict=True) if found]
    fits = [seat.number in found and seat.pupils == len(roster) for seat, found in seats if seat]
    in_order = is_packs or (bool(fits) and all(fits))
    taken = {
        seat_of(each) for each, found in zip(files, named, strict=True) if seat_of(each) in found
    }
    given: dict[object, int] = {}
    numbers: list[int | None] = []
    for each, found in zip(files, named, strict=True):
        seat = seat_of(each)
        if not found:
            is_known = each.marks.result != "unreadable" and seat in roster
            numbers.append(seat if in_order and is_known else None)
        elif seat in found:
            numbers.append(seat)
        else:
            free = [number for number in found if number not in {*taken, *given.values()}]
            who = found[0], seat or each.identity
            numbers.append(given.setdefault(who, (free or found)[0]))
    return numbers


@lru_cache(maxsize=4096)
def _spellings(name: str) -> set[str]:
    """Capitals, punctuation and the order of the words make no difference."""
    text = unicodedata.normalize("NFKC", name).casefold()
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
    return {"".join(words), "".join(sorted(words))} - {""}
