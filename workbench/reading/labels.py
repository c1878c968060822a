"""What a heading, a caption or a member's name says about a field: puzzle, key, label or other.

Also answer keys that are too damaged to look like grids, and are known by their name or start.
"""

import re
from functools import lru_cache
from typing import Literal

from workbench.grid import Puzzle
from workbench.reading.marks import UNCALCULATED, is_blank, plain
from workbench.regexes import regex

Role = Literal["puzzle", "key", "progress", "label", "number", "aside", ""]

_WORDS: dict[Role, str] = {
    "key": r"solutions?|solved|answers?|^key$|l(ö|oe)sung(en)?|soluci[oó]n|soluzione|oplossing",
    "progress": r"^(state|progress|current)$",
    "aside": r"pencil ?marks?|marks|colou?rs?|candidates|notes",
    "label": r"label|name|title|titel",
    "number": r"no|nr|number|id|index",
    "puzzle": r"puzzles?|quiz(zes)?|sudokus?|givens|grid|board|question|problem|grille|r(ä|ae)tsel",
}

_KEY = regex(
    r"(?:solution|answers?|l(?:ö|oe)sung|soluci[oó]n|soluzione|oplossing)[\W_]*(?:key|grid)?\W*",
    re.IGNORECASE,
)
_KEY_OR_NUMBER = regex(r"solutions|key", re.IGNORECASE)  # It may be a count, or an id.
_REMAINS = regex(r"[1-9]{9,}\W*|#[A-Z/0]+[!?]|#N/A")
_CUT = regex(r"(?<![\w.,])(?:([1-9]{9,})(?![\w.])|\d[.,]\d+[eE]\+(?:15|35|80)\b)")


@lru_cache(maxsize=256)
def role_of(name: str) -> Role:
    """The first role that fits a name: "Answer key" is a key, and "puzzle_id" a number."""
    parted = re.sub("(?<=[a-z])(?=[A-Z])", " ", plain(name[:80])).replace("#", " no ")
    words = " ".join(re.findall(r"[^\W\d_]+", parted.lower()))
    if 0 < len(words) <= 30:
        for role, pattern in _WORDS.items():
            if re.search(rf"\b(?:{pattern})\b", words):
                return role
    return ""


def names_level(name: str) -> bool:
    """Whether a column or a member of this name says how hard its puzzle is."""
    return bool(re.fullmatch(r"(?i)\W*(?:level|grade|difficulty(?:[ _]?level)?)\W*", name))


def offers_key(name: str, text: str) -> bool:
    """Whether a field that holds no grid is meant as a key, by its heading or its member's name."""
    name, text = name.strip(), text.strip()
    if _KEY_OR_NUMBER.fullmatch(name):
        return text == UNCALCULATED or bool(_REMAINS.fullmatch(text))
    return bool(_KEY.fullmatch(name)) and not is_blank(text)


def cut_key(text: str, puzzle: Puzzle) -> str:
    """The word of a text that is what is left of a puzzle's key: its start, or a rounded number."""
    for found in _CUT.finditer(text):
        if not found[1] or _starts_key(found[1], puzzle):
            return found[0]
    return ""


def _starts_key(digits: str, puzzle: Puzzle) -> bool:
    """A serial number hardly ever has each digit once in its first row, and keeps the givens."""
    pairs = zip(puzzle.givens, digits, strict=False)
    is_row = sorted(map(int, digits[: puzzle.size])) == list(puzzle.shape.digits)
    return is_row and all(given in (".", digit) for given, digit in pairs)
