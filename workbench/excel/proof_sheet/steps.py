"""The ledger's rows: each step's entries, with the formulas that check them.

Rows count from 1 here, as formulas name them. The columns:

    A step   B entry   C name   D count   E fallback       the evidence
    G holds   H line   I weight, or slack   J depth        the formulas that check it
    K live   L members   M filled   N cause                the formulas that carry the state
    F, O, P, Q, R                                          `audit_format.Told`
"""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from workbench.excel.audit_format import FLAGGED, PASS
from workbench.excel.ledger_entries import MOST_REPEATS, ROLES, SIGNS, LedgerEntry, entries_of
from workbench.excel.proof_sheet.cells import OK, Formula, Row, judged
from workbench.excel.proof_sheet.lookup import DEAD, LINE_DIGITS, Lookup
from workbench.grid import Candidate, Names


class CarriedText(NamedTuple):
    """A text that the ledger carries on, and the cell that holds it."""

    text: str
    cell: str


class State(NamedTuple):
    """The row that closes a step, the live candidates then, and the digits filled in for good."""

    row: int
    live: CarriedText
    filled: CarriedText


class Scope(NamedTuple):
    """An open assumption. Its candidate stands just under `before`, and it closes under that."""

    before: State
    line: int
    flagged: bool


class Evidence(NamedTuple):
    """What the rows of one step have in common."""

    before: State
    closing: int  # The row that closes the step.
    names: str  # The ranges of its names and counts.
    counts: str
    totals: Counter[str]  # What SUMIF finds in them.
    slack: int


