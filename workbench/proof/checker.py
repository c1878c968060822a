"""Check a Sudoku audit log, format 1 or 2. Copy this file anywhere: `python checker.py LOG.json`.

A candidate is a digit in a cell (`r2c7=5`). A constraint is a cell (`r2c7`) or a digit in a row,
column, box or extra house (`r2#5`, `c7#5`, `b3#5`, `x1#5`). A solution holds exactly one candidate
of each constraint.

A step names some constraints as its base and some as its cover. A candidate's weight is the number
of covers that hold it, less the number of bases. The slack is the number of covers, less the number
of bases. So in any solution the weights of the true candidates add up to the slack. If no live
candidate has a negative weight, then one that outweighs the slack is false, and a negative slack is
a contradiction.

The checker knows no technique and never searches. It reads the evidence alone: it does not vouch
for a step's `technique` or `reason`. The verdict `open` claims the steps and nothing more.
"""

import json
import sys
from collections import Counter
from math import isqrt
from pathlib import Path
from typing import Any, NamedTuple

FORMAT, FORMAT_2 = "sudoku-audit/1", "sudoku-audit/2"
SIZES = {FORMAT: (4, 6, 9), FORMAT_2: (4, 6, 8, 9, 12, 16)}
BOX_ROWS = {4: 2, 6: 2, 8: 2, 9: 3, 12: 3, 16: 4}
MARKS = "123456789ABCDEFG"


class UnknownFormatError(ValueError):
    """The data is no audit log of a known format."""


class ProofError(ValueError):
    """The log does not prove its verdict. `step` is the one at fault, if any, counted from 1.

    >>> str(ProofError("r1c1=2 is not live", step=3))
    'step 3: r1c1=2 is not live'
    """

    def __init__(self, cause: str, step: int | None = None) -> None:
        super().__init__(cause if step is None else f"step {step}: {cause}")
        self.cause, self.step = cause, step
        self.culprit: str | None = None  # The candidate or constraint that is at fault.


class Proof(NamedTuple):
    """What an accepted log proves, with counts taken from its evidence.

    >>> check({"format": FORMAT, "puzzle": "11" + "." * 14, "verdict": "invalid", "steps": [
    ...     {"kind": "contradiction", "base": ["r1c1", "r1c2"], "cover": ["r1#1"]}]})
    Proof(verdict='invalid', steps=1, assumptions=0, depth=0, fallback_steps=0, puzzle='11...')
    """

    verdict: str
    steps: int
    assumptions: int
    depth: int
    fallback_steps: int
    puzzle: str


class Scope(NamedTuple):
    """An open assumption, and what was live before it."""

    candidate: str
    live: set[str]
    fallback: bool


def require(holds: object, cause: str, culprit: str | None = None) -> None:
    if not holds:
        error = ProofError(cause)
        error.culprit = culprit
        raise error


def listed(record: dict[str, Any], key: str, item: type = str) -> list[Any]:
    items: list[Any] = record.get(key, [])
    require(isinstance(items, list), f"'{key}' is not a list")
    require(all(isinstance(each, item) for each in items), f"'{key}' has a malformed item")
    return items


