"""How hard a puzzle is: the level that a site would print, and the time that a person needs.

`level` and `score` hold the features of those two measures, and `weights.json` their weights, which
`benchmarks/rating.py` fits. Only the results' types are imported here, since measuring loads the
whole engine, which a plain check does without.
"""

from workbench.rating.difficulty import LEVELS, Difficulty, Level, Rating

__all__ = ["LEVELS", "Difficulty", "Level", "Rating"]
