"""The log as JSON of format 1, which `docs/proof.md` describes.

The steps are put together as text. Their names need no escaping, and most of their bases and covers
have been spelt before, so this takes half the time of building dicts for `json.dumps`.
"""

import json
from collections.abc import Iterator
from functools import lru_cache

from workbench.grid import Constraint, Names, NameStyle, bits
from workbench.proof import AuditLog, Step
from workbench.proof.checker import FORMAT
from workbench.wording import Words, reason, words_of

_quoted = json.encoder.encode_basestring_ascii


def record(log: AuditLog, style: NameStyle, gap: str = "") -> str:
    """The whole log. `gap` stands before each step."""
    head = {
        "format": FORMAT,
        **({"label": log.puzzle.label} if log.puzzle.label else {}),
        "puzzle": log.puzzle.givens,
        "verdict": log.verdict,
        "solutions": log.solutions,
        "order": log.order,
    }
    return f'{json.dumps(head)[:-1]}, "steps": [{gap}{f",{gap}".join(_steps(log, style))}]}}'


def _steps(log: AuditLog, style: NameStyle) -> Iterator[str]:
    words = words_of(log.puzzle.shape, style)
    for number, move in enumerate(log.moves, 1):
        shared = f'"move": {number}, "frame": {move.frame}' if move.frame else f'"move": {number}'
        if move.fallback:
            shared += ', "fallback": true'
        for step in move.steps:
            own = _own(words, step) if step.remove else _recalled(words, step)
            yield f'{{"kind": "{step.kind}", {shared}, "technique": "{step.technique}"{own}}}'


def _own(words: Words, step: Step) -> str:
    """A step's evidence and reason."""
    candidates = words.names.candidates
    text = _base_and_cover(words.names, step.base, step.cover)
    if step.remove:
        removed = '", "'.join(map(candidates.__getitem__, bits(step.remove)))
        text += f', "remove": ["{removed}"]'
    if step.place:
        text += f', "place": ["{candidates[step.place.bit_length() - 1]}"]'
    if step.kind == "assume" and step.candidate is not None:
        text += f', "candidate": "{candidates[step.candidate]}"'
    return f'{text}, "reason": {_quoted(reason(words, step))}'


_recalled = lru_cache(maxsize=2048)(_own)  # Steps that remove nothing are few, and recur.


@lru_cache(maxsize=8192)
def _base_and_cover(names: Names, *families: tuple[Constraint, ...]) -> str:
    return "".join(
        f', "{key}": {json.dumps([names.constraints[each] for each in family])}'
        for key, family in zip(("base", "cover"), families, strict=True)
        if family
    )
