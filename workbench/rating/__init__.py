"""How hard a puzzle is: the level that a site would print, and the time that a person needs.

`level` and `score` hold the features of those two measures, and `weights.json` their weights, which
`benchmarks/rating.py` fits.
"""

from workbench.rating.level import LEVELS, level_of
from workbench.rating.rater import rate, rating_or_reason

__all__ = ["LEVELS", "level_of", "rate", "rating_or_reason"]
