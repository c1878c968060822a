"""Every sentence that explains a step, a move or a verdict.

These names load on first use. They bring in the techniques, which `check` and `verify` do not need.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from workbench.wording.sentences import lines, name_of, reason, sentence, where_to_look
    from workbench.wording.summaries import FALLBACK_WARNING, GRADES, SUMMARIES
    from workbench.wording.verdicts import clashes, conclusion, reasoning
    from workbench.wording.words import Words, words_of
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        homes = ("words", "summaries", "sentences", "verdicts")
        modules = (import_module(f"{__name__}.{home}") for home in homes)
        return next(getattr(module, name) for module in modules if hasattr(module, name))


__all__ = [
    "FALLBACK_WARNING",
    "GRADES",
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
