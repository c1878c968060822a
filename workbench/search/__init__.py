"""Find and count solutions, with no explanation. Importing this package does not load NumPy."""

from workbench.search.effort import Effort
from workbench.search.many import STOPPED, tally, tally_mixed
from workbench.search.one import (
    completions,
    random_solution,
    smallest_solution,
    solutions,
)

__all__ = [
    "STOPPED",
    "Effort",
    "completions",
    "random_solution",
    "smallest_solution",
    "solutions",
    "tally",
    "tally_mixed",
]
