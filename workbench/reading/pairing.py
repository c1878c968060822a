"""Decide which grids of a file are puzzles, and which are the key or the progress of another."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from workbench.grid import Puzzle, Unreadable
from workbench.reading.labels import Role, role_of
from workbench.reading.rule_names import StatedRules
from workbench.reading.variants import Draft, RegionMap, with_rules

Item = Puzzle | Unreadable

KEY_REACH = 1000  # How many grids may stand between a puzzle and its key.


class Drawn(NamedTuple):
    """A grid that was laid out in rows, and the role that its place in the file gives it."""

    grid: Puzzle
    role: Role = ""


class CutKey(NamedTuple):
    """Why the key of the puzzle before it cannot be read, though too little is left for a grid."""

    cause: str


# A list is a batch of unfinished puzzles, each on a line. `StatedRules` are those of a heading.
Found = Item | Drawn | CutKey | StatedRules | list[Puzzle]


def grid_of(found: Found) -> Found:
    """What was found, without the role of a drawn grid."""
    return found.grid if isinstance(found, Drawn) else found


def found_with_rules(rules: StatedRules, found: Found) -> Found:
    """What was found, with further rules for each puzzle in it."""
    return _changed(found, partial(with_rules, rules))


def found_with_level(level: str, found: Found) -> Found:
    """What was found, with a level for each puzzle in it that states none."""
    return _changed(found, lambda each: replace(each, stated_level=each.stated_level or level))


def _changed(found: Found, change: Callable[[Puzzle], Puzzle]) -> Found:
    if isinstance(found, list):
        return [change(each) if isinstance(each, Puzzle) else each for each in found]
    if isinstance(found, Drawn):
        return found._replace(grid=change(found.grid))
    return change(found) if isinstance(found, Puzzle) else found


def paired(found: Iterable[Found]) -> Iterator[Item]:
    """Puzzles in order, with their keys and progress attached.

    Puzzles are held back, for a book has its answers at the end. In a list of lines, a finished
    grid belongs only to the line before it, unless a heading or a number calls it a key.
    """
    held: deque[Item] = deque()
    reach = 1
    for item in _with_headings_and_maps(found, held):
        if isinstance(item, Puzzle) and "." in item.givens and not _is_gapped_key(item):
            held.append(item)
            reach = 1
        elif isinstance(item, list):
            held += item
            reach = 1
        elif isinstance(item, Drawn):
            reach = KEY_REACH
            held += _attach_or_keep(held, *item, reach)
        elif isinstance(item, Unreadable):
            held.append(item)
        elif isinstance(item, CutKey):
            if held and isinstance(last := held[-1], Puzzle):
                held[-1] = with_key_error(last, item.cause)
        elif isinstance(item, Puzzle):
            numbered = role_of(item.label) == "key" and _numbers(item.label)
            if alone := _attach_or_keep(held, item, "", KEY_REACH if numbered else reach):
                held += alone
                reach = 1
        while len(held) > KEY_REACH:
            yield held.popleft()
    yield from held


def _with_headings_and_maps(found: Iterable[Found], held: deque[Item]) -> Iterator[Found]:
    """What was found, with headings and maps given to their puzzles. `held` are those so far.

    Either holds for the puzzles after it, up to the next. But a map belongs to the puzzle before
    it unless a map came first, and so do rules that no puzzle follows.
    """
    rules, maps_lead = StatedRules(), False
    unused: StatedRules | RegionMap | None = None
    for item in found:
        if isinstance(grid := grid_of(item), RegionMap):
            maps_lead |= not held
            if maps_lead:
                rules, unused = rules._replace(regions=grid.regions), grid
            elif isinstance(last := held[-1], Draft) and last.rules.regions:
                yield grid
            else:
                held[-1] = with_rules(StatedRules((), grid.regions), last)
        elif isinstance(item, StatedRules):
            names = rules.plus(item).names if isinstance(unused, StatedRules) else item.names
            rules = unused = StatedRules(names, item.regions or rules.regions)
        else:
            unused = None
            yield found_with_rules(rules, item) if rules.names or rules.regions else item
    if isinstance(unused, RegionMap):
        yield unused
    elif unused and held:
        held[-1] = with_rules(unused, held[-1])


def with_progress(puzzle: Puzzle, played: Puzzle) -> Puzzle | None:
    """The puzzle with a grid's further digits as entries, and its marks, if it keeps all so far."""
    grid = played.givens
    if not (_keeps(grid, puzzle.givens) and _keeps(grid, puzzle.entries or puzzle.givens)):
        return None
    marks = zip(puzzle.givens, grid, strict=True)
    entries = "".join(mark if given == "." else "." for given, mark in marks)
    entries = entries if entries.strip(".") else ""
    return replace(puzzle, entries=entries, pencil_marks=played.pencil_marks)


