from itertools import islice

import pytest

from workbench import ShortfallError, generate
from workbench.books.duplicates import Seen
from workbench.errors import InputError
from workbench.generating import breeding, generator
from workbench.grid import Puzzle
from workbench.rating import LEVELS
from workbench.report.rating import rate
from workbench.search import solutions

IMAGES = {
    "rotate180": lambda rows: [row[::-1] for row in rows[::-1]],
    "rotate90": lambda rows: list(zip(*rows[::-1], strict=True)),
    "mirror": lambda rows: [row[::-1] for row in rows],
    "flip": lambda rows: rows[::-1],
    "diagonal": lambda rows: list(zip(*rows, strict=True)),
}


def has_symmetry(puzzle, symmetry):
    blanks = [mark == "." for mark in puzzle.givens]
    rows = [tuple(blanks[at : at + puzzle.size]) for at in range(0, len(blanks), puzzle.size)]
    return IMAGES[symmetry](rows) == rows


def assert_sound(puzzles):
    seen = Seen()
    for puzzle in puzzles:
        assert solutions(puzzle) == [puzzle.key]
        assert "." in puzzle.givens
        assert seen.add(puzzle, True) is None


def all_of(**request):
    with pytest.raises(ShortfallError) as stop:
        list(generate(10**6, seed=1, **request))
    return stop.value


@pytest.mark.parametrize(
    ("size", "level"),
    [*((9, level) for level in LEVELS), (6, "easy"), (6, "extreme"), (4, "easy"), (4, "medium")],
)
def test_puzzles_are_unique_different_symmetric_and_of_their_level(size, level):
    puzzles = list(generate(5, level=level, size=size, seed=1))
    assert [(each.size, rate(each).level) for each in puzzles] == [(size, level)] * 5
    assert all(has_symmetry(each, "rotate180") for each in puzzles)
    assert_sound(puzzles)


@pytest.mark.parametrize("symmetry", IMAGES)
@pytest.mark.parametrize(("size", "technique"), [(4, None), (6, "naked-single"), (9, None)])
def test_each_symmetry(symmetry, size, technique, monkeypatch):
    monkeypatch.setattr(breeding, "_GENERATION", 8)
    puzzles = list(generate(3, size=size, technique=technique, symmetry=symmetry, seed=2))
    assert all(has_symmetry(each, symmetry) for each in puzzles)
    assert_sound(puzzles)


def test_with_no_symmetry_and_no_level_no_clue_can_be_spared():
    (puzzle,) = generate(symmetry="none", seed=3)
    assert not any(has_symmetry(puzzle, symmetry) for symmetry in IMAGES)
    for cell, mark in enumerate(puzzle.givens):
        sparser = Puzzle(f"{puzzle.givens[:cell]}.{puzzle.givens[cell + 1 :]}")
        assert len(solutions(sparser)) == (1 if mark == "." else 2)


@pytest.mark.parametrize("kind", [{"level": "medium"}, {"technique": "hidden-single"}])
def test_a_seed_gives_the_same_puzzles_whatever_the_number_and_the_jobs(kind):
    few = list(generate(12, size=6, seed=7, **kind))
    assert list(islice(generate(500, size=6, seed=7, jobs=2, **kind), 12)) == few


def test_other_seeds_and_other_levels_share_no_solution():
    kinds = [(1, "easy"), (2, "easy"), (1, "medium"), (None, "easy"), (None, "easy")]
    assert len({next(generate(seed=seed, level=level)).key for seed, level in kinds}) == len(kinds)


def test_the_4x4_puzzles_run_out_at_the_same_number_as_a_plain_listing():
    seen = Seen()
    for grid in solutions(Puzzle("1234" + "." * 12), limit=100):
        for half in range(1, 2**8):
            blanks = f"{half:08b}" + f"{half:08b}"[::-1]
            givens = "".join("." if bit == "1" else grid[at] for at, bit in enumerate(blanks))
            if len(solutions(Puzzle(givens))) == 1:
                seen.add(Puzzle(givens), True)
    stop = all_of(size=4)
    assert len(stop.made) == len(seen)
    assert f"made {len(seen)} of 1,000,000 puzzles: there is no other 4x4 puzzle" in str(stop)
    assert_sound(stop.made)
    blanks = [each.givens.count(".") for each in stop.made]
    assert blanks == sorted(blanks, reverse=True)
    assert {rate(each).level for each in stop.made} == {"easy", "medium"}


def test_a_4x4_with_no_symmetry_can_have_four_clues():
    assert {each.givens.count(".") for each in generate(13, size=4, symmetry="none")} == {12}


def test_a_search_that_finds_nothing_new_gives_up_and_keeps_what_it_made(monkeypatch):
    monkeypatch.setattr(generator, "_IDLE_DIGS", 3)
    stop = all_of(size=6, level="medium", symmetry="rotate90")
    assert "a long search found no " in str(stop)
    assert str(stop).endswith("with rotate90 symmetry; --symmetry none allows more")
    assert f"made {len(stop.made)} of" in str(stop)


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ({"size": 4, "level": "evil"}, "no evil 4x4 puzzle: .* easy or medium"),
        ({"size": 4, "technique": "pointing"}, "singles finishes every 4x4"),
        ({"size": 6, "technique": "hidden-quad"}, "an easier pattern"),
        ({"level": "easy", "technique": "x-wing"}, "needs x-wing is extreme"),
        ({"level": "easy", "technique": "naked-pair"}, "is hard or evil"),
        ({"technique": "exclusion"}, "fills no cell"),
        ({"technique": "backtracking"}, "too rare"),
        ({"technique": "1 of 2"}, "did you mean naked-pair"),
        ({"technique": "xwing"}, "did you mean x-wing"),
        ({"technique": "pairs"}, "did you mean naked-pair, hidden-pair or remote-pair"),
        ({"technique": "classic"}, "`workbench techniques` lists them"),
        ({"technique": ""}, "`workbench techniques` lists them"),
        ({"at_technique": True}, "needs a --technique"),
        ({"size": 5}, "the size is 4, 6, 8, 9, 12 or 16, not 5"),
        ({"level": "tricky"}, "the level is easy"),
        ({"symmetry": "spiral"}, "the symmetry is rotate180"),
        ({"count": 0}, "puzzles must be at least 1"),
        ({"jobs": 0}, "jobs must be at least 1"),
    ],
)
def test_an_impossible_request_is_refused_before_any_work(kind, cause):
    with pytest.raises(InputError, match=cause):
        generate(**kind)
