import pytest

from workbench.errors import InputError
from workbench.grid import SHAPES, Puzzle, names_of, shape_of
from workbench.grid.variants import region_map, rules_of, variant_shape


def test_extra_houses_stand_in_the_order_of_the_log_format():
    shape = variant_shape(9, ["windoku", "diagonal"])
    names = names_of(shape)
    assert [
        (names.house(27 + at), names.cells[cells[0]]) for at, cells in enumerate(shape.extra)
    ] == [
        ("the falling diagonal", "r1c1"),
        ("the rising diagonal", "r1c9"),
        ("window 1", "r2c2"),
        ("window 2", "r2c6"),
        ("window 3", "r6c2"),
        ("window 4", "r6c6"),
    ]
    assert names.constraints[-1] == "x6#9"
    assert rules_of(shape) == ("diagonal", "windoku")


def test_a_map_may_use_any_marks():
    shape = variant_shape(4, regions="aaababbbcccdcddd")
    assert (region_map(shape), rules_of(shape)) == ("1112122233343444", ("jigsaw",))
    assert names_of(shape).house(shape.boxes[3]) == "region 4"
    assert variant_shape(4, regions="1122112233443344") is SHAPES[4]


def test_a_house_of_no_rule_goes_by_its_number():
    shape = shape_of(4, extra=[(0, 3, 12, 15)])
    assert (names_of(shape).house(12), rules_of(shape)) == ("extra house 1", ())


def test_a_large_grid_has_letters_in_its_text_and_numbers_in_its_names():
    puzzle = Puzzle("G" * 2 + "." * 254)
    assert puzzle.clashes()[0].digit == 16
    assert puzzle.shape.spell(puzzle.shape.mask_of(puzzle.givens)) == puzzle.givens
    assert names_of(puzzle.shape, "acba").cells[11 * 16] == "9_1_12"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((5,), "12 or 16, not 5"),
        ((9, ["killer"]), "'killer' is not supported"),
        ((6, ["windoku"]), "no 6x6 windoku"),
        ((4, ["jigsaw"]), "needs a map"),
        ((4, [], "1122"), "4 cells, 16 needed"),
        ((4, [], "1112112233443344"), "region 1 has 5 cells and region 2 has 3 cells"),
    ],
)
def test_rules_that_make_no_grid_are_refused(arguments, cause):
    with pytest.raises(InputError, match=cause):
        variant_shape(*arguments)
