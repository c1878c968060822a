"""The usual file of one puzzle: nine rows of digits and dots, perhaps with lines and a heading.

The scanner gives the same, but to load it and its patterns adds some 15 ms to a command.
"""

import re

from workbench.grid import Puzzle
from workbench.reading.alphabets import CHOSEN
from workbench.reading.maps import may_be_map
from workbench.reading.pairing import Drawn, is_nearly_full
from workbench.reading.rule_names import rules_in

_LONGEST = 400


def usual_grid(text: str, name: str) -> Drawn | None:
    """The grid of a whole text, if it is drawn in the usual way."""
    if len(text) > _LONGEST or text.count("\n") < 8 or CHOSEN.get():
        return None
    lines = dict(enumerate(text.rstrip("\n").split("\n"), 1))
    heading = lines.pop(1) if re.match(r"# [A-Z][a-z]+[a-z0-9 :]*\n", text) else ""
    drawn = {number: line for number, line in lines.items() if set(line) != {"-", "+"}}
    numbers, layouts = list(drawn), {re.sub("[1-9]", ".", line) for line in drawn.values()}
    if len(numbers) != 9 or [first + 2 for first in numbers[::3]] != numbers[2::3]:
        return None
    if len(layouts) > 1 or not re.fullmatch(r"(?:[ |]*\. ?\. ?\.){3}[ |]*", layouts.pop()):
        return None
    rows = [line.replace(" ", "").replace("|", "") for line in drawn.values()]
    givens = "".join(rows)
    if any(edge.isdigit() for edge in (rows[0], rows[8], givens[::9], givens[8::9])):
        return None  # These may be the numbers of rows or columns.
    if "." * 9 in rows or is_nearly_full(givens) or may_be_map(givens) or rules_in(heading):
        return None
    return Drawn(Puzzle(givens, heading[2:].strip(), f"{name}:{numbers[0]}"))
