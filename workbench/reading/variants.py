"""Give a puzzle its houses and its alphabet, once all that its file says of them is known."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from operator import eq
from typing import Any, TypeVar

from workbench.errors import InputError
from workbench.files import StrPath
from workbench.grid import SHAPES, Puzzle, Unreadable, shape_of
from workbench.grid.variants import RULES, region_map, rules_of, variant_shape
from workbench.reading import limits
from workbench.reading.maps import are_cages, map_written, tall_boxes
from workbench.reading.rule_names import CLASSIC, StatedRules, rules_hinted, rules_in, rules_listed
from workbench.text import listing

Value = TypeVar("Value")

_PLAIN = StatedRules(), StatedRules((CLASSIC,))


@dataclass(frozen=True, eq=False, repr=False)
class Draft(Puzzle):
    """A puzzle that is still being read, with its file's rules and the alphabets that fit it."""

    rules: StatedRules = StatedRules()  # noqa: RUF009 (a tuple)
    alphabets: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False, repr=False)
class RegionMap(Puzzle):
    """A grid that is a map of regions. It travels as a puzzle until it meets its own."""

    regions: str = ""


def with_rules(rules: StatedRules, item: Value) -> Value | Draft:
    """A puzzle with further rules. Anything else stays as it is."""
    if rules in _PLAIN or not isinstance(item, Puzzle) or isinstance(item, RegionMap):
        return item
    draft = item if isinstance(item, Draft) else Draft(**_fields(item))
    return replace(draft, rules=draft.rules.plus(rules))


def in_alphabets(alphabets: Sequence[str], puzzle: Puzzle) -> Puzzle:
    """A puzzle that was written in one of some alphabets, and read in the first."""
    return Draft(**_fields(puzzle), alphabets=tuple(alphabets)) if alphabets else puzzle


def as_own(item: Value) -> Value | Draft:
    """A puzzle from one of the workbench's own files, which all use the first alphabet."""
    return replace(item, alphabets=item.alphabets[:1]) if isinstance(item, Draft) else item


def chosen_rules(rules: str | Iterable[str] | None, regions: StrPath | None) -> StatedRules:
    """The rules that a user asks for. `regions` is a map, or the path of one."""
    names = rules_listed(rules if isinstance(rules, str) else ",".join(rules or ())).names
    if unknown := [name for name in names if name not in (*RULES, CLASSIC)]:
        raise InputError(f'--rules: "{unknown[0]}" is not supported; only {listing(RULES)} are')
    if not regions:
        return StatedRules(names)
    text = os.fspath(regions)
    if os.path.exists(text) or len(set(text)) ** 2 > len(text) * 4:  # noqa: PTH110 (may be long)
        from workbench.reading.text.decoding import text_of

        text = text_of(limits.load_bytes(text))
    return StatedRules(names, map_written(text) or "?")


def with_shapes(
    items: Iterable[Puzzle | Unreadable], chosen: StatedRules
) -> Iterator[Puzzle | Unreadable]:
    """Puzzles with the houses that the user and the file give them, or why they cannot be."""
    is_chosen = bool(chosen)
    for item in items:
        if isinstance(item, Unreadable):
            yield item
        elif (
            is_chosen
            or type(item) is not Puzzle
            or (item.label and _names_rules(item.label.strip("0123456789")))
        ):
            yield _with_shape(item, chosen)
        else:
            yield with_boxes_noted(item) if len(item.givens) == 36 else item


@lru_cache(maxsize=256)
def _names_rules(label: str) -> bool:
    """Without their numbers, the labels of a long list are mostly alike."""
    return bool(rules_in(label) or rules_hinted(label))


def _with_shape(item: Puzzle, chosen: StatedRules) -> Puzzle | Unreadable:
    if isinstance(item, RegionMap) and "." in item.givens:
        return Unreadable(item.source, "this is a map of regions, with no puzzle", item.label)
    stated = rules_in(item.label)
    puzzle = Puzzle(**_fields(item))
    try:
        if isinstance(item, Draft):
            puzzle, stated = _in_alphabet(puzzle, item.alphabets), item.rules.plus(stated)
        return _with_houses(puzzle, StatedRules() if CLASSIC in chosen.names else stated, chosen)
    except InputError as error:
        return Unreadable(item.source, str(error), item.label)


