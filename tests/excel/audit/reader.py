"""Audit workbooks as openpyxl sees them, and their logs as plain data say they should be."""

import io
import re
from functools import cache
from itertools import groupby
from typing import NamedTuple

import openpyxl

from tests.support import sample
from workbench.api.auditing import audit
from workbench.excel.audit import audit_workbook
from workbench.grid import Puzzle

RED, PINK, GREEN, BLUE, YELLOW, BLACK = "B3261E", "F4D9D6", "00753A", "0B4FC4", "FFF6BF", None

BACKTRACKING = "stuck", "naked-single"
PUZZLES = {
    "clash": Puzzle("11.............."),
    "dead-cell": Puzzle("12....3...4....."),
    "dead-digit": Puzzle("23....1........."),
    "twins": Puzzle("12343412........"),
    "empty": Puzzle("." * 16),
    "full": Puzzle("1234341221434321"),
    "stuck": Puzzle(".13.2...4..6........2.4....3..5....."),  # For naked singles alone.
    "pair": Puzzle("6..........31...56......5....1.4.2.."),  # Its pair solves a cell.
}


class Audit(NamedTuple):
    report: object
    log: dict
    data: bytes
    book: openpyxl.Workbook


@cache
def audited(name, techniques="all", order="rows", names="acba"):
    report = audit(PUZZLES.get(name) or sample(name), techniques=techniques, order=order)
    data = audit_workbook(report, names)
    return Audit(report, report.to_dict(names), data, opened(data))


def opened(data):
    return openpyxl.load_workbook(io.BytesIO(data), data_only=True, rich_text=True)


def at(sheet, spot):
    return sheet.cell(spot[0] + 1, spot[1] + 1)


def ink(cell):
    colour = cell.font.color
    return colour.rgb[2:] if colour and colour.type == "rgb" else None


def shade(cell):
    return cell.fill.fgColor.rgb[2:] if cell.fill.patternType else None


def named(book, name):
    ((sheet, cells),) = book.defined_names[name].destinations
    found = book[sheet][cells]
    return [cell for row in found for cell in row] if ":" in cells else [found]


def lines(sheet, first=None, last=None):
    """The text of each row that has any."""
    rows = sheet.iter_rows(first, last, values_only=True)
    return [texts for row in rows if (texts := [str(each) for each in row if each is not None])]


def followed(book, cell):
    """The first cell of the place that a link leads to."""
    sheet, cells = cell.hyperlink.location.split("!")
    return book[sheet.strip("'")][cells.split(":")[0]]


def titles(book):
    """The title of each frame, in the order of the workbook."""
    count = sum(name.startswith("Frame_") for name in book.defined_names)
    return [named(book, f"Frame_{number + 1}")[0] for number in range(count)]


def parsed(name):
    """`r2c7=5` as (1, 6, 5), and `r2c7` as (1, 6)."""
    row, column, *digit = map(int, re.findall(r"\d", name))
    return row - 1, column - 1, *digit


class State(NamedTuple):
    live: frozenset
    filled: dict

    def left(self, row, column):
        return [digit for digit in range(1, 10) if (row, column, digit) in self.live]


class Replayed(NamedTuple):
    steps: list
    before: State
    after: State
    removers: dict  # For each candidate that is gone, its step with that step's number.


def replayed(log):
    """Each frame of a log of format 1, worked out from the evidence alone."""
    size = round(len(log["puzzle"]) ** 0.5)
    marks = {divmod(cell, size): mark for cell, mark in enumerate(log["puzzle"])}
    filled = {spot: int(mark) for spot, mark in marks.items() if mark != "."}
    digits = range(1, size + 1)
    live = {(*spot, each) for spot in marks for each in digits if filled.get(spot, each) == each}
    removers, assumed = {}, []
    numbered = [{**step, "number": number} for number, step in enumerate(log["steps"], 1)]
    for _, group in groupby(numbered, lambda step: step.get("frame", step["move"])):
        steps, before = list(group), State(frozenset(live), dict(filled))
        for step in steps:
            removed = step.get("remove", [])
            if step["kind"] == "assume":
                assumed.append(step["candidate"])
            elif step["kind"] == "contradiction" and assumed:
                removed = [assumed.pop()]
            if not assumed:
                removers |= dict.fromkeys(map(parsed, removed), step)
                live -= removers.keys()
                filled |= {each[:2]: each[2] for each in map(parsed, step.get("place", []))}
        yield Replayed(steps, before, State(frozenset(live), dict(filled)), dict(removers))
