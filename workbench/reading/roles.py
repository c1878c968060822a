"""What a heading, a caption or a key's name says about the thing that it names."""

import re
from functools import lru_cache
from typing import Literal

from workbench.reading.marks import plain

Role = Literal["puzzle", "key", "progress", "label", "number", "aside", ""]

_WORDS: dict[Role, str] = {
    "key": r"solutions?|solved|answers?|^key$|l(ö|oe)sung(en)?|soluci[oó]n|soluzione|oplossing",
    "progress": r"^(state|progress|current)$",
    "aside": r"pencil ?marks?|marks|colou?rs?|candidates|notes",
    "label": r"label|name|title|titel",
    "number": r"no|nr|number|id|index",
    "puzzle": r"puzzles?|quiz(zes)?|sudokus?|givens|grid|board|question|problem|grille|r(ä|ae)tsel",
}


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
