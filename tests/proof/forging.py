"""Seeded edits to a log. Each changes the log in place, or raises `IndexError` if it cannot."""

import copy

from tests.proof.logs import assume, geometry
from workbench.grid import Puzzle
from workbench.proof.checker import ProofError, check
from workbench.search import solutions

VERDICTS = ("unique", "multiple", "none", "invalid")


def forged(rng, log, edit):
    """An edited copy of a log, or `None` if the edit finds nothing to change."""
    edited = copy.deepcopy(log)
    try:
        edit(rng, edited)
    except IndexError:
        return None
    return None if edited == log else edited


def accepted(log):
    try:
        check(log)
    except ProofError:
        return False
    return True


def is_true(log):
    """Whether the search, which shares nothing with the checker, bears out what a log claims."""
    puzzle = Puzzle(log["puzzle"])
    found = solutions(puzzle)
    return {
        "unique": len(found) == 1 and set(log["solutions"]) == set(found),
        "multiple": len(found) == 2,
        "none": not found,
        "invalid": bool(puzzle.clashes()),
    }[log["verdict"]]


def _outside(log):
    """The steps that stand outside any assumption."""
    depth = 0
    for step in log["steps"]:
        depth += step["kind"] == "assume"
        if not depth:
            yield step
        depth -= step["kind"] == "contradiction"


def _some(rng, steps, key):
    return rng.choice([step for step in steps if step.get(key)])[key]


def _drop(rng, items):
    return items.pop(rng.choice(range(len(items))))


def _marked(grid, cell, mark):
    return grid[:cell] + mark + grid[cell + 1 :]


def _digits(log):
    return "123456789"[: Puzzle(log["puzzle"]).size]


def _any_name(rng, log, key):
    constraints, candidates = geometry(len(log["puzzle"]))
    return rng.choice(list(constraints if key in ("base", "cover") else candidates))


def true_digit_removed(rng, log):
    size, grid = len(_digits(log)), log["solutions"][0]
    removed = _some(rng, _outside(log), "remove")
    cell = rng.choice(removed)[:4]
    removed.append(f"{cell}={grid[(int(cell[1]) - 1) * size + int(cell[3]) - 1]}")


def cover_dropped(rng, log):
    _drop(rng, _some(rng, log["steps"], "cover"))


def base_dropped(rng, log):
    _drop(rng, _some(rng, log["steps"], "base"))


def removal_dropped(rng, log):
    _drop(rng, _some(rng, log["steps"], "remove"))


def placement_dropped(rng, log):
    _drop(rng, _some(rng, _outside(log), "place"))


def step_dropped(rng, log):
    _drop(rng, log["steps"])


def step_repeated(rng, log):
    at = rng.choice(range(len(log["steps"])))
    log["steps"].insert(at, log["steps"][at])


def step_moved(rng, log):
    step = _drop(rng, log["steps"])
    log["steps"].insert(rng.randint(0, len(log["steps"])), step)


def cut_short(rng, log):
    del log["steps"][rng.choice(range(len(log["steps"]))) :]


def name_changed(rng, log):
    key = rng.choice(["base", "cover", "remove", "place"])
    names = _some(rng, log["steps"], key)
    names[rng.randrange(len(names))] = _any_name(rng, log, key)


def name_added(rng, log):
    key = rng.choice(["base", "cover", "remove", "place"])
    _some(rng, log["steps"], key).append(_any_name(rng, log, key))


def name_spoiled(rng, log):
    """Spellings that a spreadsheet's lookups would take for the true name."""
    names = _some(rng, log["steps"], rng.choice(["base", "cover", "remove", "place"]))
    name = names[0]
    names[0] = rng.choice(["*", name[:-1] + "?", name[0] + "*", name.upper(), name + " "])


def assumption_added(rng, log):
    step = assume(_any_name(rng, log, "candidate"), fallback=rng.random() < 0.5)
    log["steps"].insert(rng.randint(0, len(log["steps"])), step)


def assumption_changed(rng, log):
    step = rng.choice([step for step in log["steps"] if step["kind"] == "assume"])
    step["candidate"] = step["candidate"][:-1] + rng.choice(_digits(log))


def flag_flipped(rng, log):
    step = rng.choice(log["steps"])
    step["fallback"] = not step.get("fallback")


def flags_dropped(rng, log):
    for step in log["steps"]:
        step.pop("fallback", None)


def given_dropped(rng, log):
    cell = rng.choice([cell for cell, mark in enumerate(log["puzzle"]) if mark != "."])
    log["puzzle"] = _marked(log["puzzle"], cell, ".")


def given_changed(rng, log):
    cell = rng.randrange(len(log["puzzle"]))
    log["puzzle"] = _marked(log["puzzle"], cell, rng.choice(_digits(log)))


def verdict_changed(rng, log):
    log["verdict"] = rng.choice([verdict for verdict in VERDICTS if verdict != log["verdict"]])


def solution_changed(rng, log):
    at = rng.choice(range(len(log["solutions"])))
    grid = log["solutions"][at]
    first, second = rng.sample(_digits(log), 2)
    swapped = grid.translate(str.maketrans(first + second, second + first))  # Still a valid grid.
    log["solutions"][at] = rng.choice([swapped, _marked(grid, grid.index(first), second)])


def solution_dropped(rng, log):
    _drop(rng, log["solutions"])


def solution_repeated(rng, log):
    log["solutions"] = [log["solutions"][0]] * 2


EDITS = (
    true_digit_removed,
    cover_dropped,
    base_dropped,
    removal_dropped,
    placement_dropped,
    step_dropped,
    step_repeated,
    step_moved,
    cut_short,
    name_changed,
    name_added,
    name_spoiled,
    assumption_added,
    assumption_changed,
    flag_flipped,
    flags_dropped,
    given_dropped,
    given_changed,
    verdict_changed,
    solution_changed,
    solution_dropped,
    solution_repeated,
)
