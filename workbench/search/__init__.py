"""Find and count solutions, with no explanation. Importing this package does not load NumPy."""

from workbench.search.many import BATCH, tally
from workbench.search.one import completions, smallest_solution, solutions

__all__ = ["BATCH", "completions", "smallest_solution", "solutions", "tally"]
