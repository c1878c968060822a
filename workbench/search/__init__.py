"""Find and count solutions, with no explanation. Importing this package does not load NumPy."""

from workbench.search.many import tally, tally_mixed
from workbench.search.one import completions, smallest_solution, solutions

__all__ = ["completions", "smallest_solution", "solutions", "tally", "tally_mixed"]
