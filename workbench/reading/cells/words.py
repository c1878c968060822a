"""A whole grid written as one word, such as `53..7....6..195...`, and what may be wrong with it."""

import re
from math import isqrt

from workbench.grid import SHAPES
from workbench.reading.cells.alphabets import CHOSEN, is_symbol, symbol_of
from workbench.reading.cells.maps import map_in, may_be_map
from workbench.reading.cells.marks import (
    AREAS,
    LARGE,
    MARKS,
    UNCALCULATED,
    Grid,
    flawed,
    grid_of,
    is_mark,
    plain,
    unsupported,
)
from workbench.reading.cells.pencil_marks import is_pencilled, pencilled_grid
from workbench.wording.causes import reading as causes

LONG = 24  # From here on, a run of marks is no date, price or serial number.
_SHORTEST = 12
_NEARLY_WHOLE = 60  # From here on, a word is a 9x9 grid even with several stray characters.
_LARGE_AREAS = tuple(size * size for size in LARGE)

_NO_MARKS = str.maketrans("", "", MARKS + "+")
_SCIENTIFIC = r"[0-9][0-9.,]{0,30}[eE]\+([1-9][0-9])"
_PLAIN = re.compile(r"[0-9.]{81}|[1-9_]{81}|[.0-6]{36}|[.0-4]{16}")  # Nothing is in doubt.
KILLER_CODE = re.compile(  # The forums' numbers, Solo's, SumoCue's, and 81 sums and arrows.
    r"\b\dx\d(?::d?:k:\d|x?k[a-z]{0,5}[:#])\S{8}|\$?SumoCueV1="
    r"|(?<![\w<>^.])(?=[\w>^.]{0,80}<)(?=[\w<>.]{0,80}\^)[\w<>^.]{81}(?![\w<>^.])"
)
_GAP = re.compile(r"([\s,;|/]+)")


def _plain_grid(word: str) -> str:
    """The grid of a word that needs no thought, with dots for blanks. Otherwise nothing."""
    is_plain = _PLAIN.fullmatch(word) and ("." in word or not may_be_map(word)) and not CHOSEN.get()
    return word.replace("0", ".").replace("_", ".") if is_plain else ""


def cells_meant(word: str) -> int:
    """About how many cells a word has if it is a grid, sound or damaged. Otherwise 0."""
    if "+" in word and (number := re.fullmatch(_SCIENTIFIC, word)):
        return int(number[1]) + 1 if int(number[1]) >= 15 else 0
    length = len(word)
    if length < _SHORTEST:
        return 0
    if is_pencilled(word) or KILLER_CODE.match(word) or (word[0] == "K" and map_in(word[1:])):
        return 81
    strays = word.translate(_NO_MARKS)
    if strays and (map_in(word) or _is_lettered(word, strays)):
        return length
    if not re.search("[0-9]", word):  # A ruled line, unless it is an empty grid.
        return length if length in (16, 36, 81) and not word.strip(".") else 0
    if length < _NEARLY_WHOLE:
        return length if len(strays) <= 1 else 0
    odd_blank = length == 81 and len(set(strays)) == 1
    return length if len(strays) * 7 <= length or odd_blank else 0


def _is_lettered(word: str, letters: str) -> bool:
    """Whether a word is a grid in letters. One of the wrong length must show its blanks."""
    size = len(CHOSEN.get())
    areas = (size * size,) if size else _LARGE_AREAS
    slack = 8 if word.count(".") * 4 > len(word) else 0
    fits = any(abs(len(word) - area) <= slack for area in areas)
    marks = set(letters)
    are_few = len(word) in _LARGE_AREAS and letters.isalpha() and len(marks) <= isqrt(len(word))
    return are_few or (fits and len(marks) > 1 and all(map(is_symbol, marks)))


def is_grid(word: str, expected: bool = False) -> bool:
    """Whether a field is meant as a grid. Less evidence will do where one is `expected`."""
    if _PLAIN.fullmatch(word):
        return True
    cells = cells_meant(word)
    return cells >= LONG or (cells > 0 and (expected or (cells == 16 and is_small_grid(word))))


def is_small_grid(word: str) -> bool:
    """Whether a short word is a 4x4 grid by its digits, though it may have lost or gained some."""
    return not re.search("[5-9]", word) and (len(word) == 16 or not word.isdigit() or "0" in word)


