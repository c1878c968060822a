"""What the marks in a grid's cells mean. Every form of file ends here, as a list of cells."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from math import isqrt
from typing import NamedTuple

from workbench.errors import InputError
from workbench.grid import SIZES, shape_of
from workbench.reading.cells.alphabets import is_symbol, symbol_of, translated
from workbench.reading.cells.maps import map_in
from workbench.wording.causes import reading as causes

BLANKS = ".0_-xX*?"
MARKS = BLANKS + "123456789"
AREAS = tuple(size * size for size in SIZES)
LARGE = (12, 16, 25)  # Sizes with digits above 9. The last is known, to be refused by name.
UNCALCULATED = "\0="  # The text of a formula that has no stored value. No cell can hold a NUL.

_LOOKALIKES = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # Full-width ASCII.
    **{zero + digit: str(digit) for zero in (0x660, 0x6F0, 0x966) for digit in range(10)},
    **dict.fromkeys(range(0x2500, 0x2580), "+"),  # Box drawing: corners, unless listed below.
    **{
        ord(lookalike): meaning
        for meaning, lookalikes in {
            "|": "│┃║┆┇┊┋╎╏¦",
            "-": "─━═┄┅┈┉╌╍‐‑‒–—―−",
            ".": "·•∙⋅・□☐⬜⬛◻",
            "...": "…",
            "x": "×",
            '"': "“”",
            "'": "‘’",
            " ": "\xa0\u2002\u2003\u2007\u2009\u202f\u3000",
            "": "\u200b\u200e\u200f\u2060\ufeff\ufe0f\u20e3",
        }.items()
        for lookalike in lookalikes
    },
}
_NULLS = ("null", "none", "nil")
# Each spelling of a blank, and its kind. A grid keeps to one kind: any other is a stray mark.
_BLANK_KINDS = {
    **dict.fromkeys(("", ".", "0", "0.0", *_NULLS), "."),
    **{blank: blank for blank in ("_", "-", "x", "*", "?", "-1", "nan", "na")},
}
_NOTHING = {*_BLANK_KINDS, "n/a"} - {"0", "0.0"}
_DIGIT = re.compile(r"(\+?)([1-9])(?:\.0+)?")
_SYMBOL = re.compile(r"(\+?)([1-9A-G])(?:\.0+)?")
_OPTIONS = re.compile(r"[1-9](?:(?: or |[,/] ?|\s)[1-9])+")
_FEWEST_PENCILLED = 3  # Cells such as 358. Fewer are likelier to be slips of the hand.


class Grid(NamedTuple):
    """What some cells hold: digits, or else a map of `regions`, or else a `flaw`.

    The digits are in the first of the `alphabets` that fit. `rules`, and `regions` beside digits,
    are what the grid's looks show.
    """

    givens: str = ""
    entries: str = ""
    pencil_marks: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    alphabets: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    regions: str = ""
    flaw: str = ""  # Why it cannot be read.
    seems_full: bool = False  # Though it cannot be read, it has no blank.

    @property
    def is_map(self) -> bool:
        return not (self.givens or self.flaw)

    @property
    def is_full(self) -> bool:
        return "." not in self.givens if self.givens else self.seems_full

    @property
    def is_nearly_full(self) -> bool:
        """Whether it may be a key that has lost a few digits."""
        return self.givens.count(".") * 8 <= len(self.givens) if self.givens else self.seems_full


def plain(text: str) -> str:
    """Text with ASCII for the lookalikes that keyboards and word processors put in."""
    return text if text.isascii() else text.translate(_LOOKALIKES)


def is_mark(cell: str) -> bool:
    """Whether a cell holds one digit, or is blank."""
    return cell.lower() in _BLANK_KINDS or bool(_DIGIT.fullmatch(cell))


def mostly_marks(row: Sequence[str]) -> bool:
    """Whether cells are a row of a grid, but for a few slips. A long row may go beyond 9."""
    is_long = len(row) in LARGE or isqrt(len(row)) in LARGE
    return sum(is_mark(cell) or (is_long and is_symbol(cell)) for cell in row) * 3 >= len(row) * 2


def is_blank(text: str) -> bool:
    """Whether a field is empty, or says that it is, as "-" and "NA" do."""
    return plain(text).strip().lower() in _NOTHING


def counts_up(cells: Sequence[str]) -> bool:
    """Whether cells read 1, 2, 3 or A, B, C and so on, as the labels of rows and columns do."""
    labels = ("123456789abcdefg", "0123456789abcdef", "abcdefghijklmnop", "abcdefghj")
    marks = [symbol_of(cell).lower() for cell in cells]
    return any(marks == list(run[: len(cells)]) for run in labels)


def unsupported(size: int) -> str:
    """The cause of a refusal for a grid's size."""
    cause = causes.SAMURAI_SIZE if size == 21 else causes.UNSUPPORTED_SIZE
    return cause(size=size, sizes=SIZES)