def houses_of(size: int, cells: list[str], rules: dict[str, Any]) -> dict[str, list[str]]:
    """The cells of each row, column, box and extra house, by its name."""
    tall, marks, lines = BOX_ROWS[size], MARKS[:size], range(size)
    usual = [marks[r // tall * tall + c * tall // size] for r in lines for c in lines]
    regions = rules.get("regions", "".join(usual))
    equal = isinstance(regions, str) and sorted(regions) == sorted(marks * size)
    require(equal, f"'regions' needs {size} regions of {size} cells")
    houses = {}
    for at, mark in enumerate(marks):
        houses[f"r{at + 1}"] = cells[at * size : (at + 1) * size]
        houses[f"c{at + 1}"] = cells[at::size]
        houses[f"b{at + 1}"] = [cell for index, cell in enumerate(cells) if regions[index] == mark]
    for number, house in enumerate(listed(rules, "extra", list), 1):
        different = sum(cell in house for cell in cells)
        require((len(house), different) == (size, size), f"x{number} needs {size} different cells")
        houses[f"x{number}"] = house
    return houses


class Replay:
    """The state of a proof: the live candidates and the open assumptions."""

    def __init__(self, puzzle: str, rules: dict[str, Any]) -> None:
        size = isqrt(len(puzzle))
        numbers = range(1, size + 1)
        self.digits = dict(zip(MARKS, numbers, strict=False))
        self.cells = [f"r{row}c{column}" for row in numbers for column in numbers]
        self.holds = {cell: {f"{cell}={digit}" for digit in numbers} for cell in self.cells}
        for house, cells in houses_of(size, self.cells, rules).items():
            for digit in numbers:
                self.holds[f"{house}#{digit}"] = {f"{cell}={digit}" for cell in cells}
        require(set(puzzle) <= {".", *self.digits}, "the puzzle has a mark that is no dot or digit")
        self.givens = self.spelled(puzzle)
        self.blanks = [cell for cell, mark in zip(self.cells, puzzle, strict=True) if mark == "."]
        self.live = self.givens.union(*(self.holds[cell] for cell in self.blanks))
        self.scopes: list[Scope] = []
        self.placed: Counter[str] = Counter()
        self.refuted = False

    def spelled(self, grid: str) -> set[str]:
        marks = zip(self.cells, grid, strict=True)
        return {f"{cell}={self.digits[mark]}" for cell, mark in marks if mark in self.digits}

    def in_cell(self, candidate: str) -> set[str]:
        """The live candidates in the cell of a live candidate."""
        require(candidate in self.live, f"{candidate!a} is not a live candidate", candidate)
        return self.live & self.holds[candidate.partition("=")[0]]

    def weigh(self, step: dict[str, Any]) -> tuple[Counter[str], int]:
        """The weights and the slack of a sound step."""
        weights: Counter[str] = Counter()
        slack = 0
        for key, sign in (("cover", 1), ("base", -1)):
            for constraint in listed(step, key):
                require(constraint in self.holds, f"{constraint!a} is not a constraint", constraint)
                slack += sign
                for candidate in self.holds[constraint] & self.live:
                    weights[candidate] += sign
        uncovered = sorted(-weights)
        require(not uncovered, f"not sound: the cover misses {', '.join(uncovered)}")
        return weights, slack

    def take(self, step: dict[str, Any]) -> None:
        require(not self.refuted, "the proof has already ended in a contradiction")
        kind, fallback = step.get("kind"), step.get("fallback", False)
        require(isinstance(fallback, bool), "'fallback' is neither true nor false")
        if self.scopes and self.scopes[0].fallback:
            require(fallback, "a step inside the fallback is not flagged")
        if kind == "deduce":
            self.deduce(step)
        elif kind == "assume":
            candidate = str(step.get("candidate"))
            others = self.in_cell(candidate) - {candidate}
            self.scopes.append(Scope(candidate, self.live, fallback))
            allowed = len(self.scopes) == 1 or self.scopes[0].fallback
            require(allowed, "assumptions nest, but the outermost is not flagged as the fallback")
            self.live = self.live - others
        else:
            require(kind == "contradiction", f"{kind!a} is not a kind of step")
            require(self.weigh(step)[1] < 0, "no contradiction: the slack is not negative")
            if self.scopes:
                scope = self.scopes.pop()
                self.live = scope.live - {scope.candidate}
            else:
                self.refuted = True

    def deduce(self, step: dict[str, Any]) -> None:
        weights, slack = self.weigh(step)
        removed = listed(step, "remove")
        for candidate in removed:
            require(candidate in self.live, f"{candidate!a} is not a live candidate", candidate)
            heavy = weights[candidate] > slack
            require(heavy, f"{candidate} does not outweigh the slack", candidate)
        self.live.difference_update(removed)
        for candidate in listed(step, "place"):
            alone = len(self.in_cell(candidate)) == 1
            require(alone, f"{candidate} is not alone in its cell", candidate)
            if not self.scopes:
                self.placed[candidate.partition("=")[0]] += 1

    def conclude(self, verdict: object, solutions: list[str]) -> None:
        require(not self.scopes, "an assumption is still open")
        for number, grid in enumerate(solutions, 1):
            require(len(grid) == len(self.cells), f"solution {number} has the wrong length")
            chosen = self.spelled(grid)
            valid = all(len(held & chosen) == 1 for held in self.holds.values())
            require(valid, f"solution {number} breaks the rules")
            require(self.givens <= chosen, f"solution {number} changes a given")
        if verdict == "unique":
            require(solutions, "'unique' needs a solution")
            require(self.live == self.spelled(solutions[0]), "the steps stop short of the solution")
            for cell in self.blanks:
                require(self.placed[cell] == 1, f"{cell} is placed {self.placed[cell]} times")
        elif verdict == "multiple":
            require(len(set(solutions)) > 1, "'multiple' needs two different solutions")
        elif verdict == "open":
            require(not self.refuted, "an 'open' log ends in a contradiction")
            require(not solutions, "an 'open' log lists a solution")
        else:
            require(verdict in ("none", "invalid"), f"{verdict!a} is not a verdict")
            require(self.refuted, "the steps do not end in a contradiction")
            clash = any(len(held & self.givens) > 1 for held in self.holds.values())
            require(verdict == "none" or clash, "'invalid' needs two givens that clash")


def rules_in(log: dict[str, Any]) -> dict[str, Any]:
    """The keys that change a log's houses. Format 1 has none."""
    keys = () if log["format"] == FORMAT else ("regions", "extra")
    return {key: log[key] for key in keys if key in log}


def check(log: Any) -> Proof:
    """Replay a log, as parsed from JSON. Raise `ProofError` unless it proves its verdict."""
    if not isinstance(log, dict) or log.get("format") not in (FORMAT, FORMAT_2):
        raise UnknownFormatError(
            f"not an audit log: its 'format' is not '{FORMAT}' or '{FORMAT_2}'"
        )
    puzzle: Any = log.get("puzzle")
    *areas, most = (size * size for size in SIZES[log["format"]])
    fits = isinstance(puzzle, str) and len(puzzle) in (*areas, most)
    require(fits, f"the puzzle needs {', '.join(map(str, areas))} or {most} cells")
    require(log["format"] == FORMAT_2 or log.get("verdict") != "open", "'open' needs format 2")
    replay, steps, depth = Replay(puzzle, rules_in(log)), listed(log, "steps", dict), 0
    for number, step in enumerate(steps, 1):
        try:
            replay.take(step)
        except ProofError as error:
            error.step, error.args = number, ProofError(error.cause, number).args
            raise
        depth = max(depth, len(replay.scopes))
    replay.conclude(log.get("verdict"), listed(log, "solutions"))
    assumptions = sum(step["kind"] == "assume" for step in steps)
    flagged = sum(step.get("fallback", False) for step in steps)
    return Proof(log["verdict"], len(steps), assumptions, depth, flagged, puzzle)


def logs_in(content: bytes) -> list[Any]:
    """The one log of a file, or the log on each of its lines."""
    text = content.decode(json.detect_encoding(content)).strip()
    first, end = json.JSONDecoder().raw_decode(text)
    return [first, *(json.loads(line) for line in text[end:].split("\n") if line.strip())]


def main(paths: list[str]) -> int:
    """Check each file, up to its first fault. Give 1 if a proof fails, and 2 if it is no log."""
    if not paths:
        print("usage: python checker.py LOG.json...", file=sys.stderr)
        return 2
    worst = 0
    for path in paths:
        try:
            for log in logs_in(Path(path).read_bytes()):
                print(f"{path}: PASS: {check(log)}", *rules_in(log).items())
        except (OSError, ValueError, RecursionError) as error:
            print(f"{path}: FAIL: {error}", file=sys.stderr)
            worst = max(worst, 1 if isinstance(error, ProofError) else 2)
    return worst


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