def word_of(text: str) -> str:
    """A field as a word: without the even gaps between its rows or cells, if it has them."""
    if _PLAIN.fullmatch(text):
        return text
    text = plain(text)
    if len(text) == 81 and is_spaced_out(text):
        return text.replace(" ", ".")
    for delimiter in ",;\t":  # A field for each cell, where an empty one is a blank.
        if text.count(delimiter) in (80, 143, 255):
            fields = [symbol_of(field) or "." for field in text.split(delimiter)]
            word = "".join(fields)
            if len(word) == len(fields) and re.fullmatch("[1-9.]{81}|[0-9A-P.]{144,256}", word):
                return word
    text = text.strip().removeprefix('="').strip("'\"`")  # As Excel and Markdown keep digits text.
    if len(text) <= min(AREAS):
        return text
    pieces = _GAP.split(text.strip("|,; "))
    groups, gaps = pieces[::2], set(pieces[1::2])
    if len(groups) in _LARGE_AREAS and all(is_mark(cell) or is_symbol(cell) for cell in groups):
        return "".join(cell if len(cell) == 1 else "." for cell in map(symbol_of, groups))
    word = "".join(groups)
    if is_pencilled(word):
        return word
    strays = word.translate(_NO_MARKS)
    if len(word) not in AREAS or len(set(map(len, groups))) > 1:
        return text
    if not _is_lettered(word, strays) if strays else len(word) > 81:
        return text
    # Small grids drawn side by side also make even groups, but have wider gaps between them.
    evenly = len(gaps) == 1 and "  " not in gaps.pop() and len(groups[0]) in (1, isqrt(len(word)))
    return word if len(word) == 81 or evenly else text


def is_spaced_out(text: str) -> bool:
    """Whether text is a whole grid with spaces for blanks, and not a row or two of a drawing."""
    if len(text) < _NEARLY_WHOLE or not re.fullmatch("[1-9 ]+", text):
        return False
    runs = text.split()
    return len(runs) > 9 and (len(runs) % 9 > 0 or len(max(runs, key=len)) > 1)


def grid_in(word: str, subject: str) -> Grid:
    """Read a word. `subject` is what a flaw calls it: "line 2" or "B7"."""
    if givens := _plain_grid(word):
        return Grid(givens)
    if is_pencilled(word):
        return pencilled_grid(word)
    if word == UNCALCULATED:
        return Grid(flaw=causes.UNCALCULATED(place=subject))
    if KILLER_CODE.match(word):
        return Grid(flaw=causes.KILLER())
    if word[:1] == "K" and (cages := map_in(word[1:])):
        return Grid(regions=cages)
    if re.fullmatch(_SCIENTIFIC, word):
        cause = causes.SCIENTIFIC(subject=subject, word=word)
        return Grid(flaw=cause, seems_full=True)
    cells = re.findall(r"\+[1-9]|.", word, re.DOTALL)
    if len(cells) in AREAS and not (len(cells) == 64 and "9" in word):  # That is a 9x9, cut short.
        return grid_of(cells)
    return flawed(_why_no_grid(word, cells, subject), cells)


def _why_no_grid(word: str, cells: list[str], subject: str) -> str:
    if len(cells) in (369, 405):  # Its five grids, with the boxes that they share once or twice.
        return causes.SAMURAI_CELLS(subject=subject, cells=len(cells), cause=unsupported(21))
    if isqrt(len(cells)) ** 2 == len(cells) > 81 and len(cells) % 81:
        return unsupported(isqrt(len(cells)))
    if len(word) < min(AREAS) and not cells_meant(word):
        return causes.HOLDS_ONLY(subject=subject, word=word)
    largest = int(max(re.findall("[0-9]", word), default="0"))
    is_large = _is_lettered(word, strays := word.translate(_NO_MARKS))
    areas = AREAS if is_large or 60 < len(cells) < 68 else [size**2 for size in SHAPES]
    needed = min((area for area in areas if area >= largest**2), key=lambda n: abs(n - len(cells)))
    counts = {"subject": subject, "cells": len(cells), "needed": needed}
    if strays and not is_large:
        return causes.WRONG_LENGTH_AND_MARK(**counts, mark=strays[0])
    if re.fullmatch("[1-9][0-9]*", word) and "0" in word and 0 < needed - len(word) < needed / 3:
        return causes.LOST_ZEROS(**counts, text=word.zfill(needed))
    return causes.WRONG_LENGTH(**counts)
