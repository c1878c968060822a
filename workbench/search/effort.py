"""The limit on work, so that a large, sparse grid never hangs a job.

Work is counted in positions tried and never in seconds, so every machine gives the same answer.
Classic grids need no limit, and have none.
"""

from math import inf

from workbench.errors import WorkLimitError
from workbench.grid import Shape
from workbench.wording.causes import solving as causes

MOST_CELLS = 2_560_000  # In all the positions of one task: 10,000 positions of a 16x16 grid.


class Effort:
    """The positions that one task may still try."""

    def __init__(self, shape: Shape, most: int | None = None) -> None:
        self.most = most or MOST_CELLS // shape.area
        self.left = inf if shape.classic else self.most

    def spend(self, positions: int = 1) -> None:
        """Raises `WorkLimitError` once the limit is passed."""
        self.left -= positions
        if self.left < 0:
            raise WorkLimitError(causes.WORK_LIMIT(limit=self.most))
