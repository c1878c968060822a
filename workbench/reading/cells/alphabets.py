"""The symbols of a large grid: numbers above 9, or letters in one of the usual alphabets."""

import re
from collections.abc import Iterator, Sequence
from contextvars import ContextVar, copy_context
from math import isqrt
from typing import TypeVar

from workbench.errors import InputError
from workbench.grid import SIZES, shape_of
from workbench.wording.causes import reading as causes

Value = TypeVar("Value")

# The user's alphabet, set while a file is read. It is the one choice that every cell needs.
CHOSEN = ContextVar("alphabet", default="")

_SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_USUAL = _SYMBOLS[1:], _SYMBOLS, _SYMBOLS[10:]
_IN_LARGEST = frozenset(_SYMBOLS[:26] + _SYMBOLS[:26].lower())
_NUMBERS = {f"{n}{end}": _SYMBOLS[n] for n in range(26) for end in ("", ".0")}


def alphabet_named(text: str) -> str:
    """The symbols of "0-F", "1-9A-G" or "0123456789ABCDEF"."""

    def run(ends: re.Match[str]) -> str:
        return _SYMBOLS[_SYMBOLS.index(ends[1]) : _SYMBOLS.index(ends[2]) + 1]

    marks = re.sub(r"[\s,]", "", re.sub("([0-9A-Z])-([0-9A-Z])", run, text.upper()))
    if len(marks) not in SIZES or len(set(marks)) < len(marks) or not marks.isalnum():
        raise InputError(causes.BAD_ALPHABET(text=text, sizes=SIZES))
    return marks


def in_alphabet(alphabet: str, reading: Iterator[Value]) -> Iterator[Value]:
    """Run a reader with an alphabet chosen, and no other reader that takes turns with it."""
    context = copy_context()
    context.run(CHOSEN.set, alphabet)
    while (found := context.run(next, reading, None)) is not None:
        yield found


def symbol_of(cell: str) -> str:
    """A cell with a letter for a number above 9. Any other stays as it is."""
    return _NUMBERS.get(cell, cell)


def is_symbol(cell: str) -> bool:
    """Whether a cell may hold a digit of a grid of up to 25x25."""
    return symbol_of(cell) in _IN_LARGEST or (len(cell) == 1 and cell.upper() in set(CHOSEN.get()))


def translated(cells: Sequence[str]) -> tuple[Sequence[str], list[str]]:
    """A grid's cells in 1 to 9 and A to G, and the alphabets that fit, of which the first is used.

    A small grid needs no alphabet, unless one of its size was chosen.
    """
    size = isqrt(len(cells))
    if len(chosen := CHOSEN.get()) != size and size <= 9:
        return cells, []
    if len(chosen) not in (0, size):
        raise InputError(causes.ALPHABET_SIZE(symbols=len(chosen), size=size))
    marks = [symbol_of(cell).upper() for cell in cells]
    fitting = [chosen] if chosen else _fitting(marks, size)
    if any(len(cell) > 1 and cell in _NUMBERS for cell in cells):  # Numbers start at 1.
        fitting = fitting[:1]
    usual = dict(zip(fitting[0], shape_of(size).symbols, strict=True))
    for at, mark in enumerate(marks):
        if mark not in usual and mark in set(usual.values()):
            place = f"r{at // size + 1}c{at % size + 1}"
            raise InputError(
                causes.NOT_IN_ALPHABET(mark=cells[at], place=place, alphabet=fitting[0])
            )
    return [usual.get(mark, cell) for mark, cell in zip(marks, cells, strict=True)], fitting


def _fitting(marks: Sequence[str], size: int) -> list[str]:
    """The usual alphabets that hold the most marks. Zeros are blanks if no other mark is."""
    zeros_are_blank = marks.count("0") > size + 1 or (
        _SYMBOLS[size] in marks and all(mark.isalnum() for mark in marks)
    )
    used = [mark for mark in marks if len(mark) == 1 and not (zeros_are_blank and mark == "0")]
    alphabets = [each[:size] for each in _USUAL if not (zeros_are_blank and "0" in each)]
    held = [sum(mark in alphabet for mark in used) for alphabet in alphabets]
    fitting = [each for each, count in zip(alphabets, held, strict=True) if count == max(held)]
    return fitting if max(held) else fitting[:1]