def _with_houses(puzzle: Puzzle, stated: StatedRules, chosen: StatedRules) -> Puzzle:
    names, regions = chosen.plus(stated)
    names = tuple(name for name in names if name != CLASSIC)
    if are_cages(stated.regions):
        names = tuple(dict.fromkeys([*names, "killer"]))
    if unknown := [f'"{name}"' for name in names if name not in RULES]:
        raise InputError(
            f"the file names {listing(unknown)}, and only the rules {listing(RULES)} are "
            "supported; if the puzzle is classic, add --rules classic"
        )
    if "jigsaw" in names and not regions:
        raise InputError("a jigsaw needs a map of its regions; give it with --regions")
    usual = region_map(shape_of(puzzle.size))
    if (
        len(regions) == len(usual)
        and len(set(zip(regions, usual, strict=True))) == len(set(regions)) == puzzle.size
    ):
        regions = usual  # The same boxes under other names.
    shape = variant_shape(puzzle.size, names, regions)
    asked = (*chosen.names, "jigsaw") if chosen.regions else chosen.names
    if unasked := [rule for rule in rules_of(shape) if rule not in asked]:
        puzzle = replace(puzzle, notes=(*puzzle.notes, file_rules_note(unasked)))
    hinted = [rule for rule in rules_hinted(puzzle.label) if rule not in (*names, *rules_of(shape))]
    if hinted and CLASSIC not in chosen.names + stated.names:
        note = f"its label may name a rule that was not applied: {listing(hinted)}"
        puzzle = replace(puzzle, notes=(*puzzle.notes, note))
    return with_boxes_noted(replace(puzzle, shape=shape) if names or regions else puzzle)


def file_rules_note(rules: Iterable[str]) -> str:
    """The note on rules that the file states and the user did not ask for."""
    return f"it is read with the file's rules: {listing(rules)}"


def _in_alphabet(puzzle: Puzzle, alphabets: tuple[str, ...]) -> Puzzle:
    """The puzzle in the only alphabet that fits, or in the one that its key agrees with."""
    if not alphabets:
        return puzzle
    symbols = puzzle.shape.symbols
    if len(alphabets) > 1 and not puzzle.key:
        options = listing((f"--alphabet {each}" for each in alphabets), "or")
        raise InputError(f"its symbols fit more than one alphabet; add {options}")
    written = puzzle.givens.translate(str.maketrans(symbols, alphabets[0]))
    readings = {each: written.translate(str.maketrans(each, symbols)) for each in alphabets}
    alphabet = max(readings, key=lambda each: sum(map(eq, readings[each], puzzle.key)))
    notes = () if alphabet == symbols else (f"its symbols {alphabet} are shown as {symbols}",)
    return replace(puzzle, givens=readings[alphabet], notes=puzzle.notes + notes)


def with_boxes_noted(puzzle: Puzzle) -> Puzzle:
    """Some publishers stand a 6x6's boxes on end, and a list of lines cannot show it."""
    if puzzle.shape is not SHAPES[6]:
        return puzzle
    tall = tall_boxes(6)
    placed = [pair for pair in zip(tall, puzzle.givens, strict=True) if pair[1] != "."]
    if len(set(placed)) < len(placed):  # Most puzzles clash in those boxes, and need no search.
        return puzzle
    from workbench.search import solutions

    if solutions(puzzle, 1) or not solutions(replace(puzzle, shape=variant_shape(6, (), tall))):
        return puzzle
    note = (
        "it has no solution with boxes of two rows, but has with boxes of three rows; "
        f"for those, add --regions {tall}"
    )
    return replace(puzzle, notes=(*puzzle.notes, note))


def _fields(puzzle: Puzzle) -> dict[str, Any]:
    return {field.name: getattr(puzzle, field.name) for field in fields(Puzzle)}
