"""The two searches must agree with each other, with a naive solver and with known counts."""

import random
import subprocess
import sys

import pytest

from benchmarks.puzzles import damaged
from tests.search.naive import naive_solutions, solves
from tests.support import ROOT, random_puzzle, shared_puzzles, shared_rows
from workbench.errors import InputError
from workbench.grid import SHAPES, Puzzle
from workbench.search import bulk, completions, smallest_solution, solutions, tally_mixed

IMPOSSIBLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
SPARSE = ".....6....59.....82....8....45........3........6..3.54...325..6.................."
GO_EXAMPLE = "1.3..6.8..5..8.12.7.91.3.56.3..67.9.5.78...3.8.1.3.5.7.4..78.1.6.8..2.4..12.45.78"


def tally(grids, limit=2):
    return tally_mixed([Puzzle("." * len(grid)).shape for grid in grids], grids, limit)


def as_answer(found, limit):
    return min(len(found), limit), found[0] if len(found) == 1 else ""


def damaged_grids(size, bases, each, extra_clues=0):
    """Unique puzzles, and copies of them with up to three clues added, changed or removed."""
    rng, grids = random.Random(size), []
    for _ in range(bases):
        puzzle = random_puzzle(rng, size)
        (solution,), extra = solutions(puzzle), rng.sample(range(size * size), extra_clues)
        marks = [
            solution[cell] if cell in extra else mark for cell, mark in enumerate(puzzle.givens)
        ]
        for number in range(each):
            puzzle = Puzzle("".join(marks))
            for _ in range(number % 4):
                puzzle = damaged(rng, puzzle)
            grids.append(puzzle.givens)
    return grids


@pytest.mark.parametrize(("size", "extra_clues"), [(4, 0), (6, 2), (9, 22)])
def test_both_searches_agree_with_a_naive_solver(size, extra_clues):
    grids = damaged_grids(size, 4, 40, extra_clues)
    expected = list(map(naive_solutions, grids))
    assert {min(len(found), 2) for found in expected} == {0, 1, 2}
    for grid, found in zip(grids, expected, strict=True):
        assert solutions(Puzzle(grid), 10**6) == found
        assert smallest_solution(Puzzle(grid)) == min(found, default=None)
    for limit in (2, 5, 10**6):
        answers = [as_answer(found, limit) for found in expected]
        assert bulk.search(SHAPES[size], grids, limit) == (answers, [])


@pytest.mark.parametrize("size", [4, 6, 9])
def test_the_searches_agree_on_damaged_minimal_puzzles(size):
    grids = damaged_grids(size, 6, 100)
    answers = tally(grids, 8)
    assert answers == [as_answer(solutions(Puzzle(grid), 8), 8) for grid in grids]
    assert all(
        solves(found, grid) for grid, (_, found) in zip(grids, answers, strict=True) if found
    )


def test_both_searches_give_the_published_counts():
    rows = shared_rows("data/solution-counts.tsv")
    grids, counts = [row["puzzle"] for row in rows], [int(row["solutions"]) for row in rows]
    assert [len(solutions(Puzzle(grid), 1000)) for grid in grids] == counts
    assert [count for count, _ in bulk.search(SHAPES[9], grids, 1000)[0]] == counts


@pytest.mark.parametrize("name", ["sudoku17.txt", "top1465.txt", "hardest375.txt"])
def test_every_puzzle_of_a_collection_is_unique(name):
    puzzles = shared_puzzles(f"data/{name}")
    answers = tally([puzzle.givens for puzzle in puzzles])
    assert {count for count, _ in answers} == {1}
    for at in random.Random(1).sample(range(len(puzzles)), 15):
        assert solutions(puzzles[at]) == [answers[at][1]]


def test_the_euler_corners_add_up():
    answers = tally([puzzle.givens for puzzle in shared_puzzles("data/euler96.tsv")])
    assert sum(int(solution[:3]) for _, solution in answers) == 24702


@pytest.mark.parametrize("size", [4, 6, 9])
def test_a_full_grid_is_no_solution_if_it_breaks_any_rule(size):
    (solution,) = solutions(Puzzle("." * size**2), 1)
    swapped = [
        solution[:a] + solution[b] + solution[a + 1 : b] + solution[a] + solution[b + 1 :]
        for a in range(2 * size)
        for b in range(a + 1, size**2)
        if solution[a] != solution[b]
    ]
    latin = "".join(str((row + at) % size + 1) for row in range(size) for at in range(size))
    rows_alike = solution[: size * SHAPES[size].box_rows] * SHAPES[size].box_columns
    grids = [latin, rows_alike, *swapped]
    assert tally([solution, *grids]) == [(1, solution)] + [(0, "")] * len(grids)
    assert not any(solutions(Puzzle(grid)) for grid in grids)


def test_sparse_and_impossible_grids_are_answered():
    assert solutions(Puzzle(IMPOSSIBLE)) == []
    assert smallest_solution(Puzzle(IMPOSSIBLE)) is None
    assert len({found for found in solutions(Puzzle(SPARSE), 50) if solves(found, SPARSE)}) == 50
    assert smallest_solution(Puzzle("." * 81)).startswith("123456789456789123789123456214365897")
    assert tally([IMPOSSIBLE, SPARSE, "." * 81] * 10) == [(0, ""), (2, ""), (2, "")] * 10


def test_a_grid_that_the_bulk_search_gives_up_is_searched_alone(monkeypatch):
    grids = damaged_grids(9, 3, 20)
    expected = tally(grids, 30)
    monkeypatch.setattr(bulk, "_PATIENCE", 0)
    assert bulk.search(SHAPES[9], grids, 30)[1]
    assert tally(grids, 30) == expected


def test_order_is_kept_across_sizes_and_generations(monkeypatch):
    grids = [grid for size in SHAPES for grid in damaged_grids(size, 1, 150)]
    random.Random(1).shuffle(grids)
    monkeypatch.setattr(bulk, "_LANES", 70)
    assert tally(grids) == [as_answer(solutions(Puzzle(grid)), 2) for grid in grids]


def test_counts_go_as_far_as_asked():
    assert tally([]) == []
    assert tally(["." * 16], 10**30) == [(288, "")]
    assert tally(["." * 16] * 20, 10**30) == [(288, "")] * 20
    assert tally(["." * 81, GO_EXAMPLE], 5000) == [(5000, ""), (4, "")]


def test_completions_use_only_live_candidates():
    shape = SHAPES[4]
    live = shape.everything ^ 1 << shape.candidate(0, 1)
    found = [shape.spell(mask) for mask in completions(shape, live, 1000)]
    assert sorted(found) == [grid for grid in naive_solutions("." * 16) if grid[0] != "1"]


@pytest.mark.parametrize("number", [0, 20])
@pytest.mark.parametrize("mark", ["5", "0", "é", "\ud800"])
def test_a_stray_mark_is_refused(number, mark):
    with pytest.raises(InputError, match="r1c2 holds"):
        tally(["." * 16] * number + ["1" + mark + "." * 14])


def test_a_wrong_size_or_limit_is_refused():
    with pytest.raises(InputError, match="not 3"):
        tally_mixed([SHAPES[4]] * 20, ["123"] * 20)
    with pytest.raises(InputError, match="at least 1"):
        tally(["." * 16], 0)


def test_one_puzzle_is_checked_without_numpy():
    script = (
        "import atexit, sys; atexit.register(lambda: print('numpy' in sys.modules))\n"
        f"from workbench.cli import main; main(['check', '--repairs', {GO_EXAMPLE!r}])"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert "multiple" in done.stdout
    assert done.stdout.endswith("False\n")
