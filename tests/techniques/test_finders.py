import random

import pytest

from benchmarks.finders import outcomes
from tests.support import random_puzzle, shared
from tests.techniques.examples import EXAMPLES, example
from workbench.engine import explain
from workbench.grid import SHAPES, Position, bits, union
from workbench.proof import weigh
from workbench.report import scenes
from workbench.techniques import CATALOGUE, chains, fish, subsets
from workbench.techniques.prefilters import crowded_houses, unplaceable

SHAPE = SHAPES[9]
FINDERS = {key: row.find for key, row in CATALOGUE.items() if row.find}
PATTERNS = [key for key in FINDERS if CATALOGUE[key].family != "single"]


def sound_moves(technique, position):
    """The moves that a finder offers, each of which must follow from its own evidence."""
    moves = list(FINDERS[technique](position))
    for move in moves:
        live = position.live
        assert move.technique == technique
        assert move.removed or move.placed
        for step in move.steps:
            negative, heavy = weigh(position.shape, step.base, step.cover)
            assert not live & negative
            assert not step.remove & ~(live & heavy)
            live ^= step.remove
    return moves


def alone_on_an_open_grid(technique):
    """The example's move, on a grid that lacks only the candidates which that move needs dead."""
    _, scene = example(technique)
    dead = SHAPE.held(scene.move.steps[0].base) & ~scene.before.live
    return scene.move, dead


def test_every_technique_has_an_example():
    assert list(EXAMPLES) == list(CATALOGUE)


@pytest.mark.parametrize("technique", FINDERS)
def test_nothing_fires_on_an_empty_grid_or_a_full_one(technique):
    for grid in ("." * 81, "1234341221434321"):
        assert not sound_moves(technique, Position.of(SHAPES[9 if "." in grid else 4], grid))


@pytest.mark.parametrize("technique", PATTERNS)
def test_a_pattern_is_found_on_its_own_and_not_once_it_is_spoilt(technique):
    move, dead = alone_on_an_open_grid(technique)

    def removals(dead):
        moves = sound_moves(technique, Position(SHAPE, SHAPE.everything ^ dead, 0))
        return union(each.removed for each in moves) & move.removed

    assert removals(dead) == move.removed
    assert not removals(dead | move.removed)
    first = move.steps[0]
    spoilers = bits(dead & weigh(SHAPE, first.base, first.cover)[0])
    assert any(not removals(dead ^ 1 << spoiler) for spoiler in spoilers)


@pytest.mark.parametrize("technique", ["naked-single", "hidden-single", "group-of-three"])
def test_a_single_is_not_found_while_it_has_a_rival(technique):
    _, (*_, move, (live, solved), _, _) = example(technique)
    (constraint,) = move.steps[0].base or SHAPE.cells_in(move.placed)

    def placements(live):
        return union(each.placed for each in sound_moves(technique, Position(SHAPE, live, solved)))

    assert placements(live) & move.placed
    rivals = SHAPE.rivals[bits(move.placed)[0]] if move.steps[0].base else SHAPE.masks[constraint]
    assert not placements(live | rivals & ~SHAPE.held(SHAPE.cells_in(solved))) & move.placed


def test_a_group_of_three_needs_both_other_boxes_to_hold_the_digit():
    _, scene = example("group-of-three")
    live, solved = scene.before
    witness = scene.move.steps[0].witnesses & -scene.move.steps[0].witnesses
    moves = sound_moves("group-of-three", Position(SHAPE, live, witness))
    assert not moves
    assert sound_moves("hidden-single", Position(SHAPE, live, solved ^ witness))


@pytest.mark.parametrize("size", [4, 6, 9])
def test_no_finder_removes_a_true_digit_anywhere_along_a_solve(size):
    rng, offered = random.Random(size), 0
    for _ in range(4):
        log = explain(random_puzzle(rng, size))
        for scene in list(scenes(log))[1::12]:
            position = Position(scene.shape, *scene.before)
            moves = [move for key in FINDERS for move in sound_moves(key, position)]
            assert not union(move.removed for move in moves) & scene.shape.mask_of(log.solutions[0])
            offered += len(moves)
    assert offered > 20


def test_a_sample_of_the_regression_library():
    lines = shared("data/hodoku-reglib-1.3.txt").read_text("latin-1").splitlines()
    passed = [passed for _, passed in outcomes(lines[::4])]
    assert len(passed) > 150
    assert sum(passed) >= 0.95 * len(passed)


@pytest.mark.parametrize("size", [4, 6, 9])
def test_the_quick_tests_leave_out_no_move(size, monkeypatch):
    rng, positions = random.Random(size), []
    for _ in range(6):
        for scene in list(scenes(explain(random_puzzle(rng, size))))[1::9]:
            shape, (live, solved) = scene.shape, scene.before
            lost = union(1 << each for each in bits(live ^ solved) if rng.random() < 0.1)
            positions += [Position(shape, live, solved), Position(shape, live ^ lost, solved)]
    gated = [key for key in PATTERNS if CATALOGUE[key].family in ("subset", "fish")]
    gated += ["skyscraper", "two-string-kite", "empty-rectangle", "x-chain"]

    def moves():
        return [[set(FINDERS[key](at)) for key in gated] for at in positions]

    quick = moves()
    for module in fish, chains:
        monkeypatch.setattr(module, "unplaceable", lambda position: position.undecided)
    monkeypatch.setattr(subsets, "crowded_houses", lambda position: range(3 * size))
    assert quick == moves()
    assert any(map(any, quick))


def test_the_quick_tests_name_only_what_a_pattern_could_remove():
    empty = Position.of(SHAPES[4], "." * 16)
    assert (unplaceable(empty), crowded_houses(empty)) == (0, [])
    shape = empty.shape
    gone = union(1 << shape.candidate(cell, digit) for cell in (2, 3) for digit in (1, 2))
    paired = empty._replace(live=empty.live ^ gone)  # Row 1 has its 1 and 2 in box 1.
    assert shape.cells_in(unplaceable(paired)) == [4, 5]
    assert shape.digits_in(unplaceable(paired)) == [1, 2]
    assert crowded_houses(paired) == [shape.row_of(0), shape.box_of(2)]
