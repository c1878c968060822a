"""Seeded edits that a person could make to a workbook, each made to its log as well.

An edit changes the log in place, and gives the new value of each cell that it changes.
"""

from tests.excel.proof_sheet.books import ledger_rows, named
from tests.proof.logs import geometry
from workbench.excel import audit_format as spec


def _entry(rng, log, book, *roles):
    """The cells of some row with one of the roles, and the list of the log that holds its name."""
    found, steps = [], iter(log["steps"])
    step = next(steps)
    for row in ledger_rows(book):
        if row[0].value:
            step = next(steps, None)
        elif row[1].value in roles:
            found.append((row, step[row[1].value]))
    return rng.choice(found)


def _renamed(row, names, new):
    names[:] = [new if name == row[2].value else name for name in names]
    return {row[2]: new}


def _other(rng, choices, old):
    return rng.choice([choice for choice in choices if choice != old])


def false_removal(rng, log, book):
    row, names = _entry(rng, log, book, "remove")
    cell, _, _ = row[2].value.partition("=")
    return _renamed(row, names, _other(rng, geometry(len(log["puzzle"]))[0][cell], row[2].value))


def changed_base(rng, log, book):
    row, names = _entry(rng, log, book, "base")
    return _renamed(row, names, _other(rng, geometry(len(log["puzzle"]))[0], row[2].value))


def changed_cover(rng, log, book):
    """To another house of the same digit and number, which now and then serves as well."""
    row, names = _entry(rng, log, book, "cover")
    return _renamed(row, names, _other(rng, "rcb", row[2].value[0]) + row[2].value[1:])


def changed_count(rng, log, book):
    row, names = _entry(rng, log, book, "base", "cover")
    names.append(row[2].value)
    return {row[3]: row[3].value + (1 if row[1].value == "cover" else -1)}


def wildcard(rng, log, book):
    row, names = _entry(rng, log, book, "base", "cover", "remove", "place")
    name = row[2].value
    return _renamed(row, names, rng.choice(["*", name[:-1] + "?", name + "*", name.upper()]))


def cleared_row(rng, log, book):
    """The entry is still there, and names nothing."""
    row, names = _entry(rng, log, book, "base", "cover", "remove", "place")
    return _renamed(row, names, "") | dict.fromkeys(row)


def lost_given(rng, log, book):
    puzzle = log["puzzle"]
    at = rng.choice([at for at, mark in enumerate(puzzle) if mark != "."])
    log["puzzle"] = f"{puzzle[:at]}.{puzzle[at + 1 :]}"
    return {named(book, spec.GIVENS)[at]: None}


def changed_solution(rng, log, book):
    """To a grid that obeys the rules, on both sheets."""
    grid = log["solutions"][0] = log["solutions"][0].translate(str.maketrans("12", "21"))
    shown = dict(zip(named(book, spec.SOLUTIONS[0]), map(int, grid), strict=True))
    return shown | {named(book, spec.LEDGER_SOLUTIONS[0])[0]: grid}


def changed_verdict(rng, log, book):
    """On both sheets."""
    verdict = log["verdict"] = _other(rng, spec.HEADLINES, log["verdict"])
    (claimed,), (shown,) = named(book, spec.LEDGER_VERDICT), named(book, spec.VERDICT)
    return {claimed: verdict, shown: spec.HEADLINES[verdict]}


def changed_label(rng, log, book):
    row = rng.choice([row for row in ledger_rows(book) if row[0].value])
    log["steps"][row[0].value - 1]["technique"] = "r1c1"
    return {row[2]: "r1c1"}


EDITS = (
    false_removal,
    changed_base,
    changed_cover,
    changed_count,
    wildcard,
    cleared_row,
    lost_given,
    changed_solution,
    changed_verdict,
    changed_label,
)
