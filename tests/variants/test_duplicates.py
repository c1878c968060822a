"""A disguise counts only if it keeps the houses."""

from dataclasses import replace

import pytest

from workbench import Puzzle, generate
from workbench.books.duplicates import Seen
from workbench.grid import shape_of


def moved(puzzle, rows, columns, transposed=False):
    """The puzzle with its lines reordered and its digits renamed. A jigsaw's map goes along."""
    size, shape = puzzle.size, puzzle.shape
    steps = (1, size) if transposed else (size, 1)
    cells = [row * steps[0] + column * steps[1] for row in rows for column in columns]
    names = str.maketrans(shape.symbols, shape.symbols[::-1])
    if shape.jigsaw:
        shape = shape_of(size, [shape.regions[cell] for cell in cells], shape.extra)
    return Puzzle("".join(puzzle.givens[cell] for cell in cells).translate(names), shape=shape)


def same(one, other):
    seen = Seen()
    seen.add(one, "first")
    return seen.add(other, "second") == "first"


@pytest.mark.parametrize(
    "asked", [{"rules": "diagonal"}, {"rules": "windoku"}, {"rules": "jigsaw"}, {"size": 16}]
)
def test_turns_and_mirrors_are_disguises(asked):
    puzzle = next(generate(level="easy", seed=0, **asked))
    lines = range(puzzle.size)
    assert same(puzzle, moved(puzzle, lines, lines[::-1]))
    assert same(puzzle, moved(puzzle, lines[::-1], lines, transposed=True))


def test_swapping_lines_is_one_only_where_it_keeps_the_houses():
    diagonal, windoku = (next(generate(rules=rule, seed=0)) for rule in ("diagonal", "windoku"))
    lines, outer, inner = range(9), [1, 0, 2, 3, 4, 5, 6, 8, 7], [0, 2, 1, *range(3, 9)]
    assert same(diagonal, moved(diagonal, outer, outer))
    assert not same(diagonal, moved(diagonal, outer, lines))
    assert same(windoku, moved(windoku, inner, lines))
    assert not same(windoku, moved(windoku, outer, outer))


def test_the_same_clues_under_other_rules_are_another_puzzle():
    one, other = generate(2, rules="jigsaw", seed=0)
    assert not same(one, replace(one, shape=other.shape))
    assert not same(one, Puzzle(one.givens))
