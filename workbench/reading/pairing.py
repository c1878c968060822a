"""Decide which grids of a file are puzzles, and which are the key or the progress of another."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from workbench.grid import Puzzle, Unreadable
from workbench.reading.roles import Role, role_of

Item = Puzzle | Unreadable

REACH = 1000  # How many drawn grids may stand between a puzzle and its key.


class Drawn(NamedTuple):
    """A grid that was laid out in rows, and the role that its place in the file gives it."""

    grid: Puzzle
    role: Role = ""


Found = Item | Drawn | list[Puzzle]  # A list is a batch of unfinished puzzles, each on a line.


def paired(found: Iterable[Found]) -> Iterator[Item]:
    """Puzzles in order, with their keys and progress folded in.

    A drawn puzzle is held back, for a book has its answers at the end. A puzzle on one line waits
    only for the next grid.
    """
    held: deque[Item] = deque()
    keep = 1
    for item in found:
        if isinstance(item, list):
            yield from held
            held = deque([item.pop()])
            yield from item
            continue
        if isinstance(item, Drawn):
            if not _fold(held, *item):
                held.append(item.grid)
            keep = REACH
        elif isinstance(item, Unreadable):
            held.append(item)
        elif "." in item.givens or not _fold(held, item, ""):
            held.append(item)
            keep = 1
        else:
            continue
        while len(held) > keep:
            yield held.popleft()
    yield from held


def with_progress(puzzle: Puzzle, grid: str) -> Puzzle | None:
    """The puzzle with a grid's further digits as its entries, if the grid keeps all that it has."""
    if not (_keeps(grid, puzzle.givens) and _keeps(grid, puzzle.entries or puzzle.givens)):
        return None
    marks = zip(puzzle.givens, grid, strict=True)
    entries = "".join(mark if given == "." else "." for given, mark in marks)
    return replace(puzzle, entries=entries if entries.strip(".") else "")


def _fold(held: deque[Item], grid: Puzzle, role: Role) -> bool:
    """Make a grid part of an earlier puzzle, if it belongs to one."""
    if role != "puzzle" and role_of(grid.label) in ("key", "progress"):
        role = role_of(grid.label)
    if not held or role == "puzzle" or grid.key or grid.entries:
        return False
    if "." not in grid.givens and role != "progress":
        at = _owner(held, grid, role == "key")
        if at is None:  # The key of a puzzle that cannot be read is no puzzle.
            return role == "key" and _has_gap(held)
        owner = held[at]
        assert isinstance(owner, Puzzle)
        held[at] = _noted(replace(owner, key=grid.givens), grid, "answer key")
        return True
    last = held[-1]
    if not isinstance(last, Puzzle) or not last.givens.strip("."):
        return False
    played = with_progress(last, grid.givens)
    if not played or (grid.givens == last.givens and role != "progress"):  # A duplicate.
        return False
    held[-1] = _noted(played, grid, "progress")
    return True


def _owner(held: deque[Item], key: Puzzle, called_key: bool) -> int | None:
    """Where the puzzle of a finished grid is. Only a grid that is called a key may be wrong."""
    waiting = [
        (at, item)
        for at, item in enumerate(held)
        if isinstance(item, Puzzle) and not item.key and "." in item.givens
        if len(item.givens) == len(key.givens)
    ]
    numbers = _numbers(key.label) if called_key else []
    for at, puzzle in reversed(waiting if numbers else []):
        if _numbers(puzzle.label) == numbers:
            return at
    for at, puzzle in reversed(waiting):
        if _keeps(key.givens, puzzle.givens) and puzzle.givens.strip("."):
            return at
    if not called_key or not waiting:
        return None
    at, puzzle = min(reversed(waiting), key=lambda pair: _broken(key.givens, pair[1].givens))
    is_near = _broken(key.givens, puzzle.givens) * 4 < len(puzzle.givens.replace(".", ""))
    return at if is_near or not _has_gap(held) else None


def _has_gap(held: deque[Item]) -> bool:
    return any(isinstance(item, Unreadable) for item in held)


def _numbers(label: str) -> list[str]:
    return re.findall("[1-9][0-9]*", label)


def _keeps(grid: str, givens: str) -> bool:
    return len(grid) == len(givens) and all(
        given in (".", mark) for given, mark in zip(givens, grid, strict=True)
    )


def _broken(grid: str, givens: str) -> int:
    return sum(given not in (".", mark) for given, mark in zip(givens, grid, strict=True))


def _noted(puzzle: Puzzle, grid: Puzzle, role: str) -> Puzzle:
    place = grid.source.removeprefix(puzzle.source.partition(":")[0]).removeprefix(":")
    where = f"on line {place}" if place.isdigit() else f"at {place}"
    return replace(puzzle, notes=(*puzzle.notes, f"the grid {where} is read as its {role}"))
