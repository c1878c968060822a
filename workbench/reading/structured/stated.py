"""The rules that an object states for the puzzles in it."""

import re
from collections.abc import Iterator
from math import isqrt

from workbench.grid import SIZES, names_of, shape_of
from workbench.grid.shape import SYMBOLS
from workbench.grid.variants import EXTRA_HOUSES
from workbench.reading.rule_names import StatedRules, may_state_rules, rules_in, rules_stated
from workbench.reading.structured.matrices import place_of
from workbench.reading.structured.values import Members, Pairs, Tree, leaves

_ABOUT = re.compile(r"(?i)meta(?:data)?|info|header|options|settings|config|properties|tags")
_LISTS = re.compile(r"(?i).*(?:variant|rule|constraint)s?")
_PROSE = re.compile(r"(?i)name|title|description|comment|notes?|instructions?|prompt|question")
# As f-puzzles names its other rules. Such a word is a rule only over a list of objects with cells.
_DRAWN = re.compile(
    r"(?i)difference|ratio|odd|even|clone|minimum|maximum|littlekillersum|rowindexer|columnindexer"
    r"|boxindexer|xsum|(?:between|regionsum|entropic|modular|zipper|lockout)line"
)


def rules_among(pairs: Pairs, depth: int = 0) -> StatedRules:
    """The rules that members name, also in a member such as "constraints" or "metadata"."""
    rules = rules_stated(_fields(pairs))
    for name, value in pairs:
        if isinstance(value, str) and _PROSE.fullmatch(name):
            rules = rules.plus(rules_in(value))
        elif isinstance(value, list) and _DRAWN.fullmatch(name):
            parts = {part for each in value if isinstance(each, Members) for part, _ in each.pairs}
            rules = (
                rules.plus(StatedRules((name,))) if parts & {"cell", "cells", "lines"} else rules
            )
        elif isinstance(value, list) and name in ("messages", "input"):  # A chat is one record.
            turns = (dict(turn.pairs) for turn in value if isinstance(turn, Members))
            for text in (turn.get("content") for turn in turns if turn.get("role") == "system"):
                rules = rules.plus(rules_in(text)) if isinstance(text, str) else rules
        elif (
            depth < 3
            and isinstance(value, Members | list)
            and ((is_list := _LISTS.fullmatch(name)) or _ABOUT.fullmatch(name))
        ):
            for item in value if isinstance(value, list) else [value]:
                inner = item.pairs if isinstance(item, Members) else [("", item)]
                named = [("rule", text) for _, text in inner if is_list and isinstance(text, str)]
                rules = rules.plus(rules_among(inner, depth + 1)).plus(rules_stated(named))
    return rules


def _fields(pairs: Pairs) -> Iterator[tuple[str, str]]:
    for name, value in pairs:
        is_nested = isinstance(value, Members) and _LISTS.fullmatch(name)
        if may_state_rules(name) and not is_nested:
            yield name, _map_of(value) or ",".join(leaves(value))


def _map_of(regions: Tree) -> str:
    """The map of regions that each list their cells: by number, or by row and column."""
    if not isinstance(regions, list) or (size := len(regions)) not in SIZES:
        return ""
    owners: dict[tuple[int, ...], str] = {}
    for symbol, region in zip(SYMBOLS, regions, strict=False):
        for cell in region if isinstance(region, list) else ():
            numbers = re.findall("[0-9]{1,3}", " ".join(leaves(cell)))
            owners[place_of(cell) or tuple(map(int, numbers))] = symbol
    return "".join(owners[cell] for cell in sorted(owners)) if len(owners) == size**2 else ""


def rules_logged(log: dict[str, Tree]) -> StatedRules:
    """The rules of the workbench's own log, which lists the cells of each extra house."""
    puzzle, regions, extra = (log.get(name) for name in ("puzzle", "regions", "extra"))
    size = isqrt(len(puzzle)) if isinstance(puzzle, str) else 0
    if log["format"] == "sudoku-audit/1" or size not in SIZES:
        return StatedRules()
    cells = names_of(shape_of(size)).cells
    houses = {frozenset(leaves(house)) for house in extra} if isinstance(extra, list) else set()
    names = []
    for rule, houses_in in EXTRA_HOUSES.items():
        its = {frozenset(cells[cell] for cell in house.cells) for house in houses_in(size)}
        if its and its <= houses:
            names.append(rule)
            houses -= its
    if houses:
        names.append("extra houses")
    return StatedRules(tuple(names), regions if isinstance(regions, str) else "")
