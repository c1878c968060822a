"""Join the puzzles, keys and label of one record: a line, a row of a table, or an object."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from workbench.errors import InputError
from workbench.grid import Puzzle, Unreadable
from workbench.reading.grid_strings import cells_meant, puzzle_in
from workbench.reading.labels import Role, cut_key
from workbench.reading.marks import AREAS
from workbench.reading.pairing import Item, is_nearly_full, with_key_error, with_progress
from workbench.reading.rule_names import StatedRules
from workbench.reading.variants import RegionMap, with_rules


class Field(NamedTuple):
    """A grid of a record, or why it cannot be read. `full` is whether it seems to have no blank."""

    grid: Puzzle | str
    source: str
    full: bool
    role: Role = ""
    label: str = ""


def attempt(reading: Callable[[], Puzzle]) -> Puzzle | str:
    """The puzzle that is read, or the cause of the failure."""
    try:
        return reading()
    except InputError as error:
        return str(error)


def grid_field(grid: Puzzle | str, source: str, role: Role, label: str = "") -> Field:
    """The field of a grid that has been read, or of the cause of the failure."""
    return Field(grid, source, isinstance(grid, Puzzle) and "." not in grid.givens, role, label)


def word_field(word: str, subject: str, source: str, role: Role = "") -> Field:
    """The field that a word makes."""
    if role == "key" and len(word) < min(AREAS) and not cells_meant(word):
        return Field(f'{subject} holds only "{word}"', source, True, role)
    grid = attempt(partial(puzzle_in, word, subject))
    if isinstance(grid, Puzzle):
        return grid_field(grid, source, role)
    return Field(grid, source, "+" in word or not set(word) & set(".0_-"), role)


def puzzles_among(fields: Sequence[Field], label: str) -> Iterator[Item]:
    """Each puzzle of a record, with the key that follows it, or else the one that precedes it."""
    maps = [field.grid for field in fields if isinstance(field.grid, RegionMap)]
    if len(maps) == 1 < len(fields):
        others = [field for field in fields if field.grid is not maps[0]]
        yield from (
            with_rules(StatedRules((), maps[0].regions), each)
            for each in puzzles_among(others, label)
        )
        return
    is_attached = [
        field.role in ("key", "progress") or (field.full and not field.role) for field in fields
    ]
    if is_attached == [False, False] and _is_gapped_key(fields[1], fields[0]):
        is_attached[1] = True
    if all(is_attached):  # With no puzzle to belong to, finished grids stand alone.
        is_attached = [at > 0 and field.role == "key" for at, field in enumerate(fields)]
    half = len(fields) // 2
    keys_come_last = half > 1 and is_attached == [False] * half + [True] * half
    if keys_come_last:  # Some puzzles, then all their keys.
        for first, key in zip(fields[:half], fields[half:], strict=True):
            yield from _assembled(first, [key], label or first.label)
        return
    groups: list[list[Field]] = []
    early: list[Field] = []
    for field, attached in zip(fields, is_attached, strict=True):
        if not attached:
            groups.append([field, *early])
            early = []
        elif groups and not is_attached[0]:
            groups[-1].append(field)
        else:
            early.append(field)
    if early:
        groups[-1] += early
    for first, *others in groups:
        yield from _assembled(first, others, label or first.label)


def _is_gapped_key(field: Field, before: Field) -> bool:
    """Whether a grid with no heading is the key of the one before it, less a few digits."""
    key, puzzle = field.grid, before.grid
    if field.role or isinstance(key, str) or isinstance(puzzle, str) or key.size != puzzle.size:
        return False
    pairs = zip(puzzle.givens, key.givens, strict=True)
    agrees = all(given == digit or "." in (given, digit) for given, digit in pairs)
    return agrees and is_nearly_full(key.givens) and not is_nearly_full(puzzle.givens)


def _assembled(first: Field, others: Sequence[Field], label: str) -> Iterator[Item]:
    if isinstance(first.grid, str):
        yield Unreadable(first.source, first.grid, label)
        return
    puzzle = replace(first.grid, label=label, source=first.source)
    if not others and (word := cut_key(label, puzzle)):
        puzzle = replace(puzzle, label=" ".join(label.replace(word, "").split()).strip(",; "))
        others = [word_field(word, "the key", first.source, "key")]
    spare = []
    for other in others:
        grid = other.grid
        if isinstance(grid, str) or grid.size != puzzle.size:
            cause = grid if isinstance(grid, str) else "it is not of the puzzle's size"
            if other.role == "progress":
                note = f"its progress cannot be read: {cause}"
                puzzle = replace(puzzle, notes=(*puzzle.notes, note))
            else:
                puzzle = with_key_error(puzzle, cause)
            continue
        if other.role == "progress" and (played := with_progress(puzzle, grid)):
            puzzle = played
        elif other.role != "progress" and not puzzle.key:
            puzzle = replace(puzzle, key=grid.givens)
        else:
            spare.append(replace(grid, label=label, source=other.source))
    yield puzzle
    yield from spare
