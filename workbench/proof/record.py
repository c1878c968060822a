"""The log as plain data, which `docs/proof.md` describes, and as JSON."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from math import isqrt
from typing import Any

from workbench.grid import Mask, Puzzle, Shape, bits, names_of, shape_of, union
from workbench.grid.variants import region_map
from workbench.proof.checker import FORMAT, FORMAT_2, MARKS, rules_in
from workbench.proof.log import AuditLog, Step

Record = dict[str, Any]

# A step's removals are listed twice running: as evidence, and then in its reason.
listed_bits = lru_cache(maxsize=1)(bits)


def record(log: AuditLog, reason: Callable[[Step], str], beside: Record | None = None) -> Record:
    """The whole log, with any keys that stand `beside` the proof. `reason` words a step."""
    return _head(log) | (beside or {}) | {"steps": list(_steps(log, reason))}


def to_json(
    log: AuditLog, reason: Callable[[Step], str], gap: str = "", beside: Record | None = None
) -> str:
    """The `record` as JSON, with `gap` before each step."""
    steps = json.dumps(list(_steps(log, reason)), check_circular=False)[1:]
    steps = steps.replace(', {"kind": ', f',{gap}{{"kind": ')  # Within a text, quotes are escaped.
    return f'{json.dumps(_head(log) | (beside or {}))[:-1]}, "steps": [{gap}{steps}}}'


def _head(log: AuditLog) -> Record:
    """Format 1 is used wherever it will do, so that older programs and checkers read the log."""
    shape = log.puzzle.shape
    return {
        "format": FORMAT if shape.classic and log.verdict != "open" else FORMAT_2,
        **({"label": log.puzzle.label} if log.puzzle.label else {}),
        "puzzle": log.puzzle.givens,
        **houses_record(shape),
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


def _steps(log: AuditLog, reason: Callable[[Step], str]) -> Iterator[Record]:
    names = names_of(log.puzzle.shape)
    constraints, candidates = names.constraints, names.candidates
    for number, move in enumerate(log.moves, 1):
        shared: Record = {"move": number, "frame": move.frame} if move.frame else {"move": number}
        if move.line:
            shared["line"] = move.line
        if move.fallback:
            shared["fallback"] = True
        for step in move.steps:
            data = {"kind": step.kind, **shared, "technique": step.technique}
            if step.base:
                data["base"] = [constraints[each] for each in step.base]
            if step.cover:
                data["cover"] = [constraints[each] for each in step.cover]
            if step.remove:
                data["remove"] = [candidates[each] for each in listed_bits(step.remove)]
            if step.place:
                data["place"] = [candidates[step.place.bit_length() - 1]]
            if step.kind == "assume" and step.candidate is not None:
                data["candidate"] = candidates[step.candidate]
            data["reason"] = reason(step)
            yield data
