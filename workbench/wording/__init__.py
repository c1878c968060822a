"""Every sentence that explains a step, a move or a verdict."""

from workbench.wording.sentences import lines, name_of, reason, sentence, where_to_look
from workbench.wording.summaries import FALLBACK_WARNING, GRADES, SUMMARIES
from workbench.wording.verdicts import clashes, conclusion, reasoning
from workbench.wording.words import Words, words_of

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
