"""A long table is searched for drawn grids only if it has room for one."""

from workbench.reading import read_text

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
LIST = "id,puzzle\n" + "".join(f"{number},{PUZZLE}\n" for number in range(1, 121))


def test_a_list_alone_gives_its_rows():
    assert [each.label for each in read_text(LIST)] == [str(number) for number in range(1, 121)]


def test_a_grid_drawn_under_a_long_list_is_found():
    rows = (",,," + ",".join(PUZZLE[at : at + 9]) + "\n" for at in range(0, 81, 9))
    assert [each.givens for each in read_text(LIST + "\n" + "".join(rows))] == [PUZZLE] * 121
