"""Read cells and claims, such as `r8c3=5` and `r12c3,r4c5<>45`."""

import re

from workbench.errors import InputError
from workbench.grid import Cell, Shape, names_of
from workbench.grid.caches import shape_cache
from workbench.reviewing.judgements import Claim
from workbench.wording.causes import moves as causes

CELL = (
    r"(?:r ?\d{1,9} ?c ?\d{1,9}|row ?\d\d?,? ?col(?:umn)? ?\d\d?|\d\d?_\d\d?(?:_\d\d?)?"
    r"|b\d\d?p\d{1,9})(?!\d)"  # A box and places in it, as on the players' forums.
)

_IS_NOT = r"<>|!=|=/=|/=|≠|(?:is not|isn'?t|can ?not be|can'?t be|not)\b"
_IS = r":?==?|[:,]|(?:is|must be|has to be|can only be|set to)\b"
_REMOVE = r"(?:remov|eras|eliminat|delet)e[sd]?|(?:cross|rule) out|no"
_PLACE = r"placed?|put|write|enter"
_INTO = r"(?:goes )?(?:in|into|at)|@"
_THE = r"(?:(?:an?|the|candidates?) (?=\d))?"
_CELLS = rf"(?P<cells>{CELL}(?:(?: ?[,&] ?| and | ){CELL})*)"
_DIGIT = r"(?:\d+(?![\d_])|[a-g]\b)"
_DIGITS = rf"(?P<digits>{_DIGIT}(?:(?: ?[,/] ?| or | and ){_DIGIT}(?! ?(?:in |at )?{CELL}))*)"
_LIST = rf"(?P<digits>{_DIGIT}(?:(?: ?[,/] ?| or | and ){_DIGIT})*)"
_FORMS = [
    re.compile(form, re.ASCII)
    for form in (
        rf"{_CELLS} ?(?:(?P<removes>{_IS_NOT})|{_IS}|(?<= )) ?{_THE}{_DIGITS}",
        rf"(?:(?P<removes>-)|\+) ?\(?{_DIGITS}\)? ?{_CELLS}",  # As on the players' forums.
        rf"(?P<removes>{_REMOVE}) {_THE}{_LIST} (?:in|at|from) {_CELLS}",
        rf"(?P<removes>)(?:(?:{_PLACE}) )?{_THE}{_DIGITS} ?(?:{_INTO}) ?{_CELLS}",
    )
]
_BETWEEN = re.compile(r"[ ,&]*(?:and )?")


def leading_claims(text: str, shape: Shape) -> tuple[tuple[Claim, ...], str]:
    """The claims that text in lower case starts with, and the rest. A bad one is an error."""
    claims: list[Claim] = []
    at = end = 0
    while found := next(filter(None, (form.match(text, at) for form in _FORMS)), None):
        digits, places = digits_in(found["digits"], shape), not found["removes"]
        if places and len(digits) > 1:
            raise InputError(causes.ONE_DIGIT(size=shape.size))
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
        elif name.startswith("b"):
            names = _in_box(name, shape)
        else:
            rows, columns = (_numbers(each, shape) for each in re.findall(r"\d+", name))
            names = [f"r{row}c{column}" for row in rows for column in columns]
        if not all(each in _cells(shape) for each in names):
            raise InputError(causes.NO_SUCH_CELL(name=name))
        cells += [_cells(shape)[each] for each in names]
    return cells


def named_cell(text: str, shape: Shape) -> Cell | None:
    """The cell that the whole text names, in either style."""
    return _cells(shape).get("".join(text.lower().split()))


def _in_box(name: str, shape: Shape) -> list[str]:
    """The cells of `b1p23`, which are the second and third of box 1. A bad name stays as it is."""
    box, _, places = name[1:].partition("p")
    numbers = list(map(int, [box, *_numbers(places, shape)]))
    if not set(numbers) <= set(shape.digits):
        return [name]
    cells = [cell for cell in shape.cells if shape.regions[cell] == numbers[0] - 1]
    return [names_of(shape).cells[cells[place - 1]] for place in numbers[1:]]


def _numbers(text: str, shape: Shape) -> list[str]:
    return list(text) if shape.size <= 9 else [text]


def digits_in(text: str, shape: Shape) -> list[int]:
    """Every digit that text in lower case names. Up to 9x9, `45` is two."""
    known = {mark: digit for digit, mark in enumerate(shape.symbols.lower(), 1)}
    known |= {str(digit): digit for digit in shape.digits}
    words = re.findall(r"\d+|\b[a-g]\b", text)
    marks = [mark for word in words for mark in _numbers(word, shape)]
    if not all(mark in known for mark in marks):
        raise InputError(causes.NO_SUCH_DIGIT(size=shape.size))
    return [known[mark] for mark in marks]


@shape_cache
def _cells(shape: Shape) -> dict[str, Cell]:
    names = names_of(shape, "rc").cells + names_of(shape, "acba").cells
    return {name: at % shape.area for at, name in enumerate(names)}