class Steps:
    """The rows of the steps taken so far, under an opening row that holds the start."""

    def __init__(self, lookup: Lookup, shown: Names, opening: int, start: Row) -> None:
        self.lookup, self._shown = lookup, shown
        self.rows: list[Row] = [{"B": "start", "J": Formula("=0", 0), **start}]
        self.live, self._filled = (
            CarriedText(str(_value(start[at])), f"{at}{opening}") for at in "KM"
        )
        self.states = [State(opening, self.live, self._filled)]  # Item `n` is after step `n`.
        self.passed: list[bool] = []
        self.placed: Counter[str] = Counter()  # Outside any assumption.
        # Outside any too: the row that names a removed or placed candidate, and its step's closing.
        self.settled: dict[Candidate, tuple[int, int]] = {}
        self.depth = 0  # -1 after a contradiction outside any assumption.
        self._scopes: list[Scope] = []

    def take(self, step: Mapping[str, Any], told: Row) -> None:
        entries, before = list(entries_of(step)), self.states[-1]
        top = before.row + 1
        closing = top + len(entries)
        totals: Counter[str] = Counter()
        for entry in entries:
            totals[entry.name.lower()] += entry.repeats or 0
        names, counts = f"C{top}:C{closing}", f"D{top}:D{closing}"
        evidence = Evidence(before, closing, names, counts, totals, totals.total())
        rows = [self._entry(entry, row, evidence) for row, entry in enumerate(entries, top)]
        self.rows += [*rows, self._closing(step, rows, evidence) | told]
        self.states.append(State(closing, self.live, self._filled))

    def _entry(self, entry: LedgerEntry, r: int, evidence: Evidence) -> Row:
        """An entry's row. It holds if its role and name are spelled exactly and its rule holds."""
        role, name, repeats = entry
        row: Row = {"B": role, "C": name}
        if repeats is None:
            table, line = "Candidates", self.lookup.candidates.get(name, 0)
            conditions = f'D{r}=""'
            if role != "candidate" and not self.depth:
                self.settled[line - 1] = r, evidence.closing
        else:
            table, line = "Constraints", self.lookup.constraints.get(name, 0)
            low, high = sorted((0, SIGNS[role] * (MOST_REPEATS + 1)))
            conditions = f"D{r}>{low},D{r}<{high},D{r}=INT(D{r})"
            row["D"] = repeats
        exact = f"EXACT(C{r},VLOOKUP(C{r},{table},1,0))"  # Or a wildcard would pass for a name.
        if role == "cover":
            rule, holds = exact, True
        else:
            row["H"] = Formula(f"=IFERROR(IF({exact},MATCH(C{r},{table},0),0),0)", line)
            rule, holds = _RULES[role](self, row, r, line, evidence)
            rule = f"H{r}>0,{rule}"
        row["G"] = judged(f'EXACT(B{r},"{role}"),{conditions},{rule}', line > 0 and holds, OK)
        return row

    def _base(self, row: Row, r: int, line: int, evidence: Evidence) -> tuple[str, bool]:
        """No live candidate of a base has a negative weight. No other candidate can have one.

        To keep the formulas scalar and short, one weighs the members that are live as the sheet is
        written, and the other requires that the rest are dead.
        """
        live, members = evidence.before.live, self.lookup.members[line - 1]
        lines = " ".join(f"{at + 1:0{LINE_DIGITS}}" for at in members)
        row["L"] = Formula(f'=IF(H{r}=0,"?",INDEX(Members,H{r}))', lines if line else "?")
        weighed, dead = {}, []
        for index, member in enumerate(members):
            its_line = f"0+MID(L{r},{index * (LINE_DIGITS + 1) + 1},{LINE_DIGITS})"
            if live.text[member] == DEAD:
                dead.append(f"MID({live.cell},{its_line},1)")
            else:
                weighed[self._weighing(its_line, evidence)] = self._weight(member, evidence)
        lowest = min(weighed.values(), default=0)
        row["I"] = Formula(
            f'=IF(H{r}=0,"?",MIN({",".join(weighed) or 0}))', lowest if line else "?"
        )
        others = f',{"&".join(dead)}="{DEAD * len(dead)}"' if dead else ""
        return f"I{r}>=0{others}", lowest >= 0

    def _remove(self, row: Row, r: int, line: int, evidence: Evidence) -> tuple[str, bool]:
        """A candidate that is removed was live, and outweighs the slack."""
        weight, text = self._weight(line - 1, evidence), self._weighing(f"H{r}", evidence)
        row["I"] = Formula(f'=IF(H{r}=0,"?",{text})', weight if line else "?")
        row["K"] = self._now(r, _without(self.live, r, line))
        rule, live = _is_live(evidence.before.live, r, line)
        return f"{rule},I{r}>I{evidence.closing}", live and weight > evidence.slack

    def _place(self, row: Row, r: int, line: int, evidence: Evidence) -> tuple[str, bool]:
        """A candidate that is placed is the only live one in its cell."""
        row["J"] = Formula(f"=J{evidence.before.row}", self.depth)
        live, size = self.live, self.lookup.shape.size
        if line and not self.depth:
            self.placed[str(row["C"]).lower()] += 1
            (text, above), cell = self._filled, self.lookup.shape.cell_of(line - 1)
            self._filled = CarriedText(
                text[:cell] + live.text[line - 1] + text[cell + 1 :], f"M{r}"
            )
            filling = f"REPLACE({above},INT((H{r}-1)/{size})+1,1,MID({live.cell},H{r},1))"
            row["M"] = Formula(f"=IF(H{r}=0,{above},{filling})", self._filled.text)
        rule = f"EXACT(MID({live.cell},{self._cell_start(r)},{size}),{self._alone(r)})"
        return rule, self._narrowed(line) == live.text

    def _candidate(self, row: Row, r: int, line: int, evidence: Evidence) -> tuple[str, bool]:
        """A candidate that is assumed is live. The other digits of its cell go."""
        live, size = evidence.before.live, self.lookup.shape.size
        text = f"REPLACE({live.cell},{self._cell_start(r)},{size},{self._alone(r)})"
        row["K"] = self._now(r, Formula(f"=IF(H{r}=0,{live.cell},{text})", self._narrowed(line)))
        return _is_live(live, r, line)

    def _closing(self, step: Mapping[str, Any], rows: list[Row], evidence: Evidence) -> Row:
        """The row that closes a step, and carries the state on to the next."""
        r, above, kind = evidence.closing, evidence.before.row, step["kind"]
        flagged, number = bool(step.get("fallback")), len(self.passed) + 1
        row: Row = {"A": number, "B": kind, "E": FLAGGED if flagged else None}
        if kind == "assume":
            line = self.lookup.candidates.get(step["candidate"], 0)
            self._scopes.append(Scope(evidence.before, line, flagged))
        outermost = self._scopes[0] if self._scopes else None
        flag = f"E{outermost.before.row + 2 if outermost else r}"
        in_fallback = outermost.flagged if outermost else flagged
        conditions = (
            f'EXACT(B{r},"{kind if kind in ROLES else "deduce"}"),D{r}="",J{above}>=0,'
            f'COUNTIF(G{above}:G{r - 1},"{OK}")=ROWS(B{above}:B{r})-2,'
            f'OR(EXACT(E{r},"{FLAGGED}"),E{r}&{flag}="")'
        )
        holds = kind in ROLES and self.depth >= 0 and (flagged or not in_fallback)
        holds = holds and all(_value(each["G"]) == OK for each in rows)
        change = ""
        if kind == "assume":
            change, self.depth = "+1", self.depth + 1
            conditions += f',OR(J{r}<2,{flag}="{FLAGGED}")'
            holds = holds and (self.depth < 2 or in_fallback)
        elif kind == "contradiction":
            change, self.depth = "-1", self.depth - 1
            conditions += f",I{r}<0"
            holds = holds and evidence.slack < 0
            if self._scopes:
                before, line, _ = self._scopes.pop()
                row["K"] = self._now(r, _without(before.live, before.row + 1, line))
                if not self.depth:
                    self.settled[line - 1] = before.row + 1, r
        if not self.depth and (step.get("remove") or "K" in row):
            row["N"] = self._cause(number, rows if kind == "deduce" else [], evidence)
        status = judged(conditions, holds)
        self.passed.append(status.value == PASS)
        return row | {
            "G": status,
            "I": Formula(f"=SUM({evidence.counts})", evidence.slack),
            "J": Formula(f"=J{above}{change}", self.depth),
        }

    def _cause(self, number: int, rows: list[Row], evidence: Evidence) -> Formula:
        """The cause of a step's removals: a filled cell that is its only base, or itself."""
        text, value = f'"step "&A{evidence.closing}', f"step {number}"
        lines = [_value(row["H"]) for row in rows if row["B"] == "base"]
        if len(lines) == 1 and isinstance(line := lines[0], int):
            filled, base = evidence.before.filled, f"H{evidence.before.row + 1}"
            is_filled = f'SUBSTITUTE(MID("."&{filled.cell},{base}+1,1),".","")<>""'
            text = f"IF({is_filled},INDEX(CellNames,{base}),{text})"
            if f".{filled.text}"[line : line + 1].strip("."):
                value = self._shown.cells[line - 1]
        return Formula(f"={text}", value)

    def _weighing(self, line: str, evidence: Evidence) -> str:
        """The formula for the weight of the candidate on a line."""
        names, counts = evidence.names, evidence.counts
        return "+".join(
            [f"SUMIF({names},INDEX(HeldBy,{line},{at}),{counts})" for at in self.lookup.holders]
        )

    def _weight(self, candidate: int, evidence: Evidence) -> int:
        return sum(evidence.totals.get(name, 0) for name in self.lookup.held_by[candidate])

    def _cell_start(self, r: int) -> str:
        return f"H{r}-MOD(H{r}-1,{self.lookup.shape.size})"

    def _alone(self, r: int) -> str:
        """The formula for how the cell of a row's candidate reads when nothing else is live."""
        shape = self.lookup.shape
        digit = f"MOD(H{r}-1,{shape.size})+1"
        return f'REPLACE("{DEAD * shape.size}",{digit},1,MID("{shape.symbols}",{digit},1))'

    def _narrowed(self, line: int) -> str:
        """The live text, with a candidate alone in its cell."""
        shape, text = self.lookup.shape, self.live.text
        if not line:
            return text
        start = shape.candidate(shape.cell_of(line - 1), 1)
        return text[:start] + self.lookup.alone(line - start) + text[start + shape.size :]

    def _now(self, r: int, live: Formula) -> Formula:
        self.live = CarriedText(str(live.value), f"K{r}")
        return live


_RULES = {
    "base": Steps._base,
    "remove": Steps._remove,
    "place": Steps._place,
    "candidate": Steps._candidate,
}


def _is_live(live: CarriedText, r: int, line: int) -> tuple[str, bool]:
    return f'MID({live.cell},H{r},1)<>"{DEAD}"', live.text[line - 1] != DEAD


def _without(live: CarriedText, r: int, line: int) -> Formula:
    """The live text, less the candidate of row `r`."""
    text = live.text[: line - 1] + DEAD + live.text[line:] if line else live.text
    return Formula(f'=IF(H{r}=0,{live.cell},REPLACE({live.cell},H{r},1,"{DEAD}"))', text)


def _value(cell: object) -> object:
    return cell.value if isinstance(cell, Formula) else cell