def with_key_error(puzzle: Puzzle, cause: str) -> Puzzle:
    """The puzzle with the reason why its key cannot be read, as a fault and as a note."""
    note = f"its answer key cannot be read: {cause}"
    return replace(puzzle, key_error=cause, notes=(*puzzle.notes, note))


def is_nearly_full(grid: str) -> bool:
    """Whether a grid that is called a key is one, though it may have lost a few digits."""
    return grid.count(".") * 8 <= len(grid)


def _attach_or_keep(held: deque[Item], grid: Puzzle, role: Role, reach: int) -> list[Item]:
    """Make a grid part of one of the last `reach` puzzles, or give it back to stand alone."""
    if role != "puzzle" and role_of(grid.label) in ("key", "progress"):
        role = role_of(grid.label)
    if not held or role == "puzzle" or grid.key or grid.entries:
        return [grid]
    is_finished = is_nearly_full(grid.givens) if role == "key" else "." not in grid.givens
    if is_finished and role != "progress":
        recent = list(islice(reversed(held), reach))
        if found := _owner(recent, grid, role == "key"):
            back, owner = found
            held[-1 - back] = _noted(replace(owner, key=grid.givens), grid, "answer key")
            return []
        if role == "key" and len(recent) == KEY_REACH:
            note = f"it is called an answer key, but fits none of the {KEY_REACH:,} grids before it"
            return [replace(grid, notes=(*grid.notes, note))]
        # The key of a puzzle that cannot be read is no puzzle.
        return [] if role == "key" and _has_gap(recent) else [grid]
    last = held[-1]
    if not isinstance(last, Puzzle) or not last.givens.strip("."):
        return [grid]
    played = with_progress(last, grid)
    if not played or (grid.givens == last.givens and role != "progress"):  # A duplicate.
        return [grid]
    held[-1] = _noted(played, grid, "progress")
    return []


def _is_gapped_key(grid: Puzzle) -> bool:
    return bool(grid.label) and is_nearly_full(grid.givens) and role_of(grid.label) == "key"


def _owner(recent: list[Item], key: Puzzle, called_key: bool) -> tuple[int, Puzzle] | None:
    """How far back a finished grid's puzzle is. Only a grid that is called a key may be wrong."""
    waiting = [
        (at, item)
        for at, item in enumerate(recent)
        if isinstance(item, Puzzle) and not item.key and "." in item.givens
        if len(item.givens) == len(key.givens)
    ]
    numbers = _numbers(key.label) if called_key else []
    for at, puzzle in waiting if numbers else []:
        if _numbers(puzzle.label) == numbers:
            return at, puzzle
    for at, puzzle in waiting:
        if _keeps(key.givens, puzzle.givens) and puzzle.givens.strip("."):
            return at, puzzle
    if not called_key or not waiting:
        return None
    at, puzzle = min(waiting, key=lambda pair: _givens_changed(key.givens, pair[1].givens))
    is_doubtful = len(recent) == KEY_REACH or _has_gap(recent)
    return (at, puzzle) if is_near(key, puzzle) or not is_doubtful else None


def is_near(key: Item, puzzle: Puzzle) -> bool:
    """Whether a grid keeps most of a puzzle's givens."""
    if not isinstance(key, Puzzle) or key.size != puzzle.size:
        return False
    return _givens_changed(key.givens, puzzle.givens) * 4 < len(puzzle.givens.replace(".", ""))


def _has_gap(items: list[Item]) -> bool:
    return any(isinstance(item, Unreadable) for item in items)


def _numbers(label: str) -> list[str]:
    return re.findall("[1-9][0-9]*", label)


def _keeps(grid: str, givens: str) -> bool:
    return len(grid) == len(givens) and all(
        given in (".", mark) for given, mark in zip(givens, grid, strict=True)
    )


def _givens_changed(grid: str, givens: str) -> int:
    return sum(given not in (".", mark) for given, mark in zip(givens, grid, strict=True))


def _noted(puzzle: Puzzle, grid: Puzzle, role: str) -> Puzzle:
    place = grid.source.removeprefix(puzzle.source.partition(":")[0]).removeprefix(":")
    where = f"on line {place}" if place.isdigit() else f"at {place}"
    return replace(puzzle, notes=(*puzzle.notes, f"the grid {where} is read as its {role}"))
