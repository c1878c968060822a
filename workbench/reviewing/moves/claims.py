"""Read cells and claims, such as `r8c3=5` and `r12c3,r4c5<>45`."""

import re

from workbench.errors import InputError
from workbench.grid import Cell, Shape, names_of
from workbench.grid.caches import shape_cache
from workbench.reviewing.judgements import Claim

CELL = r"(?:r ?\d{1,9} ?c ?\d{1,9}|row ?\d\d?,? ?col(?:umn)? ?\d\d?|\d\d?_\d\d?(?:_\d\d?)?)(?!\d)"
REMOVES = r"<>|!=|=/=|/=|≠|(?:is not|isn'?t|can ?not be|can'?t be|not)\b"
PLACES = r":?==?|[:,]|(?:is|must be)\b"

_CELLS = rf"(?P<cells>{CELL}(?:(?: ?[,&] ?| and | ){CELL})*)"
_DIGIT = r"(?:\d+(?![\d_])|[a-g]\b)"
_DIGITS = rf"(?P<digits>{_DIGIT}(?:(?: ?[,/] ?| or ){_DIGIT}(?! ?(?:in |at )?{CELL}))*)"
_FORMS = [
    re.compile(form, re.ASCII)
    for form in (
        rf"{_CELLS} ?(?:(?P<removes>{REMOVES})|{PLACES}|(?<= )) ?(?:an? (?=\d))?{_DIGITS}",
        rf"(?:(?P<removes>-)|\+) ?\(?{_DIGITS}\)? ?{_CELLS}",  # As on the players' forums.
        rf"(?:(?P<removes>remove|erase|no)|place|put|) ?{_DIGITS} (?:in|at|from) {_CELLS}",
    )
]
_BETWEEN = re.compile(r"[ ,&]*(?:and )?")


def leading_claims(text: str, shape: Shape) -> tuple[tuple[Claim, ...], str]:
    """The claims that text in lower case starts with, and the rest. A bad one is an error."""
    claims: list[Claim] = []
    at = end = 0
    while found := next(filter(None, (form.match(text, at) for form in _FORMS)), None):
        digits, places = _digits(found["digits"], shape), not found["removes"]
        if places and len(digits) > 1:
            raise InputError(f"a cell takes one digit from 1 to {shape.size}")
        for cell in cells_in(found["cells"], shape):
            claims += [Claim(shape.candidate(cell, digit), places) for digit in digits]
        end = found.end()
        at = (_BETWEEN.match(text, end) or found).end()
    return tuple(dict.fromkeys(claims)), text[end:].strip()


def cells_in(text: str, shape: Shape) -> list[Cell]:
    """Every cell that text in lower case names. Up to 9x9, `r12c3` is two cells."""
    cells = []
    for name in re.findall(rf"(?<![\d_]){CELL}", text, re.ASCII):
        if "_" in name:
            names = [name]
        else:
            rows, columns = (_numbers(each, shape) for each in re.findall(r"\d+", name))
            names = [f"r{row}c{column}" for row in rows for column in columns]
        if not all(each in _cells(shape) for each in names):
            raise InputError(f"this grid has no cell {name}")
        cells += [_cells(shape)[each] for each in names]
    return cells


def named_cell(text: str, shape: Shape) -> Cell | None:
    """The cell that the whole text names, in either style."""
    return _cells(shape).get("".join(text.lower().split()))


def _numbers(text: str, shape: Shape) -> list[str]:
    return list(text) if shape.size <= 9 else [text]


def _digits(text: str, shape: Shape) -> list[int]:
    known = {mark: digit for digit, mark in enumerate(shape.symbols.lower(), 1)}
    known |= {str(digit): digit for digit in shape.digits}
    words = re.findall(r"\d+|\b[a-g]\b", text)
    marks = [mark for word in words for mark in _numbers(word, shape)]
    if not all(mark in known for mark in marks):
        raise InputError(f"the digits of this grid are 1 to {shape.size}")
    return [known[mark] for mark in marks]


@shape_cache
def _cells(shape: Shape) -> dict[str, Cell]:
    names = names_of(shape, "rc").cells + names_of(shape, "acba").cells
    return {name: at % shape.area for at, name in enumerate(names)}