def grid_of(cells: Sequence[str], address: Callable[[int], str] | None = None) -> Grid:
    """Read a grid's cells. A flaw names its cell, also by its `address` if it has one."""
    if regions := map_in(cells):
        return Grid(regions=regions)
    size, sums = isqrt(len(cells)), [int(c) for c in cells if len(c) < 3 and c.isdecimal()]
    if sum(sums) == size * sum(range(size + 1)) and sum(n > size for n in sums) > size / 2:
        return Grid(flaw=causes.KILLER())
    try:
        cells, alphabets = translated(cells)
        return _digits_of(cells, address)._replace(alphabets=tuple(alphabets))
    except InputError as error:
        return flawed(error.cause, cells)


def flawed(cause: str, cells: Sequence[str]) -> Grid:
    """A grid that cannot be read."""
    blanks = sum(cell.lower() in _BLANK_KINDS for cell in cells)
    return Grid(flaw=cause, seems_full=blanks * 8 <= len(cells))


def _digits_of(cells: Sequence[str], address: Callable[[int], str] | None) -> Grid:
    size = isqrt(len(cells))
    if (
        "0" in cells
        and shape_of(size).symbols[-1] not in cells
        and any(cell.lower() in _NULLS for cell in cells)
    ):
        raise InputError(causes.NULLS_AND_ZEROS(size=size, last=size - 1))
    kinds = [_BLANK_KINDS.get(cell.lower()) for cell in cells]
    blank = next((kind for kind, _ in Counter(filter(None, kinds)).most_common(1)), None)
    pencilled = blank is None and sum(len(cell) > 1 for cell in cells) >= _FEWEST_PENCILLED
    givens, entries = ["."] * len(cells), ["."] * len(cells)
    options: dict[int, list[str]] = {}
    symbols = shape_of(size).symbols
    for at, (cell, kind) in enumerate(zip(cells, kinds, strict=True)):
        if kind and kind == blank:
            continue
        if (digit := _SYMBOL.fullmatch(cell)) and digit[2] in symbols:
            (entries if digit[1] else givens)[at] = digit[2]
        elif listed := _options(cell, size, pencilled):
            options[at] = listed
        else:
            name = f"r{at // size + 1}c{at % size + 1}"
            place = f"{address(at)} ({name})" if address else name
            raise InputError(_stray(cell, place, size, blank if kind else None))
    notes: tuple[str, ...] = ()
    written = givens.copy()
    entered = "".join(entries) if set(entries) != {"."} else ""
    if options and blank is None:
        _lift_lone_candidates(givens, options, size)
        if not entered:
            notes = (causes.PENCILLED_GIVENS(),)
    elif options:
        notes = (causes.LISTS_ARE_BLANKS(),)
    options |= {at: [digit] for at, digit in enumerate(written) if digit != givens[at]}
    marks = tuple(
        "".join(sorted(options.get(at, ""))) for at in range(len(cells) if options else 0)
    )
    return Grid("".join(givens), entered, marks, notes)


def _options(cell: str, size: int, pencilled: bool) -> list[str]:
    """The digits of a cell such as "3 or 5", or of "35" in a grid of pencil marks."""
    if not (_OPTIONS.fullmatch(cell) or (pencilled and re.fullmatch("[1-9]{2,9}", cell))):
        return []
    digits = re.findall("[1-9]", cell)
    return digits if len(set(digits)) == len(digits) and int(max(digits)) <= size else []


def _lift_lone_candidates(givens: list[str], options: dict[int, list[str]], size: int) -> None:
    """A lone digit that a peer still lists is a last candidate, which nobody has placed yet.

    A peer that lists every digit has not been marked at all.
    """
    shape = shape_of(size)
    for cell, digits in options.items():
        for house in shape.houses_of[cell]:
            for peer in shape.houses[house]:
                if givens[peer] in digits and len(digits) < size:
                    givens[peer] = "."


def _stray(cell: str, place: str, size: int, blank: str | None) -> str:
    if cell == UNCALCULATED:
        return causes.UNCALCULATED(place=place)
    what = causes.CHARACTER if len(cell) == 1 else causes.TEXT if cell else causes.GAP
    cause = causes.ODD_BLANK if blank else causes.NO_DIGIT
    return cause(what=what(text=cell[:20]), place=place, size=size, blank=blank)
