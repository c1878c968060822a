import random
from itertools import product

import pytest

from benchmarks.puzzles import disguised
from tests.support import random_puzzle, random_solution
from workbench.books.duplicates import Seen
from workbench.grid import Puzzle
from workbench.rating.standard import standard_form
from workbench.search import solutions


def standard(puzzle):
    return standard_form(puzzle, *solutions(puzzle))


def shuffled(rng, puzzle):
    """The puzzle with its bands and stacks, and the lines inside them, in another order."""
    size, shape = puzzle.size, puzzle.shape

    def order(group):
        firsts = rng.sample(range(0, size, group), size // group)
        return [first + line for first in firsts for line in rng.sample(range(group), group)]

    cells = product(order(shape.box_rows), order(shape.box_columns))
    return Puzzle("".join(puzzle.givens[row * size + column] for row, column in cells))


@pytest.mark.parametrize("size", [4, 6, 9])
def test_all_disguises_share_a_form_which_is_one_of_them(size):
    rng = random.Random(size)
    # In a full grid all counts of clues tie, so that every form must be spelt.
    for puzzle in [Puzzle(random_solution(rng, size))] + [
        random_puzzle(rng, size) for _ in range(10)
    ]:
        form = standard(puzzle)
        assert standard(shuffled(rng, puzzle)) == form
        assert standard(disguised(rng, shuffled(rng, puzzle))) == form
        seen = Seen()
        seen.add(puzzle, "original")
        assert seen.add(form, "form") == "original"
