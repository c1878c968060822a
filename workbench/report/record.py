"""The log as data of format 1, which `docs/proof.md` describes."""

from typing import Any

from workbench.grid import NameStyle, bits
from workbench.proof import AuditLog
from workbench.proof.checker import FORMAT
from workbench.wording import reason, words_of


def record(log: AuditLog, style: NameStyle) -> dict[str, Any]:
    words = words_of(log.puzzle.shape, style)
    constraints, candidates = words.names.constraints, words.names.candidates
    steps = []
    for number, move in enumerate(log.moves, 1):
        for step in move.steps:
            entry: dict[str, Any] = {"kind": step.kind, "move": number}
            if move.frame:
                entry["frame"] = move.frame
            entry["technique"] = step.technique
            if step.base:
                entry["base"] = [constraints[each] for each in step.base]
            if step.cover:
                entry["cover"] = [constraints[each] for each in step.cover]
            if step.remove:
                entry["remove"] = [candidates[each] for each in bits(step.remove)]
            if step.place:
                entry["place"] = [candidates[step.place.bit_length() - 1]]
            if step.kind == "assume" and step.candidate is not None:
                entry["candidate"] = candidates[step.candidate]
            if move.fallback:
                entry["fallback"] = True
            entry["reason"] = reason(words, step)
            steps.append(entry)
    return {
        "format": FORMAT,
        **({"label": log.puzzle.label} if log.puzzle.label else {}),
        "puzzle": log.puzzle.givens,
        "verdict": log.verdict,
        "solutions": list(log.solutions),
        "order": log.order,
        "steps": steps,
    }
