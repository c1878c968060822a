import random
from itertools import permutations, product

import pytest

from tests.support import random_puzzle, random_solution
from workbench.books.duplicates import Seen
from workbench.grid import SHAPES, Puzzle

# The most symmetric grid of all: 648 arrangements leave it as it is.
PATTERN = "".join(str((3 * row + row // 3 + at) % 9 + 1) for row in range(9) for at in range(9))


def line_orders(size, group):
    inside = list(permutations(range(group)))
    return [
        [first + line for first, order in zip(firsts, orders, strict=True) for line in order]
        for firsts in permutations(range(0, size, group))
        for orders in product(inside, repeat=size // group)
    ]


ORDERS = {
    size: (line_orders(size, shape.box_rows), line_orders(size, shape.box_columns))
    for size, shape in SHAPES.items()
}


def arranged(grid, rows, columns, transposed):
    size = len(rows)
    if transposed:
        return "".join(grid[row * size + column] for column in columns for row in rows)
    return "".join(grid[row * size + column] for row in rows for column in columns)


def shuffled(rng, grid):
    size = Puzzle(grid).size
    digits = "123456789"[:size]
    grid = arranged(grid, *map(rng.choice, ORDERS[size]), size != 6 and rng.random() < 0.5)
    return grid.translate(str.maketrans(digits, "".join(rng.sample(digits, size))))


def smallest_form(grid):
    """The standard form by brute force, as an independent judge."""
    size = Puzzle(grid).size
    forms = (
        arranged(grid, *way) for way in product(*ORDERS[size], [False, True][: 1 + (size != 6)])
    )
    return min(tuple(-1 if mark == "." else form.index(mark) for mark in form) for form in forms)


def thinned(rng, grid, clues):
    kept = set(rng.sample(range(len(grid)), clues))
    return "".join(mark if cell in kept else "." for cell, mark in enumerate(grid))


@pytest.mark.parametrize("size", [4, 6, 9])
def test_a_disguise_is_seen_through_at_any_number_of_clues(size):
    rng, seen = random.Random(size), Seen()
    solution = random_solution(rng, size)
    grids = [thinned(rng, solution, clues) for clues in range(size * size + 1)]
    assert [seen.add(Puzzle(grid), tag) for tag, grid in enumerate(grids)] == [None] * len(grids)
    for tag, grid in 3 * list(enumerate(grids)):
        assert seen.add(Puzzle(shuffled(rng, grid)), -1) == tag
    assert len(seen) == len(grids)


@pytest.mark.parametrize(("size", "number"), [(4, 400), (6, 25)])
def test_it_agrees_with_brute_force(size, number):
    rng, seen, firsts = random.Random(1), Seen(), {}
    for tag in range(number):
        clashing = "".join(rng.choices("12", k=size * size))
        full = rng.choice([random_solution(rng, size), clashing])
        grid = thinned(rng, full, rng.choice([2, 3, 4, size * size - 1, size * size]))
        first = firsts.setdefault(smallest_form(grid), tag)
        assert seen.add(Puzzle(grid), tag) == (None if first == tag else first), grid
    assert 1 < len(firsts) < number


@pytest.mark.parametrize(
    "grid",
    [PATTERN, "1" * 81, "123456789" * 9, "123456789" + "." * 72, ("1" + "." * 9) * 8 + "1"],
)
def test_a_very_symmetric_grid_is_matched(grid):
    rng, seen = random.Random(1), Seen()
    seen.add(Puzzle(grid), "first")
    assert {seen.add(Puzzle(shuffled(rng, grid)), "copy") for _ in range(10)} == {"first"}


def test_puzzles_of_one_clue_pattern_differ():
    rng, seen = random.Random(1), Seen()
    pattern = random_puzzle(rng).givens
    for tag in range(15):
        marks = zip(pattern, random_solution(rng), strict=True)
        grid = "".join("." if clue == "." else mark for clue, mark in marks)
        assert seen.add(Puzzle(grid), tag) is None


def test_rows_swapped_between_bands_make_another_puzzle():
    seen = Seen()
    seen.add(Puzzle("1........" + "...2....." + "." * 63), "one band")
    assert seen.add(Puzzle("1........" + "." * 18 + "...2....." + "." * 45), "two") is None


def test_sizes_are_kept_apart():
    seen = Seen()
    assert [seen.add(Puzzle("." * area), area) for area in (16, 36, 81, 36)] == [None] * 3 + [36]
