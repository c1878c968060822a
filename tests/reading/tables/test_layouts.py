"""A size or a layout that cannot be read is refused by its name, with no useless advice."""

import random
from itertools import product

import pytest
from openpyxl.styles import Border, Side

from tests.reading.samples import KEY, P, put, told, workbook


def square(size):
    """A finished grid in which no row or column repeats a number."""
    return {(r, c): (r * 2 + r * 2 // size * (1 - size % 2) + c) % size + 1 for r, c in cells(size)}


def cells(size):
    return product(range(size), repeat=2)


def overlaid(*corners):
    """Finished 9x9 grids that agree where they overlap."""
    spots = ((top + row, left + column) for top, left in corners for row, column in cells(9))
    return {(row, column): int(KEY[row % 9 * 9 + column % 9]) for row, column in spots}


LAYOUTS = {
    **{f"{size}x{size}": square(size) for size in (5, 7, 10, 15, 25, 36)},
    "samurai": overlaid((0, 0), (0, 12), (6, 6), (12, 0), (12, 12)),
    "butterfly": overlaid((0, 0), (0, 3), (3, 0), (3, 3)),
    "overlap": overlaid((0, 0), (6, 6)),
}


@pytest.mark.parametrize("form", ["sheet", "boxed", "csv", "dots"])
@pytest.mark.parametrize("with_key", [False, True])
@pytest.mark.parametrize("name", LAYOUTS)
def test_it_is_named(load, name, with_key, form):
    full, rng, book = LAYOUTS[name], random.Random(1), workbook()
    for (row, column), digit in full.items():
        shown = [(column, digit if rng.random() < 0.55 else None)]
        shown += [(column + max(full)[1] + 2, digit)] * with_key
        for at, value in shown:
            cell = book.active.cell(row + 1, at + 1, value)
            cell.border = Border(*[Side("thin" if form == "boxed" else None)] * 4)
    blank = "." if form == "dots" and not with_key else ""
    text = "".join(",".join(str(at or blank) for at in row) + "\n" for row in book.active.values)
    found = load(text if form in ("csv", "dots") else book)
    assert told(found) == ("! !" if with_key else "!")
    assert all(name in item.cause and "--range" not in item.cause for item in found)


def test_a_puzzle_beside_it_is_still_read(load):
    book = workbook()
    put(book.active, P, 1, 12)
    for (row, column), digit in LAYOUTS["10x10"].items():
        book.active.cell(row + 1, column + 1, digit)
    assert told(load(book)) == "! P"


def test_a_grid_with_rows_put_into_it_is_no_samurai(load):
    book = workbook()
    put(book.active, P)
    book.active.insert_rows(4, 2)
    assert "delete any empty rows" in load(book)[0].cause
