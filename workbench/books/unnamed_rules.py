"""Plain lists of diagonal puzzles and windokus do not name their rule, so look for it."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from workbench.errors import InputError
from workbench.grid import Puzzle
from workbench.grid.variants import EXTRA_HOUSES, variant_shape
from workbench.search import Effort, completions

_POSITIONS = 1000  # For each rule. A puzzle that someone has published needs far fewer.


def unique_as(puzzle: Puzzle) -> tuple[str, ...]:
    """The fewest further rules under which a puzzle with several solutions has exactly one."""
    if puzzle.shape.extra or puzzle.shape.jigsaw:
        return ()
    for number in range(1, len(EXTRA_HOUSES) + 1):
        for rules in combinations(EXTRA_HOUSES, number):
            with suppress(InputError):  # The rule does not fit the size, or the work ran out.
                if _is_unique(replace(puzzle, shape=variant_shape(puzzle.size, rules))):
                    return rules
    return ()


def _is_unique(puzzle: Puzzle) -> bool:
    shape = puzzle.shape
    return len(completions(shape, shape.start(puzzle.givens), 2, Effort(shape, _POSITIONS))) == 1
