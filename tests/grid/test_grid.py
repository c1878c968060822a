import json
import pickle
import random
from dataclasses import asdict, replace

import pytest

from workbench.errors import InputError
from workbench.grid import SHAPES, Puzzle, Sweep, bits, names_of, shape_of, sweep_of, union
from workbench.grid.variants import variant_shape
from workbench.proof import checker
from workbench.proof.record import houses_record

every_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=repr)


@every_shape
def test_each_candidate_lies_in_four_constraints_of_equal_size(shape):
    assert {mask.bit_count() for mask in shape.masks} == {shape.size}
    for candidate, constraints in enumerate(shape.constraints_of):
        holders = [at for at, mask in enumerate(shape.masks) if mask >> candidate & 1]
        assert holders == list(constraints)


def test_the_boxes_of_a_six_by_six_are_two_rows_by_three_columns():
    shape = SHAPES[6]
    assert shape.houses[shape.boxes[1]] == (3, 4, 5, 9, 10, 11)


def test_an_acba_name_is_box_column_row():
    cell = 5 * 9 + 8
    assert names_of(SHAPES[9], "acba").cells[cell] == "6_96"
    assert names_of(SHAPES[9], "rc").cells[cell] == "r6c9"


def test_evidence_has_the_same_names_in_both_styles():
    shape = SHAPES[9]
    names = names_of(shape, "acba")
    assert names.candidates[shape.candidate(15, 5)] == "r2c7=5"
    ours = shape.constraints_of[shape.candidate(15, 5)]
    assert [names.constraints[each] for each in ours] == ["r2c7", "r2#5", "c7#5", "b3#5"]


def test_a_pickled_shape_is_the_shared_one():
    assert pickle.loads(pickle.dumps(SHAPES[6])) is SHAPES[6]


def test_a_puzzle_carries_its_own_houses():
    shape = shape_of(4, extra=[(0, 5, 10, 15)])
    puzzle = Puzzle("1" + "." * 14 + "1", shape=shape)
    assert pickle.loads(pickle.dumps(puzzle)).shape is shape
    assert replace(puzzle, label="Monday").clashes() == [(12, 1, (0, 15))]
    assert puzzle != Puzzle(puzzle.givens)
    assert names_of(shape).constraints[-1] == "x1#4"
    with pytest.raises(InputError, match="16 cells, not 36"):
        replace(puzzle, givens="." * 36)


def test_a_puzzle_is_still_plain_data():
    assert json.loads(json.dumps(asdict(Puzzle("." * 16))))["shape"]["size"] == 4


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"givens": "123"}, "144 or 256 cells, not 3"),
        ({"givens": "....5" + "." * 11}, "r2c1 holds '5'"),
        ({"givens": "." * 16, "pencil_marks": ("12",)}, "pencil marks need"),
        ({"givens": "." * 16, "pencil_marks": ("15",) * 16}, "pencil marks need"),
        ({"givens": "0" * 16}, "r1c1 holds '0'"),
        ({"givens": "." * 16, "key": "12"}, "need 16 cells, not 2"),
        ({"givens": "." * 16, "entries": "." * 15 + "x"}, "r4c4 holds 'x'"),
    ],
)
def test_a_malformed_puzzle_is_refused_with_the_cause(fields, cause):
    with pytest.raises(InputError, match=cause):
        Puzzle(**fields)


def test_a_clash_is_named_in_each_house_that_holds_it():
    assert Puzzle("11.." + "." * 12).clashes() == [(0, 1, (0, 1)), (8, 1, (0, 1))]


def test_filled_joins_givens_and_entries():
    assert Puzzle("1" + "." * 15, entries=".2" + "." * 14).filled == "12" + "." * 14


def test_pencil_marks_erase_only_in_open_cells_that_have_some():
    marks = ("1", "2", "14", "", *[""] * 12)
    puzzle = Puzzle("1" + "." * 15, entries=".2" + "." * 14, pencil_marks=marks)
    names = names_of(puzzle.shape).candidates
    assert [names[each] for each in bits(puzzle.erased)] == ["r1c3=2", "r1c3=3"]


def thinned(rng, shape):
    keep = rng.uniform(0.3, 0.8)
    return union(1 << each for each in bits(shape.everything) if rng.random() < keep)


@every_shape
def test_the_shifting_sweep_answers_as_the_general_one(shape):
    rng, outcomes = random.Random(1), set()
    fast, general = sweep_of(shape), Sweep(shape)
    assert type(fast) is not Sweep
    for _ in range(200):
        live = thinned(rng, shape)
        assert fast.singles(live) == general.singles(live)
        assert fast.locked(live) == general.locked(live)
        assert fast.settle(live, 0) == general.settle(live, 0)
        outcomes.add(general.singles(live) is None)
    assert outcomes == {True, False}


@every_shape
def test_singles_in_turn_are_those_of_the_general_sweep(shape):
    rng, outcomes = random.Random(3), set()
    fast, general = sweep_of(shape), Sweep(shape)
    for _ in range(200):
        live = thinned(rng, shape)
        if not (singles := general.singles(live)):
            continue
        solved = union(1 << each for each in bits(singles[0])[:1])
        live &= shape.spared[solved.bit_length() - 1] if solved else live
        if singles := general.singles(live):
            for sweep in fast, general:
                naked, *lots = sweep.singles_in_turn(live, solved)
                assert (naked, union(lots)) == (singles[0] & ~solved, singles[1] & ~solved)
                outcomes.add(bool(solved and naked and lots))
    assert outcomes == {True, False}


@every_shape
def test_the_sweep_finds_the_pointing_and_claiming_that_a_plain_loop_finds(shape):
    rng, lines = random.Random(2), [*shape.rows, *shape.columns]

    def confined(live, bases, covers):
        masks = [
            (shape.masks[shape.digit_in(base, digit)], shape.masks[shape.digit_in(cover, digit)])
            for digit in shape.digits
            for base in bases
            for cover in covers
        ]
        return union(
            live & cover & ~base
            for base, cover in masks
            if live & base and not live & base & ~cover
        )

    for _ in range(30):
        live = thinned(rng, shape)
        expected = confined(live, shape.boxes, lines), confined(live, lines, shape.boxes)
        assert sweep_of(shape).locked(live) == expected


@pytest.mark.parametrize(
    "shape",
    [SHAPES[6], variant_shape(4, ["diagonal"], "1112122233343444")],
    ids=["classic", "diagonal jigsaw"],
)
def test_the_tables_hold_what_the_checker_works_out_for_itself(shape):
    held = checker.Replay("." * shape.area, houses_record(shape)).holds
    names = [row.name for row in shape.candidates]
    assert {row.name: {names[at] for at in row.members} for row in shape.constraints} == held
    assert all(bits(row.mask) == list(row.members) for row in shape.constraints)
    for at, row in enumerate(shape.candidates):
        assert shape.candidate(row.cell, row.digit) == at
