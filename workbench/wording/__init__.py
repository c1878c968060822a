"""Every sentence that explains a step, a move or a verdict.

These names load on first use. They bring in the techniques, which `check` and `verify` do not need.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from workbench.wording.sentences import lines, name_of, reason, sentence, where_to_look
    from workbench.wording.summaries import FALLBACK_WARNING, SUMMARIES
    from workbench.wording.verdicts import clashes, conclusion, reasoning
    from workbench.wording.words import Words, words_of
else:
    _HOMES = {
        "sentences": ("lines", "name_of", "reason", "sentence", "where_to_look"),
        "summaries": ("FALLBACK_WARNING", "SUMMARIES"),
        "verdicts": ("clashes", "conclusion", "reasoning"),
        "words": ("Words", "words_of"),
    }

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "FALLBACK_WARNING",
    "SUMMARIES",
    "Words",
    "clashes",
    "conclusion",
    "lines",
    "name_of",
    "reason",
    "reasoning",
    "sentence",
    "where_to_look",
    "words_of",
]
