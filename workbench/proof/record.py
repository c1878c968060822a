"""The log as plain data of format 1, which `docs/proof.md` describes, and as JSON."""

import json
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from workbench.grid import bits, names_of
from workbench.proof.checker import FORMAT
from workbench.proof.log import AuditLog, Step

Record = dict[str, Any]

# A step's removals are listed twice running: as evidence, and then in its reason.
listed_bits = lru_cache(maxsize=1)(bits)


def record(log: AuditLog, reason: Callable[[Step], str]) -> Record:
    """The whole log. `reason` puts a step into words."""
    return {
        "format": FORMAT,
        **({"label": log.puzzle.label} if log.puzzle.label else {}),
        "puzzle": log.puzzle.givens,
        "verdict": log.verdict,
        "solutions": list(log.solutions),
        "order": log.order,
        "steps": list(_steps(log, reason)),
    }


def to_json(log: Record, gap: str = "") -> str:
    """A record as JSON, with `gap` before each step. No JSON string can hold a bare quote."""
    text = json.dumps(log, check_circular=False).replace('"steps": [', f'"steps": [{gap}')
    return text.replace(', {"kind"', f',{gap}{{"kind"')


def _steps(log: AuditLog, reason: Callable[[Step], str]) -> Iterator[Record]:
    names = names_of(log.puzzle.shape)
    constraints, candidates = names.constraints, names.candidates
    for number, move in enumerate(log.moves, 1):
        shared: Record = {"move": number, "frame": move.frame} if move.frame else {"move": number}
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
