"""How hard a puzzle is: the level that a site would print, and the time that a person needs.

`level` and `score` hold the features of those two measures, and `weights.json` their weights, which
`benchmarks/rating.py` fits.
"""

from workbench.rating.level import LEVELS, Level, level_of
from workbench.rating.rater import Difficulty, Rating, measure

__all__ = ["LEVELS", "Difficulty", "Level", "Rating", "level_of", "measure"]
