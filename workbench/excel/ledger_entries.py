"""The ledger's data: a step as rows of plain values, and back again."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from workbench.excel.audit_format import FLAGGED
from workbench.wording.causes import verifying as causes

MOST_REPEATS = 99  # In one row. Small counts keep a spreadsheet's sums exact.

SIGNS = {"base": -1, "cover": 1}
ROLES = {  # For each kind of step, the rows that may come before the one that closes it.
    "deduce": ("base", "cover", "remove", "place"),
    "assume": ("candidate",),
    "contradiction": ("base", "cover"),
}


class LedgerEntry(NamedTuple):
    """One constraint or candidate that a step names. Only a constraint has `repeats`."""

    role: str
    name: str
    repeats: int | None = None  # Negative for a base.


class EntryError(ValueError):
    """Rows of the ledger that spell no step. `row` counts from the step's first, which is 0."""

    def __init__(self, cause: str, row: int) -> None:
        super().__init__(cause)
        self.row = row


def entries_of(step: Mapping[str, Any]) -> Iterator[LedgerEntry]:
    """The rows of a step, without the one that closes it."""
    for role in ROLES.get(step["kind"], ()):
        names = [step[role]] if role == "candidate" else step.get(role, ())
        if role not in SIGNS:
            yield from (LedgerEntry(role, name) for name in names)
            continue
        for name, repeats in Counter(names).items():
            for left in range(repeats, 0, -MOST_REPEATS):
                yield LedgerEntry(role, name, SIGNS[role] * min(left, MOST_REPEATS))


def step_of(rows: Sequence[Sequence[Any]]) -> dict[str, Any]:
    """The step that rows of role, name, count and flag spell. The last row closes it."""
    kind, _, _, flag = rows[-1]
    step: dict[str, Any] = {"kind": kind, "fallback": flag == FLAGGED}
    if flag not in (FLAGGED, None):
        raise EntryError(causes.WRONG_FLAG(flag=flag, wanted=FLAGGED), len(rows) - 1)
    for at, (role, name, count, _) in enumerate(rows):
        if role is None:
            raise EntryError(causes.EMPTY_ENTRY(), at)
        if role not in SIGNS and count is not None:
            raise EntryError(causes.STRAY_COUNT(), at)
        if at == len(rows) - 1:
            break
        if role not in ROLES[kind]:
            raise EntryError(causes.STRAY_ROLE(role=role, kind=kind), at)
        if not isinstance(name, str):
            raise EntryError(causes.NAMELESS(role=role), at)
        step.setdefault(role, []).extend([name] * _repeats(role, count, at))
    if kind == "assume":
        if len(rows) != 2:
            raise EntryError(causes.NOT_ONE_ASSUMED(), len(rows) - 1)
        (step["candidate"],) = step["candidate"]
    return step


def _repeats(role: str, count: Any, at: int) -> int:
    if role not in SIGNS:
        return 1
    sign = SIGNS[role]
    if type(count) not in (int, float) or sign * count not in range(1, MOST_REPEATS + 1):
        raise EntryError(causes.WRONG_COUNT(role=role, least=sign, most=sign * MOST_REPEATS), at)
    return int(sign * count)
