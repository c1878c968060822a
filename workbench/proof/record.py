"""The log as plain data, which `docs/reference/formats.md` describes, and as JSON."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from json.encoder import encode_basestring_ascii as quoted
from math import isqrt
from typing import Any

from workbench.grid import Constraint, Mask, Names, Puzzle, Shape, bits, names_of, shape_of, union
from workbench.grid.variants import region_map
from workbench.proof.checker import FORMAT_2, MARKS, rules_in
from workbench.proof.log import AuditLog, Step

Record = dict[str, Any]

_BETWEEN = '", "'  # The names in a JSON list.

# A step's removals are listed twice running: as evidence, and then in its reason.
listed_bits = lru_cache(maxsize=1)(bits)


def record(log: AuditLog, reason: Callable[[Step], str], beside: Record | None = None) -> Record:
    """The whole log, with any keys that stand `beside` the proof. `reason` words a step."""
    steps = json.loads(f"[{','.join(_step_texts(log, reason))}]")
    return _head(log) | (beside or {}) | {"steps": steps}


def to_json(
    log: AuditLog, reason: Callable[[Step], str], gap: str = "", beside: Record | None = None
) -> str:
    """The `record` as JSON, with `gap` before each step."""
    steps = f",{gap}".join(_step_texts(log, reason))
    return f'{json.dumps(_head(log) | (beside or {}))[:-1]}, "steps": [{gap}{steps}]}}'


def _head(log: AuditLog) -> Record:
    return {
        "format": FORMAT_2,
        **({"label": log.puzzle.label} if log.puzzle.label else {}),
        "puzzle": log.puzzle.givens,
        **houses_record(log.puzzle.shape),
        "verdict": log.verdict,
        "solutions": list(log.solutions),
        "order": log.order,
    }


def houses_record(shape: Shape) -> Record:
    """The keys of a log that say how its houses differ from the usual ones."""
    found: Record = {"regions": region_map(shape)} if shape.jigsaw else {}
    if shape.extra:
        names = names_of(shape).cells
        found["extra"] = [[names[cell] for cell in house] for house in shape.extra]
    return found


def puzzle_in(log: Record) -> Puzzle:
    """The puzzle, with its houses, of a log that the checker has accepted."""
    size, rules = isqrt(len(log["puzzle"])), rules_in(log)
    cells = {name: cell for cell, name in enumerate(names_of(shape_of(size)).cells)}
    extra = [[cells[name] for name in house] for house in rules.get("extra", ())]
    shape = shape_of(size, map(MARKS.index, rules.get("regions", "")), extra)
    return Puzzle(log["puzzle"], shape=shape)


def steps_in(steps: Iterable[Mapping[str, Any]], shape: Shape) -> Iterator[Step]:
    """What a replay needs of stored steps. As in the checker, a step's kind fixes its keys."""
    names = names_of(shape)
    candidates = {name: at for at, name in enumerate(names.candidates)}
    constraints = {name: at for at, name in enumerate(names.constraints)}

    def mask(listed: Iterable[str]) -> Mask:
        return union(1 << candidates[name] for name in listed)

    for step in steps:
        if step["kind"] == "deduce":
            base = tuple(constraints[name] for name in step.get("base", ()))
            yield Step("", base, (), mask(step.get("remove", ())), mask(step.get("place", ())))
        elif step["kind"] == "assume":
            yield Step("", kind="assume", candidate=candidates[step["candidate"]])
        else:
            yield Step("", kind="contradiction")


def _step_texts(log: AuditLog, reason: Callable[[Step], str]) -> Iterator[str]:
    """Each step as JSON. Its names need no escaping and its bases recur, so it is joined as text.

    On 100 puzzles of 17 clues, `json.dumps` adds 13% to the instructions of `explain` as JSON.
    """
    names = names_of(log.puzzle.shape)
    candidates = names.candidates
    for number, move in enumerate(log.moves, 1):
        shared = f'"move": {number}, "frame": {move.frame}' if move.frame else f'"move": {number}'
        if move.line:
            shared += f', "line": {move.line}'
        if move.fallback:
            shared += ', "fallback": true'
        for step in move.steps:
            technique, base, cover, remove, place, _, _, _, kind, candidate = step
            own = _evidence(names, technique, base, cover)
            if remove:
                removed = _BETWEEN.join([candidates[each] for each in listed_bits(remove)])
                own = f'{own}, "remove": ["{removed}"]'
            if place:
                own = f'{own}, "place": ["{candidates[place.bit_length() - 1]}"]'
            if kind == "assume" and candidate is not None:
                own = f'{own}, "candidate": "{candidates[candidate]}"'
            yield f'{{"kind": "{kind}", {shared}, {own}, "reason": {quoted(reason(step))}}}'


@lru_cache(maxsize=8192)
def _evidence(names: Names, technique: str, *families: tuple[Constraint, ...]) -> str:
    lists = [
        f', "{key}": ["{_BETWEEN.join([names.constraints[each] for each in family])}"]'
        for key, family in zip(("base", "cover"), families, strict=True)
        if family
    ]
    return "".join([f'"technique": "{technique}"', *lists])
