"""The ledger's rows: each step's entries, with the formulas that check them.

Rows count from 1 here, as formulas name them. The columns:

    A step   B entry   C name   D count   E fallback           the data
    F line   G weight, or slack   H row   I step   J depth   K live      the formulas
"""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from workbench.excel.audit_format import FLAGGED, PASS
from workbench.excel.proof_sheet.cells import OK, Formula, Row, judged
from workbench.excel.proof_sheet.entries import MOST_REPEATS, ROLES, SIGNS, Entry, entries_of
from workbench.excel.proof_sheet.lookup import DEAD, Lookup


class Live(NamedTuple):
    """The text of the live candidates, and the row whose column K holds it."""

    text: str
    row: int


class Scope(NamedTuple):
    """An open assumption. Its candidate stands just under `before`, and it closes under that."""

    before: Live
    line: int
    flagged: bool


class Evidence(NamedTuple):
    """What the rows of one step have in common."""

    before: Live
    closing: int  # The row that closes the step.
    names: str  # The ranges of its names and counts.
    counts: str
    totals: Counter[str]  # What SUMIF finds in them.
    slack: int


class Steps:
    """The rows of the steps taken so far, under an opening row that holds the start."""

    def __init__(self, lookup: Lookup, opening: int, start: Formula) -> None:
        self.lookup = lookup
        self.rows: list[Row] = [{"B": "start", "J": Formula("=0", 0), "K": start}]
        self.closings = [opening]  # Item `n` is the row that closes step `n`.
        self.passed: list[bool] = []
        self.placed: Counter[str] = Counter()  # Outside any assumption.
        self.live = Live(str(start.value), opening)
        self.depth = 0  # -1 after a contradiction outside any assumption.
        self._scopes: list[Scope] = []
        self._offsets = ",".join(str(4 * at + 1) for at in range(lookup.shape.size))

    def take(self, step: Mapping[str, Any]) -> None:
        entries, top = list(entries_of(step)), self.live.row + 1
        closing = top + len(entries)
        totals: Counter[str] = Counter()
        for entry in entries:
            totals[entry.name.lower()] += entry.repeats or 0
        names, counts = f"C{top}:C{closing}", f"D{top}:D{closing}"
        evidence = Evidence(self.live, closing, names, counts, totals, totals.total())
        rows = [self._entry(entry, row, evidence) for row, entry in enumerate(entries, top)]
        self.rows += [*rows, self._closing(step, rows, evidence)]

    def _entry(self, entry: Entry, r: int, evidence: Evidence) -> Row:
        """An entry's row. It holds if its role and name are spelled exactly and its rule holds."""
        role, name, repeats = entry
        row: Row = {"B": role, "C": name}
        if repeats is None:
            table, line = "Candidates", self.lookup.candidates.get(name, 0)
            conditions = f'D{r}=""'
        else:
            table, line = "Constraints", self.lookup.constraints.get(name, 0)
            low, high = sorted((0, SIGNS[role] * (MOST_REPEATS + 1)))
            conditions = f"D{r}>{low},D{r}<{high},D{r}=INT(D{r})"
            row["D"] = repeats
        exact = f"EXACT(C{r},VLOOKUP(C{r},{table},1,0))"  # Or a wildcard would pass for a name.
        if role == "cover":
            rule, holds = exact, True
        else:
            row["F"] = Formula(f"=IFERROR({exact}*MATCH(C{r},{table},0),0)", line)
            rule, holds = _RULES[role](self, row, r, line, evidence)
            rule = f"F{r}>0,{rule}"
        row["H"] = judged(f'EXACT(B{r},"{role}"),{conditions},{rule}', line > 0 and holds, OK)
        return row

    def _base(self, row: Row, r: int, line: int, evidence: Evidence) -> tuple[str, bool]:
        """No live candidate of a base has a negative weight. No other candidate can have one."""
        before = evidence.before
        members = f"0+MID(INDEX(Members,F{r}),{{{self._offsets}}},3)"
        live = f'MID(K{before.row},{members},1)<>"{DEAD}"'
        weights = "+".join(
            f"SUMIF({evidence.names},INDEX({table},F{r},0),{evidence.counts})"
            for table in ("InCell", "InRow", "InColumn", "InBox")
        )
        lowest = min(
            self._weight(at, evidence) if before.text[at] != DEAD else 0
            for at in self.lookup.members[line - 1]
        )
        text = f'=IF(F{r}=0,"?",SUMPRODUCT(MIN(({live})*({weights}))))'
        row["G"] = Formula(text, lowest if line else "?")
        return f"G{r}>=0", lowest >= 0

    def _remove(self, row: Row, r: int, line: int, evidence: Evidence) -> tuple[str, bool]:
        """A candidate that is removed was live, and outweighs the slack."""
        weight = self._weight(line - 1, evidence)
        text = f"SUMPRODUCT(SUMIF({evidence.names},INDEX(HeldBy,F{r},0),{evidence.counts}))"
        row["G"] = Formula(f'=IF(F{r}=0,"?",{text})', weight if line else "?")
        row["K"] = self._now(r, _without(self.live, r, line))
        rule, live = _is_live(evidence.before, r, line)
        return f"{rule},G{r}>G{evidence.closing}", live and weight > evidence.slack

    def _place(self, row: Row, r: int, line: int, evidence: Evidence) -> tuple[str, bool]:
        """A candidate that is placed is the only live one in its cell."""
        row["J"] = Formula(f"=J{evidence.before.row}", self.depth)
        self.placed[str(row["C"]).lower()] += self.depth == 0
        cell = f"MID(K{self.live.row},INDEX(CellStart,F{r}),{self.lookup.shape.size})"
        return f"EXACT({cell},INDEX(Alone,F{r}))", self._narrowed(line) == self.live.text

    def _candidate(self, row: Row, r: int, line: int, evidence: Evidence) -> tuple[str, bool]:
        """A candidate that is assumed is live. The other digits of its cell go."""
        before, size = evidence.before, self.lookup.shape.size
        text = f"REPLACE(K{before.row},INDEX(CellStart,F{r}),{size},INDEX(Alone,F{r}))"
        narrowed = self._narrowed(line) if line else before.text
        row["K"] = self._now(r, Formula(f"=IF(F{r}=0,K{before.row},{text})", narrowed))
        return _is_live(before, r, line)

    def _closing(self, step: Mapping[str, Any], rows: list[Row], evidence: Evidence) -> Row:
        """The row that closes a step, and carries the state on to the next."""
        r, above, kind = evidence.closing, evidence.before.row, step["kind"]
        flagged, live = bool(step.get("fallback")), Formula(f"=K{self.live.row}", self.live.text)
        if kind == "assume":
            line = self.lookup.candidates.get(step["candidate"], 0)
            self._scopes.append(Scope(evidence.before, line, flagged))
        outermost = self._scopes[0] if self._scopes else None
        flag = f"E{outermost.before.row + 2 if outermost else r}"
        in_fallback = outermost.flagged if outermost else flagged
        conditions = (
            f'EXACT(B{r},"{kind if kind in ROLES else "deduce"}"),D{r}="",J{above}>=0,'
            f'COUNTIF(H{above}:H{r},"{OK}")=ROWS(H{above}:H{r})-2,'
            f'OR(EXACT(E{r},"{FLAGGED}"),E{r}&{flag}="")'
        )
        holds = kind in ROLES and self.depth >= 0 and (flagged or not in_fallback)
        holds = holds and all(_value(row["H"]) == OK for row in rows)
        change = ""
        if kind == "assume":
            change, self.depth = "+1", self.depth + 1
            conditions += f',OR(J{r}<2,{flag}="{FLAGGED}")'
            holds = holds and (self.depth < 2 or in_fallback)
        elif kind == "contradiction":
            change, self.depth = "-1", self.depth - 1
            conditions += f",G{r}<0"
            holds = holds and evidence.slack < 0
            if self._scopes:
                before, line, _ = self._scopes.pop()
                live = _without(before, before.row + 1, line)
        status = judged(conditions, holds)
        self.closings.append(r)
        self.passed.append(status.value == PASS)
        return {
            "A": len(self.passed),
            "B": kind,
            "C": step.get("technique"),
            "E": FLAGGED if flagged else None,
            "G": Formula(f"=SUM({evidence.counts})", evidence.slack),
            "I": status,
            "J": Formula(f"=J{above}{change}", self.depth),
            "K": self._now(r, live),
        }

    def _weight(self, candidate: int, evidence: Evidence) -> int:
        return sum(evidence.totals.get(name, 0) for name in self.lookup.held_by[candidate])

    def _narrowed(self, line: int) -> str:
        """The live text, with a candidate alone in its cell."""
        size, text = self.lookup.shape.size, self.live.text
        start = (line - 1) // size * size
        return text[:start] + self.lookup.alone(line - start) + text[start + size :]

    def _now(self, r: int, live: Formula) -> Formula:
        self.live = Live(str(live.value), r)
        return live


_RULES = {
    "base": Steps._base,
    "remove": Steps._remove,
    "place": Steps._place,
    "candidate": Steps._candidate,
}


def _is_live(live: Live, r: int, line: int) -> tuple[str, bool]:
    return f'MID(K{live.row},F{r},1)<>"{DEAD}"', live.text[line - 1] != DEAD


def _without(live: Live, r: int, line: int) -> Formula:
    """The live text, less the candidate of row `r`."""
    text = live.text[: line - 1] + DEAD + live.text[line:] if line else live.text
    return Formula(f'=IF(F{r}=0,K{live.row},REPLACE(K{live.row},F{r},1,"{DEAD}"))', text)


def _value(cell: object) -> object:
    return cell.value if isinstance(cell, Formula) else cell
