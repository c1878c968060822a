"""Logs made without the engine, and forgeries of them.

The prover here shares no code with the engine or the checker, and works on names alone.
"""

import copy
from collections import defaultdict
from functools import cache
from itertools import product

from workbench.grid import Puzzle
from workbench.search import solutions

SOLVED = "1234341221434321"
ONE_BLANK = SOLVED[:-1] + "."


def deduce(base="", cover="", remove="", place="", **more):
    lists = {"base": base, "cover": cover, "remove": remove, "place": place}
    return {"kind": "deduce", **{key: text.split() for key, text in lists.items() if text}, **more}


def assume(candidate, **more):
    return {"kind": "assume", "candidate": candidate, **more}


def contradiction(base="", cover="", **more):
    return deduce(base, cover, **more) | {"kind": "contradiction"}


def log_of(puzzle, verdict, steps=(), solutions=()):
    return {
        "format": "sudoku-audit/1",
        "puzzle": puzzle,
        "verdict": verdict,
        "solutions": list(solutions),
        "steps": copy.deepcopy(list(steps)),
    }


@cache
def geometry(area):
    """Each constraint's candidates, and each candidate's constraints with its cell first."""
    tall, wide = {16: (2, 2), 36: (2, 3), 81: (3, 3)}[area]
    members, holders = defaultdict(list), {}
    for r, c, d in product(range(1, tall * wide + 1), repeat=3):
        name, box = f"r{r}c{c}={d}", (r - 1) // tall * tall + (c - 1) // wide + 1
        holders[name] = [f"r{r}c{c}", f"r{r}#{d}", f"c{c}#{d}", f"b{box}#{d}"]
        for constraint in holders[name]:
            members[constraint].append(name)
    return dict(members), holders


def prove(givens, lazy=0):
    """A true log, by singles and assumptions. It uses no single before `lazy` assumptions deep."""
    puzzle = Puzzle(givens)
    found = solutions(puzzle)
    members, holders = geometry(len(givens))
    marks = dict(zip((name for name in members if "#" not in name), givens, strict=True))
    live = {name for name in holders if marks[name[:4]] in (".", name[-1])}
    blanks = {cell for cell, mark in marks.items() if mark == "."}
    truth = {f"{cell}={mark}" for cell, mark in zip(marks, found[0], strict=True)} if found else ()
    steps = []

    def singles(live, blanks, flag):
        """Apply singles until none is left. Give False at a contradiction."""
        done = None
        while done != len(steps):
            done = len(steps)
            for constraint, names in members.items():
                left = [name for name in names if name in live]
                if not left:
                    steps.append(contradiction(constraint, technique="naked-single", **flag))
                    return False
                if len(left) > 1:
                    continue
                cell, *houses = holders[left[0]]
                cover = houses if constraint == cell else [cell]
                gone = sorted(live.intersection(x for c in cover for x in members[c]) - {left[0]})
                if gone or cell in blanks:
                    lists = ([constraint] * len(cover), cover, gone, left * (cell in blanks))
                    steps.append(deduce(*map(" ".join, lists), technique="exclusion", **flag))
                    live.difference_update(gone)
                    blanks.discard(cell)
        return True

    def solve(live, blanks, depth):
        flag = {"fallback": True} if depth else {}
        while depth < lazy or singles(live, blanks, flag):
            cells = [[x for x in members[cell] if x in live] for cell in sorted(blanks)]
            if len(found) > 1 or not (cells := [left for left in cells if len(left) > 1]):
                return depth < lazy and singles(live, blanks, flag)
            wrong = next(x for x in min(cells, key=len) if depth or x not in truth)
            steps.append(assume(wrong, technique="backtracking", fallback=True))
            solve(live - set(members[wrong[:4]]) | {wrong}, set(blanks), depth + 1)
            live.remove(wrong)
            if depth < lazy and not singles(live, blanks, flag):
                break
        return False

    solve(live, blanks, 0)
    verdict = ("invalid" if puzzle.clashes() else "none", "unique", "multiple")[len(found)]
    return log_of(givens, verdict, steps, found)
