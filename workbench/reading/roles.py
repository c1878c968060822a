"""What a heading, a caption or a key's name says about the thing that it names."""

import re
from functools import lru_cache
from typing import Literal

from workbench.reading.marks import plain

Role = Literal["puzzle", "key", "progress", "label", "number", ""]

_WORDS: dict[Role, str] = {
    "key": r"solutions?|solved|answers?|^key$|l(ö|oe)sung(en)?|soluci[oó]n|soluzione|oplossing",
    "progress": r"^(state|progress|current)$",
    "label": r"label|name|title|titel",
    "number": r"no|nr|number|id|index",
    "puzzle": r"puzzles?|quiz(zes)?|sudokus?|givens|grid|board|question|problem|r(ä|ae)tsel",
}


@lru_cache(maxsize=256)
def role_of(name: str) -> Role:
    """The role of "Answer key" or "puzzle_id". The first that fits wins, so the last is a number."""
    words = " ".join(re.findall(r"[^\W\d_]+", plain(name).replace("#", " no ").lower()))
    if 0 < len(words) <= 30:
        for role, pattern in _WORDS.items():
            if re.search(rf"\b(?:{pattern})\b", words):
                return role
    return ""
