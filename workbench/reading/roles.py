"""What a heading, a caption or a member's name says of the value under it."""

import re
from functools import lru_cache
from typing import Literal

from workbench.reading.cells.marks import plain

Role = Literal["puzzle", "key", "progress", "label", "number", "level", "aside", ""]

_WORDS: dict[Role, str] = {
    "key": r"solutions?|solved|answers?|^keys?$|l(ö|oe)sung(en)?|soluci[oó]n|soluzione|oplossing",
    "progress": r"^(state|progress|current( board| grid| state)?)$",
    "level": r"^(level|grade|difficulty( level)?)$",
    "aside": r"pencil ?marks?|marks|colou?rs?|candidates|notes|mask|^comments?$",
    "label": r"label|name|title|titel",
    "number": r"no|nr|number|id|index",
    "puzzle": r"puzzles?|quiz(zes)?|sudokus?|givens|grid|board|question|problem|grille|r(ä|ae)tsel"
    r"|^(start|initial|unsolved)$",
}


def role_of(name: str) -> Role:
    """The first role that fits a name: "Answer key" is a key, and "puzzle_id" a number."""
    return _role_of(name.strip("0123456789"))  # Then a long list's labels are mostly alike.


@lru_cache(maxsize=256)
def _role_of(name: str) -> Role:
    words = " ".join(word for word in words_in(name[:80].replace("#", " no ")) if word.isalpha())
    if 0 < len(words) <= 30:
        for role, pattern in _WORDS.items():
            if re.search(rf"\b(?:{pattern})\b", words):
                return role
    return ""


def words_in(text: str) -> list[str]:
    """The words and numbers of a text or of a name such as "antiKnight", in lower case."""
    return re.findall(r"[^\W\d_]+|\d+", re.sub("(?<=[a-z])(?=[A-Z])", " ", plain(text)).lower())


@lru_cache(maxsize=256)
def stem(name: str) -> str:
    """What "Puzzle 7" shares with "Puzzle 12"."""
    return re.sub(r"\d+", "0", name).casefold()
